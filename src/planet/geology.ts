// What a planet tells of its geology.
import type { PlanetState } from "../state.js";

export interface GeologyApi {}

export function geologyApi(_state: PlanetState): GeologyApi {
  return {};
}

export interface CellGeology {}

export function describeGeology(_state: PlanetState, _cell: number): CellGeology {
  return {};
}
