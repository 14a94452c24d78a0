// The systems of soil and biomes.
import { inSpans } from "../../math/steps.js";
import { blendCells, settleCellSoils } from "../../worldgen/biomes/cells.js";
import { commonestBiome, meanSoilDepthCm } from "../../worldgen/biomes/totals.js";
import type { GenesisSystem } from "../system.js";

export const formSoil: GenesisSystem = {
  name: "soil",
  title: "Rock weathers into soil",
  cost: 30,
  *run({ state }) {
    yield* inSpans(state.grid.count, (first, end) => settleCellSoils(state, first, end));
    return `soil ${Math.round(meanSoilDepthCm(state))} cm deep on average`;
  },
};

export const blendBiomes: GenesisSystem = {
  name: "biomes",
  title: "Green spreads over the land",
  cost: 70,
  *run({ state }) {
    yield* inSpans(state.grid.count, (first, end) => blendCells(state, first, end));
    const widest = commonestBiome(state);
    return widest ? `the widest biome ashore is ${widest}` : "all is sea";
  },
};
