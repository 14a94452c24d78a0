// Wears the land: stream power by the implicit method of Braun and Willett (2013), hillslope creep and isostatic rebound.
import type { Terrain } from "../../components/terrain.js";
import { DRY } from "../../components/water.js";
import { chance } from "../../math/hash.js";
import type { Steps } from "../../math/steps.js";
import { markedCells } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import { type Drainage, findHollows, findShores, flood } from "../water/flood.js";
import { LANDFORM } from "./bedrock.js";
import { EARTH_AGE_GYR } from "./character.js";
import { buildDeltas, type Erosion, recordSediment } from "./sediment.js";

const EROSION = {
  rounds: 3,
  /** For a round, times the root of the catchment in cells. In those units it is the same at every level. */
  erodibility: 0.17,
  /** The share of its step to the mean of its neighbours that a cell creeps in a round. */
  creep: 0.1,
  /** Of the rock removed nearby: valleys deepen while the range keeps its height. */
  rebound: 0.88,
  /** The gentlest slope of a clear river. */
  clearMPerKm: 0.03,
  /** What each metre worn from its catchment adds to that. A laden river builds its bed up until it can carry its load. */
  ladenMPerKm: 0.0008,
  /** Hollows that stay closed for lakes and salt pans, for each million km² of land, and then lesser ones inside those. */
  basins: 0.72,
  innerBasins: 0.2,
  leastBasinKm2: 15000,
};

/** The bottoms of the hollows that hold most, and of craters. */
function chooseBasins({ heightM, terrain, cellKm2 }: Erosion, drainage: Drainage, perMillionKm2: number): number[] {
  const wanted = (perMillionKm2 * drainage.order.length * cellKm2) / 1e6;
  return findHollows(heightM, drainage)
    .hollows.filter(({ cells }) => cells * cellKm2 >= EROSION.leastBasinKm2)
    .sort((first, second) => second.depthSumM - first.depthSumM)
    .filter(({ bottom }, rank) => rank < wanted || terrain.landform[bottom] === LANDFORM.crater)
    .map(({ bottom }) => bottom);
}

/** Each land cell's mean over its neighbours, among which the sea counts as the cell itself. */
function meanAround({ neighbours }: Mesh, field: Float32Array, sea: Uint8Array, land: Int32Array, mean: Float32Array): void {
  for (let at = 0; at < land.length; at++) {
    const cell = land[at];
    let sum = 0;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) sum += field[sea[neighbours[slot]] ? cell : neighbours[slot]];
    mean[cell] = sum / 6;
  }
}

function creep({ mesh, heightM, terrain, spare }: Erosion, land: Int32Array, share: number): void {
  meanAround(mesh, heightM, terrain.water, land, spare);
  for (let at = 0; at < land.length; at++) heightM[land[at]] += share * (spare[land[at]] - heightM[land[at]]);
}

/** Sums the cells upstream of each, and the rock that the last round took from them. */
function gather({ catchment, loadM, removedM }: Erosion, { order, receiver }: Drainage): void {
  catchment.fill(1);
  loadM.set(removedM);
  for (let at = order.length - 1; at >= 0; at--) {
    catchment[receiver[order[at]]] += catchment[order[at]];
    loadM[receiver[order[at]]] += loadM[order[at]];
  }
}

/** A cell that would lie under its river's gentlest slope silts up to it, so every hollow that is not kept drains. */
function incise(erosion: Erosion, { order, receiver }: Drainage, erodibility: number): void {
  const { mesh, heightM, catchment, loadM, removedM, siltM, terrain } = erosion;
  const cellKm = mesh.spacing * RADIUS_KM;
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    if (receiver[cell] === 0) continue;
    const baseM = terrain.water[receiver[cell]] ? 0 : heightM[receiver[cell]];
    const flow = Math.sqrt(catchment[cell] - 1);
    // No valley is cut below sea level, even on the way down to a basin that lies there.
    const cutM = Math.max(Math.min(1, heightM[cell]), (heightM[cell] + erodibility * flow * baseM) / (1 + erodibility * flow));
    const laden = (EROSION.ladenMPerKm * loadM[cell]) / (catchment[cell] * Math.sqrt(1 + flow));
    const gradedM = baseM + cellKm * (EROSION.clearMPerKm + laden) * (0.4 + 1.2 * chance(0, cell));
    const changeM = Math.max(cutM, gradedM) - heightM[cell];
    heightM[cell] += changeM;
    removedM[cell] = Math.max(0, -changeM);
    siltM[cell] = Math.max(0, siltM[cell] + changeM);
  }
}

/** The land rises by most of what was taken from around it. */
function rebound({ mesh, heightM, removedM, terrain, spare, catchment: spread }: Erosion, land: Int32Array): void {
  meanAround(mesh, removedM, terrain.water, land, spare);
  meanAround(mesh, spare, terrain.water, land, spread);
  for (let at = 0; at < land.length; at++) heightM[land[at]] += EROSION.rebound * spread[land[at]];
}

function writeHeights({ terrain, heightM }: Erosion, land: Int32Array): void {
  for (let at = 0; at < land.length; at++) terrain.elevationM[land[at]] = Math.ceil(heightM[land[at]]);
}

function startErosion(mesh: Mesh, terrain: Terrain): Erosion {
  const [catchment, loadM, removedM, siltM, spare] = Array.from({ length: 5 }, () => new Float32Array(mesh.count + 1));
  const cellKm2 = (4 * Math.PI * RADIUS_KM * RADIUS_KM) / mesh.count;
  return { mesh, terrain, cellKm2, heightM: new Float32Array(terrain.elevationM), catchment, loadM, removedM, siltM, spare };
}

/** Erodes a terrain whose seas are marked, under even rain. The seas must be marked again afterwards. */
export function* erode(mesh: Mesh, terrain: Terrain, ageGyr: number): Steps<{ basins: number; deltas: number }> {
  const erosion = startErosion(mesh, terrain);
  const wear = Math.sqrt(ageGyr / EARTH_AGE_GYR);
  const shores = findShores(mesh, terrain.water);
  let drainage = flood(shores, erosion.heightM);
  yield;
  // In the order of their numbers, cells lie near each other in memory.
  const land = new Int32Array(markedCells(terrain.water, DRY));
  const sinks = chooseBasins(erosion, drainage, EROSION.basins);
  yield;
  drainage = flood(shores, erosion.heightM, sinks);
  yield;
  // A great hollow holds lesser ones, which would silt up into dead flat plains.
  sinks.push(...chooseBasins(erosion, drainage, EROSION.innerBasins));
  for (let round = 1; round <= EROSION.rounds; round++) {
    yield round / (EROSION.rounds + 1);
    if (round > 1) rebound(erosion, land);
    creep(erosion, land, wear * EROSION.creep);
    yield;
    drainage = flood(shores, erosion.heightM, sinks);
    yield;
    gather(erosion, drainage);
    yield;
    incise(erosion, drainage, wear * EROSION.erodibility);
  }
  yield;
  writeHeights(erosion, land);
  recordSediment(erosion, drainage);
  yield;
  return { basins: sinks.length, deltas: buildDeltas(erosion, drainage) };
}

/** Notes where sediment would lie on a terrain whose heights must stay as they are. */
export function* surveySediment(mesh: Mesh, terrain: Terrain): Steps {
  const erosion = startErosion(mesh, terrain);
  const drainage = flood(findShores(mesh, terrain.water), erosion.heightM);
  yield;
  gather(erosion, drainage);
  recordSediment(erosion, drainage);
}
