// What a planet tells of its resources.
import type { PlanetState } from "../state.js";

export interface ResourcesApi {}

export function resourcesApi(_state: PlanetState): ResourcesApi {
  return {};
}
