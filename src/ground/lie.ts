// The lie of the land: every field that changes slowly enough for a survey to read at few points and interpolate.
import { clamp, smoothstep, square } from "../math/scalar.js";
import type { Habitat } from "./habitat.js";
import { type Landform, steepnessOf } from "./landform.js";
import { noise, type NoisePoint, shownNoise, shownShare } from "./noise.js";
import type { Probe } from "./probe.js";
import { RADIUS_M } from "../sphere/place.js";

/** Where each field stands in a `Lie`. */
export const LIE = {
  heightM: 0,
  shoreM: 1,
  levelM: 2,
  depthM: 3,
  still: 4,
  /** A course takes five: its strength, which is positive where it runs, the offset from it before it winds, and the direction across it. */
  brook: 5,
  trail: 10,
  /** The slow part of the noise that parts stands from glades, and the share of the ground in stands. */
  stands: 15,
  wooded: 16,
  wetness: 17,
  /** The share of the ground in outcrops. */
  rocky: 18,
  /** The share under dunes, and how far their crests are shifted, in turns. */
  dunes: 19,
  duneShift: 20,
  beachM: 21,
  /** The weight of woods that stand in the tide. */
  tidal: 22,
  /** The share that is farmed, and the distance to the nearest road or town. */
  farmed: 23,
  worksM: 24,
} as const;
export const LIE_FIELDS = 25;
export const COURSE = { strength: 0, offsetM: 1, across: 2 } as const;

export type Lie = Float64Array;

/** Nearer than this to a shore, the landform bends too sharply to interpolate. */
export const NEAR_SHORE_M = 56;
/** Brooks, trails, ponds and dunes count as features of this size when detail is dropped. */
export const SMALLEST_COURSE_M = 48;

/** Wavelengths of noise, in metres. */
const WAVES = { brook: 690, brookSources: 830, trail: 440, trailUse: 520, stands: 290, forests: 1_700, crags: 480 };
const SAND_SEA_M = 23_000;
const DUNE_FIELD_M = 900;
const DUNE_BEND_M = 210;

const COMPOSITION = {
  /** Keeps the offset from a course finite where its noise is level. */
  leastGradient: 0.9,
  /** A second noise bends a course: its length and its steepness, as shares of the first's. */
  bendLength: 0.31,
  bendStrength: 0.42,

  /** A brook cannot run along a hillside steeper than this. */
  sideSlopes: [0.06, 0.26],

  /** The shore is not followed farther than this. */
  farShoreM: 400,
} as const;

/** The signed distance to the nearest line on which a noise is 0. The point keeps the direction across that line. */
function offsetFromCourse(point: NoisePoint, wavelengthM: number): number {
  const bendM = Math.round(COMPOSITION.bendLength * wavelengthM);
  const bend = noise(point, bendM);
  let { slopeX, slopeY, slopeZ } = point;
  const value = noise(point, wavelengthM) + COMPOSITION.bendStrength * COMPOSITION.bendLength * bend;
  slopeX = point.slopeX + COMPOSITION.bendStrength * slopeX;
  slopeY = point.slopeY + COMPOSITION.bendStrength * slopeY;
  slopeZ = point.slopeZ + COMPOSITION.bendStrength * slopeZ;
  const least = COMPOSITION.leastGradient;
  const shrink = 1 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ + least * least);
  point.slopeX = slopeX * shrink;
  point.slopeY = slopeY * shrink;
  point.slopeZ = slopeZ * shrink;
  return value * wavelengthM * shrink;
}

export const brookOffsetAt = (point: NoisePoint): number => offsetFromCourse(point, WAVES.brook);
export const trailOffsetAt = (point: NoisePoint): number => offsetFromCourse(point, WAVES.trail);

function layCourse(point: NoisePoint, offsetM: number, lie: Lie, course: number): void {
  lie[course + COURSE.offsetM] = offsetM;
  lie[course + COURSE.across] = point.slopeX;
  lie[course + COURSE.across + 1] = point.slopeY;
  lie[course + COURSE.across + 2] = point.slopeZ;
}

