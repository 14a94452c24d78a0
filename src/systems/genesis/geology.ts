// The systems of geology.
import { readRelief } from "../../worldgen/geology/given-relief.js";
import { floodSeas } from "../../worldgen/geology/seas.js";
import type { GenesisSystem } from "../system.js";

export const layPlates: GenesisSystem = { name: "plates", run() {} };

export const driftPlates: GenesisSystem = { name: "drift", run() {} };

export const raiseRelief: GenesisSystem = {
  name: "relief",
  *run({ state, inputs }) {
    const { Terrain } = state.components;
    if (!inputs.relief) return;
    yield* readRelief(state.grid, inputs.relief, Terrain.elevationM);
    return `${Math.round(100 * (yield* floodSeas(state.grid, Terrain)))}% land`;
  },
};

export const erodeLand: GenesisSystem = { name: "erosion", run() {} };

export const raiseIslets: GenesisSystem = { name: "islets", run() {} };
