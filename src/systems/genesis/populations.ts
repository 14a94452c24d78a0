// The system that starts the living populations.
import { createHistoryStore, createPopulationStore } from "../../components/living.js";
import { createEcosystem } from "../../ecology/populations/ecosystem.js";
import { createWeights } from "../../ecology/populations/totals.js";
import type { GenesisSystem } from "../system.js";

/** Empty stores stand for every population at its usual level, so nothing is worked out until someone asks. */
export const stockPopulations: GenesisSystem = {
  name: "populations",
  cost: 1,
  run({ state }) {
    Object.assign(state.stores.populations, createPopulationStore());
    Object.assign(state.stores.history, createHistoryStore());
    state.cache.delete(createEcosystem);
    state.cache.delete(createWeights);
  },
};