/** Brooks rise where the climate is wet enough, and keep to the stretches of their course that run downhill. */
function layBrook({ point }: Probe, land: Landform, habitat: Habitat, lie: Lie): void {
  layCourse(point, brookOffsetAt(point), lie, LIE.brook);
  const sideSlope = Math.abs(land.slopeX * point.slopeX + land.slopeY * point.slopeY + land.slopeZ * point.slopeZ);
  // Where the noise is nearly level, its course would close into a ring.
  const ring = smoothstep(0.7, 0.3, square(point.slopeX) + square(point.slopeY) + square(point.slopeZ));
  const blocked = 1.2 * ring + 1.9 * smoothstep(...COMPOSITION.sideSlopes, sideSlope) + smoothstep(0.1, 0, habitat.brooks);
  lie[LIE.brook + COURSE.strength] = noise(point, WAVES.brookSources) + 1.5 * habitat.brooks - 0.9 - blocked;
}

function layTrail({ point }: Probe, land: Landform, habitat: Habitat, lie: Lie): void {
  layCourse(point, trailOffsetAt(point), lie, LIE.trail);
  const blocked = steepnessOf(land) + smoothstep(0.1, 0, habitat.game);
  lie[LIE.trail + COURSE.strength] = noise(point, WAVES.trailUse) + 1.5 * habitat.game - 1.1 - blocked;
}

/** Sand seas fill some of the driest level country. */
function layDunes({ point }: Probe, land: Landform, habitat: Habitat, lie: Lie): void {
  lie[LIE.dunes] = 0;
  if (habitat.barren === 0) return;
  const supply = shownNoise(point, SAND_SEA_M) + 0.6 * shownNoise(point, DUNE_FIELD_M) - 4 * steepnessOf(land);
  lie[LIE.dunes] = habitat.barren * smoothstep(-0.45, 0.05, supply);
}

/** Copies the fields of the shore, which a survey reads afresh at every node near water. */
export function layShore(probe: Probe, land: Landform, lie: Lie): void {
  const farM = COMPOSITION.farShoreM + probe.point.spacingM;
  lie[LIE.heightM] = land.heightM;
  lie[LIE.shoreM] = clamp(land.shoreM, -farM, farM);
  lie[LIE.levelM] = land.levelM;
  lie[LIE.depthM] = land.depthM;
  lie[LIE.still] = land.still;
  lie[LIE.beachM] = land.beachM;
}

export function readLie(probe: Probe, land: Landform, habitat: Habitat, lie: Lie): void {
  const { point } = probe;
  layShore(probe, land, lie);
  if (shownShare(point, SMALLEST_COURSE_M) > 0) {
    layBrook(probe, land, habitat, lie);
    layTrail(probe, land, habitat, lie);
    lie[LIE.duneShift] = 1.1 * noise(point, DUNE_BEND_M);
  } else {
    lie[LIE.brook + COURSE.offsetM] = lie[LIE.trail + COURSE.offsetM] = RADIUS_M;
    lie[LIE.brook + COURSE.strength] = lie[LIE.trail + COURSE.strength] = -1;
  }
  layDunes(probe, land, habitat, lie);
  lie[LIE.stands] = 0.5 * shownNoise(point, WAVES.stands) + 0.35 * shownNoise(point, WAVES.forests);
  lie[LIE.wooded] = habitat.wooded;
  lie[LIE.tidal] = habitat.tidal;
  lie[LIE.farmed] = habitat.country.farmed;
  lie[LIE.worksM] = habitat.country.worksM;
  lie[LIE.wetness] = habitat.wetness;
  const steep = smoothstep(0.25, 0.9, steepnessOf(land));
  lie[LIE.rocky] = habitat.rocky * (1 + 1.2 * shownNoise(point, WAVES.crags)) + 0.6 * steep;
}
