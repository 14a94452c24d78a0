// The systems of biomes.
import type { GenesisSystem } from "../system.js";

export const formSoil: GenesisSystem = { name: "soil", run() {} };

export const blendBiomes: GenesisSystem = { name: "biomes", run() {} };
