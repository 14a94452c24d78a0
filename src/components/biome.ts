// The Biome component of a cell: its soil, and its blend of biomes.

/** The most biomes that one cell blends. */
export const BIOME_SLOTS = 4;

/** The kinds of soil, in the order that `Biome.soil` counts them. "none" lies under ice and water. */
export const SOILS = [
  "none",
  "stony",
  "frozen",
  "peat",
  "gley",
  "saline",
  "desert",
  "alluvial",
  "volcanic",
  "podzol",
  "black-earth",
  "brown-earth",
  "red-earth",
  "laterite",
] as const;

/** A cell's soil and biomes. */
export type Biome = {
  /** `BIOME_SLOTS` indices into the biome table for each cell, heaviest first. */
  biomes: Uint8Array;
  /** Their weights, which sum to 255. */
  weights: Uint8Array;
  /** An index into `SOILS`. */
  soil: Uint8Array;
  soilDepthCm: Uint8Array;
  /** Out of 255. */
  fertility: Uint8Array;
  /** Out of 255: 0 is waterlogged. */
  drainage: Uint8Array;
};

export function createBiome(size: number): Biome {
  return {
    biomes: new Uint8Array(BIOME_SLOTS * size),
    weights: new Uint8Array(BIOME_SLOTS * size),
    soil: new Uint8Array(size),
    soilDepthCm: new Uint8Array(size),
    fertility: new Uint8Array(size),
    drainage: new Uint8Array(size),
  };
}
