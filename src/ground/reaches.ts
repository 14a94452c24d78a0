// Lays out the cells' drainage edges as reaches of river: where each runs, how wide it is and how its water falls.
import { DRY, OCEAN } from "../components/water.js";
import { chance, fold, saltOf } from "../math/hash.js";
import { cos, pow, sin, TAU } from "../math/portable.js";
import { clamp, mix, smoothstep } from "../math/scalar.js";
import { add, cross, dot, length, pointAt, scale, unit, type Vector } from "../math/vector.js";
import { neighboursOf } from "../sphere/icosphere.js";
import { RADIUS_M } from "../sphere/place.js";
import { tangentsAt } from "../sphere/tiles.js";
import type { PlanetState } from "../state.js";
import { memoised } from "./memo.js";

const REACH = {
  /** A smaller flow is left to the brooks. */
  leastFlowM3s: 3,
  /** Hydraulic geometry: width goes with the root of the flow, and depth with its power 0.3. */
  halfWidthM: 3.2,
  depthM: 0.4,
  /** A river rises at this half-width, which a patch's grid can still show. */
  springHalfWidthM: 4,
  /** These are shares of the distance between cells. A river passes beside a cell's centre, which stays dry. */
  widestHalf: 0.03,
  asideOfCentre: [0.1, 0.16],
  /** The distance from one bend to the next, in half-widths. */
  bendHalfWidths: 11,
  /** Rivers meander fully on the first gradient, and hardly on the second. */
  meanderGradients: [0.001, 0.012],
  /** The steepest that a reach leaves its chord, to meet the next one smoothly. */
  sharpestJoin: 0.6,
  /** A reach is level with a lake or the sea for this share of its length, so it is level wherever the shore falls. */
  levelShare: 0.65,
  /** The shares of it that are level with the junctions above and below. */
  junctionShares: [0.03, 0.3],
} as const;

/** A river from one cell to the next. A unit vector p lies p·along metres down its chord and p·left metres to the left. */
export interface Reach {
  cell: number;
  salt: number;
  start: Vector;
  along: Vector;
  left: Vector;
  lengthM: number;
  /** Its slopes against the chord at each end. */
  startBend: number;
  endBend: number;
  startHalfWidthM: number;
  endHalfWidthM: number;
  depthM: number;
  /** The water falls from one level to the other between these shares of the length. */
  startLevelM: number;
  endLevelM: number;
  fallStart: number;
  fallEnd: number;
  /** How many bends it has, and how far they swing to each side. */
  bends: number;
  swingM: number;
}

export const halfWidthOn = (reach: Reach, share: number): number => mix(reach.startHalfWidthM, reach.endHalfWidthM, share);

/** A reach is level at both ends, so that rivers which wander into each other near a junction meet at one level. */
export const levelOn = (reach: Reach, share: number): number =>
  mix(reach.startLevelM, reach.endLevelM, smoothstep(reach.fallStart, reach.fallEnd, share));

export function carriesRiver({ components }: PlanetState, cell: number): boolean {
  const { water, downstream, dischargeM3s, surfaceM } = components.Terrain;
  const next = downstream[cell];
  if (next === 0 || water[cell] === OCEAN || dischargeM3s[cell] < REACH.leastFlowM3s) return false;
  return water[cell] === DRY || water[next] === DRY || surfaceM[cell] !== surfaceM[next];
}

/** The neighbours whose rivers flow into a cell, greatest first. */
function feedersOf(state: PlanetState, cell: number): number[] {
  const { downstream, dischargeM3s } = state.components.Terrain;
  return neighboursOf(state.grid, cell)
    .filter((other) => downstream[other] === cell && carriesRiver(state, other))
    .sort((first, second) => dischargeM3s[second] - dischargeM3s[first] || first - second);
}

/** Where a cell's rivers meet: to one side of its centre. */
function junctionOf(state: PlanetState, salt: number, cell: number): Vector {
  const { xyz, spacing } = state.grid;
  const centre = unit(pointAt(xyz, cell));
  const [first, second] = tangentsAt(centre);
  const angle = TAU * chance(salt, 2 * cell);
  const aside = spacing * mix(...REACH.asideOfCentre, chance(salt, 2 * cell + 1));
  return unit(add(add(centre, first, aside * cos(angle)), second, aside * sin(angle)));
}

