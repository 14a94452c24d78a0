// How far each land cell lies from the ocean.
import { distanceFrom } from "../../sphere/fields.js";
import type { Drainage } from "./flood.js";
import type { Land } from "./land.js";

const FARTHEST_KM = 2000;
/** Finer steps would only swell a save. */
const STEP_KM = 5;

function findMouths({ sea }: Land, { order, receiver }: Drainage): number[] {
  const mouths: number[] = [];
  for (let at = 0; at < order.length; at++) if (sea[receiver[order[at]]] !== 0) mouths.push(order[at]);
  return mouths;
}

export function measureInland(land: Land, drainage: Drainage, oceanKm: Uint16Array): void {
  const { grid, sea, spacingKm } = land;
  const { distanceKm } = distanceFrom(grid, findMouths(land, drainage), FARTHEST_KM, sea);
  for (let cell = 1; cell <= grid.count; cell++) {
    if (sea[cell] === 0)
      oceanKm[cell] = Math.min(FARTHEST_KM, STEP_KM * Math.round((distanceKm[cell] + spacingKm / 2) / STEP_KM));
  }
}
