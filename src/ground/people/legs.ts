// A road from one cell's junction to the next. Its line is found in passes, each four times finer than the last, as points come near.
import { chance, fold } from "../../math/hash.js";
import { hypot } from "../../math/portable.js";
import { clamp, smoothstep, square } from "../../math/scalar.js";
import { add, cross, length, scale, unit, type Vector } from "../../math/vector.js";
import { RADIUS_M } from "../../sphere/place.js";
import { type Landform, steepnessOf } from "../landform.js";
import { bendToward } from "../reaches.js";
import { type Link, type Network, scoutAt } from "./network.js";

/**
 * For each of `ROAD_TIERS`: its half-width, the steepest grade that it is built to, its deepest cutting or highest bank,
 * and how far it strays for no reason. Where those earthworks are not enough, it is steeper than its grade.
 */
export const BUILDS = [
  { halfWidthM: 3.5, grade: 0.07, deepestM: 18, whim: 0.1 },
  { halfWidthM: 2.5, grade: 0.1, deepestM: 12, whim: 0.2 },
  { halfWidthM: 1.75, grade: 0.14, deepestM: 7, whim: 0.35 },
  { halfWidthM: 1, grade: 0.2, deepestM: 3, whim: 0.5 },
] as const;

const SURVEYING = {
  /** The last pass has its knots no farther apart than this, and the first has at least this many. */
  finestM: 330,
  leastSpans: 16,
  /** A knot chooses among lanes, this share of the knots' spacing apart: so many to each side in the first pass, and in the others. */
  lane: 0.3,
  lanes: [8, 3],
  /** The most lanes crossed from one knot to the next, and the steepest that a line should leave its chord. */
  swerve: 2,
  sharpest: 1.3,
  /** What a metre costs besides itself: in water, beside it, and for each unit of the hillside's slope. */
  wet: 25,
  byWater: 2,
  hillside: 2,
} as const;

/** A unit vector p lies p·along metres down its chord from the start, and p·left metres to the left. */
export interface Leg {
  readonly network: Network;
  readonly salt: number;
  readonly tier: number;
  readonly start: Vector;
  readonly along: Vector;
  readonly left: Vector;
  readonly lengthM: number;
  /** Its slopes against the chord at each end. */
  readonly bends: readonly [number, number];
  /** The spans of the first pass and of the last. */
  readonly firstSpans: number;
  readonly lastSpans: number;
  /** The knots of the passes made so far. Their curves add up to the line's offset from the chord. */
  readonly passes: Float32Array[];
  /** See `profileOf`. */
  profile?: { heightsM: Float32Array; laid: Float32Array };
}

/** A curve's value at a point, and its rise for each metre along the chord. */
export interface Curve {
  value: number;
  slope: number;
}

/** Adds a quadratic B-spline to a curve. Knot k stands k − ½ spans from the start, and the spline runs straight on past its ends. */
export function addSpline(curve: Curve, knots: Float32Array, lengthM: number, downM: number): void {
  const spans = knots.length - 2;
  const position = (spans * downM) / lengthM;
  const span = clamp(Math.floor(position), 0, spans - 1);
  const past = clamp(position - span, 0, 1);
  const rise = knots[span + 1] - knots[span];
  const curvature = knots[span + 2] - knots[span + 1] - rise;
  const rate = rise + past * curvature;
  curve.value += knots[span] + rise / 2 + past * (rise + (past * curvature) / 2) + (position - span - past) * rate;
  curve.slope += (rate * spans) / lengthM;
}

/** The line as the passes so far have it. */
export function lineAt({ passes, lengthM }: Leg, downM: number): Curve {
  const line = { value: 0, slope: 0 };
  for (const knots of passes) addSpline(line, knots, lengthM, downM);
  return line;
}

/** The bare land at a point of a leg. */
export function landAt({ network, start, along, left }: Leg, downM: number, leftM: number, spacingM: number): Landform {
  const perM = 1 / (RADIUS_M * RADIUS_M);
  const upright = scale(start, Math.sqrt(1 - (downM * downM + leftM * leftM) * perM));
  return scoutAt(network.scout, add(add(upright, along, downM * perM), left, leftM * perM), spacingM);
}

/** How far a pass and all the finer ones can move a line. */
export function slackOf({ lengthM, firstSpans }: Leg, spans: number): number {
  const later = (4 / 3) * SURVEYING.lanes[1];
  return ((spans === firstSpans ? SURVEYING.lanes[0] + later / 4 : later) * SURVEYING.lane * lengthM) / spans;
}

