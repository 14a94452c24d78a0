// Migrants share themselves out along their route by its forage: an ideal free distribution, which moves animals and makes none.
import { USUAL } from "../../components/living.js";
import { OCEAN } from "../../components/water.js";
import { isIcebound } from "../../ecology/capacity.js";
import { forageIn } from "../../ecology/populations/abundance.js";
import { type Ecosystem, ecosystemOf, liveEcosystem } from "../../ecology/populations/ecosystem.js";
import { overLands } from "../../ecology/populations/lands.js";
import { finish } from "../../math/steps.js";
import { connectedPatches } from "../../sphere/fields.js";
import { derived, type PlanetState } from "../../state.js";
import type { LiveSystem } from "../system.js";

const MIGRATION = {
  /** A route is the part of one landmass that lies in a band of longitude this wide. */
  bandDeg: 20,
  /** Sea, lasting ice and land over this height divide landmasses. */
  barrierM: 3500,
  /** The share of the way to their goal that migrants move in a month. */
  pace: 0.7,
} as const;

interface Routes {
  /** By land: its route, or 0 on an islet or a barrier, where migrants stay put. */
  readonly ofLand: Int32Array;
  readonly count: number;
}

function createRoutes(state: PlanetState): Routes {
  const { Terrain, Climate } = state.components;
  const { lands } = ecosystemOf(state);
  const isOpen = new Uint8Array(state.grid.count + 1);
  for (const cell of lands.cells) {
    isOpen[cell] = Number(
      Terrain.water[cell] !== OCEAN && Terrain.elevationM[cell] < MIGRATION.barrierM && !isIcebound(Climate, cell),
    );
  }
  const ofLand = new Int32Array(lands.count);
  let count = 1;
  for (const cells of finish(connectedPatches(state.grid, isOpen))) {
    const ofBand: number[] = [];
    for (const cell of cells)
      ofLand[lands.ofHome[cell]] = ofBand[Math.floor((state.grid.lon[cell] + 180) / MIGRATION.bandDeg)] ??= count++;
  }
  return { ofLand, count };
}

/** The pull of a land is the cube of its forage, so migrants leave a poor season almost wholly. */
function pullOf(ecosystem: Ecosystem, land: number): number {
  const forage = forageIn(ecosystem, land);
  return forage * forage * forage;
}

/** Adds to two sums for each route: its migrants, and those times their lands' pull. */
function muster(
  state: PlanetState,
  ecosystem: Ecosystem,
  { ofLand }: Routes,
  sums: Float64Array,
  first: number,
  end: number,
): void {
  const { floraCapacity } = state.components.Life;
  const { lands, guilds, store } = ecosystem;
  for (let land = first; land < end; land++) {
    const migrants = floraCapacity[lands.cells[land]] * guilds.migrants[land] * store.grazers[land];
    sums[2 * ofLand[land]] += migrants;
    sums[2 * ofLand[land] + 1] += migrants * pullOf(ecosystem, land);
  }
}

function move(ecosystem: Ecosystem, { ofLand }: Routes, sums: Float64Array, first: number, end: number): void {
  const { migrants } = ecosystem.store;
  for (let land = first; land < end; land++) {
    const at = 2 * ofLand[land];
    const goal = at === 0 || sums[at] === 0 ? USUAL : (USUAL * pullOf(ecosystem, land) * sums[at]) / sums[at + 1];
    // A few always stay behind.
    migrants[land] = Math.max(1, Math.min(255, migrants[land] + MIGRATION.pace * (goal - migrants[land]) + 0.5));
  }
}

export const migrate: LiveSystem = {
  name: "migration",
  every: "month",
  *run(state) {
    const [ecosystem, routes] = [liveEcosystem(state), derived(state, createRoutes)];
    const sums = new Float64Array(2 * routes.count);
    yield* overLands(ecosystem.lands, (first, end) => muster(state, ecosystem, routes, sums, first, end));
    yield* overLands(ecosystem.lands, (first, end) => move(ecosystem, routes, sums, first, end));
  },
};
