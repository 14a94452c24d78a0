// Wet, dry, warm and stormy spells, which cover whole regions for months. Each is a hash of a node and a month.
import { fold, saltOf } from "../../math/hash.js";
import { createNoise3D, type NoiseFunction3D, randomStream } from "../../math/random.js";
import { clamp01, linearStep, mix, smoothstep } from "../../math/scalar.js";
import { finish } from "../../math/steps.js";
import { buildMeshes, type Mesh } from "../../sphere/icosphere.js";
import { buildLocator, cellNear, findTriangle, type Locator, type Triangle, walkTo } from "../../sphere/locate.js";
import { derived, type PlanetState } from "../../state.js";

const SPELLS = {
  /** The nodes are the cells of this level, about 960 km apart. Noise bends the lines between them by this many radians. */
  level: 3,
  bend: 0.05,
  bendFrequency: 5,
  /** A wet year is repaid by a dry one this many years on, which keeps long averages close to the normals. */
  repaidYears: 3,
  /** The weights of the year and of the month. They give a variance of 1. */
  year: 0.85,
  month: 0.72,
  /** What the soil remembers of this month's rain and of those before, scaled to a variance of 1. */
  memory: [0.29, 0.27, 0.23, 0.2, 0.16, 0.13, 0.1],
  /** Drought begins and is at its worst at these standard deviations. */
  drought: [1, 2.6],
  /** The spread of a month's rain over its normal, in a desert and in a wet climate. */
  rainSpread: [0.45, 0.28],
  wetClimateMm: 1200,
  /** The spread of a month's temperature, with no seasons and where the months span `fullSeasonsC`. */
  warmthSpreadC: [0.5, 2.2],
  fullSeasonsC: 35,
} as const;

export interface Spells {
  readonly mesh: Mesh;
  readonly locator: Locator;
  readonly noise: NoiseFunction3D;
  readonly salt: number;
  readonly variability: number;
}

/** An anomaly at a node in a month, in standard deviations. */
export type Anomaly = (spells: Spells, node: number, month: number) => number;

function createSpells({ settings }: PlanetState): Spells {
  const mesh = finish(buildMeshes(SPELLS.level))[SPELLS.level];
  return {
    mesh,
    locator: buildLocator(mesh, 8),
    noise: createNoise3D(randomStream(settings.seed, "weather")),
    salt: saltOf(settings.seed, "spells"),
    variability: settings.weatherVariability,
  };
}

export const spellsOf = (state: PlanetState): Spells => derived(state, createSpells);

/** Nearly normal with a variance of 1: the sum of a hash's four bytes. */
function bell(salt: number, key: number): number {
  const bits = fold(salt, key);
  return ((bits & 255) + ((bits >>> 8) & 255) + ((bits >>> 16) & 255) + (bits >>> 24) - 510) / 147.8;
}

/** A world begins in normal weather, and strays from it over its first year. */
const strengthOf = ({ variability }: Spells, month: number): number => variability * clamp01(month / 12);

function yearsAndMonths(salt: number, month: number): number {
  const shifted = month + ((salt >>> 8) % 12);
  const year = Math.floor(shifted / 12);
  const opening = bell(salt, year) - bell(salt, year - SPELLS.repaidYears);
  const closing = bell(salt, year + 1) - bell(salt, year + 1 - SPELLS.repaidYears);
  return SPELLS.year * Math.SQRT1_2 * mix(opening, closing, shifted / 12 - year) + SPELLS.month * bell(~salt, month);
}

export const wetness: Anomaly = (spells, node, month) =>
  strengthOf(spells, month) * yearsAndMonths(fold(spells.salt, 3 * node), month);

export const warmth: Anomaly = (spells, node, month) =>
  strengthOf(spells, month) * yearsAndMonths(fold(spells.salt, 3 * node + 1), month);

export const storminess: Anomaly = (spells, node, month) =>
  strengthOf(spells, month) * bell(fold(spells.salt, 3 * node + 2), month);

/** The shortfall of the last months' rain, like a standardised precipitation index with its sign turned. */
export const dryness: Anomaly = (spells, node, month) => {
  let sum = 0;
  for (let back = 0; back < SPELLS.memory.length; back++) sum -= SPELLS.memory[back] * wetness(spells, node, month - back);
  return sum;
};

/** Fills `out` with the nodes around a unit vector. The weights' squares sum to 1, so a blend keeps its variance. */
export function findNodes({ mesh, locator, noise }: Spells, x: number, y: number, z: number, out: Triangle): void {
  const { bend, bendFrequency: frequency } = SPELLS;
  const bentX = x + bend * noise(frequency * x + 11, frequency * y, frequency * z);
  const bentY = y + bend * noise(frequency * x, frequency * y + 23, frequency * z);
  const bentZ = z + bend * noise(frequency * x, frequency * y, frequency * z + 37);
  findTriangle(mesh, walkTo(mesh, cellNear(locator, bentX, bentY, bentZ), bentX, bentY, bentZ), bentX, bentY, bentZ, out);
  const { weights } = out;
  const size = Math.sqrt(weights[0] * weights[0] + weights[1] * weights[1] + weights[2] * weights[2]);
  for (let corner = 0; corner < 3; corner++) weights[corner] /= size;
}

/** An anomaly between the nodes that `findNodes` gave. */
export function anomalyAt(spells: Spells, { cells, weights }: Triangle, anomaly: Anomaly, month: number): number {
  let sum = 0;
  for (let corner = 0; corner < 3; corner++) sum += weights[corner] * anomaly(spells, cells[corner], month);
  return sum;
}

/** From 0 in an ordinary month to 1. */
export const droughtOf = (shortfall: number): number => smoothstep(SPELLS.drought[0], SPELLS.drought[1], shortfall);

/** A month's rain over its normal. */
export function rainFactorOf(wet: number, yearlyRainMm: number): number {
  return Math.max(0, 1 + wet * mix(SPELLS.rainSpread[0], SPELLS.rainSpread[1], linearStep(0, SPELLS.wetClimateMm, yearlyRainMm)));
}

/** The standard deviation of a month's temperature, where the normals span some degrees. */
export const warmthSpreadC = (seasonsC: number): number =>
  mix(SPELLS.warmthSpreadC[0], SPELLS.warmthSpreadC[1], linearStep(0, SPELLS.fullSeasonsC, seasonsC));
