// Lines for the globe, as strokes of eight numbers: a start and a weight, then an end and a phase.
import { type Grid, type Place, type PlanetState, pointOf, type Steps, type Vector } from "ecosphere";
import { RADIANS } from "./camera.js";

const RIVERS = { leastM3s: 40, mostEdges: 24_000, piecesAnEdge: 4, weightOneM3s: 5000, meander: 0.3 };
const FLOW = { lines: 2600, steps: 14, stepDegPerSpeed: 1, leastSpeed: 0.08 };
const GOLDEN_ANGLE_DEG = 137.50776;

export const STROKE_NUMBERS = 8;
export const FLOW_PHASE_STEP = 1 / FLOW.steps;

const cellPoint = ({ xyz }: Grid, cell: number): Vector => [xyz[3 * cell], xyz[3 * cell + 1], xyz[3 * cell + 2]];

/** The unit vector of a weighted sum of points. */
export function blend(...terms: [point: Vector, weight: number][]): Vector {
  const sum: Vector = [0, 0, 0];
  for (const [point, weight] of terms) for (let axis = 0; axis < 3; axis++) sum[axis] += point[axis] * weight;
  const length = Math.hypot(...sum);
  return [sum[0] / length, sum[1] / length, sum[2] / length];
}

export function addLine(strokes: number[], points: Vector[], weight: number, phaseStep = 0): void {
  for (let at = 1; at < points.length; at++) strokes.push(...points[at - 1], weight, ...points[at], (at - 1) * phaseStep);
}

/** A cell's point, moved a little toward one of its neighbours so that no river runs along the grid's own straight lines. */
function bendAt(grid: Grid, cell: number): Vector {
  const neighbour = grid.neighbours[6 * cell + ((Math.imul(cell, 0x9e3779b1) >>> 16) % 6)];
  return blend([cellPoint(grid, cell), 1 - RIVERS.meander], [cellPoint(grid, neighbour), RIVERS.meander]);
}

/** A curve from the middle of a cell's outflow, round the next cell, to the middle of that one's outflow. */
function reachOf({ grid, components }: PlanetState, cell: number, isSource: boolean): Vector[] {
  const { downstream, water } = components.Terrain;
  const next = downstream[cell];
  const [from, bend] = [bendAt(grid, cell), bendAt(grid, next)];
  const onward = water[next] === 0 && downstream[next] ? bendAt(grid, downstream[next]) : bend;
  const points = isSource ? [from] : [];
  for (let piece = 0; piece <= RIVERS.piecesAnEdge; piece++) {
    const share = piece / RIVERS.piecesAnEdge;
    const [before, after] = [(1 - share) ** 2 / 2, share ** 2 / 2];
    points.push(blend([from, before], [bend, 1 - before - after], [onward, after]));
  }
  return points;
}

/** The rivers, greatest first, so that a distant view draws only the beginning of the list. */
export function* riverStrokes(state: PlanetState): Steps<number[]> {
  const { downstream, dischargeM3s, water } = state.components.Terrain;
  const flowing: number[] = [];
  for (let cell = 1; cell <= state.grid.count; cell++) {
    const isOutlet = water[cell] === 0 || water[downstream[cell]] === 0;
    if (downstream[cell] && isOutlet && dischargeM3s[cell] >= RIVERS.leastM3s) flowing.push(cell);
  }
  const cells = flowing.sort((first, second) => dischargeM3s[second] - dischargeM3s[first]).slice(0, RIVERS.mostEdges);
  const strokes: number[] = [];
  for (const [index, cell] of cells.entries()) {
    if (index % 512 === 0) yield;
    addLine(strokes, reachOf(state, cell, water[cell] !== 0), (dischargeM3s[cell] / RIVERS.weightOneM3s) ** 0.45);
  }
  return strokes;
}

/** How many strokes, of a list that starts with the heaviest, have at least a weight. */
export function countHeavierThan(strokes: ArrayLike<number>, weight: number): number {
  let [low, high] = [0, strokes.length / STROKE_NUMBERS];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (strokes[STROKE_NUMBERS * middle + 3] >= weight) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A flow at a place, scaled so that 1 is brisk. */
export type FlowAt = (place: Place) => { east: number; north: number } | undefined;

function streamline(flowAt: FlowAt, start: Place): Vector[] {
  const points = [pointOf(start)];
  for (let place = start; points.length <= FLOW.steps && Math.abs(place.lat) < 84;) {
    const flow = flowAt(place);
    const speed = flow ? Math.hypot(flow.east, flow.north) : 0;
    if (!flow || speed < FLOW.leastSpeed) break;
    const stepDeg = FLOW.stepDegPerSpeed * Math.min(1 / Math.sqrt(speed), 1.4 / speed) * 0.7;
    place = { lat: place.lat + flow.north * stepDeg, lon: place.lon + (flow.east * stepDeg) / Math.cos(place.lat * RADIANS) };
    points.push(pointOf(place));
  }
  return points;
}

/** Streamlines from evenly spread starts. */
export function* flowStrokes(flowAt: FlowAt): Steps<number[]> {
  const strokes: number[] = [];
  for (let line = 0; line < FLOW.lines; line++) {
    if (line % 32 === 0) yield;
    const start = { lat: Math.asin((2 * line + 1) / FLOW.lines - 1) / RADIANS, lon: line * GOLDEN_ANGLE_DEG };
    addLine(strokes, streamline(flowAt, start), 1, FLOW_PHASE_STEP);
  }
  return strokes;
}

/** The borders of the `most` cells nearest to one. */
export function* borderStrokes(grid: Grid, middle: number, most: number): Steps<number[]> {
  const strokes: number[] = [];
  const cells = new Set([middle]);
  for (const cell of cells) {
    if (cell % 256 === 0) yield;
    const ring = [...new Set(grid.neighbours.subarray(6 * cell, 6 * cell + 6))];
    const corner = (slot: number): Vector =>
      blend(
        ...[cell, ring[slot % ring.length], ring[(slot + 1) % ring.length]].map((each): [Vector, number] => [
          cellPoint(grid, each),
          1,
        ]),
      );
    ring.forEach((neighbour, slot) => {
      if (neighbour > cell || !cells.has(neighbour)) addLine(strokes, [corner(slot + ring.length - 1), corner(slot)], 1);
      if (cells.size < most) cells.add(neighbour);
    });
  }
  return strokes;
}
