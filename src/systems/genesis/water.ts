// The systems of water.
import { counted } from "../../errors.js";
import { runWater } from "../../worldgen/water/rivers.js";
import type { GenesisSystem } from "../system.js";

export const runRivers: GenesisSystem = {
  name: "rivers",
  title: "Rivers run and lakes fill",
  cost: 110,
  *run({ state }) {
    yield* runWater(state);
    const { lakes, budget } = state.stores.water;
    const salty = lakes.filter(({ isSalt }) => isSalt).length;
    return `${Math.round(budget.toOceanM3s)} m³/s reach the ocean; ${counted(lakes.length, "lake")}, ${salty} of them salt`;
  },
};
