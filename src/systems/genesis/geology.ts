// The systems of geology.
import type { GenesisSystem } from "../system.js";

export const layPlates: GenesisSystem = { name: "plates", run() {} };

export const driftPlates: GenesisSystem = { name: "drift", run() {} };

export const raiseRelief: GenesisSystem = { name: "relief", run() {} };

export const erodeLand: GenesisSystem = { name: "erosion", run() {} };

export const raiseIslets: GenesisSystem = { name: "islets", run() {} };
