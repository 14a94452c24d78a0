// Who lives where: the rosters that genesis dealt to the cells and the islets.
import type { Animal, Species } from "../catalogue/species.js";
import { OCEAN } from "../components/water.js";
import type { PlanetState } from "../state.js";
import { isIcebound } from "./capacity.js";

/** The number under which the rosters file a cell, or an islet if that index is not −1. */
export const homeOf = ({ grid }: PlanetState, cell: number, islet = -1): number => (islet < 0 ? cell : grid.count + 1 + islet);

/** Homes run from 1 to this. */
export const homeCountOf = ({ grid, stores }: PlanetState): number => grid.count + stores.geology.islets.length;

/** The index of the islet that a home is, or −1 for a cell. */
export const isletOfHome = ({ grid }: PlanetState, home: number): number => Math.max(-1, home - grid.count - 1);

/** The cell that a home is, or that it rises from. */
export const cellOfHome = ({ grid, stores }: PlanetState, home: number): number =>
  home <= grid.count ? home : stores.geology.islets[home - grid.count - 1].cell;

/** The homes that are not sea, in order: all of them, or those that are free of ice. */
export function listHomes(state: PlanetState, which: "all" | "ice-free"): Int32Array {
  const { Terrain, Climate } = state.components;
  const [homes, cellCount, takesIce] = [new Int32Array(homeCountOf(state)), state.grid.count, which === "all"];
  let count = 0;
  for (let home = 1; home <= homes.length; home++) {
    if (home <= cellCount && Terrain.water[home] === OCEAN) continue;
    if (takesIce || !isIcebound(Climate, cellOfHome(state, home))) homes[count++] = home;
  }
  return homes.slice(0, count);
}

/** The first of a home's rows in the rosters. They end at the first row of the next home. */
export const firstRowOf = ({ stores: { rosters } }: PlanetState, home: number): number =>
  home < rosters.starts.length ? rosters.starts[home] : rosters.taxa.length;

/** The indices into `tables.species` that genesis gave a cell, or an islet if that index is not −1. Duplicates are repeated. */
export function communityAt(state: PlanetState, cell: number, islet = -1): number[] {
  const { taxa, counts } = state.stores.rosters;
  const home = homeOf(state, cell, islet);
  const community: number[] = [];
  for (let row = firstRowOf(state, home), end = firstRowOf(state, home + 1); row < end; row++) {
    for (let copy = 0; copy < counts[row]; copy++) community.push(taxa[row]);
  }
  return community;
}

/** Whether genesis gave a home any life of a kind. */
export function isStockedWith(state: PlanetState, home: number, kind: Species["kind"]): boolean {
  for (let row = firstRowOf(state, home), end = firstRowOf(state, home + 1); row < end; row++) {
    if (state.tables.species[state.stores.rosters.taxa[row]]?.kind === kind) return true;
  }
  return false;
}

/** Whether one animal feeds on another. Carnivores are not prey, and what lives in the water hunts only there and on its banks. */
export function preysOn(hunter: Animal, prey: Animal): boolean {
  if (hunter === prey || hunter.diet === "Herbivore" || prey.diet === "Carnivore") return false;
  if (hunter.terrain === "water" && prey.terrain !== "water" && prey.terrain !== "waterside") return false;
  return prey.massKg >= hunter.preyKg[0] && prey.massKg <= hunter.preyKg[1];
}
