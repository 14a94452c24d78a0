// Finds a good place to start: green and in season, in a glade by a wood, with water near.
import { DRY } from "../components/water.js";
import { dayOf, monthOfDay } from "../math/calendar.js";
import { chance, fold, saltOf, signedChance } from "../math/hash.js";
import { cos, sin, TAU } from "../math/portable.js";
import { bump, clamp01, smoothstep } from "../math/scalar.js";
import { add, pointAt, unit, type Vector } from "../math/vector.js";
import { RADIUS_M } from "../sphere/place.js";
import { tangentsAt } from "../sphere/tiles.js";
import type { PlanetState } from "../state.js";
import { steepnessOf } from "./landform.js";
import { type Reader, readerOf, readGround } from "./reader.js";

const SCENE = {
  /** How many places are tried, and how many of the best are looked around. */
  tries: 500,
  looks: 24,
  /** The rings on which a scene is judged, in metres: underfoot, the glade, the screen and a short walk. */
  ringsM: [5, 14, 27, 70],
  spokes: 10,
  /** A start is this far from any water, and no steeper than this. */
  dryM: 4,
  steepest: 0.3,
} as const;

/** The point so many metres from another, along two tangents. */
export function stepFrom(point: Vector, firstM: number, secondM: number): Vector {
  const [first, second] = tangentsAt(point);
  return unit(add(add(point, first, firstM / RADIUS_M), second, secondM / RADIUS_M));
}

/** From 0 to 1: how green and mild a dry cell is in this month and the next two. */
export function comfortOf({ components: { Climate, Terrain }, minutes }: PlanetState, cell: number): number {
  const month = monthOfDay(dayOf(minutes));
  let [season, meanC] = [0, 0];
  for (let later = 0; later < 12; later++) {
    const at = 12 * cell + ((month + later) % 12);
    const [warmthC, rainMm] = [Climate.temperatureDeciC[at] / 10, Climate.precipitationDeciMm[at] / 10];
    meanC += warmthC / 12;
    if (later < 3) season += ((0.02 + bump((warmthC - 19) / 17)) * (0.05 + smoothstep(10, 60, rainMm))) / 3;
  }
  const moisture = Climate.yearlyRainMm[cell] / (1 + Climate.yearlyDemandMm[cell]);
  const temperate = 0.3 + 0.7 * bump((meanC - 11) / 10);
  const low = 0.4 + 0.6 * smoothstep(1500, 300, Terrain.elevationM[cell]);
  return season * temperate * low * (0.05 + smoothstep(0.3, 1.1, moisture)) * (1.01 - Climate.ice[cell] / 255);
}

/** The distance from the last spot to any water. */
function waterGapM({ spot }: Reader): number {
  const brookM = spot.brookHalfWidthM > 0 ? Math.abs(spot.brookOffsetM) - spot.brookHalfWidthM : Infinity;
  return Math.min(spot.shoreM, spot.pondM, brookM);
}

/** How good the last spot is to stand on. It is negative where nobody could. */
function footingOf(reader: Reader): number {
  const { spot, land } = reader;
  const gapM = waterGapM(reader);
  if (gapM < SCENE.dryM) return -2;
  if (steepnessOf(land) > SCENE.steepest) return -steepnessOf(land) / 2;
  const open = 1 - Math.max(spot.wooded, spot.rockiness, spot.use.tilled, spot.use.settled);
  return (
    open * (1 + bump((Math.min(spot.pondM, spot.shoreM) - 13) / 17) + 0.3 * bump((gapM - 12) / 16)) * (1 - steepnessOf(land))
  );
}

