// Finds a way round water and walls: A* on a grid of points, pulled straight afterwards.
import type { Offset } from "ecosphere";
import FlatQueue from "flatqueue";
import { mix } from "../art/numbers.js";
import { gapM } from "./offsets.js";

const GRID = { stepM: 0.75, side: 256, mostVisits: 5000 };
/** Leaning towards the goal finds a nearly shortest way in far fewer visits. */
const GREED = 1.3;
const WAYS = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((up) => ({ across, up }))).filter(({ across, up }) => across || up);

export type IsFree = (eastM: number, northM: number) => boolean;

/** Whether the line is free, up to `shortM` from its end. */
function isInSight(from: Offset, to: Offset, isFree: IsFree, shortM = 0): boolean {
  const lengthM = gapM(from, to);
  for (let goneM = GRID.stepM / 2; goneM < lengthM - shortM; goneM += GRID.stepM / 2) {
    if (!isFree(mix(from.eastM, to.eastM, goneM / lengthM), mix(from.northM, to.northM, goneM / lengthM))) return false;
  }
  return true;
}

function pulledStraight(from: Offset, points: Offset[], isFree: IsFree): Offset[] {
  const corners: Offset[] = [];
  points.forEach((point, index) => {
    const next = points[index + 1];
    if (!next || !isInSight(corners.at(-1) ?? from, next, isFree)) corners.push(point);
  });
  return corners;
}

/** The corners of a way to within `reachM` of a goal, or else to the nearest point that can be reached. */
export function findRoute(from: Offset, goal: Offset, reachM: number, isFree: IsFree): Offset[] {
  if (isInSight(from, goal, isFree, reachM)) return [goal];
  const { stepM, side } = GRID;
  const pointAt = (node: number): Offset => ({
    eastM: from.eastM + ((node % side) - side / 2) * stepM,
    northM: from.northM + (Math.floor(node / side) - side / 2) * stepM,
  });
  const start = (side * side + side) / 2;
  const reached = new Map([[start, { costM: 0, parent: -1 }]]);
  const open = new FlatQueue<number>();
  let nearest = { node: start, leftM: gapM(from, goal) };
  open.push(start, 0);
  for (let visits = 0; open.length > 0 && visits < GRID.mostVisits && nearest.leftM > Math.max(reachM, stepM); visits++) {
    const node = open.pop()!;
    const here = pointAt(node);
    for (const { across, up } of WAYS) {
      const next = node + across + up * side;
      if (reached.has(next) || next % side === 0 || next < 0 || next >= side * side) continue;
      const point = pointAt(next);
      if (!isFree(point.eastM, point.northM)) continue;
      const [costM, leftM] = [reached.get(node)!.costM + gapM(here, point), gapM(point, goal)];
      reached.set(next, { costM, parent: node });
      open.push(next, costM + GREED * leftM);
      if (leftM < nearest.leftM) nearest = { node: next, leftM };
    }
  }
  const points: Offset[] = [];
  for (let node = nearest.node; node !== start; node = reached.get(node)!.parent) points.unshift(pointAt(node));
  return pulledStraight(from, points, isFree);
}
