// Turns levels into kilograms and head counts, from each land's primary production.
import type { Animal } from "../../catalogue/species.js";
import { exp, pow } from "../../math/portable.js";
import { mix } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import { abundanceOf, carnivoresIn, forageIn, herbivoresIn } from "./abundance.js";
import { ecosystemOf } from "./ecosystem.js";
import { areaOfHomeKm2 } from "./lands.js";
import { PER_UNIT } from "./levels.js";

const PYRAMID = {
  /** The years of production that stand as plants: in the poorest land, and in the richest. */
  standingYears: [2, 14],
  /** The years of production that lie as litter, and that live as fungi and as herbivores. */
  litterYears: 1.5,
  fungaYears: 0.05,
  herbivoreYears: 0.003,
  /** Carnivores are this share of their prey where that weighs `preyKgKm2`, and follow it to this power. */
  carnivoreShare: 0.01,
  preyKgKm2: 3000,
  preyPower: 0.75,
  /** The fewest that a taxon usually numbers in a home, however small. */
  leastHead: 20,
} as const;

/** Kilograms on each square kilometre. Plants and their litter are weighed dry. */
export interface Biomass {
  flora: number;
  litter: number;
  funga: number;
  /** With the omnivores. */
  herbivores: number;
  carnivores: number;
}

/** Net primary production in a year, by the Miami model. */
function productionKgKm2({ components: { Climate } }: PlanetState, cell: number): number {
  let meanC = 0;
  for (let month = 0; month < 12; month++) meanC += Climate.temperatureDeciC[12 * cell + month] / 120;
  return 3e6 * Math.min(1 / (1 + exp(1.315 - 0.119 * meanC)), 1 - exp(-0.000664 * Climate.yearlyRainMm[cell]));
}

function usualAnimalsKgKm2(state: PlanetState, cell: number, areCarnivores: boolean): number {
  const prey = PYRAMID.herbivoreYears * productionKgKm2(state, cell);
  if (!areCarnivores || prey === 0) return prey;
  return PYRAMID.carnivoreShare * PYRAMID.preyKgKm2 * pow(prey / PYRAMID.preyKgKm2, PYRAMID.preyPower);
}

/** It is all 0 on water and ice. */
export function biomassAt(state: PlanetState, cell: number): Biomass {
  const ecosystem = ecosystemOf(state);
  const [land, capacity] = [ecosystem.lands.ofHome[cell], state.components.Life.floraCapacity[cell] / 255];
  if (land < 0 || capacity === 0) return { flora: 0, litter: 0, funga: 0, herbivores: 0, carnivores: 0 };
  const production = productionKgKm2(state, cell);
  // Only a year's production comes and goes with the seasons.
  const standingYears = mix(...PYRAMID.standingYears, capacity * capacity) - 1 + forageIn(ecosystem, land);
  return {
    flora: production * standingYears,
    litter: production * PYRAMID.litterYears * ecosystem.store.litter[land] * PER_UNIT,
    funga: production * PYRAMID.fungaYears * ecosystem.store.fungi[land] * PER_UNIT,
    herbivores: usualAnimalsKgKm2(state, cell, false) * herbivoresIn(ecosystem, land),
    carnivores: usualAnimalsKgKm2(state, cell, true) * carnivoresIn(ecosystem, land),
  };
}

/** How many animals a row usually holds. */
function usualHeadCountOf(state: PlanetState, row: number): number {
  const { lands, rows } = ecosystemOf(state);
  const land = rows.columns.land[row];
  const { diet, massKg } = state.tables.species[rows.columns.taxon[row]] as Animal;
  const guildKg = usualAnimalsKgKm2(state, lands.cells[land], diet === "Carnivore") * areaOfHomeKm2(state, lands.homes[land]);
  return Math.max(PYRAMID.leastHead, (guildKg * rows.columns.weight[row]) / massKg);
}

export const headCountOf = (state: PlanetState, row: number): number =>
  usualHeadCountOf(state, row) * abundanceOf(ecosystemOf(state), row);
