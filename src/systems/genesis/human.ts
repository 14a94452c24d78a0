// The system that brings people: their prospects, fields, settlements and roads.
import { saltOf } from "../../math/hash.js";
import { readLandUseMap } from "../../worldgen/human/land-use-map.js";
import { nameSettlements } from "../../worldgen/human/names.js";
import { weighProspects } from "../../worldgen/human/prospects.js";
import { buildRoads } from "../../worldgen/human/roads.js";
import { foundSettlements } from "../../worldgen/human/settlements.js";
import type { GenesisSystem } from "../system.js";

export const settlePeople: GenesisSystem = {
  name: "human",
  title: "People settle and build roads",
  cost: 70,
  *run(workshop) {
    const { state, inputs } = workshop;
    const { Life } = state.components;
    yield* weighProspects(state);
    if (inputs.landUse) yield* readLandUseMap(state, inputs.landUse, Life.farmland);
    if (inputs.pastLandUse) yield* readLandUseMap(state, inputs.pastLandUse, Life.oldFarmland);
    const towns = yield* foundSettlements(state, saltOf(state.settings.seed, "settlements"));
    if (towns.length === 0) return "nobody settles";
    yield;
    Object.assign(state.stores.human, nameSettlements(state.grid.xyz, towns, workshop.random("names")));
    yield;
    Object.assign(state.stores.human, yield* buildRoads(state, towns));
    state.stores.human.settlementCells = Int32Array.from(towns, ({ cell }) => cell);
    state.stores.human.settlementTiers = Uint8Array.from(towns, ({ tier }) => tier);
    return `${towns.length} settlements, joined by ${state.stores.human.roadTiers.length} roads`;
  },
};
