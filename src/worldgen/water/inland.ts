// How far each land cell lies from the ocean.
import { distanceFrom } from "../../sphere/fields.js";
import type { Drainage } from "./flood.js";
import type { Land } from "./land.js";

const FARTHEST_KM = 2000;
/** Finer steps would only swell a save. */
const STEP_KM = 5;

export function measureInland({ grid, sea, spacingKm }: Land, { order, receiver }: Drainage, oceanKm: Uint16Array): void {
  const coast: number[] = [];
  for (let at = 0; at < order.length; at++) if (sea[receiver[order[at]]] !== 0) coast.push(order[at]);
  const { distanceKm } = distanceFrom(grid, coast, FARTHEST_KM, sea);
  for (let at = 0; at < order.length; at++) {
    oceanKm[order[at]] = Math.min(FARTHEST_KM, STEP_KM * Math.round((distanceKm[order[at]] + spacingKm / 2) / STEP_KM));
  }
}
