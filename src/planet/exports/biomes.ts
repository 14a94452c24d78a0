// The public names of biomes.
export type { BiomesApi } from "../biomes.js";
export type { BiomeRecord } from "../../catalogue/biomes.js";
