// The food chain: herbivores eat the crop and follow it, and hunters eat the herbivores and follow them.
import { carnivoresIn, forageIn, herbivoresIn } from "../../ecology/populations/abundance.js";
import { type Ecosystem, liveEcosystem, PREDATION } from "../../ecology/populations/ecosystem.js";
import { overLands } from "../../ecology/populations/lands.js";
import { grazed, packed, PER_UNIT } from "../../ecology/populations/levels.js";
import { linearStep } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import type { LiveSystem } from "../system.js";

/** Herbivores start to wear the plants down at the first multiple of their usual numbers, and do their worst at the second. */
const OVERGRAZING = [1.15, 1.75] as const;

function feed(state: PlanetState, ecosystem: Ecosystem, first: number, end: number): void {
  const { guilds, lands } = ecosystem;
  const { vegetation, grazers, hunters } = ecosystem.store;
  const { overgrazing } = state.components.Life;
  for (let land = first; land < end; land++) {
    const grazing = grazers[land] * PER_UNIT;
    const hunting = hunters[land] * PER_UNIT;
    const herbivores = herbivoresIn(ecosystem, land);
    const loss =
      guilds.predation[land] * carnivoresIn(ecosystem, land) + PREDATION.byOmnivores * grazing * guilds.omnivores[land];
    const grazerLimit = (forageIn(ecosystem, land) - loss) / (1 - guilds.usualLoss[land]);
    // Predators follow the three-quarters power of their prey.
    const hunterLimit = Math.sqrt(herbivores * Math.sqrt(herbivores));
    grazers[land] = packed(grazing * (1 + guilds.grazerIncrease[land] * (grazerLimit - grazing)));
    hunters[land] = packed(hunting * (1 + guilds.hunterIncrease[land] * (hunterLimit - hunting)));
    vegetation[land] = packed(grazed(vegetation[land] * PER_UNIT, herbivores));
    // Migrants come when there is most to eat, so they are counted where they belong.
    overgrazing[lands.cells[land]] = 255 * linearStep(OVERGRAZING[0], OVERGRAZING[1], grazing * guilds.grazers[land]);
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
