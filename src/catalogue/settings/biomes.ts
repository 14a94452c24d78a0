// The settings of biomes.

export const BIOMES_SETTINGS = {};

export const BIOMES_INPUTS = {};
