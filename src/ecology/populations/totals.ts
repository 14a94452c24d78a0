// The mean of what lives on all dry land.
import { DRY } from "../../components/water.js";
import { cellCountAt } from "../../sphere/icosphere.js";
import { derived, type PlanetState } from "../../state.js";
import { capacityAt } from "../capacity.js";
import { isStockedWith } from "../community.js";
import { faunaOf } from "./abundance.js";
import { ecosystemOf } from "./ecosystem.js";
import { type Reading, talliesOf } from "./history.js";
import { carnivoreFill, floraFill, fungaFill, herbivoreFill, herbivoresOf, PER_UNIT } from "./levels.js";

/** Where each lies among a land's weights. `fauna` turns the land's animals into fauna; the rest are its area times a capacity. */
const WEIGHT = { flora: 0, funga: 1, herbivores: 2, carnivores: 3, fauna: 4, count: 5 } as const;

/** The cells of this level come first on any finer one. They are an even sample of it, 120 km apart, and only they are read. */
const SAMPLED_LEVEL = 6;

export function createWeights(state: PlanetState): { weights: Float32Array; dryKm2: number } {
  const { lands } = ecosystemOf(state);
  const cells = lands.cells.subarray(0, lands.homes.findLastIndex((home) => home <= cellCountAt(SAMPLED_LEVEL)) + 1);
  const weights = new Float32Array(WEIGHT.count * cells.length);
  let dryKm2 = 0;
  cells.forEach((cell, land) => {
    if (state.components.Terrain.water[cell] !== DRY) return;
    const [capacity, areaKm2, at] = [capacityAt(state, cell), state.grid.areaKm2[cell], WEIGHT.count * land];
    weights[at + WEIGHT.flora] = isStockedWith(state, cell, "flora") ? areaKm2 * capacity.flora : 0;
    weights[at + WEIGHT.funga] = isStockedWith(state, cell, "funga") ? areaKm2 * capacity.funga : 0;
    weights[at + WEIGHT.herbivores] = areaKm2 * capacity.herbivores;
    weights[at + WEIGHT.carnivores] = areaKm2 * capacity.carnivores;
    weights[at + WEIGHT.fauna] = faunaOf(capacity.fauna, 1, capacity.herbivores + capacity.carnivores);
    dryKm2 += areaKm2;
  });
  return { weights, dryKm2: Math.max(1, dryKm2) };
}

/** Adds the lands to five sums, in the order of `WEIGHT`. */
function sumLands(state: PlanetState, weights: Float32Array, sums: Float64Array): void {
  const { vegetation, fungi, grazers, hunters, migrants } = ecosystemOf(state).store;
  const { grazers: grazerStocks, hunters: hunterStocks, migrants: migrantStocks, usualLoss } = ecosystemOf(state).guilds;
  for (let land = 0, at = 0; at < weights.length; land++, at += WEIGHT.count) {
    const prey = herbivoresOf(grazers[land], grazerStocks[land], migrantStocks[land], migrants[land]);
    const herbivores = weights[at + WEIGHT.herbivores] * herbivoreFill(prey, usualLoss[land]);
    const carnivores = weights[at + WEIGHT.carnivores] * carnivoreFill(hunters[land] * PER_UNIT * hunterStocks[land]);
    sums[WEIGHT.flora] += weights[at + WEIGHT.flora] * floraFill(vegetation[land]);
    sums[WEIGHT.funga] += weights[at + WEIGHT.funga] * fungaFill(fungi[land]);
    sums[WEIGHT.herbivores] += herbivores;
    sums[WEIGHT.carnivores] += carnivores;
    sums[WEIGHT.fauna] += weights[at + WEIGHT.fauna] * (herbivores + carnivores);
  }
}

export function readTotals(state: PlanetState): Reading {
  const [{ weights, dryKm2 }, sums] = [derived(state, createWeights), new Float64Array(WEIGHT.count)];
  sumLands(state, weights, sums);
  const [flora, funga, herbivores, carnivores, fauna] = sums.map((sum) => sum / dryKm2);
  return { minutes: state.minutes, flora, fauna, funga, herbivores, carnivores, ...talliesOf(state) };
}
