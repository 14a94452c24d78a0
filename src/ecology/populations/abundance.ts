// How much of each guild and each taxon lives in a home now.
import type { Plant } from "../../catalogue/species.js";
import { FIRE_ZONES, USUAL } from "../../components/living.js";
import { dayOf, monthsUpTo } from "../../math/calendar.js";
import { linearStep, mix } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import { type Abundance, capacityAt } from "../capacity.js";
import { firstRowOf, isStockedWith } from "../community.js";
import { type Ecosystem, ecosystemOf, stockOf } from "./ecosystem.js";
import { CARNIVORE } from "./kinds.js";
import { carnivoreFill, floraFill, fungaFill, herbivoreFill, herbivoresOf, PER_UNIT } from "./levels.js";
import { rowsIn } from "./rows.js";

const SUCCESSION = {
  /** A burnt zone has this many times its usual herbs, and is as it was after this many years. */
  herbs: 2,
  herbYears: 15,
  /** A woody plant is back after this many times its age of maturity: a pioneer, and one of deep shade. */
  woodyAges: [1, 3],
} as const;

/** A land's herbivores and omnivores, migrants included, over their usual biomass. */
export const herbivoresIn = ({ store, guilds }: Ecosystem, land: number): number =>
  herbivoresOf(store.grazers[land], guilds.grazers[land], guilds.migrants[land], store.migrants[land]);

export const carnivoresIn = ({ store, guilds }: Ecosystem, land: number): number =>
  store.hunters[land] * PER_UNIT * guilds.hunters[land];

/** A land's green crop over its usual mean. */
export const forageIn = ({ store, lands }: Ecosystem, land: number): number =>
  store.vegetation[land] * PER_UNIT * lands.perUsualCrop[land];

/** A row's numbers over their usual level. */
export function abundanceOf({ store, rows, kinds }: Ecosystem, row: number): number {
  const [land, taxon] = [rows.columns.land[row], rows.columns.taxon[row]];
  const level = (kinds.guild[taxon] === CARNIVORE ? store.hunters : store.grazers)[land] * PER_UNIT;
  return level * stockOf(store, row) * (kinds.migrates[taxon] === 1 ? store.migrants[land] / USUAL : 1);
}

/** Fauna fills its capacity as far as herbivores and carnivores together fill theirs. */
export const faunaOf = (capacity: number, animals: number, mostAnimals: number): number =>
  mostAnimals > 0 ? (capacity * animals) / mostAnimals : 0;

/** What lives in a cell now, on the scale of its capacity, which it never exceeds. */
export function livingAt(state: PlanetState, cell: number): Abundance {
  const capacity = capacityAt(state, cell);
  const ecosystem = ecosystemOf(state);
  const land = ecosystem.lands.ofHome[cell];
  if (land < 0) return capacity;
  const herbivores = capacity.herbivores * herbivoreFill(herbivoresIn(ecosystem, land), ecosystem.guilds.usualLoss[land]);
  const carnivores = capacity.carnivores * carnivoreFill(carnivoresIn(ecosystem, land));
  return {
    flora: isStockedWith(state, cell, "flora") ? capacity.flora * floraFill(ecosystem.store.vegetation[land]) : 0,
    fauna: faunaOf(capacity.fauna, herbivores + carnivores, capacity.herbivores + capacity.carnivores),
    funga: isStockedWith(state, cell, "funga") ? capacity.funga * fungaFill(ecosystem.store.fungi[land]) : 0,
    herbivores,
    carnivores,
  };
}

/** What its fires have made of a plant in a cell: herbs flourish on burnt land, pioneers return, and last the trees of deep shade. */
function successionOf(state: PlanetState, cell: number, plant: Plant): number {
  const isWoody = plant.form === "tree" || plant.form === "shrub" || plant.form === "bush";
  const years = isWoody ? plant.matureYears * mix(...SUCCESSION.woodyAges, plant.shadeTolerance) : SUCCESSION.herbYears;
  let sum = 0;
  for (let zone = 0; zone < FIRE_ZONES; zone++) {
    const burnt = state.components.Life.burntMonth[2 * (FIRE_ZONES * cell + zone)];
    const healed = burnt === 0 ? 1 : linearStep(0, 12 * years, monthsUpTo(dayOf(state.minutes)) + 2 - burnt);
    sum += mix(isWoody ? 0 : SUCCESSION.herbs, 1, healed);
  }
  return sum / FIRE_ZONES;
}

/** `row` is an animal's row among the populations, and −1 for a plant or a fungus. */
export type Visit = (taxon: number, count: number, abundance: number, row: number) => void;

/** Calls `visit` for each taxon that lives in a home now. Every query about the living goes through here. */
export function forEachResident(state: PlanetState, home: number, visit: Visit): void {
  const ecosystem = ecosystemOf(state);
  const { lands, rows, store } = ecosystem;
  const land = lands.ofHome[home];
  if (!(land >= 0)) return;
  const { taxa, counts } = state.stores.rosters;
  const [first, end] = [firstRowOf(state, home), firstRowOf(state, home + 1)];
  /** Seasons alone never change a count: it falls once a taxon is under half of its usual level. */
  const show = (taxon: number, slots: number, abundance: number, row = -1): void =>
    visit(taxon, Math.max(1, Math.min(slots, Math.ceil(2 * slots * abundance))), abundance, row);
  for (let at = first; at < end; at++) {
    const plant = state.tables.species[taxa[at]];
    if (plant?.kind === "flora")
      show(taxa[at], counts[at], forageIn(ecosystem, land) * successionOf(state, lands.cells[land], plant));
  }
  for (const row of rowsIn(rows, land)) {
    if (store.stocks[row] > 0) show(rows.columns.taxon[row], rows.columns.slots[row], abundanceOf(ecosystem, row), row);
  }
  for (let at = first; at < end; at++) {
    if (state.tables.species[taxa[at]]?.kind === "funga") show(taxa[at], counts[at], store.fungi[land] * PER_UNIT);
  }
}
