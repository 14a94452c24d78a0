// Applies the rules of soil and biomes to whole cells, and stores what they give in bytes.
import { BIOME_SLOTS, type Biome } from "../../components/biome.js";
import { DRY } from "../../components/water.js";
import { biomeRulesOf, weighBiomes } from "../../ecology/blend.js";
import { Conditions, readConditions } from "../../ecology/conditions.js";
import { settleSoil, soilKindOf } from "../../ecology/soil.js";
import type { PlanetState } from "../../state.js";

export function settleCellSoils(state: PlanetState, first: number, end: number): void {
  const { Terrain, Biome } = state.components;
  const here = new Conditions();
  for (let cell = first; cell < end; cell++) {
    if (Terrain.water[cell] !== DRY) continue;
    settleSoil(readConditions(state, cell, here));
    Biome.soil[cell] = soilKindOf(here);
    Biome.soilDepthCm[cell] = Math.round(here.soilDepthCm);
    Biome.fertility[cell] = Math.round(255 * here.fertility);
    Biome.drainage[cell] = Math.round(255 * here.drainage);
  }
}

/** Puts the heaviest biomes into a cell's slots, heaviest first, and their weights into `kept`. */
function keepHeaviest(weights: Float64Array, kept: Float64Array, slots: Uint8Array, start: number): void {
  for (let slot = 0; slot < BIOME_SLOTS; slot++) kept[slot] = 0;
  for (let biome = 0; biome < weights.length; biome++) {
    const weight = weights[biome];
    let slot = BIOME_SLOTS - 1;
    if (weight <= kept[slot]) continue;
    for (; slot > 0 && weight > kept[slot - 1]; slot--) {
      kept[slot] = kept[slot - 1];
      slots[start + slot] = slots[start + slot - 1];
    }
    kept[slot] = weight;
    slots[start + slot] = biome;
  }
}

/** Rounds the lesser weights down and gives the heaviest the rest, which keeps both their order and their sum. */
function storeWeights(kept: Float64Array, { biomes, weights }: Biome, start: number): void {
  let sum = 0;
  for (let slot = 0; slot < BIOME_SLOTS; slot++) sum += kept[slot];
  let left = 255;
  for (let slot = 1; slot < BIOME_SLOTS; slot++) {
    const weight = Math.floor((255 * kept[slot]) / sum);
    weights[start + slot] = weight;
    if (weight === 0) biomes[start + slot] = 0;
    left -= weight;
  }
  weights[start] = left;
}

export function blendCells(state: PlanetState, first: number, end: number): void {
  const { Biome } = state.components;
  const rules = biomeRulesOf(state);
  const here = new Conditions();
  const weights = new Float64Array(state.tables.biomes.length);
  const kept = new Float64Array(BIOME_SLOTS);
  for (let cell = first; cell < end; cell++) {
    weighBiomes(rules, readConditions(state, cell, here), weights);
    keepHeaviest(weights, kept, Biome.biomes, BIOME_SLOTS * cell);
    storeWeights(kept, Biome, BIOME_SLOTS * cell);
  }
}
