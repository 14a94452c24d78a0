// The systems of human.
import type { GenesisSystem } from "../system.js";

export const settlePeople: GenesisSystem = { name: "human", run() {} };
