// Migrants share themselves out along their route by its forage: an ideal free distribution, which moves animals and makes none.
import { USUAL } from "../../components/living.js";
import { OCEAN } from "../../components/water.js";
import { isIcebound } from "../../ecology/capacity.js";
import { type Ecosystem, ecosystemOf, liveEcosystem } from "../../ecology/populations/ecosystem.js";
import { overLands } from "../../ecology/populations/lands.js";
import { PER_UNIT } from "../../ecology/populations/levels.js";
import { clamp } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { connectedPatches } from "../../sphere/fields.js";
import { derivedInSteps, type PlanetState } from "../../state.js";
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

function* createRoutes(state: PlanetState): Steps<Routes> {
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
  for (const cells of yield* connectedPatches(state.grid, isOpen)) {
    const ofBand: number[] = [];
    for (const cell of cells)
      ofLand[lands.ofHome[cell]] = ofBand[Math.floor((state.grid.lon[cell] + 180) / MIGRATION.bandDeg)] ??= count++;
  }
  return { ofLand, count };
}

/** The pull of a land is the cube of its forage, so migrants leave a poor season almost wholly. */
function pullOf(crop: number, perUsualCrop: number): number {
  const forage = crop * PER_UNIT * perUsualCrop;
  return forage * forage * forage;
}

/** Adds to two sums for each route: its migrants, and those times their lands' pull. */
function muster(state: PlanetState, { lands, guilds, store }: Ecosystem, { ofLand }: Routes, sums: Float64Array): void {
  const { floraCapacity } = state.components.Life;
  const { cells, perUsualCrop, count } = lands;
  const { grazers, vegetation } = store;
  const { migrants } = guilds;
  for (let land = 0; land < count; land++) {
    const herd = floraCapacity[cells[land]] * migrants[land] * grazers[land];
    sums[2 * ofLand[land]] += herd;
    sums[2 * ofLand[land] + 1] += herd * pullOf(vegetation[land], perUsualCrop[land]);
  }
}

/** `perPull` is 0 for a route on which nothing moves. */
function move({ lands, store }: Ecosystem, { ofLand }: Routes, perPull: Float64Array, first: number, end: number): void {
  const { migrants, vegetation } = store;
  const { perUsualCrop } = lands;
  for (let land = first; land < end; land++) {
    const goal = perPull[ofLand[land]] * pullOf(vegetation[land], perUsualCrop[land]) || USUAL;
    // A few always stay behind.
    migrants[land] = clamp(migrants[land] + MIGRATION.pace * (goal - migrants[land]) + 0.5, 1, 255);
  }
}

export const migrate: LiveSystem = {
  name: "migration",
  every: "month",
  *run(state) {
    const [ecosystem, routes] = [liveEcosystem(state), yield* derivedInSteps(state, createRoutes)];
    const [sums, perPull] = [new Float64Array(2 * routes.count), new Float64Array(routes.count)];
    muster(state, ecosystem, routes, sums);
    for (let route = 1; route < routes.count; route++) perPull[route] = (USUAL * sums[2 * route]) / sums[2 * route + 1] || 0;
    yield* overLands(ecosystem.lands, (first, end) => move(ecosystem, routes, perPull, first, end));
  },
};
