// The yearly season of each animal's stock: it breeds at its own pace, may die out in a famine, and spreads to its neighbours.
import { PROTECTED, USUAL } from "../../components/living.js";
import { type Ecosystem, liveEcosystem, setStock, stockOf, tally } from "../../ecology/populations/ecosystem.js";
import { noteArrivals, noteDieOuts } from "../../ecology/populations/fates.js";
import { CARNIVORE } from "../../ecology/populations/kinds.js";
import { overLands } from "../../ecology/populations/lands.js";
import { PER_UNIT } from "../../ecology/populations/levels.js";
import { findRegions } from "../../ecology/populations/regions.js";
import { rowsIn, settlersIn } from "../../ecology/populations/rows.js";
import { monthOfDay } from "../../math/calendar.js";
import { chance, fold, saltOf, signedChance } from "../../math/hash.js";
import { linearStep, square } from "../../math/scalar.js";
import { forgetKills } from "../wildlife/kills.js";
import type { LiveSystem } from "../system.js";
import { findArrivals } from "./dispersal.js";

const BREEDING = {
  /** The months of spring in the north and in the south. */
  months: [4, 10],
  /** How far a region's good or bad year for a taxon moves its ceiling. Fast breeders follow it, and slow ones hardly can. */
  luck: 0.25,
  protectedCeiling: 1.25,
  /** Famine begins at the first level of a guild. At the second, a taxon dies out in a year with `worstChance`. */
  famine: [0.75, 0.1],
  worstChance: 0.7,
  /** The stock of those that have just arrived. */
  founders: 0.05,
} as const;

const LANDS_A_STEP = 6000;

interface Season {
  readonly nodes: Uint16Array;
  readonly ecosystem: Ecosystem;
  readonly salt: number;
  readonly isIn: (land: number) => boolean;
  readonly lost: number[];
}

/** The recruitment of Beverton and Holt. */
const bred = (stock: number, increase: number, ceiling: number): number =>
  (stock * (1 + increase) * ceiling) / (ceiling + increase * stock);

function starve({ ecosystem, salt, lost }: Season, land: number): void {
  const { rows, kinds, store } = ecosystem;
  for (const row of rowsIn(rows, land)) {
    if (store.stocks[row] === 0 || store.flags[row] & PROTECTED) continue;
    const level = (kinds.guild[rows.columns.taxon[row]] === CARNIVORE ? store.hunters : store.grazers)[land] * PER_UNIT;
    if (chance(~salt, row) >= BREEDING.worstChance * square(linearStep(...BREEDING.famine, level))) continue;
    setStock(ecosystem, row, 0);
    lost.push(row);
  }
}

function breedLand({ ecosystem, salt }: Season, land: number, regionSalt: number): void {
  const { rows, store } = ecosystem;
  const { stocks, flags } = store;
  const { taxon } = rows.columns;
  const { increase } = ecosystem.kinds;
  const settlers = settlersIn(rows, land);
  const end = rows.starts[land + 1];
  for (let at = rows.starts[land]; at < end + settlers.length; at++) {
    const row = at < end ? at : settlers[at - end];
    if (stocks[row] === 0) continue;
    const ceiling = USUAL * (1 + BREEDING.luck * signedChance(regionSalt, taxon[row]));
    // Rounding by chance lets the slowest breeders gain too.
    const rounding = chance(salt, row);
    if (flags[row] === 0) stocks[row] = bred(stocks[row], increase[taxon[row]], ceiling) + rounding;
    else {
      const raised = flags[row] & PROTECTED ? BREEDING.protectedCeiling * ceiling : ceiling;
      setStock(
        ecosystem,
        row,
        Math.max(1, Math.floor(bred(USUAL * stockOf(store, row), increase[taxon[row]], raised) + rounding)),
      );
    }
  }
}

function breedLands(season: Season, first: number, end: number): void {
  const { nodes } = season;
  const { grazers, hunters } = season.ecosystem.store;
  for (let land = first; land < end; land++) {
    if (!season.isIn(land)) continue;
    if (Math.min(grazers[land], hunters[land]) * PER_UNIT < BREEDING.famine[0]) starve(season, land);
    breedLand(season, land, fold(season.salt, -2 - nodes[3 * land]));
    tally(season.ecosystem, land);
  }
}

export const breed: LiveSystem = {
  name: "breeding",
  every: "month",
  *run(state, day) {
    const ecosystem = liveEcosystem(state);
    forgetKills(ecosystem.store, day);
    const hemisphere = (BREEDING.months as readonly number[]).indexOf(monthOfDay(day));
    if (hemisphere < 0) return;
    const isIn = (land: number): boolean => Number(state.grid.lat[ecosystem.lands.cells[land]] < 0) === hemisphere;
    const { nodes } = yield* findRegions(state);
    const season: Season = { nodes, ecosystem, salt: fold(saltOf(state.settings.seed, "breeding"), day), isIn, lost: [] };
    // Arrivals are settled from last year's stocks, so none passes through two lands in one season.
    const arrivals = yield* findArrivals(state, ecosystem, isIn, fold(season.salt, -1));
    yield* overLands(ecosystem.lands, (first, end) => breedLands(season, first, end), LANDS_A_STEP);
    for (const row of arrivals) {
      setStock(ecosystem, row, USUAL * BREEDING.founders);
      tally(ecosystem, ecosystem.rows.columns.land[row]);
    }
    noteArrivals(state, ecosystem, arrivals);
    noteDieOuts(state, ecosystem, season.lost);
  },
};
