// Turns the drifted crust into the smooth fields that the relief and the rocks are drawn from.
import type { Random } from "../../math/random.js";
import type { Steps } from "../../math/steps.js";
import { borderCells, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { Provinces } from "./bedrock.js";
import { coarsen, smoothWithin } from "./blur.js";
import type { Character } from "./character.js";
import type { Crust } from "./drift.js";
import { findRifts, findTrenches, inlandDistance, surveyBorders } from "./margins.js";
import { type Orogens, readOrogens } from "./orogeny.js";
import { DRIFT_LEVEL } from "./pangaea.js";
import { blend, limited, magnitude, product, ramp, scaled } from "./pointwise.js";
import { arcProfile, trenchProfile } from "./sea-floor.js";

/** The cap on the floor's age gradient, for where floors of different ages meet. */
const STEEPEST_MYR_PER_KM = 0.07;

interface FloorGrain {
  ageMyr: Float32Array;
  /** Age signed by flank. It passes straight through a ridge, so its size keeps a sharp crest. */
  flankMyr: Float32Array;
  myrPerKm: Float32Array;
  lane: Float32Array;
  /** 1 on the floor of one ridge, and 0 where it meets another's. */
  grain: Float32Array;
}

/** Fields on the drift's mesh, or the broadest on the level below. Those without a unit in their name run from 0 to about 1, apart from `lane`. */
export interface Structure extends Orogens, FloorGrain {
  inlandKm: Float32Array;
  trenchKm: Float32Array;
  subduction: Float32Array;
  graben: Float32Array;
  riftDome: Float32Array;
  plume: Float32Array;
  plumeSwell: Float32Array;
}

function ageGradient({ count, neighbours, spacing }: Mesh, ageMyr: Float32Array): Float32Array {
  return ageMyr.subarray(0, count + 1).map((own, cell) => {
    let sum = 0;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) sum += Math.abs(ageMyr[neighbours[slot]] - own);
    return Math.min(STEEPEST_MYR_PER_KM, sum / (4 * spacing * RADIUS_KM));
  });
}

function* readFloorGrain(meshes: readonly Mesh[], crust: Crust): Steps<FloorGrain> {
  const [coarse, mesh] = meshes.slice(DRIFT_LEVEL - 1);
  const family = product(magnitude(crust.ridge), scaled(new Float32Array(crust.continental), -1, 1));
  const labels = new Uint8Array(family);
  const border = borderCells(mesh, labels);
  const isWithin = ramp(family, 0, 1);
  for (const cell of border) isWithin[cell] = 0;
  const flankMyr = smooth(mesh, product(crust.ageMyr, limited(crust.ridge, -1, 1)), 2);
  const ageMyr = smooth(mesh, crust.ageMyr, 3);
  yield;
  // Where the two flanks of one ridge meet far from its crest, their signed ages cancel, and would draw a false one.
  const agreement = ramp(blend(ageMyr, 1, magnitude(flankMyr), -1), 21, 13);
  return {
    ageMyr,
    flankMyr,
    myrPerKm: smooth(coarse, ageGradient(coarse, flankMyr)),
    lane: smoothWithin(mesh, crust.lane, labels, border, 4),
    grain: product(ramp(smooth(mesh, isWithin), 0.55, 0.95), agreement),
  };
}

export function* readStructure(meshes: readonly Mesh[], crust: Crust, character: Character, random: Random): Steps<Structure> {
  const mesh = meshes[DRIFT_LEVEL];
  const inlandKm = yield* inlandDistance(meshes, crust, character.finalContinent);
  yield;
  const borders = surveyBorders(mesh, crust);
  yield;
  const trenches = findTrenches(mesh, crust, borders);
  yield;
  const orogens = yield* readOrogens(meshes, crust, random);
  yield;
  const floor = yield* readFloorGrain(meshes, crust);
  yield;
  return {
    inlandKm,
    ...trenches,
    ...findRifts(meshes, borders, inlandKm),
    ...orogens,
    ...floor,
    plume: limited(crust.plume, 0, 1.3),
    plumeSwell: ramp(coarsen(meshes, crust.plume, 1), 0, 0.35),
  };
}

/** The setting of each cell of a mesh no finer than the drift's, as the rocks need it. */
export function provincesOf({ level, count }: Mesh, structure: Structure, { plate }: Crust): Provinces {
  const { inlandKm, ageMyr, trenchKm, plume, graben, young, worn, cordillera } = structure;
  const subduction = structure.subduction.subarray(0, count + 1);
  return {
    level,
    plate,
    inlandKm,
    floorAgeMyr: ageMyr,
    trench: subduction.map((vigour, cell) => vigour * trenchProfile(trenchKm[cell])),
    volcanic: subduction.map((vigour, cell) => Math.max(vigour * arcProfile(trenchKm[cell], 200), 0.6 * cordillera[cell])),
    plume,
    rift: graben,
    young,
    worn,
  };
}
