// Culls, protects and introduces animals across whole regions.
import type { Animal } from "../../catalogue/species.js";
import { PROTECTED, USUAL } from "../../components/living.js";
import { headCountOf } from "../../ecology/populations/biomass.js";
import {
  type Ecosystem,
  ecosystemOf,
  liveEcosystem,
  makeRoomFor,
  setStock,
  stockOf,
  tally,
} from "../../ecology/populations/ecosystem.js";
import { noteArrivals, noteDieOuts } from "../../ecology/populations/fates.js";
import { rowOf, rowsIn } from "../../ecology/populations/rows.js";
import { suits } from "../../ecology/populations/suitability.js";
import type { PlanetState } from "../../state.js";
import { announceChange } from "../events.js";
import { type Refusal, refuse } from "./outcome.js";

/** What was done to the animals of a region. */
export interface Intervention {
  ok: true;
  /** The populations that it touched: one for each taxon in each cell or islet. */
  populations: number;
  /** About how many animals were killed, set free or covered. */
  animals: number;
}

const landsOf = ({ lands }: Ecosystem, homes: readonly number[]): number[] =>
  homes.map((home) => lands.ofHome[home]).filter((land) => land >= 0);

function rowsOf(ecosystem: Ecosystem, homes: readonly number[], isMarked: readonly boolean[]): number[] {
  const { rows } = ecosystem;
  return landsOf(ecosystem, homes).flatMap((land) => rowsIn(rows, land).filter((row) => isMarked[rows.columns.taxon[row]]));
}

const headsIn = (state: PlanetState, rows: readonly number[]): number =>
  rows.reduce((sum, row) => sum + headCountOf(state, row), 0);

/** Sets the stocks of some rows, and returns by how many animals they changed. */
function restock(state: PlanetState, rows: readonly number[], stepsOf: (row: number) => number): number {
  const [ecosystem, before] = [liveEcosystem(state), headsIn(state, rows)];
  for (const row of rows) {
    setStock(ecosystem, row, stepsOf(row));
    tally(ecosystem, ecosystem.rows.columns.land[row]);
  }
  return Math.abs(headsIn(state, rows) - before);
}

function done(state: PlanetState, rows: readonly number[], animals: number): Intervention {
  ecosystemOf(state).revision++;
  announceChange(state);
  return { ok: true, populations: rows.length, animals: Math.ceil(animals) };
}

const noneThere = (): Refusal => refuse("gone", "No such animal lives there.");

export function cull(
  state: PlanetState,
  isMarked: readonly boolean[],
  homes: readonly number[],
  share: number,
): Intervention | Refusal {
  const ecosystem = ecosystemOf(state);
  const present = rowsOf(ecosystem, homes, isMarked).filter((row) => ecosystem.store.stocks[row] > 0);
  const rows = present.filter((row) => (ecosystem.store.flags[row] & PROTECTED) === 0);
  if (rows.length === 0) return present.length === 0 ? noneThere() : refuse("protected", "They are protected there.");
  // Only a full cull takes the last of them.
  const left = (row: number): number =>
    Math.max(share < 1 ? 1 : 0, Math.round(USUAL * stockOf(ecosystem.store, row) * (1 - share)));
  const animals = restock(state, rows, left);
  noteDieOuts(state, ecosystem, share < 1 ? [] : rows);
  return done(state, rows, animals);
}

export function protect(
  state: PlanetState,
  isMarked: readonly boolean[],
  homes: readonly number[],
  isProtected: boolean,
): Intervention | Refusal {
  const rows = rowsOf(ecosystemOf(state), homes, isMarked);
  if (rows.length === 0) return noneThere();
  const { flags } = liveEcosystem(state).store;
  for (const row of rows) flags[row] = isProtected ? flags[row] | PROTECTED : flags[row] & ~PROTECTED;
  return done(state, rows, headsIn(state, rows));
}

export function introduce(state: PlanetState, taxon: number, homes: readonly number[], stock: number): Intervention | Refusal {
  const ecosystem = ecosystemOf(state);
  const animal = state.tables.species[taxon] as Animal;
  const rowIn = (land: number): number => rowOf(ecosystem.rows, land, taxon);
  const lands = landsOf(ecosystem, homes).filter((land) => rowIn(land) >= 0 || suits(state, ecosystem, land, animal));
  if (lands.length === 0) return refuse("wrong-ground", `No land there suits the ${animal.plain}.`);
  const steps = Math.round(USUAL * stock);
  const wanting = lands.filter((land) => rowIn(land) < 0 || ecosystem.store.stocks[rowIn(land)] < steps);
  if (wanting.length === 0) return refuse("crowded", `The ${animal.plain} already lives there.`);
  makeRoomFor(
    liveEcosystem(state),
    taxon,
    wanting.filter((land) => rowIn(land) < 0),
  );
  const rows = wanting.map(rowIn);
  const arrivals = rows.filter((row) => ecosystem.store.stocks[row] === 0);
  const animals = restock(state, rows, () => steps);
  noteArrivals(state, ecosystem, arrivals);
  return done(state, rows, animals);
}
