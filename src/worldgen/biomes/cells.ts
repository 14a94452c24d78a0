// Applies the rules of soil and biomes to whole cells, and stores what they give in bytes.
import { BIOME_SLOTS, type Biome } from "../../components/biome.js";
import { DRY, OCEAN } from "../../components/water.js";
import { type BiomeRules, biomeRulesOf, weighBiomes } from "../../ecology/blend.js";
import { Conditions, FAR_M, readConditions } from "../../ecology/conditions.js";
import { settleSoil, soilKindOf } from "../../ecology/soil.js";
import { mix } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import { birthMeshOf, cellCountAt, type Mesh } from "../../sphere/icosphere.js";
import type { PlanetState } from "../../state.js";

/** The share of a coastal cell that counts as shore, enlarged so that it shows on a map. */
const SHORE_SHARE = 0.2;
/** Sea this deep, whose bed lies within this much of its two parents', takes their biome if they agree. */
const ABYSS = { depthM: 1000, reliefM: 200 };
/** No cell of this level takes its biome so, unless the level is the planet's finest. */
const WEIGHED_LEVEL = 5;

/** Gives each dry cell its soil, and returns the mean depth in centimetres. */
export function* settleCellSoils(state: PlanetState): Steps<number> {
  const { Terrain, Biome } = state.components;
  const here = new Conditions();
  let [depthCm, cells] = [0, 0];
  yield* inTurn(1, state.grid.count + 1, (cell) => {
    if (Terrain.water[cell] !== DRY) return;
    settleSoil(readConditions(state, cell, here));
    Biome.soil[cell] = soilKindOf(here);
    Biome.soilDepthCm[cell] = here.soilDepthCm + 0.5;
    Biome.fertility[cell] = 255 * here.fertility + 0.5;
    Biome.drainage[cell] = 255 * here.drainage + 0.5;
    depthCm += Biome.soilDepthCm[cell];
    cells++;
  });
  return depthCm / Math.max(1, cells);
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

/** Most of a planet is featureless deep sea, which need not be weighed cell by cell. */
function inheritAbyss({ components: { Terrain, Biome } }: PlanetState, { neighbours }: Mesh, cell: number): boolean {
  const { elevationM, water } = Terrain;
  const bedM = elevationM[cell];
  if (bedM > -ABYSS.depthM || water[cell] !== OCEAN) return false;
  const one = neighbours[6 * cell];
  const other = neighbours[6 * cell + 3];
  const biome = Biome.biomes[BIOME_SLOTS * one];
  const isPure = Biome.weights[BIOME_SLOTS * one] === 255 && Biome.weights[BIOME_SLOTS * other] === 255;
  if (!isPure || biome !== Biome.biomes[BIOME_SLOTS * other] || water[one] !== OCEAN) return false;
  if (bedM < Math.min(elevationM[one], elevationM[other]) - ABYSS.reliefM) return false;
  if (bedM > Math.max(elevationM[one], elevationM[other]) + ABYSS.reliefM) return false;
  Biome.biomes[BIOME_SLOTS * cell] = biome;
  Biome.weights[BIOME_SLOTS * cell] = 255;
  return true;
}

/** Turns the weights of a cell's shore into those of the whole cell. */
function addHinterland(rules: BiomeRules, here: Conditions, weights: Float64Array, inland: Float64Array): void {
  here.coastM = FAR_M;
  weighBiomes(rules, here, inland);
  for (let biome = 0; biome < weights.length; biome++) weights[biome] = mix(inland[biome], weights[biome], SHORE_SHARE);
}

export function* blendCells(state: PlanetState, meshes: readonly Mesh[]): Steps {
  const { Biome } = state.components;
  const rules = biomeRulesOf(state);
  const here = new Conditions();
  const weights = new Float64Array(state.tables.biomes.length);
  const inland = weights.slice();
  const kept = new Float64Array(BIOME_SLOTS);
  const weigh = (cell: number): void => {
    weighBiomes(rules, readConditions(state, cell, here), weights);
    if (here.coastM < FAR_M && here.ocean === 0) addHinterland(rules, here, weights, inland);
    keepHeaviest(weights, kept, Biome.biomes, BIOME_SLOTS * cell);
    storeWeights(kept, Biome, BIOME_SLOTS * cell);
  };
  const lastWeighed = cellCountAt(Math.min(WEIGHED_LEVEL, state.grid.level - 1));
  yield* inTurn(1, lastWeighed + 1, weigh);
  yield* inTurn(lastWeighed + 1, state.grid.count + 1, (cell) => {
    if (!inheritAbyss(state, birthMeshOf(meshes, cell), cell)) weigh(cell);
  });
}
