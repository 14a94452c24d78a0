// Enters the comings and goings of animals in the planet's history, as one event for each taxon.
import type { PlanetState } from "../../state.js";
import type { Ecosystem } from "./ecosystem.js";
import { count, remember } from "./history.js";
import { areaOfHomeKm2 } from "./lands.js";

/** Of the taxa that come or go locally at one moment, only those that cover the most land are remembered. */
const NOTABLE_TAXA = 2;

interface Spread {
  taxon: number;
  cell: number;
  areaKm2: number;
}

/** Widest first. */
function byTaxon(state: PlanetState, { rows, lands }: Ecosystem, changed: readonly number[]): Spread[] {
  const spreads = new Map<number, Spread>();
  for (const row of changed) {
    const [land, taxon] = [rows.columns.land[row], rows.columns.taxon[row]];
    if (!spreads.has(taxon)) spreads.set(taxon, { taxon, cell: lands.cells[land], areaKm2: 0 });
    spreads.get(taxon)!.areaKm2 += areaOfHomeKm2(state, lands.homes[land]);
  }
  return [...spreads.values()].sort((one, other) => other.areaKm2 - one.areaKm2);
}

export function noteArrivals(state: PlanetState, ecosystem: Ecosystem, rows: readonly number[]): void {
  count(state, "arrivals", rows.length);
  for (const { taxon, cell, areaKm2 } of byTaxon(state, ecosystem, rows).slice(0, NOTABLE_TAXA)) {
    remember(state, "arrival", cell, areaKm2, state.tables.species[taxon].key);
  }
}

export function noteDieOuts(state: PlanetState, ecosystem: Ecosystem, rows: readonly number[]): void {
  count(state, "dieOuts", rows.length);
  byTaxon(state, ecosystem, rows).forEach(({ taxon, cell, areaKm2 }, rank) => {
    const isExtinct = ecosystem.occupied[taxon] === 0;
    count(state, "extinctions", Number(isExtinct));
    if (isExtinct || rank < NOTABLE_TAXA)
      remember(state, isExtinct ? "extinction" : "die-out", cell, areaKm2, state.tables.species[taxon].key);
  });
}
