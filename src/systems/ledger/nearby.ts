// Finds the objects around a point, across the edges of patches.
import { scaleOn } from "../../ground/objects/lives.js";
import { squaredGap } from "../../ground/objects/patch.js";
import { existsOn, livesOn } from "../../ground/objects/rows.js";
import { bump } from "../../math/scalar.js";
import type { Vector } from "../../math/vector.js";
import { RADIUS_M } from "../../sphere/place.js";
import { patchesNear } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { traitsOf, viewOf } from "./entities.js";
import { patchAt } from "./patches.js";
import type { Found } from "./records.js";

/** An object may stand this far outside its own patch. */
export const STRAY_M = 3;
const CROWN = { radiusPerHeight: 0.28, widestM: 10, lowestM: 3 };

export interface Neighbour extends Found {
  gapM: number;
}

/** The objects within some metres of a point, in an order that depends only on the ground. */
export function objectsNear(state: PlanetState, point: Vector, radiusM: number): Neighbour[] {
  const found: Neighbour[] = [];
  for (const key of patchesNear(point, radiusM + STRAY_M)) {
    const view = viewOf(state, patchAt(state, key));
    const { rows, shape } = view.patch;
    for (let row = 0; row < rows.count; row++) {
      const gapM = RADIUS_M * Math.sqrt(squaredGap(shape, rows.columns.across[row], rows.columns.along[row], point));
      if (gapM <= radiusM && existsOn(rows, row, view.today.day)) found.push({ view, row, gapM });
    }
  }
  return found;
}

/** From 0 in the open to 1 under a closed canopy. */
export function shadeAt(state: PlanetState, point: Vector): number {
  let light = 1;
  for (const { view, row, gapM } of objectsNear(state, point, CROWN.widestM)) {
    const traits = traitsOf(view, row);
    if (traits.type !== "tree" || !livesOn(view.patch.rows, row, view.today.day)) continue;
    const heightM = traits.heightM * scaleOn(view.patch, row, traits, view.today.day);
    if (heightM > CROWN.lowestM) light *= 1 - 0.8 * bump(gapM / Math.min(CROWN.widestM, 1 + CROWN.radiusPerHeight * heightM));
  }
  return 1 - light;
}