/** The cheapest way found to one lane of one knot. */
interface Stake {
  shiftM: number;
  leftM: number;
  heightM: number;
  /** The cost of a metre here. */
  toll: number;
  cost: number;
  before?: Stake;
}

function stakeAt(leg: Leg, spans: number, knot: number, lineM: number, shiftM: number): Stake {
  const gapM = leg.lengthM / spans;
  const land = landAt(leg, (knot - 0.5) * gapM, lineM + shiftM, gapM / 8);
  const water = land.shoreM < 0 ? SURVEYING.wet : SURVEYING.byWater * smoothstep(0.7 * gapM, 0, land.shoreM);
  const whim = BUILDS[leg.tier].whim * chance(fold(leg.salt, spans + knot), Math.round(shiftM));
  const toll = 1 + water + SURVEYING.hillside * steepnessOf(land) + whim;
  return { shiftM, leftM: lineM + shiftM, heightM: land.heightM, toll, cost: knot === 1 ? 0 : Infinity };
}

function joinStake(stake: Stake, earlier: Stake[], gapM: number, steepest: number): void {
  for (const before of earlier) {
    if (Math.abs(stake.shiftM - before.shiftM) > (SURVEYING.swerve + 0.5) * SURVEYING.lane * gapM) continue;
    const asideM = Math.abs(stake.leftM - before.leftM);
    const runM = hypot(gapM, asideM);
    const climb = square((stake.heightM - before.heightM) / (runM * steepest));
    const cost = before.cost + runM * (stake.toll + climb) + SURVEYING.wet * Math.max(0, asideM - SURVEYING.sharpest * gapM);
    if (cost >= stake.cost) continue;
    stake.cost = cost;
    stake.before = before;
  }
}

/** Makes the next pass: the cheapest choice of a lane at each knot, by Viterbi's method. The ends stay pinned. */
export function addPass(leg: Leg, spans: number): void {
  const gapM = leg.lengthM / spans;
  const isFirst = spans === leg.firstSpans;
  const [startM, endM] = isFirst ? [(leg.bends[0] * gapM) / 2, (-leg.bends[1] * gapM) / 2] : [0, 0];
  let stakes: Stake[] = [];
  for (let knot = 1; knot <= spans; knot++) {
    const lineM = lineAt(leg, (knot - 0.5) * gapM).value;
    const lanes = Math.min(SURVEYING.lanes[isFirst ? 0 : 1], SURVEYING.swerve * Math.min(knot - 1, spans - knot));
    const pinM = knot === 1 ? startM : knot === spans ? endM : 0;
    const earlier = stakes;
    stakes = [];
    for (let lane = -lanes; lane <= lanes; lane++)
      stakes.push(stakeAt(leg, spans, knot, lineM, pinM + lane * SURVEYING.lane * gapM));
    for (const stake of stakes) joinStake(stake, earlier, gapM, BUILDS[leg.tier].grade);
  }
  const knots = new Float32Array(spans + 2);
  for (let knot = spans, stake: Stake | undefined = stakes[0]; stake; knot--, stake = stake.before) knots[knot] = stake.shiftM;
  knots[0] = -startM;
  knots[spans + 1] = -endM;
  leg.passes.push(knots);
}

/** The junction that a road goes on to, once it has come into a cell from a neighbour. */
function junctionBeyond(network: Network, cell: number, from: number, road: number): Vector | undefined {
  const others = network.links.get(cell)!.filter(({ to }) => to !== from);
  const onward = others.length === 1 ? others[0] : others.find((link) => link.road === road);
  return onward && network.junctionOf(onward.to);
}

export function createLeg(network: Network, salt: number, cell: number, { to, tier, road }: Link): Leg {
  const [start, end] = [network.junctionOf(cell), network.junctionOf(to)];
  const left = unit(cross(start, end));
  const along = cross(left, start);
  const lengthM = RADIUS_M * length(cross(start, end));
  const [before, after] = [junctionBeyond(network, cell, to, road), junctionBeyond(network, to, cell, road)];
  let lastSpans = SURVEYING.leastSpans;
  while (lengthM / lastSpans > SURVEYING.finestM) lastSpans *= 2;
  let firstSpans = lastSpans;
  while (firstSpans >= 4 * SURVEYING.leastSpans) firstSpans /= 4;
  return {
    network,
    salt: fold(fold(salt, cell), to),
    tier,
    start,
    along: scale(along, RADIUS_M),
    left: scale(left, RADIUS_M),
    lengthM,
    bends: [
      before ? bendToward(add(start, before, -1), along, left) : 0,
      after ? bendToward(add(after, end, -1), along, left) : 0,
    ],
    firstSpans,
    lastSpans,
    passes: [],
  };
}
