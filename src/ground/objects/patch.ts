// A patch in memory: its ground, its season, its sites and the objects on them.
import { type PatchKey, patchName, type PatchShape, shapeOf } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import type { Vector } from "../../math/vector.js";
import type { PatchGround } from "../patch-ground.js";
import { type Placement, placeSites } from "../placement/place.js";
import { patchSalt } from "../placement/plot.js";
import { STEPS_A_PATCH } from "../placement/sites.js";
import { surveyPatch } from "../survey.js";
import { createRows, type Rows } from "./rows.js";
import { type Season, seasonOf } from "./season.js";

export interface Patch extends Placement {
  readonly key: PatchKey;
  readonly name: string;
  readonly shape: PatchShape;
  readonly salt: number;
  readonly ground: PatchGround;
  readonly season: Season;
  readonly rows: Rows;
  /** Whether it has been touched. A pinned patch is saved, and every birth in it comes from seed. */
  isPinned: boolean;
  /** How many objects have been made or planted in it, which numbers the next. */
  added: number;
  /** The year and the fires that its rows take account of and, while it is wild, how many rows never change. */
  wild: { year: number; fireStamp: number; lasting: number };
  /** The entities that tick every day. */
  awake: number[];
  /** Counts changes to what is saved of it, and to what its entities show. */
  revision: number;
  viewRevision: number;
  /** The day that its entities show, or NaN if they must be looked at again. */
  shownDay: number;
}

/** Vectors come as several kinds of array, and each new kind makes the engine compile again all that places objects. These are of one. */
function steadyShapeOf(key: PatchKey): PatchShape {
  const { corner, acrossEdge, alongEdge, acrossM, alongM, areaM2 } = shapeOf(key);
  const steady = (vector: Vector): Vector => Object.assign(new Array<number>(3), vector);
  return { corner: steady(corner), acrossEdge: steady(acrossEdge), alongEdge: steady(alongEdge), acrossM, alongM, areaM2 };
}

export function assemblePatch(state: PlanetState, key: PatchKey, ground: PatchGround, placement: Placement, rows: Rows): Patch {
  return {
    key,
    name: patchName(key),
    shape: steadyShapeOf(key),
    salt: patchSalt(state, key),
    ground,
    season: seasonOf(ground.temperatureC, ground.precipitationMm),
    sites: placement.sites,
    community: placement.community,
    rows,
    isPinned: false,
    added: 0,
    wild: { year: NaN, fireStamp: NaN, lasting: -1 },
    awake: [],
    revision: 0,
    viewRevision: 0,
    shownDay: NaN,
  };
}

/** An untouched patch, still without objects. */
export function generatePatch(state: PlanetState, key: PatchKey): Patch {
  const ground = surveyPatch(state, key);
  const placement = placeSites(state, key, ground, steadyShapeOf(key), patchSalt(state, key));
  return assemblePatch(state, key, ground, placement, createRows(placement.sites.count + 64));
}

/** One coordinate of the unit vector of a position in a patch. */
export function axisAt({ corner, acrossEdge, alongEdge }: PatchShape, axis: number, across: number, along: number): number {
  return corner[axis] + (across * acrossEdge[axis] + along * alongEdge[axis]) / STEPS_A_PATCH;
}

export function pointOfRow({ shape, rows: { columns } }: Patch, row: number): Vector {
  const [across, along] = [columns.across[row], columns.along[row]];
  return [axisAt(shape, 0, across, along), axisAt(shape, 1, across, along), axisAt(shape, 2, across, along)];
}

/** The squared chord, on the unit sphere, from a position in a patch to a point. */
export function squaredGap(shape: PatchShape, across: number, along: number, point: Vector): number {
  const x = axisAt(shape, 0, across, along) - point[0];
  const y = axisAt(shape, 1, across, along) - point[1];
  const z = axisAt(shape, 2, across, along) - point[2];
  return x * x + y * y + z * z;
}

/** Profiles number the things after the species, so more species move every thing up. */
export function renumberThings({ rows, sites }: Patch, speciesBefore: number, speciesNow: number): void {
  for (const { profile } of [rows.columns, sites.columns]) {
    for (let at = 0; at < profile.length; at++) if (profile[at] >= speciesBefore) profile[at] += speciesNow - speciesBefore;
  }
}
