// Roads and towns on the globe, as strokes. A town is a stroke with no length, and it lights up at night.
import { type Planet, pointOf, type RoadTier, type SettlementTier, type Steps, type Vector } from "ecosphere";
import { addLine, blend } from "./strokes.js";

const ROAD_WEIGHTS: Record<RoadTier, number> = { highway: 1, branch: 0.62, rugged: 0.4, trail: 0.27 };
const TOWN_WEIGHTS: Record<SettlementTier, number> = { capital: 1, city: 0.7, town: 0.48, village: 0.34, hamlet: 0.25 };
const PIECES_A_STEP = 3;

/** A Catmull-Rom curve through some points. */
function curveThrough(points: Vector[]): Vector[] {
  const at = (index: number): Vector => points[Math.max(0, Math.min(points.length - 1, index))];
  return Array.from({ length: PIECES_A_STEP * (points.length - 1) + 1 }, (_, piece) => {
    const step = Math.floor(piece / PIECES_A_STEP);
    const past = piece / PIECES_A_STEP - step;
    const [before, after] = [(-past * (1 - past) ** 2) / 2, (-(past ** 2) * (1 - past)) / 2];
    const next = past ** 2 * (3 - 2 * past);
    return blend([at(step - 1), before], [at(step), 1 - next - after], [at(step + 1), next - before], [at(step + 2), after]);
  });
}

/** The settlements, greatest first. Each is sited on the ground when first asked for, so they are asked for a few at a time. */
export function* townStrokes(planet: Planet): Steps<number[]> {
  const strokes: number[] = [];
  for (const cell of planet.state.stores.human.settlementCells) {
    const town = planet.describe(cell).human.settlement!;
    addLine(strokes, [pointOf(town), pointOf(town)], TOWN_WEIGHTS[town.tier]);
    yield;
  }
  return strokes;
}

/** The roads, greatest first. */
export function* roadStrokes(planet: Planet): Steps<number[]> {
  const strokes: number[] = [];
  for (const { tier, places } of planet.roads) {
    addLine(strokes, curveThrough(places.map(pointOf)), ROAD_WEIGHTS[tier]);
    yield;
  }
  return strokes;
}
