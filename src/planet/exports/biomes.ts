// The public names of rivers, lakes, soil and biomes.
export { BIOME_FACTORS } from "../../catalogue/biomes.js";
export type { BiomeChange, BiomeEnvelope, BiomeFactor, BiomeRecord } from "../../catalogue/biomes.js";
export { BIOME_SLOTS, SOILS } from "../../components/biome.js";
export type { WaterBudget } from "../../components/water.js";
export { type BiomesApi, type BiomeShare, describeBiomes, type Lake, type River, type Soil } from "../biomes.js";
