// Where a point lies against the rivers: the distance to their banks, their level and how far their valleys shape it.
import { signedChance } from "../math/hash.js";
import { hypot } from "../math/portable.js";
import { bump, clamp01, smoothstep, squash } from "../math/scalar.js";
import { RADIUS_M } from "../sphere/place.js";
import { derived } from "../state.js";
import type { Probe } from "./probe.js";
import { createReaches, halfWidthOn, levelOn, type Reach, type Reaches } from "./reaches.js";

const VALLEY = {
  /** No reach acts farther off than this share of the distance between cells. */
  reach: 0.25,
  /** Each halving of a reach moves its new knots sideways by up to this share of their spacing. */
  wander: 0.52,
  /** The flat floor beyond the meanders. */
  floorM: 70,
  /** The run of its sides. */
  sideM: 4200,
  /** A coarse grid shows a river whose half-width is at least this share of its spacing. */
  leastShown: 1 / 220,
} as const;

export interface RiverReading {
  readonly reaches: Reaches;
  /** The nearest river, and the distance to its bank. */
  reach: Reach | null;
  shoreM: number;
  halfWidthM: number;
  /** The direction of its flow against the reach's chord, as a rise to the left. */
  heading: number;
  levelM: number;
  depthM: number;
  /** From 0 on a valley's floor to 1 beyond its sides. */
  upland: number;
  /** Its gradient, per metre, leaving out the valley's bends. */
  slopeX: number;
  slopeY: number;
  slopeZ: number;
  /** From 0 to 1: how firmly a river that runs above sea level holds the coast away. */
  holdsLand: number;
  /** The last curve traced: the point's offset to the left of it, its slope, and how far down it the point lies. */
  offsetM: number;
  slope: number;
  share: number;
}

export function createRiverReading({ state }: Probe): RiverReading {
  const numbers = {
    shoreM: NaN,
    halfWidthM: NaN,
    heading: NaN,
    levelM: NaN,
    depthM: NaN,
    upland: NaN,
    holdsLand: NaN,
    slopeX: NaN,
    slopeY: NaN,
    slopeZ: NaN,
  };
  return { reaches: derived(state, createReaches), reach: null, ...numbers, offsetM: NaN, slope: NaN, share: NaN };
}

/** A knot's sideways shift, from about −1 to 1. The two at each end are pinned, and meanders swing to each side in turn. */
function knotShift(salt: number, spans: number, knot: number, alternates: boolean): number {
  if (knot <= 1 || knot >= spans) return 0;
  const shift = signedChance(salt + spans, knot);
  return alternates ? (knot & 1 ? 0.7 : -0.7) * (1 + 0.6 * signedChance(salt, knot >> 2)) + 0.75 * shift : shift;
}

/** Bends the traced curve by a quadratic B-spline through hashed knots. */
function bendCurve(river: RiverReading, reach: Reach, spans: number, swingM: number, alternates: boolean): void {
  const span = Math.floor(river.share * spans);
  const past = river.share * spans - span;
  const before = knotShift(reach.salt, spans, span, alternates);
  const here = knotShift(reach.salt, spans, span + 1, alternates);
  const after = knotShift(reach.salt, spans, span + 2, alternates);
  const curvature = before - 2 * here + after;
  river.offsetM -= swingM * ((before + here) / 2 + past * (here - before + (past * curvature) / 2));
  river.slope += (swingM * (here - before + past * curvature) * spans) / reach.lengthM;
}

/** Traces a valley by halving its reach again and again. Each halving matters only near the river, so far points are cheap. */
function traceValley(river: RiverReading, reach: Reach, spacingM: number): void {
  const { share } = river;
  const rest = 1 - share;
  river.offsetM -= reach.lengthM * share * rest * (reach.startBend * rest - reach.endBend * share);
  river.slope = reach.startBend * rest * (1 - 3 * share) + reach.endBend * share * (3 * share - 2);
  for (let spans = 4; 2 * spans <= reach.bends; spans *= 2) {
    const gapM = reach.lengthM / spans;
    const counts = smoothstep(1.8 * gapM, gapM, Math.abs(river.offsetM));
    if (counts === 0 || gapM < spacingM) return;
    bendCurve(river, reach, spans, counts * VALLEY.wander * gapM, false);
  }
}

/** Turns the offset from a valley's line into the offset from the channel, which meanders at right angles to that line. */
function traceMeanders(river: RiverReading, reach: Reach, halfWidthM: number, spacingM: number): void {
  const valleySlope = river.slope;
  const beltM = 2 * reach.swingM + 4 * halfWidthM + VALLEY.floorM;
  const counts = smoothstep(2 * beltM, beltM, Math.abs(river.offsetM));
  if (counts === 0) return;
  const stretch = hypot(1, counts * valleySlope);
  river.offsetM /= stretch;
  const nearEnd = clamp01(reach.bends * Math.min(river.share, 1 - river.share));
  const footM = (nearEnd * counts * beltM * squash(river.offsetM / beltM) * valleySlope) / stretch;
  river.share = clamp01(river.share + footM / reach.lengthM);
  if (reach.lengthM < reach.bends * spacingM) return;
  river.slope = 0;
  bendCurve(river, reach, reach.bends, counts * reach.swingM, true);
  // Only near the channel does its slope tell how much nearer it is than the offset.
  const meanderSlope = (river.slope / stretch) * bump(river.offsetM / (6 * halfWidthM + VALLEY.floorM));
  river.offsetM /= hypot(1, meanderSlope);
  river.slope += valleySlope;
}

