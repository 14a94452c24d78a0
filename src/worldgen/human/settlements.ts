// Founds settlements on the best land first, and ranks each by how far it lies from any better one, as summits are ranked.
import { chance } from "../../math/hash.js";
import { mix, square } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { squaredDistanceAt } from "../../math/vector.js";
import { cellCountAt } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { PlanetState } from "../../state.js";
import { Gazetteer } from "./gazetteer.js";

const FOUNDING = {
  /** Only the cells of this level are tried, so that finer planets have no more towns. */
  finestLevel: 7,
  /** A site's merit is its pressure, this share of its trade, and up to this share of luck. */
  trade: 0.3,
  luck: 0.35,
  leastMerit: 0.12,
  /** No other settlement comes this near at a density of 1: on the poorest land, and on the richest. */
  spacingKm: [560, 140],
  /** For each tier above a hamlet: the least merit, and the least distance from a better site at a density of 1. */
  merits: [0.6, 0.48, 0.32, 0.2],
  isolationsKm: [1200, 480, 310, 235],
  aStep: 256,
} as const;

/** A site's merit and its cell share one integer, so that a plain sort ranks them. */
const CELL_BITS = 18;
const CELL_MASK = (1 << CELL_BITS) - 1;
const MERIT_STEPS = 4096;

export interface Foundation {
  cell: number;
  /** An index into `SETTLEMENT_TIERS`. */
  tier: number;
}

/** The sites worth settling, worst first. */
function rankSites({ grid, components: { Life } }: PlanetState, salt: number): Uint32Array {
  const sites = new Uint32Array(Math.min(grid.count, cellCountAt(FOUNDING.finestLevel)));
  let count = 0;
  for (let cell = 1; cell <= sites.length; cell++) {
    if (Life.settlementPressure[cell] === 0) continue;
    const worth = (Life.settlementPressure[cell] + FOUNDING.trade * Life.tradeValue[cell]) / 255;
    const merit = worth * (1 - FOUNDING.luck * chance(salt, cell));
    if (merit >= FOUNDING.leastMerit) sites[count++] = (Math.round(merit * MERIT_STEPS) << CELL_BITS) | cell;
  }
  return sites.subarray(0, count).sort();
}

/** Marks the cells within a distance of a settlement as its own. */
function claimLand({ grid: { xyz, neighbours } }: PlanetState, owners: Int32Array, home: number, radiusKm: number): void {
  const reach = square(radiusKm / RADIUS_KM);
  const x = xyz[3 * home];
  const y = xyz[3 * home + 1];
  const z = xyz[3 * home + 2];
  const queue = [home];
  owners[home] = home;
  for (let head = 0; head < queue.length; head++) {
    for (let slot = 6 * queue[head], end = slot + 6; slot < end; slot++) {
      const next = neighbours[slot];
      if (owners[next] === home || squaredDistanceAt(xyz, next, x, y, z) > reach) continue;
      owners[next] = home;
      queue.push(next);
    }
  }
}

/** The rank of the best site, from one down, that no settlement has claimed, or −1. */
function bestFreeSite(sites: Uint32Array, owners: Int32Array, rank: number): number {
  while (rank >= 0 && owners[sites[rank] & CELL_MASK] !== 0) rank--;
  return rank;
}

/** The planet's settlements, greatest first. The first is always a capital. */
export function* foundSettlements(state: PlanetState, salt: number): Steps<Foundation[]> {
  const { grid, settings } = state;
  const towns: Foundation[] = [];
  if (settings.settlementDensity === 0) return towns;
  const crowding = Math.sqrt(settings.settlementDensity);
  const sites = rankSites(state, salt);
  const owners = new Int32Array(grid.count + 1);
  // On a coarse grid even neighbours lie far apart, which must not make cities of them all.
  const graininessKm = 0.7 * Math.max(0, grid.spacing * RADIUS_KM - FOUNDING.spacingKm[1] / 2);
  const founded = new Gazetteer(grid.xyz);
  const standsOut = (cell: number, merit: number, tier: number): boolean =>
    merit >= FOUNDING.merits[tier] && founded.within(cell, FOUNDING.isolationsKm[tier] / crowding + graininessKm).length === 0;
  for (let rank = sites.length - 1; rank >= 0; rank = bestFreeSite(sites, owners, rank)) {
    const cell = sites[rank] & CELL_MASK;
    const merit = (sites[rank] >>> CELL_BITS) / MERIT_STEPS;
    let tier = 0;
    while (towns.length > 0 && tier < FOUNDING.merits.length && !standsOut(cell, merit, tier)) tier++;
    founded.add(cell);
    towns.push({ cell, tier });
    const spacingKm = mix(FOUNDING.spacingKm[0], FOUNDING.spacingKm[1], Math.sqrt(Math.min(1, merit)));
    claimLand(state, owners, cell, (spacingKm + graininessKm) / crowding);
    if (towns.length % FOUNDING.aStep === 0) yield;
  }
  return towns.sort((first, second) => first.tier - second.tier);
}
