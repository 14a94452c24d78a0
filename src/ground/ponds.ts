// Where the ponds lie. Each patch may offer one, and of two that would touch, the one that drew the lower lot stays.
import { chance, fold, saltOf, signedChance } from "../math/hash.js";
import { mix, smoothstep, square, squash } from "../math/scalar.js";
import { add, cross, length, unit, type Vector } from "../math/vector.js";
import { RADIUS_M } from "../sphere/place.js";
import { addressOf, locateInPatch, PATCHES_AN_EDGE, patchesNear, type PatchKey, pointInPatch } from "../sphere/tiles.js";
import type { PlanetState } from "../state.js";
import { createHabitat, readHabitat } from "./habitat.js";
import { createLandform, readLandform, steepnessOf } from "./landform.js";
import { brookOffsetAt, trailOffsetAt } from "./lie.js";
import { memoised } from "./memo.js";
import { noise, type NoisePoint } from "./noise.js";
import { DISTANCE_LIMIT_M } from "./patch-ground.js";
import { aim, createProbe } from "./probe.js";

export const POND = {
  radiiM: [5, 20],
  /** The most that its edge strays from its mean radius, as shares: at random, and along its axis. */
  wobble: 0.26,
  stretch: 0.22,
  /** The ground is level this far from its edge, and is itself again by the apron's end. */
  rimM: 3,
  apronM: 13,
  /** The rim's height over the water. */
  freeboardM: 0.25,
  /** No greater share of patches offers one. */
  mostShare: 0.75,
  /** Ponds grow scarce between these slopes. */
  slopes: [0.03, 0.12],
  /** Its edge keeps this far from a shore, and from a town or the middle of a road. */
  shoreGapM: 36,
  worksGapM: 55,
  /** A pond this near to a brook, or in dry country to a trail, moves onto it. */
  drawnM: 45,
  /** How much rarer ponds are away from both. */
  lonelyShare: 0.4,
} as const;

/** No patch whose pond can matter to another is farther than this from that one's middle. */
const NEIGHBOURHOOD_M = 125;

export interface Pond {
  home: PatchKey;
  centre: Vector;
  /** A unit vector along its length. */
  axis: Vector;
  lot: number;
  radiusM: number;
  depthM: number;
  levelM: number;
}

export const outerRadiusM = ({ radiusM }: Pick<Pond, "radiusM">): number => radiusM * (1 + POND.wobble + POND.stretch);

/** No pond shapes the ground farther than this from its middle. */
const FARTHEST_REACH_M = outerRadiusM({ radiusM: POND.radiiM[1] }) + DISTANCE_LIMIT_M;

/** The distance to a pond's edge, negative inside it. */
export function distanceToPond(point: NoisePoint, pond: Pond): number {
  const { centre, axis, radiusM } = pond;
  const awayM = RADIUS_M * Math.sqrt(square(point.x - centre[0]) + square(point.y - centre[1]) + square(point.z - centre[2]));
  const outerM = outerRadiusM(pond);
  if (awayM > outerM + DISTANCE_LIMIT_M) return DISTANCE_LIMIT_M;
  const alongM = RADIUS_M * (point.x * axis[0] + point.y * axis[1] + point.z * axis[2]);
  const stretch = (2 * alongM * alongM - awayM * awayM) / (awayM * awayM + square(radiusM / 3));
  const wobble = squash(2.4 * noise(point, Math.round(2.4 * radiusM) + 6)) * smoothstep(outerM + DISTANCE_LIMIT_M, outerM, awayM);
  return awayM - radiusM * (1 + POND.stretch * stretch + POND.wobble * wobble);
}

/** The patches around one, itself included, in the order of their keys. */
function neighbourhoodOf(key: PatchKey): PatchKey[] {
  const { row, column } = addressOf(key);
  if (Math.min(row, column) < 2 || Math.max(row, column) >= PATCHES_AN_EDGE - 2) {
    return patchesNear(pointInPatch(key, 0.5, 0.5), NEIGHBOURHOOD_M).sort((first, second) => first - second);
  }
  const keys: PatchKey[] = [];
  for (let rows = -2; rows <= 2; rows++) {
    for (let columns = -2; columns <= 2; columns++) keys.push(key + rows * PATCHES_AN_EDGE + columns);
  }
  return keys;
}