/** From 0 at the foot of a valley's side to 1 at its top: a short curve, then a long convex slope. */
const valleyProfile = (side: number): number => 1 - bump(side) * (1 - side * (1 - bump(Math.min(1, 8 * side))));

/** Adds the valley that was last traced. The point lies `pastEndM` beyond the end of its reach, or before its start if negative. */
function openValley(
  river: RiverReading,
  { swingM, along, left }: Reach,
  pastEndM: number,
  halfWidthM: number,
  reachM: number,
): void {
  const valleyM = hypot(pastEndM, river.offsetM);
  const floorM = Math.min(0.8 * swingM + halfWidthM + VALLEY.floorM, reachM / 2);
  const runM = Math.min(reachM - floorM, VALLEY.sideM);
  if (valleyM >= floorM + runM) return;
  const side = Math.max(0, valleyM - floorM) / runM;
  const upland = valleyProfile(side);
  const rate = (river.upland * (valleyProfile(1.001 * side) - upland)) / ((0.001 * side * runM * valleyM + 1e-9) * RADIUS_M);
  river.slopeX = upland * river.slopeX + rate * (pastEndM * along[0] + river.offsetM * left[0]);
  river.slopeY = upland * river.slopeY + rate * (pastEndM * along[1] + river.offsetM * left[1]);
  river.slopeZ = upland * river.slopeZ + rate * (pastEndM * along[2] + river.offsetM * left[2]);
  river.upland *= upland;
}

/** The offset to the left of a reach's channel, of a point that lies a share of the way down its chord and so far to the left of it. */
export function offsetFromChannel(river: RiverReading, reach: Reach, share: number, leftM: number): number {
  river.offsetM = leftM;
  river.share = share;
  traceValley(river, reach, 0);
  traceMeanders(river, reach, halfWidthOn(reach, share), 0);
  return river.offsetM;
}

/** Reads the rivers at the probe. Where several are near, the nearer counts for far more. */
export function readRivers({ point, triangle, cellSpacingM }: Probe, river: RiverReading): void {
  const reachM = VALLEY.reach * cellSpacingM;
  const sightM = Math.max(reachM, point.spacingM);
  let [total, levelM, depthM] = [0, 0, 0];
  river.reach = null;
  river.shoreM = Math.max(reachM / 2, point.spacingM);
  river.upland = 1;
  river.holdsLand = river.slopeX = river.slopeY = river.slopeZ = 0;
  for (const reach of river.reaches.near(triangle.cells[0])) {
    const { start, along, left, lengthM } = reach;
    const downM = (point.x - start[0]) * along[0] + (point.y - start[1]) * along[1] + (point.z - start[2]) * along[2];
    const beyondM = Math.max(0, -downM, downM - lengthM);
    if (beyondM >= sightM) continue;
    river.offsetM = point.x * left[0] + point.y * left[1] + point.z * left[2];
    river.share = clamp01(downM / lengthM);
    traceValley(river, reach, point.spacingM);
    const valleyM = hypot(beyondM, river.offsetM);
    if (valleyM >= sightM) continue;
    const halfWidthM = halfWidthOn(reach, river.share);
    openValley(river, reach, downM - river.share * lengthM, halfWidthM, reachM);
    const nearness = bump(valleyM / reachM);
    river.holdsLand = Math.max(river.holdsLand, nearness * runsHigh(reach, river.share));
    traceMeanders(river, reach, halfWidthM, point.spacingM);
    const shoreM = hypot(beyondM, river.offsetM) - halfWidthM;
    const gapM = Math.max(0, shoreM) + 20;
    const weight = nearness / (gapM * gapM * gapM);
    total += weight;
    levelM += weight * levelOn(reach, river.share);
    depthM += weight * reach.depthM;
    if (shoreM >= river.shoreM || halfWidthM < VALLEY.leastShown * point.spacingM) continue;
    river.halfWidthM = halfWidthM;
    river.reach = reach;
    river.shoreM = shoreM;
    river.heading = river.slope;
  }
  river.levelM = total > 0 ? levelM / total : 0;
  river.depthM = total > 0 ? depthM / total : 0;
}

/** 1 where a reach is falling, and 0 well into a stretch that is level with a lake or the sea. */
function runsHigh({ fallStart, fallEnd }: Reach, share: number): number {
  return smoothstep(0.25, 0, Math.max(fallStart - share, share - fallEnd));
}
