// The table of animal populations: a row for each taxon in each land, first those that genesis dealt and then the settlers.
import { lengthen } from "../../components/organism.js";
import type { PlanetState } from "../../state.js";
import { firstRowOf } from "../community.js";
import { CARNIVORE, type Kinds } from "./kinds.js";
import type { Lands } from "./lands.js";

export interface Rows {
  count: number;
  /** By land: its native rows run from here up to the next land's. */
  readonly starts: Uint32Array;
  /** By land: the rows of the taxa that have come since genesis. */
  readonly settlers: Map<number, number[]>;
  /** By row. They may be longer than `count`. */
  readonly columns: {
    land: Int32Array;
    taxon: Uint16Array;
    slots: Uint8Array;
    /** Its usual share of the biomass of the land's carnivores, or of all its other animals. */
    weight: Float32Array;
  };
}

const NO_ROWS: readonly number[] = [];

export const settlersIn = ({ settlers }: Rows, land: number): readonly number[] =>
  settlers.size === 0 ? NO_ROWS : (settlers.get(land) ?? NO_ROWS);

export function rowsIn(rows: Rows, land: number): number[] {
  const found: number[] = [];
  for (let row = rows.starts[land]; row < rows.starts[land + 1]; row++) found.push(row);
  return found.concat(settlersIn(rows, land));
}

/** The row of a taxon in a land, or −1. */
export function rowOf(rows: Rows, land: number, taxon: number): number {
  const taxa = rows.columns.taxon;
  for (let row = rows.starts[land]; row < rows.starts[land + 1]; row++) if (taxa[row] === taxon) return row;
  return settlersIn(rows, land).find((row) => taxa[row] === taxon) ?? -1;
}

function nativeBulk({ starts, columns }: Rows, { guild, bulk }: Kinds, land: number, ofCarnivores: boolean): number {
  let sum = 0;
  for (let row = starts[land]; row < starts[land + 1]; row++) {
    const taxon = columns.taxon[row];
    if ((guild[taxon] === CARNIVORE) === ofCarnivores) sum += columns.slots[row] * bulk[taxon];
  }
  return sum;
}

/** Adds a row for a taxon that genesis did not deal to a land, and returns it. */
export function addSettler(rows: Rows, kinds: Kinds, land: number, taxon: number): number {
  const { columns } = rows;
  const row = rows.count++;
  if (row >= columns.land.length) lengthen(columns, row + 4096);
  columns.land[row] = land;
  columns.taxon[row] = taxon;
  columns.slots[row] = 1;
  columns.weight[row] = kinds.bulk[taxon] / (kinds.bulk[taxon] + nativeBulk(rows, kinds, land, kinds.guild[taxon] === CARNIVORE));
  rows.settlers.set(land, [...settlersIn(rows, land), row]);
  return row;
}

function weighNatives(rows: Rows, kinds: Kinds, land: number): void {
  const { taxon, slots, weight } = rows.columns;
  const carnivores = nativeBulk(rows, kinds, land, true);
  const others = nativeBulk(rows, kinds, land, false);
  for (let row = rows.starts[land]; row < rows.starts[land + 1]; row++) {
    weight[row] = (slots[row] * kinds.bulk[taxon[row]]) / (kinds.guild[taxon[row]] === CARNIVORE ? carnivores : others);
  }
}

export function listRows(state: PlanetState, lands: Lands, kinds: Kinds): Rows {
  const { taxa, counts } = state.stores.rosters;
  let most = 0;
  for (let at = 0; at < taxa.length; at++) if (kinds.guild[taxa[at]] > 0) most++;
  const columns = {
    land: new Int32Array(most),
    taxon: new Uint16Array(most),
    slots: new Uint8Array(most),
    weight: new Float32Array(most),
  };
  const rows: Rows = { count: 0, starts: new Uint32Array(lands.count + 1), settlers: new Map(), columns };
  for (let land = 0; land < lands.count; land++) {
    for (let at = firstRowOf(state, lands.homes[land]), end = firstRowOf(state, lands.homes[land] + 1); at < end; at++) {
      if (!(kinds.guild[taxa[at]] > 0)) continue;
      columns.land[rows.count] = land;
      columns.taxon[rows.count] = taxa[at];
      columns.slots[rows.count++] = counts[at];
    }
    rows.starts[land + 1] = rows.count;
    weighNatives(rows, kinds, land);
  }
  const { settlers } = state.stores.populations;
  for (let at = 0; at + 1 < settlers.length; at += 2) {
    const [land, taxon] = [lands.ofHome[settlers[at]], settlers[at + 1]];
    if (land >= 0 && kinds.guild[taxon] > 0) addSettler(rows, kinds, land, taxon);
  }
  return rows;
}