/** How well the land around a point composes: open near, wooded beyond, and with water, a trail and rock in sight. */
function sceneryOf(reader: Reader, centre: Vector): number {
  const { spot } = reader;
  const wooded = SCENE.ringsM.map(() => 0);
  let [pond, brook, trail, rock, flooded] = [0, 0, 0, 0, 0];
  SCENE.ringsM.forEach((radiusM, ring) => {
    for (let spoke = 0; spoke < SCENE.spokes; spoke++) {
      const angle = (TAU * (spoke + ring / 2)) / SCENE.spokes;
      readGround(reader, ...stepFrom(centre, radiusM * cos(angle), radiusM * sin(angle)));
      wooded[ring] += spot.wooded / SCENE.spokes;
      rock = Math.max(rock, spot.rockiness);
      flooded += +(waterGapM(reader) < 0) / SCENE.spokes;
      if (ring > 2) continue;
      pond = Math.max(pond, +(Math.min(spot.pondM, spot.shoreM) < 0));
      brook = Math.max(brook, clamp01(spot.brookHalfWidthM) * bump(spot.brookOffsetM / 10));
      trail = Math.max(trail, clamp01(2 * spot.trailHalfWidthM) * bump(spot.trailOffsetM / 8));
    }
  });
  const glade = 2 - wooded[0] - wooded[1] + 2 * bump((wooded[2] - 0.55) / 0.55) + smoothstep(0, 0.5, wooded[3]);
  return glade + 1.3 * pond + brook + 0.6 * trail + 0.7 * rock - Math.max(0, flooded - 0.6);
}

/**
 * The best scene among places that `propose` offers, or undefined if all are under water.
 * `suits` weighs the ground that was last read, from 0 to 1.
 */
export function bestScene(
  state: PlanetState,
  propose: (attempt: number) => Vector,
  suits: (reader: Reader) => number,
): Vector | undefined {
  const reader = readerOf(state);
  const tried = Array.from({ length: SCENE.tries }, (_, attempt) => {
    const point = propose(attempt);
    readGround(reader, ...point);
    const footing = footingOf(reader);
    const suited = suits(reader);
    return { point, suited, merit: footing < 0 ? footing : (0.1 + footing) * suited };
  }).sort((first, second) => second.merit - first.merit);
  const standing = tried.slice(0, SCENE.looks).filter(({ merit }) => merit > 0);
  const judged = standing.map(({ point, suited }) => ({ point, merit: suited * (1 + sceneryOf(reader, point)) }));
  return (judged.sort((first, second) => second.merit - first.merit)[0] ?? tried.find(({ merit }) => merit > -2))?.point;
}

/** A point within `radiusM` of another, by hash. */
export function scatterAround(centre: Vector, radiusM: number, salt: number, attempt: number): Vector {
  const awayM = radiusM * chance(salt, 2 * attempt);
  const angle = Math.PI * signedChance(salt, 2 * attempt + 1);
  return stepFrom(centre, awayM * cos(angle), awayM * sin(angle));
}

/** The dry cells of highest merit, best first. Those of no merit are left out. */
export function bestCells(state: PlanetState, count: number, meritOf: (cell: number) => number): number[] {
  const best: { cell: number; merit: number }[] = [];
  for (let cell = 1; cell <= state.grid.count; cell++) {
    const merit = state.components.Terrain.water[cell] === DRY ? meritOf(cell) : 0;
    if (merit <= (best[count - 1]?.merit ?? 0)) continue;
    best.push({ cell, merit });
    best.sort((first, second) => second.merit - first.merit).splice(count);
  }
  return best.map(({ cell }) => cell);
}

export function findLandfall(state: PlanetState): Vector {
  const salt = fold(saltOf(state.settings.seed, "landfall"), 0);
  const cells = bestCells(state, 4, (cell) => comfortOf(state, cell));
  if (cells.length === 0) return [1, 0, 0];
  const centres = cells.map((cell) => unit(pointAt(state.grid.xyz, cell)));
  const radiusM = 0.3 * state.grid.spacing * RADIUS_M;
  return (
    bestScene(
      state,
      (attempt) => scatterAround(centres[attempt % centres.length], radiusM, salt, attempt),
      () => 1,
    ) ?? centres[0]
  );
}
