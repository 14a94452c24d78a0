// The dead become litter, and fungi live on it and return it to the soil.
import { type Ecosystem, liveEcosystem } from "../../ecology/populations/ecosystem.js";
import { overLands } from "../../ecology/populations/lands.js";
import { packed, PER_UNIT } from "../../ecology/populations/levels.js";
import type { PlanetState } from "../../state.js";
import type { LiveSystem } from "../system.js";

const DECAY = {
  /** The share of the usual litter that falls, and rots, in a usual month. */
  turnover: 0.055,
  /** How much more falls in the worst drought, frost or storm. */
  dieBack: 0.8,
  /** The share of the way to their limit that fungi move in a month. */
  pace: 0.35,
  /** How far that limit follows the season's growth, and what the worst drought takes from it. */
  seasonal: 0.6,
  parched: 0.5,
} as const;

function rot(state: PlanetState, ecosystem: Ecosystem, first: number, end: number): void {
  const { drought, battering } = state.components.Life;
  const { litter, fungi, vegetation } = ecosystem.store;
  const { cells, perUsualCrop } = ecosystem.lands;
  for (let land = first; land < end; land++) {
    const dead = litter[land] * PER_UNIT;
    const rotting = fungi[land] * PER_UNIT;
    const forage = vegetation[land] * PER_UNIT * perUsualCrop[land];
    const dry = drought[cells[land]];
    const fall = forage * (1 + (DECAY.dieBack / 255) * (dry + battering[cells[land]]));
    const limit = dead * (1 + DECAY.seasonal * (forage - 1)) * (1 - (DECAY.parched / 255) * dry);
    litter[land] = packed(dead + DECAY.turnover * (fall - dead * rotting));
    fungi[land] = packed(rotting + DECAY.pace * (limit - rotting));
  }
}

export const decay: LiveSystem = {
  name: "decay",
  every: "month",
  run(state) {
    const ecosystem = liveEcosystem(state);
    return overLands(ecosystem.lands, (first, end) => rot(state, ecosystem, first, end));
  },
};
