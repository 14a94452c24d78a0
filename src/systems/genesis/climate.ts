// The systems of climate.
import type { GenesisSystem } from "../system.js";

export const solveAtmosphere: GenesisSystem = { name: "atmosphere", run() {} };

export const settleMonths: GenesisSystem = { name: "months", run() {} };
