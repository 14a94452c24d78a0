// Chooses where islets rise: the highest peaks of a field of noise that lie in the open sea.
import type { IsletRecord } from "../../components/crust.js";
import type { Terrain } from "../../components/terrain.js";
import { OCEAN } from "../../components/water.js";
import { ISLET_REACH_M } from "../../ecology/islets.js";
import { chance } from "../../math/hash.js";
import { pow } from "../../math/portable.js";
import type { Random } from "../../math/random.js";
import { mix } from "../../math/scalar.js";
import { type Steps } from "../../math/steps.js";
import { add, pointAt, unit, type Vector } from "../../math/vector.js";
import { borderCells, cellsAround, connectedPatches, distanceFrom } from "../../sphere/fields.js";
import { type Grid, nearestCell } from "../../sphere/grid.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { placeOf, RADIUS_KM } from "../../sphere/place.js";
import { LANDFORM } from "./bedrock.js";
import { hillField, randomSalt } from "./noise.js";
import { DRIFT_LEVEL } from "./pangaea.js";

const SITES = {
  /** Open sea is this far from land, in a stretch at least this large. No inland sea or bay has so much room. */
  offshoreKm: 300,
  leastOpenKm2: 3_000_000,
  /** An islet keeps this far from any trench, crater or shallows. */
  clearanceKm: 150,
  shallowestM: -100,
  /** Deeper water counts as a trench whatever its landform says. */
  deepestM: -7000,
  smallestRadiusM: 60,
  largestRadiusM: 1500,
  lowestCrestM: 5,
  highestCrestM: 8,
};
const DENSITY_KM2 = 10_000_000;

/** The cells of the open sea on a mesh no finer than the grid, and its area. */
function* findOpenSea(mesh: Mesh, { water }: Terrain): Steps<{ isOpen: Uint8Array; areaKm2: number }> {
  const isSea = water.subarray(0, mesh.count + 1).map((kind) => +(kind === OCEAN));
  const shore = borderCells(mesh, isSea).filter((cell) => !isSea[cell]);
  const { nearest } = distanceFrom(mesh, shore, SITES.offshoreKm);
  const isOffshore = isSea.map((sea, cell) => (nearest[cell] === 0 ? sea : 0));
  const cellKm2 = (4 * Math.PI * RADIUS_KM * RADIUS_KM) / mesh.count;
  const seas = (yield* connectedPatches(mesh, isOffshore)).filter((cells) => cells.length * cellKm2 >= SITES.leastOpenKm2);
  const isOpen = new Uint8Array(mesh.count + 1);
  for (const cells of seas) for (let at = 0; at < cells.length; at++) isOpen[cells[at]] = 1;
  return { isOpen, areaKm2: cellKm2 * seas.reduce((sum, cells) => sum + cells.length, 0) };
}

function findPeaks({ count, neighbours }: Mesh, field: Float32Array): number[] {
  const peaks: number[] = [];
  for (let cell = 1; cell <= count; cell++) {
    let slot = 0;
    while (slot < 6 && field[neighbours[6 * cell + slot]] < field[cell]) slot++;
    if (slot === 6) peaks.push(cell);
  }
  return peaks.sort((first, second) => field[second] - field[first]);
}

/** The summit lies between the cells, toward the higher neighbours. */
function summitOf({ xyz, neighbours }: Mesh, field: Float32Array, peak: number): Vector {
  const ring = [...neighbours.subarray(6 * peak, 6 * peak + 6)];
  const lowest = Math.min(...ring.map((cell) => field[cell]));
  return unit([peak, ...ring].reduce<Vector>((sum, cell) => add(sum, pointAt(xyz, cell), field[cell] - lowest), [0, 0, 0]));
}

/** Whether every cell that the ground blends near an islet's rise is plain deep sea. */
function isClear(grid: Grid, { water, elevationM, landform }: Terrain, middle: number): boolean {
  const radiusKm = Math.max(SITES.clearanceKm, 1.3 * grid.spacing * RADIUS_KM) + ISLET_REACH_M / 1000;
  return cellsAround(grid, middle, radiusKm).every((cell) => {
    const isDeepSea = water[cell] === OCEAN && elevationM[cell] < SITES.shallowestM && elevationM[cell] > SITES.deepestM;
    return isDeepSea && landform[cell] !== LANDFORM.trench && landform[cell] !== LANDFORM.crater;
  });
}

/** The threshold is the height of the last peak that `density` has room for, so the setting means what it says. */
export function* siteIslets(
  meshes: readonly Mesh[],
  grid: Grid,
  terrain: Terrain,
  density: number,
  random: Random,
): Steps<IsletRecord[]> {
  const mesh = meshes[DRIFT_LEVEL];
  const seaMesh = meshes[Math.min(grid.level, DRIFT_LEVEL)];
  const salt = randomSalt(random);
  const { isOpen, areaKm2 } = yield* findOpenSea(seaMesh, terrain);
  yield;
  const field = hillField(mesh, randomSalt(random));
  yield;
  const wanted = Math.round((density * areaKm2) / DENSITY_KM2);
  const islets: IsletRecord[] = [];
  for (const peak of findPeaks(mesh, field)) {
    if (islets.length >= wanted) break;
    const summit = summitOf(mesh, field, peak);
    const cell = nearestCell(grid, ...summit);
    if (!isOpen[grid.level > DRIFT_LEVEL ? peak : cell] || !isClear(grid, terrain, cell)) continue;
    const size = chance(salt, peak);
    const radiusM = Math.round(SITES.smallestRadiusM * pow(SITES.largestRadiusM / SITES.smallestRadiusM, size));
    const crestM = Math.round(10 * mix(SITES.lowestCrestM, SITES.highestCrestM, (size + chance(salt + 1, peak)) / 2)) / 10;
    islets.push({ ...placeOf(summit), cell, radiusM, crestM });
    yield;
  }
  return islets;
}
