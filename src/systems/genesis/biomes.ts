// The systems of soil and biomes.
import { blendCells, settleCellSoils } from "../../worldgen/biomes/cells.js";
import { commonestBiome } from "../../worldgen/biomes/totals.js";
import type { GenesisSystem } from "../system.js";

export const formSoil: GenesisSystem = {
  name: "soil",
  title: "Rock weathers into soil",
  cost: 30,
  *run({ state }) {
    return `soil ${Math.round(yield* settleCellSoils(state))} cm deep on average`;
  },
};

export const blendBiomes: GenesisSystem = {
  name: "biomes",
  title: "Green spreads over the land",
  cost: 70,
  *run({ state, meshes }) {
    yield* blendCells(state, meshes);
    const widest = commonestBiome(state);
    return widest ? `the widest biome ashore is ${widest}` : "all is sea";
  },
};
