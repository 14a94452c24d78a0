// Turns the drifted crust into the smooth fields that the relief and the rocks are drawn from.
import type { Random } from "../../math/random.js";
import { smoothstep } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { borderCells, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { Provinces } from "./bedrock.js";
import { broaden, smoothWithin } from "./blur.js";
import type { Character } from "./character.js";
import type { Crust } from "./drift.js";
import { findRifts, findTrenches, inlandDistance, surveyBorders } from "./margins.js";
import { type Orogens, readOrogens } from "./orogeny.js";
import { DRIFT_LEVEL } from "./pangaea.js";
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

/** Fields on the drift's mesh. Those without a unit in their name run from 0 to about 1, apart from `lane`. */
export interface Structure extends Orogens, FloorGrain {
  inlandKm: Float32Array;
  trenchKm: Float32Array;
  subduction: Float32Array;
  graben: Float32Array;
  riftDome: Float32Array;
  plume: Float32Array;
  plumeSwell: Float32Array;
}

function ageGradient({ neighbours, spacing }: Mesh, ageMyr: Float32Array): Float32Array {
  return ageMyr.map((own, cell) => {
    let sum = 0;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) sum += Math.abs(ageMyr[neighbours[slot]] - own);
    return Math.min(STEEPEST_MYR_PER_KM, sum / (4 * spacing * RADIUS_KM));
  });
}

function* readFloorGrain(meshes: readonly Mesh[], crust: Crust): Steps<FloorGrain> {
  const mesh = meshes[DRIFT_LEVEL];
  const family = crust.continental.map((isContinent, cell) => (isContinent ? 0 : Math.abs(crust.ridge[cell])));
  const isWithin = crust.ridge.map((_, cell) => Math.sign(family[cell]));
  for (const cell of borderCells(mesh, family)) isWithin[cell] = 0;
  const signedMyr = crust.ageMyr.map((age, cell) => Math.sign(crust.ridge[cell]) * age);
  const flankMyr = smooth(mesh, signedMyr, 2);
  const ageMyr = smooth(mesh, crust.ageMyr, 3);
  yield;
  return {
    ageMyr,
    flankMyr,
    myrPerKm: broaden(meshes, ageGradient(mesh, flankMyr), 1),
    lane: smoothWithin(mesh, crust.lane, family, 4),
    grain: smooth(mesh, isWithin).map(
      (share, cell) => smoothstep(0.5, 1, share) * smoothstep(22, 12, Math.abs(ageMyr[cell] - Math.abs(flankMyr[cell]))),
    ),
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
    plume: crust.plume.map((amount) => Math.min(1.3, amount)),
    plumeSwell: broaden(meshes, crust.plume, 1).map((amount) => Math.min(1, 3 * amount)),
  };
}

/** The setting of each cell, as the rocks need it. */
export function provincesOf(structure: Structure, { plate }: Crust): Provinces {
  const { inlandKm, ageMyr, subduction, trenchKm, plume, graben, young, worn, cordillera } = structure;
  return {
    level: DRIFT_LEVEL,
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
