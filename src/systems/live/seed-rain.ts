// Where a vacant site's seed comes from. Seed is traced backward: pick a source, and see whether a parent stands there.
import type { Patch } from "../../ground/objects/patch.js";
import type { Traits } from "../../ground/objects/traits.js";
import { STEPS_A_PATCH } from "../../ground/placement/sites.js";
import { chance } from "../../math/hash.js";
import { cos, exp, log, sin, TAU } from "../../math/portable.js";
import { addressOf, locateInPatch, type PatchKey, PATCHES_AN_EDGE, pointInPatch } from "../../sphere/tiles.js";
import type { Ledger } from "../ledger/ledger.js";
import { type Canopy, canopyOn, parentIn, squareOf } from "./canopy.js";

const NEAREST_M = 4;
const FARTHEST_M = 200;
/** Past this distance the seed of even a far-flying kind thins out over ever more ground. */
const THINS_FROM_M = 14;

/** Flights of seed, spread evenly in bearing and in the logarithm of distance. */
const FLIGHTS = Array.from({ length: 256 }, (_, index) => {
  const distanceM = NEAREST_M * exp((log(FARTHEST_M / NEAREST_M) * (index + 0.5)) / 256);
  const bearing = TAU * 0.381966 * index;
  return {
    distanceM,
    density: Math.min(1, THINS_FROM_M / distanceM),
    acrossM: distanceM * cos(bearing),
    alongM: distanceM * sin(bearing),
  };
});

/** The parents of all pinned patches as they stood when a tick began, mapped as they are asked for. */
export interface SeedRain {
  readonly ledger: Ledger;
  readonly traits: readonly Traits[];
  readonly day: number;
  readonly canopies: Map<Patch, Canopy>;
}

export function canopyOf({ canopies, traits, day }: SeedRain, patch: Patch): Canopy {
  if (!canopies.has(patch)) canopies.set(patch, canopyOn(patch, traits, day));
  return canopies.get(patch)!;
}

/** The pinned patch that holds a position given in another's steps, and the square there. */
function sourceOf({ ledger }: SeedRain, key: PatchKey, across: number, along: number): [Patch | undefined, number] {
  const { row, column } = addressOf(key);
  const [right, up] = [Math.floor(across / STEPS_A_PATCH), Math.floor(along / STEPS_A_PATCH)];
  if (Math.min(row + up, column + right) >= 0 && Math.max(row + up, column + right) < PATCHES_AN_EDGE) {
    const square = squareOf(across - right * STEPS_A_PATCH, along - up * STEPS_A_PATCH);
    return [ledger.pinned.get(key + up * PATCHES_AN_EDGE + right), square];
  }
  const beyond = locateInPatch(pointInPatch(key, across / STEPS_A_PATCH, along / STEPS_A_PATCH));
  return [ledger.pinned.get(beyond.key), squareOf(beyond.across * STEPS_A_PATCH, beyond.along * STEPS_A_PATCH)];
}

/**
 * The profile of a seed that lands on a site, or −1. Half of a kind's seed gets as far as its dispersal range.
 * Untouched land is taken to carry what the nearest edge of this patch would, so that no tick has to generate it.
 */
export function traceSeed(rain: SeedRain, patch: Patch, wild: Canopy, site: number, isTree: boolean, salt: number): number {
  const flight = FLIGHTS[Math.floor(FLIGHTS.length * chance(salt, 0))];
  const across = patch.sites.columns.across[site] + (flight.acrossM * STEPS_A_PATCH) / patch.shape.acrossM;
  const along = patch.sites.columns.along[site] + (flight.alongM * STEPS_A_PATCH) / patch.shape.alongM;
  const [source, square] = sourceOf(rain, patch.key, across, along);
  const parent = source ? parentIn(canopyOf(rain, source), square, isTree) : parentIn(wild, squareOf(across, along), isTree);
  if (parent < 0) return -1;
  const reach = flight.distanceM / rain.traits[parent].dispersalM;
  return chance(salt, 1) * (1 + reach * reach) < flight.density ? parent : -1;
}
