// Where animals come to a land that lacks them. They come only from next door, and never across the sea.
import type { Animal } from "../../catalogue/species.js";
import { USUAL } from "../../components/living.js";
import { type Ecosystem, makeRoomFor } from "../../ecology/populations/ecosystem.js";
import { flies } from "../../ecology/populations/kinds.js";
import { rowOf } from "../../ecology/populations/rows.js";
import { suits } from "../../ecology/populations/suitability.js";
import { chance, fold } from "../../math/hash.js";
import type { Steps } from "../../math/steps.js";
import { sidesOf } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { PlanetState } from "../../state.js";

const DISPERSAL = {
  /** A stock under this sends no one out. */
  leastStock: 0.3,
  bestChance: 0.6,
  /** What cannot fly does not climb or descend this far from one cell to the next. */
  barrierM: 1500,
} as const;

const ROWS_A_STEP = 4000;

/** Calls `visit` with the land on each side of a land. An islet has none. */
function forEachNeighbour({ grid }: PlanetState, { lands }: Ecosystem, land: number, visit: (other: number) => void): void {
  const cell = lands.homes[land];
  for (let side = 0; cell <= grid.count && side < sidesOf(cell); side++) {
    const other = lands.ofHome[grid.neighbours[6 * cell + side]];
    if (other >= 0) visit(other);
  }
}

/** Whether some of a row's animals set out for a neighbouring land this year, and get there. */
function crosses(state: PlanetState, { lands, rows, kinds, store }: Ecosystem, row: number, to: number, salt: number): boolean {
  const { elevationM } = state.components.Terrain;
  const [from, taxon, stock] = [rows.columns.land[row], rows.columns.taxon[row], store.stocks[row] / USUAL];
  const odds = Math.min(DISPERSAL.bestChance, (stock * kinds.spreadKm[taxon]) / (state.grid.spacing * RADIUS_KM));
  if (stock < DISPERSAL.leastStock || chance(fold(salt, row), to) >= odds) return false;
  return (
    Math.abs(elevationM[lands.cells[from]] - elevationM[lands.cells[to]]) < DISPERSAL.barrierM ||
    flies(state.tables.species[taxon] as Animal)
  );
}

/** Introduced animals spread to any land that suits them, where natives only return to their own. This makes their rows. */
function* invade(state: PlanetState, ecosystem: Ecosystem, isIn: (land: number) => boolean, salt: number): Steps {
  const { rows, lands } = ecosystem;
  const invaded = new Map<number, Set<number>>();
  for (let row = rows.starts[lands.count]; row < rows.count; row++) {
    const taxon = rows.columns.taxon[row];
    forEachNeighbour(state, ecosystem, rows.columns.land[row], (to) => {
      if (!isIn(to) || rowOf(rows, to, taxon) >= 0 || !crosses(state, ecosystem, row, to, salt)) return;
      if (suits(state, ecosystem, to, state.tables.species[taxon] as Animal))
        invaded.set(taxon, (invaded.get(taxon) ?? new Set()).add(to));
    });
    if (row % ROWS_A_STEP === 0) yield;
  }
  for (const [taxon, newLands] of invaded) makeRoomFor(ecosystem, taxon, [...newLands]);
}

/** The empty rows, among some lands, that animals reach this year. */
export function* findArrivals(
  state: PlanetState,
  ecosystem: Ecosystem,
  isIn: (land: number) => boolean,
  salt: number,
): Steps<number[]> {
  yield* invade(state, ecosystem, isIn, salt);
  const { rows, store, occupied } = ecosystem;
  const arrivals: number[] = [];
  for (let row = store.stocks.indexOf(0), seen = 1; row >= 0; row = store.stocks.indexOf(0, row + 1), seen++) {
    if (seen % ROWS_A_STEP === 0) yield;
    const [land, taxon] = [rows.columns.land[row], rows.columns.taxon[row]];
    if (occupied[taxon] === 0 || !isIn(land)) continue;
    let isReached = false;
    forEachNeighbour(state, ecosystem, land, (from) => {
      const source = rowOf(rows, from, taxon);
      isReached ||= source >= 0 && crosses(state, ecosystem, source, land, salt);
    });
    if (isReached) arrivals.push(row);
  }
  return arrivals;
}