/** Moves a point onto a course nearby, if it stays in its patch. */
function drawToCourse(point: NoisePoint, home: PatchKey, offsetAt: (point: NoisePoint) => number): boolean {
  const start: Vector = [point.x, point.y, point.z];
  for (let step = 0; step < 2; step++) {
    const away = offsetAt(point) / RADIUS_M;
    if (Math.abs(away) > POND.drawnM / RADIUS_M) break;
    aim(point, point.x - away * point.slopeX, point.y - away * point.slopeY, point.z - away * point.slopeZ, 0);
    if (step === 1 && locateInPatch([point.x, point.y, point.z]).key === home) return true;
  }
  aim(point, ...start, 0);
  return false;
}

/** The pond that a patch offers, before its neighbours are heard. */
function createOffers(state: PlanetState): (home: PatchKey) => Pond | null {
  const probe = createProbe(state);
  const { point } = probe;
  const [land, habitat] = [createLandform(probe), createHabitat(probe)];
  const planetSalt = saltOf(state.settings.seed, "ponds");
  return memoised(16_384, (home) => {
    const salt = fold(fold(planetSalt, Math.floor(home / PATCHES_AN_EDGE)), home % PATCHES_AN_EDGE);
    const lot = chance(salt, 0);
    if (lot >= POND.mostShare) return null;
    aim(point, ...pointInPatch(home, mix(0.01, 0.99, chance(salt, 1)), mix(0.01, 0.99, chance(salt, 2))), 0);
    const isDrawn = drawToCourse(point, home, brookOffsetAt) || drawToCourse(point, home, trailOffsetAt);
    const radiusM = Math.round(4 * mix(...POND.radiiM, chance(salt, 3) * mix(0.4, 1, chance(salt, 4)))) / 4;
    const outerM = outerRadiusM({ radiusM });
    readLandform(probe, land);
    // The distance to a coast is rough, so the margin is doubled.
    if (land.shoreM < 2 * outerM + POND.shoreGapM) return null;
    const level = smoothstep(POND.slopes[1], POND.slopes[0], steepnessOf(land));
    if (lot >= level) return null;
    readHabitat(probe, land, habitat);
    if (lot >= level * habitat.ponds * (isDrawn ? 1 : POND.lonelyShare)) return null;
    if (habitat.country.worksM < outerM + POND.worksGapM) return null;
    const depthM = Math.round(16 * (0.4 + radiusM * mix(0.04, 0.12, chance(salt, 5)))) / 16;
    const centre: Vector = [point.x, point.y, point.z];
    const axis = unit(cross(centre, [signedChance(salt, 6), signedChance(salt, 7), signedChance(salt, 8)]));
    return { home, centre, axis, lot, radiusM, depthM, levelM: land.heightM - 2 * POND.freeboardM };
  });
}

function crowds(rival: Pond | null, pond: Pond): boolean {
  if (rival === null || rival.lot > pond.lot || (rival.lot === pond.lot && rival.home >= pond.home)) return false;
  return (
    RADIUS_M * length(add(rival.centre, pond.centre, -1)) < outerRadiusM(rival) + outerRadiusM(pond) + POND.apronM + POND.rimM
  );
}

export interface PondFinder {
  /** Every pond that can shape a patch's ground. */
  around(key: PatchKey): Pond[];
  /** Those that can shape one point, which takes less work where no patch nearby has been read. */
  at(point: Vector): Pond[];
}

export function createPondFinder(state: PlanetState): PondFinder {
  const offerOf = createOffers(state);
  const pondOf = memoised(16_384, (home) => {
    const pond = offerOf(home);
    return pond === null || neighbourhoodOf(home).some((other) => crowds(offerOf(other), pond)) ? null : pond;
  });
  const within = (reachM: number, middle: Vector, homes: PatchKey[]): Pond[] =>
    homes.flatMap((home) => {
      const offer = offerOf(home);
      const isNear = offer !== null && RADIUS_M * length(add(offer.centre, middle, -1)) < reachM;
      return (isNear && pondOf(home)) || [];
    });
  return {
    around: memoised(4_096, (key) => within(NEIGHBOURHOOD_M, pointInPatch(key, 0.5, 0.5), neighbourhoodOf(key))),
    at: (point) => within(FARTHEST_REACH_M, point, patchesNear(point, FARTHEST_REACH_M)),
  };
}
