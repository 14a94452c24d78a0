// The food chain: herbivores eat the crop and follow it, and hunters eat the herbivores and follow them.
import { type Ecosystem, liveEcosystem, PREDATION } from "../../ecology/populations/ecosystem.js";
import { overLands } from "../../ecology/populations/lands.js";
import { grazed, herbivoresOf, packed, PER_UNIT } from "../../ecology/populations/levels.js";
import { clamp01 } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import type { LiveSystem } from "../system.js";

const OVERGRAZING = {
  /** Herbivores start to wear the plants down at this multiple of their usual numbers, and do their worst this much higher. */
  from: 1.15,
  span: 0.6,
} as const;

function feed(state: PlanetState, { store, guilds, lands }: Ecosystem, first: number, end: number): void {
  const { vegetation, grazers, hunters, migrants } = store;
  const { grazers: grazerStocks, hunters: hunterStocks, migrants: migrantStocks, omnivores } = guilds;
  const { predation, usualLoss, grazerIncrease, hunterIncrease } = guilds;
  const { cells, perUsualCrop } = lands;
  const { overgrazing } = state.components.Life;
  for (let land = first; land < end; land++) {
    const crop = vegetation[land] * PER_UNIT;
    const grazing = grazers[land] * PER_UNIT;
    const hunting = hunters[land] * PER_UNIT;
    const herbivores = herbivoresOf(grazers[land], grazerStocks[land], migrantStocks[land], migrants[land]);
    const loss = predation[land] * hunting * hunterStocks[land] + PREDATION.byOmnivores * grazing * omnivores[land];
    const grazerLimit = (crop * perUsualCrop[land] - loss) / (1 - usualLoss[land]);
    // Predators follow the three-quarters power of their prey.
    const hunterLimit = Math.sqrt(herbivores * Math.sqrt(herbivores));
    grazers[land] = packed(grazing * (1 + grazerIncrease[land] * (grazerLimit - grazing)));
    hunters[land] = packed(hunting * (1 + hunterIncrease[land] * (hunterLimit - hunting)));
    vegetation[land] = packed(grazed(crop, herbivores));
    // Migrants come when there is most to eat, so they are counted where they belong.
    overgrazing[cells[land]] = 255 * clamp01((grazing * grazerStocks[land] - OVERGRAZING.from) * (1 / OVERGRAZING.span));
  }
}

export const grazeAndHunt: LiveSystem = {
  name: "grazing",
  every: "month",
  run(state) {
    const ecosystem = liveEcosystem(state);
    return overLands(ecosystem.lands, (first, end) => feed(state, ecosystem, first, end));
  },
};
