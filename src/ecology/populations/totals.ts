// The mean of what lives on all dry land.
import { DRY } from "../../components/water.js";
import type { PlanetState } from "../../state.js";
import { carnivoreCapacityOf } from "../capacity.js";
import { carnivoreFillIn, faunaOf, floraFillIn, fungaFillIn, herbivoreFillIn } from "./abundance.js";
import { ecosystemOf } from "./ecosystem.js";
import { type Reading, talliesOf } from "./history.js";

export function readTotals(state: PlanetState): Reading {
  const ecosystem = ecosystemOf(state);
  const { floraCapacity, fungaCapacity } = state.components.Life;
  const { water } = state.components.Terrain;
  const rules = state.settings.capacity;
  const carnivoreCapacity = new Float64Array(256).map((_, flora) => carnivoreCapacityOf(rules, flora / 255));
  const { cells, count } = ecosystem.lands;
  let [dryKm2, flora, fauna, funga, herbivores, carnivores] = [0, 0, 0, 0, 0, 0];
  for (let land = 0; land < count; land++) {
    const cell = cells[land];
    if (water[cell] !== DRY) continue;
    const areaKm2 = state.grid.areaKm2[cell];
    const green = floraCapacity[cell] * (1 / 255);
    const hunting = carnivoreCapacity[floraCapacity[cell]];
    const grazers = rules.herbivoreShare * green * herbivoreFillIn(ecosystem, land);
    const hunters = hunting * carnivoreFillIn(ecosystem, land);
    dryKm2 += areaKm2;
    flora += areaKm2 * green * floraFillIn(ecosystem, land);
    funga += areaKm2 * fungaCapacity[cell] * (1 / 255) * fungaFillIn(ecosystem, land);
    fauna += areaKm2 * faunaOf(rules.faunaShare * green, grazers + hunters, rules.herbivoreShare * green + hunting);
    herbivores += areaKm2 * grazers;
    carnivores += areaKm2 * hunters;
  }
  const mean = (sum: number): number => sum / Math.max(1, dryKm2);
  const levels = {
    flora: mean(flora),
    fauna: mean(fauna),
    funga: mean(funga),
    herbivores: mean(herbivores),
    carnivores: mean(carnivores),
  };
  return { minutes: state.minutes, ...levels, ...talliesOf(state) };
}
