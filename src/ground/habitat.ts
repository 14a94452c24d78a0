// What a point offers life: its own climate, its blend of biomes, and what those ask of the land.
import { BIOME_SLOTS } from "../components/biome.js";
import { mix, smoothstep } from "../math/scalar.js";
import type { Landform } from "./landform.js";
import { lifeBlend, type Probe } from "./probe.js";

const HABITAT = {
  lapseCPerM: 0.0065,
  /** The share of patches with a pond: in dry country, in wet, and more where frost or flatness keeps water from draining. */
  dryPonds: 0.035,
  wetPonds: 0.26,
  undrainedPonds: 0.5,
  /** At this many rocks a hectare, half of the ground is outcrop. */
  halfRocks: 400,
} as const;

export interface Habitat {
  /** Each biome's weight, by its index in the table. They sum to 1. */
  readonly weights: Float64Array;
  /** How much warmer it is than its cells, for its height. */
  warmerC: number;
  /** From 0 to 1: how common brooks, game trails and dunes are. */
  brooks: number;
  game: number;
  barren: number;
  /** The share that lies under ice all year. */
  iced: number;
  /** The share of level patches with a pond. */
  ponds: number;
  /** The shares of the ground in stands and in outcrops, and its wetness away from water. */
  wooded: number;
  rocky: number;
  wetness: number;
}

export function createHabitat({ state }: Probe): Habitat {
  const shares = { iced: NaN, brooks: NaN, game: NaN, barren: NaN, ponds: NaN, wooded: NaN, rocky: NaN, wetness: NaN };
  return { weights: new Float64Array(state.tables.biomes.length), warmerC: NaN, ...shares };
}

export function readHabitat(probe: Probe, land: Landform, habitat: Habitat): void {
  const { Terrain, Climate, Biome } = probe.state.components;
  const { biomes } = probe.state.tables;
  habitat.warmerC = HABITAT.lapseCPerM * (lifeBlend(probe, Terrain.surfaceM) - land.heightM);
  habitat.weights.fill(0);
  let [wooded, rocks] = biomes.length > 0 ? [0, 0] : [0.6, 30];
  for (let at = 0; at < 3 * BIOME_SLOTS && biomes.length > 0; at++) {
    const slot = BIOME_SLOTS * probe.triangle.cells[at >> 2] + (at & 3);
    const weight = (probe.lifeWeights[at >> 2] * Biome.weights[slot]) / 255;
    habitat.weights[Biome.biomes[slot]] += weight;
    wooded += weight * biomes[Biome.biomes[slot]].cover.wooded;
    rocks += weight * biomes[Biome.biomes[slot]].cover.rocks;
  }
  const moisture = (1 + lifeBlend(probe, Climate.yearlyRainMm)) / (1 + lifeBlend(probe, Climate.yearlyDemandMm));
  const thawed = 1 - lifeBlend(probe, Climate.ice) / 255;
  habitat.wooded = wooded;
  habitat.iced = 1 - thawed;
  habitat.rocky = rocks / (rocks + HABITAT.halfRocks);
  habitat.wetness = (0.75 * moisture) / (moisture + 0.6);
  habitat.brooks = thawed * smoothstep(0.3, 1.3, moisture);
  habitat.game = thawed * smoothstep(0.03, 0.3, moisture);
  habitat.barren = thawed * smoothstep(0.16, 0.06, moisture);
  habitat.ponds = thawed * mix(HABITAT.dryPonds, HABITAT.wetPonds, smoothstep(0.2, 1.1, moisture));
}
