// What a planet tells of its climate.
import type { PlanetState } from "../state.js";

export interface ClimateApi {}

export function climateApi(_state: PlanetState): ClimateApi {
  return {};
}

export function describeKoppen(_state: PlanetState, _cell: number): string {
  return "";
}
