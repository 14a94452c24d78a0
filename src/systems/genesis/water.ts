// The systems of water.
import type { GenesisSystem } from "../system.js";

export const runRivers: GenesisSystem = { name: "rivers", run() {} };
