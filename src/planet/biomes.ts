// What a planet tells of its biomes.
import type { PlanetState } from "../state.js";

export interface BiomesApi {}

export function biomesApi(_state: PlanetState): BiomesApi {
  return {};
}

export interface BiomeShare {
  biome: string;
  weight: number;
}

export interface Soil {}

export const describeBiomes = (_state: PlanetState, _cell: number): BiomeShare[] => [];
export const describeSoil = (_state: PlanetState, _cell: number): Soil => ({});
