// What a planet tells of its biota.
import type { PlanetState } from "../state.js";

export interface BiotaApi {}

export function biotaApi(_state: PlanetState): BiotaApi {
  return {};
}

export interface Abundance {
  flora: number;
  fauna: number;
  funga: number;
  herbivores: number;
  carnivores: number;
}

export const describeCapacity = (_state: PlanetState, _cell: number): Abundance => ({
  flora: 0,
  fauna: 0,
  funga: 0,
  herbivores: 0,
  carnivores: 0,
});
