// The green crop grows toward what the season, the weather and the soil allow.
import { type Ecosystem, liveEcosystem } from "../../ecology/populations/ecosystem.js";
import { overLands } from "../../ecology/populations/lands.js";
import { grown, packed, PER_UNIT } from "../../ecology/populations/levels.js";
import { monthOfDay } from "../../math/calendar.js";
import type { PlanetState } from "../../state.js";
import type { LiveSystem } from "../system.js";

const VEGETATION = {
  /** What the worst drought and the worst overgrazing take from the crop's target. */
  parched: 0.5,
  trampled: 0.12,
  /** The share of the target that depends on the nutrients which fungi return. */
  recycled: 0.1,
  /** The share of the standing crop that the worst frost or storm destroys. */
  battered: 0.25,
} as const;

function grow(state: PlanetState, { lands, store, favour }: Ecosystem, month: number, first: number, end: number): void {
  const { drought, overgrazing, battering } = state.components.Life;
  const { vegetation, litter, fungi } = store;
  const { cells, growth, count } = lands;
  for (let land = first; land < end; land++) {
    const cell = cells[land];
    const returned = litter[land] * fungi[land] * PER_UNIT * PER_UNIT;
    const stress = (1 - (VEGETATION.parched / 255) * drought[cell]) * (1 - (VEGETATION.trampled / 255) * overgrazing[cell]);
    const fortune = favour[land] * stress * (1 + VEGETATION.recycled * (returned - 1));
    const crop = grown(vegetation[land] * PER_UNIT, growth[month * count + land] * (1 / 255), fortune);
    vegetation[land] = packed(crop * (1 - (VEGETATION.battered / 255) * battering[cell]));
  }
}

export const growVegetation: LiveSystem = {
  name: "vegetation",
  every: "month",
  run(state, day) {
    const ecosystem = liveEcosystem(state);
    return overLands(ecosystem.lands, (first, end) => grow(state, ecosystem, monthOfDay(day), first, end));
  },
};