function halfWidthOf({ components, grid }: PlanetState, cell: number): number {
  const halfWidthM = REACH.halfWidthM * Math.sqrt(components.Terrain.dischargeM3s[cell]);
  return Math.min(halfWidthM, REACH.widestHalf * grid.spacing * RADIUS_M);
}

/** The slope against a chord of the line that halves the turn between it and another direction. */
export function bendToward(direction: Vector, along: Vector, left: Vector): number {
  const heading = unit(direction);
  return clamp(dot(heading, left) / (1.001 + dot(heading, along)), -REACH.sharpestJoin, REACH.sharpestJoin);
}

function layReach(state: PlanetState, salt: number, cell: number): Reach {
  const { water, downstream, dischargeM3s, surfaceM } = state.components.Terrain;
  const next = downstream[cell];
  const [start, end] = [junctionOf(state, salt, cell), junctionOf(state, salt, next)];
  const chord = add(end, start, -1);
  const [along, left] = [unit(chord), unit(cross(start, end))];
  const lengthM = length(chord) * RADIUS_M;
  const [feeder] = feedersOf(state, cell);
  const goesOn = carriesRiver(state, next);
  const [leavesWater, entersWater] = [water[cell] !== DRY, water[next] !== DRY];
  const halfWidthM = halfWidthOf(state, cell);
  const isMainStem = goesOn && feedersOf(state, next)[0] === cell;
  const lastHalfWidthM = goesOn || entersWater ? halfWidthM : REACH.springHalfWidthM;
  const levelShare = leavesWater && entersWater ? 0.4 : REACH.levelShare;
  const bends = Math.max(4, Math.round(lengthM / (REACH.bendHalfWidths * halfWidthM)));
  const meandering = smoothstep(
    REACH.meanderGradients[1],
    REACH.meanderGradients[0],
    (surfaceM[cell] - surfaceM[next]) / lengthM,
  );
  return {
    cell,
    salt: fold(salt, cell),
    start,
    along: scale(along, RADIUS_M),
    left: scale(left, RADIUS_M),
    lengthM,
    startBend: feeder ? bendToward(add(start, junctionOf(state, salt, feeder), -1), along, left) : 0,
    endBend: isMainStem ? bendToward(add(junctionOf(state, salt, downstream[next]), end, -1), along, left) : 0,
    startHalfWidthM: feeder || leavesWater ? halfWidthM : REACH.springHalfWidthM,
    endHalfWidthM: isMainStem ? halfWidthOf(state, next) : lastHalfWidthM,
    depthM: REACH.depthM * pow(dischargeM3s[cell], 0.3),
    startLevelM: surfaceM[cell],
    endLevelM: surfaceM[next],
    fallStart: leavesWater ? levelShare : REACH.junctionShares[0],
    fallEnd: entersWater ? 1 - levelShare : 1 - REACH.junctionShares[1],
    bends,
    swingM: Math.min(lengthM / bends, 0.05 * lengthM) * mix(0.35, 1.25, meandering),
  };
}

export interface Reaches {
  /** The reach that leaves a cell, if a river does. */
  from(cell: number): Reach | null;
  /** Every reach that can shape the ground nearest to a cell, in the order of their cells. */
  near(cell: number): Reach[];
}

export function createReaches(state: PlanetState): Reaches {
  const salt = saltOf(state.settings.seed, "reaches");
  const from = memoised(8192, (cell) => (carriesRiver(state, cell) ? layReach(state, salt, cell) : null));
  const near = memoised(8192, (cell) => {
    const cells = neighboursOf(state.grid, cell).flatMap((other) => [other, ...feedersOf(state, other)]);
    return [...new Set([cell, ...cells])].sort((first, second) => first - second).flatMap((each) => from(each) ?? []);
  });
  return { from, near };
}
