// What a planet tells of its ground.
import type { PlanetState } from "../state.js";

export interface GroundApi {}

export function groundApi(_state: PlanetState): GroundApi {
  return {};
}
