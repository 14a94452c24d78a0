// Joins each settlement to its nearest betters, greatest first, so that lesser roads branch from the greater.
import type { HumanStore } from "../../components/human.js";
import { OCEAN } from "../../components/water.js";
import { mix } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { chordKm } from "../../sphere/fields.js";
import { cellNear } from "../../sphere/locate.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { PlanetState } from "../../state.js";
import { Gazetteer } from "./gazetteer.js";
import { Router } from "./router.js";
import type { Foundation } from "./settlements.js";

/** For each tier of settlement: the tier of its roads, how many it builds at most, and how far they go at a density of 1 or more. */
const BUILDERS = [
  { road: 0, most: 3, reachKm: 2600 },
  { road: 0, most: 2, reachKm: 1300 },
  { road: 1, most: 2, reachKm: 800 },
  { road: 2, most: 2, reachKm: 600 },
  { road: 3, most: 1, reachKm: 600 },
] as const;

const NETWORK = {
  /** A settlement gives up after this many of its betters prove out of reach. */
  mostFailures: 2,
  /** A way longer than this is sounded at some points, and is not tried if more than so many lie at sea. */
  overseasKm: 500,
  soundings: 8,
  mostWet: 4,
  /** The trade that each road adds to a cell, beyond the first, out of 255. */
  tradeALink: 14,
  /** The work pauses after about this many steps of road. */
  aStep: 400,
} as const;

/** Whether the way between two cells is so wet that a search for a road would only flood the land around them. */
function isOverseas({ grid: { xyz, locator }, components }: PlanetState, one: number, other: number): boolean {
  if (chordKm(xyz, one, other) <= NETWORK.overseasKm) return false;
  let wet = 0;
  for (let share = 0.5 / NETWORK.soundings; share < 1; share += 1 / NETWORK.soundings) {
    const at = (axis: number): number => mix(xyz[3 * one + axis], xyz[3 * other + axis], share);
    if (components.Terrain.water[cellNear(locator, at(0), at(1), at(2))] === OCEAN) wet++;
  }
  return wet > NETWORK.mostWet;
}

type Network = Record<"starts" | "cells" | "tiers", number[]>;

/** Each run of a route's steps that had no road becomes one. */
function pave(router: Router, route: number[], tier: number, { starts, cells, tiers }: Network): void {
  for (let step = 1, isRunning = false; step < route.length; step++) {
    const isNew = router.link(route[step - 1], route[step]);
    if (isNew && !isRunning) {
      starts.push(cells.length);
      tiers.push(tier);
      cells.push(route[step - 1]);
    }
    if (isNew) cells.push(route[step]);
    isRunning = isNew;
  }
}

function enrichCrossroads(tradeValue: Uint8Array, cells: number[], links: Uint8Array): void {
  for (const cell of cells) {
    for (let bits = links[cell] & (links[cell] - 1); bits > 0; bits &= bits - 1) {
      tradeValue[cell] = Math.min(255, tradeValue[cell] + NETWORK.tradeALink);
    }
    links[cell] = 0;
  }
}

export function* buildRoads(
  state: PlanetState,
  towns: Foundation[],
): Steps<Pick<HumanStore, "roadStarts" | "roadCells" | "roadTiers">> {
  const { xyz, spacing } = state.grid;
  const router = new Router(state);
  const network: Network = { starts: [], cells: [], tiers: [] };
  const built = new Gazetteer(xyz);
  const sparseness = 1 / Math.sqrt(Math.min(1, state.settings.settlementDensity));
  for (let index = 0, work = 0; index < towns.length; index++) {
    const { cell, tier } = towns[index];
    const { road, most, reachKm } = BUILDERS[tier];
    const joined: number[] = [];
    let failures = 0;
    const betters = built.within(cell, reachKm * sparseness + spacing * RADIUS_KM);
    built.add(cell);
    for (const better of betters.sort((one, other) => chordKm(xyz, one, cell) - chordKm(xyz, other, cell))) {
      // One that lies beyond a settlement already joined is reached through that one.
      if (joined.some((other) => chordKm(xyz, other, better) < chordKm(xyz, cell, better))) continue;
      if (isOverseas(state, cell, better)) continue;
      const route = router.route(cell, better);
      pave(router, route, road, network);
      work += route.length;
      if (route.length > 0 ? joined.push(better) === most : ++failures === NETWORK.mostFailures) break;
    }
    if (work < NETWORK.aStep) continue;
    work = 0;
    yield;
  }
  enrichCrossroads(state.components.Life.tradeValue, network.cells, router.links);
  return {
    roadStarts: Uint32Array.from([...network.starts, network.cells.length]),
    roadCells: Int32Array.from(network.cells),
    roadTiers: Uint8Array.from(network.tiers),
  };
}
