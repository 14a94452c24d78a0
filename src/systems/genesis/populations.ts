// The systems of populations.
import type { GenesisSystem } from "../system.js";

export const stockPopulations: GenesisSystem = { name: "populations", run() {} };
