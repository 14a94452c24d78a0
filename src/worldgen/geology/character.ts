// What sets one planet's history apart from another's: its timetable and temper, drawn from the seed within the settings.
import type { Settings } from "../../catalogue/settings/index.js";
import { pow } from "../../math/portable.js";
import { between, type Random } from "../../math/random.js";
import { clamp, linearStep, mix } from "../../math/scalar.js";

export const STEP_MYR = 4;
export const EARTH_AGE_GYR = 4.5;

/** Each pair is a range that the seed draws from. */
const RANGES = {
  steps: [32, 46],
  /** Pieces of continent for each continent asked for: some collide and join. */
  piecesPerContinent: [1.1, 1.8],
  /** The share of the pieces that start apart from the supercontinent. */
  outlyingShare: [0.1, 0.5],
  /** The share of the supercontinent's pieces that part at the start. The rest rift later. */
  firstBreak: [0.4, 0.8],
  riftTime: [0.12, 0.62],
  wander: [0.02, 0.12],
  calvings: [5, 10],
  rollbacks: [3, 9],
  hotspots: [12, 28],
  lowland: [0.82, 1.25],
  highland: [0.85, 1.15],
  summit: [1, 1.3],
  depth: [0.88, 1.04],
  shelves: [0.028, 0.058],
} as const;

export interface Rift {
  step: number;
  kmPerMyr: number;
  spin: number;
}

/** Factors on Earth's heights. */
export interface Stature {
  lowland: number;
  highland: number;
  summit: number;
  depth: number;
}

export interface Character {
  steps: number;
  /** The share of the globe under continental crust at the start. Collisions consume some. */
  startingContinent: number;
  /** The same at the end: the land and its shelves. */
  finalContinent: number;
  /** The plates that the supercontinent is cut into at the start. */
  firstPieces: number;
  /** Lesser continents that start apart from it. */
  outliers: number;
  oceanPlates: number;
  finalPlates: number;
  /** A factor on all speeds. A young planet is hotter. */
  vigour: number;
  /** How readily the shell turns its land away from the poles, in radians per Myr for a unit of imbalance. */
  wander: number;
  rifts: Rift[];
  calvingSteps: number[];
  rollbackSteps: number[];
  hotspots: number;
  stature: Stature;
}

function drawRifts(random: Random, steps: number, oceans: number, sparePlates: number): Rift[] {
  const rifts = Array.from({ length: oceans }, () => ({
    step: Math.floor(steps * between(random, RANGES.riftTime)),
    kmPerMyr: between(random, [30, 46]),
    spin: between(random, [0, 0.6]),
  }));
  // A Red Sea has its pole near, so it opens as a wedge. A rift valley is too late and too slow to let the sea in.
  const redSea = { step: steps - Math.round(between(random, [4, 7])), kmPerMyr: between(random, [16, 26]), spin: 2 + random() };
  const riftValley = { step: steps - 1, kmPerMyr: between(random, [4, 5]), spin: random() };
  return [...rifts, ...[riftValley, redSea].filter(() => random() < 0.75).slice(0, Math.max(0, sparePlates))];
}

function drawStature(random: Random, { mountains, ageGyr }: Settings): Stature {
  const wear = pow(EARTH_AGE_GYR / ageGyr, 0.16);
  const height = wear * (mountains < 1 ? mix(0.3, 1, mountains) : mix(1, 1.5, mountains - 1));
  const highland = between(random, RANGES.highland) * height;
  return {
    lowland: between(random, RANGES.lowland) * Math.sqrt(height),
    highland,
    summit: between(random, RANGES.summit) * highland,
    depth: between(random, RANGES.depth),
  };
}

export function drawCharacter(random: Random, settings: Settings): Character {
  const { landFraction, continents, plates, ageGyr } = settings;
  const count = (range: readonly [number, number], factor = 1): number => Math.round(between(random, range) * factor);
  // Many pieces soon run into each other again, so their drift is caught earlier.
  const steps = count(RANGES.steps, mix(1, 0.7, linearStep(5, 12, continents)));
  const stepsWithin = (events: number, times: [number, number]): number[] =>
    Array.from({ length: events }, () => count(times, steps));
  const vigour = pow(EARTH_AGE_GYR / ageGyr, 0.25);
  const pieces = Math.min(16, 1 + count(RANGES.piecesPerContinent, continents - 1));
  const outliers = Math.min(pieces - 1, Math.floor(between(random, RANGES.outlyingShare) * pieces + 0.5));
  const firstPieces = Math.max(1, count(RANGES.firstBreak, pieces - outliers));
  const rifts = drawRifts(random, steps, pieces - outliers - firstPieces, plates - pieces - 3);
  const finalContinent = clamp(landFraction + between(random, RANGES.shelves), 0.05, 0.97);
  return {
    steps,
    startingContinent: Math.min(0.97, 1.12 * finalContinent),
    finalContinent,
    firstPieces,
    outliers,
    oceanPlates: clamp(plates + 1 - firstPieces - outliers - rifts.length, 3, 9),
    finalPlates: plates,
    vigour,
    wander: between(random, RANGES.wander),
    rifts,
    calvingSteps: stepsWithin(count(RANGES.calvings), [0.2, 0.8]),
    rollbackSteps: stepsWithin(count(RANGES.rollbacks), [0.55, 0.85]),
    hotspots: count(RANGES.hotspots, vigour * vigour),
    stature: drawStature(random, settings),
  };
}
