// What a planet tells of its ground.
import { findLandfall } from "../ground/landfall.js";
import { type Place, placeOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";

export interface GroundApi {
  /** A dry place to start, green and in season today. */
  findLandfall(): Place;
}

export function groundApi(state: PlanetState): GroundApi {
  return { findLandfall: () => placeOf(findLandfall(state)) };
}
