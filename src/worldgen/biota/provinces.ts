// The geography of dispersal: the hearths from which life spreads, and how hard each journey from them is.
import FlatQueue from "flatqueue";
import { OCEAN } from "../../components/water.js";
import { isIcebound, moistureOf } from "../../ecology/capacity.js";
import { cellOfHome } from "../../ecology/community.js";
import { chance, fold } from "../../math/hash.js";
import { createNoise3D, type NoiseFunction3D, type Random } from "../../math/random.js";
import { linearStep, mix } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { chordKm } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { createTriangle, findTriangle, type Triangle, walkTo } from "../../sphere/locate.js";
import type { PlanetState } from "../../state.js";
import { type Habitats, overHabitats } from "./habitats.js";

/** How many kilometres of easy country one kilometre of each barrier is worth. */
const BARRIERS = { sea: 6, ice: 5, highRange: 6, desert: 3.5 };

const PROVINCES = {
  /** Ranges are drawn on this level's mesh, whose cells are called nodes here. They lie 480 km apart. */
  level: 4,
  hearths: 32,
  /** A new hearth goes far from the others, but beyond this no place counts as farther. */
  ampleGapKm: 4500,
  /** A range is a full barrier from this height, and a desert below this moisture. */
  highRangeM: 3000,
  desertMoisture: 0.08,
  /** Noise bends the lookup by this share of the gap between nodes, so that the mesh does not show in any range. */
  bend: 0.45,
  bendsPerNode: 0.8,
};

export interface Provinces {
  nodeCount: number;
  /** The node of each hearth. */
  hearths: number[];
  /** For each hearth, the journey to every node in kilometres of easy country. */
  journeysKm: Float32Array[];
  /** Three nodes around each habitat that is its own model, the nearest first, and their weights. */
  corners: Uint16Array;
  weights: Float32Array;
  /** Whether any habitat reads a node. */
  isRead: Uint8Array;
}

/** A cell near this one that also belongs to a coarser level. */
export function ancestorOf(meshes: readonly Mesh[], level: number, coarseLevel: number, cell: number): number {
  for (let finer = level; finer > coarseLevel; finer--) {
    if (cell > meshes[finer - 1].count) cell = meshes[finer].neighbours[6 * cell];
  }
  return cell;
}

function resistanceOf({ components: { Terrain, Climate } }: PlanetState, cell: number): number {
  if (Terrain.water[cell] === OCEAN) return BARRIERS.sea;
  if (isIcebound(Climate, cell)) return BARRIERS.ice;
  const height = linearStep(PROVINCES.highRangeM / 2, PROVINCES.highRangeM, Terrain.elevationM[cell]);
  const drought = linearStep(2 * PROVINCES.desertMoisture, PROVINCES.desertMoisture, moistureOf(Climate, cell));
  return Math.max(mix(1, BARRIERS.highRange, height), mix(1, BARRIERS.desert, drought));
}

/** The cost of each step between nodes, from the country at its ends and, on the next finer mesh, at its middle. */
function priceSteps(state: PlanetState, coarse: Mesh, finer: Mesh): Float32Array {
  const resistance = new Float32Array(finer.count + 1);
  for (let cell = 1; cell <= finer.count; cell++) resistance[cell] = resistanceOf(state, cell);
  const stepsKm = new Float32Array(coarse.neighbours.length);
  for (let slot = 6; slot < stepsKm.length; slot++) {
    const node = (slot / 6) | 0;
    const next = coarse.neighbours[slot];
    const mean = (resistance[node] + 2 * resistance[finer.neighbours[slot]] + resistance[next]) / 4;
    stepsKm[slot] = mean * chordKm(coarse.xyz, node, next);
  }
  return stepsKm;
}

/** Dijkstra's search. */
function journeysFrom({ count, neighbours }: Mesh, stepsKm: Float32Array, hearth: number): Float32Array {
  const journeyKm = new Float32Array(count + 1).fill(Infinity);
  const isSettled = new Uint8Array(count + 1);
  const frontier = new FlatQueue<number>();
  journeyKm[hearth] = 0;
  for (let node: number | undefined = hearth; node !== undefined; node = frontier.pop()) {
    if (isSettled[node] === 1) continue;
    isSettled[node] = 1;
    for (let slot = 6 * node; slot < 6 * node + 6; slot++) {
      const km = Math.fround(journeyKm[node] + stepsKm[slot]);
      if (km >= journeyKm[neighbours[slot]]) continue;
      journeyKm[neighbours[slot]] = km;
      frontier.push(neighbours[slot], km);
    }
  }
  return journeyKm;
}

/** The candidate that lies farthest from every hearth so far, give or take some chance, or 0 if all are hearths. */
function nextHearth(candidates: Int32Array, gapKm: Float32Array, salt: number): number {
  let best = 0;
  let bestScore = 0;
  for (const node of candidates) {
    const score = gapKm[node] * (1 + chance(salt, node));
    if (score <= bestScore) continue;
    best = node;
    bestScore = score;
  }
  return best;
}

function* lightHearths(provinces: Provinces, coarse: Mesh, stepsKm: Float32Array, candidates: Int32Array, salt: number): Steps {
  const gapKm = new Float32Array(coarse.count + 1).fill(PROVINCES.ampleGapKm);
  while (provinces.hearths.length < PROVINCES.hearths) {
    // A planet with no land at any node still needs a hearth for its islets.
    const hearth = nextHearth(candidates, gapKm, fold(salt, provinces.hearths.length)) || (provinces.hearths.length > 0 ? 0 : 1);
    if (hearth === 0) return;
    const journeyKm = journeysFrom(coarse, stepsKm, hearth);
    provinces.hearths.push(hearth);
    provinces.journeysKm.push(journeyKm);
    for (const node of candidates) gapKm[node] = Math.min(gapKm[node], journeyKm[node]);
    yield;
  }
}

function findBentTriangle(
  coarse: Mesh,
  xyz: Float32Array,
  cell: number,
  start: number,
  noise: NoiseFunction3D,
  out: Triangle,
): void {
  const waves = PROVINCES.bendsPerNode / coarse.spacing;
  const bend = PROVINCES.bend * coarse.spacing;
  const x = xyz[3 * cell];
  const y = xyz[3 * cell + 1];
  const z = xyz[3 * cell + 2];
  const bentX = x + bend * noise(waves * x, waves * y, waves * z);
  const bentY = y + bend * noise(waves * y + 50, waves * z, waves * x);
  const bentZ = z + bend * noise(waves * z, waves * x + 50, waves * y);
  findTriangle(coarse, walkTo(coarse, start, bentX, bentY, bentZ), bentX, bentY, bentZ, out);
}

export function* mapProvinces(
  state: PlanetState,
  meshes: readonly Mesh[],
  habitats: Habitats,
  models: Int32Array,
  random: Random,
): Steps<Provinces> {
  const { grid } = state;
  const coarse = meshes[Math.min(PROVINCES.level, grid.level - 1)];
  const provinces: Provinces = {
    nodeCount: coarse.count,
    hearths: [],
    journeysKm: [],
    corners: new Uint16Array(3 * habitats.count),
    weights: new Float32Array(3 * habitats.count),
    isRead: new Uint8Array(coarse.count + 1),
  };
  const noise = createNoise3D(random);
  const stepsKm = priceSteps(state, coarse, meshes[coarse.level + 1]);
  const candidates = habitats.homes.subarray(0, coarse.count).filter((home) => home <= coarse.count);
  yield* lightHearths(provinces, coarse, stepsKm, candidates, (random() * 2147483648) | 0);
  const triangle = createTriangle();
  yield* overHabitats(habitats.count, (at) => {
    if (models[at] !== at) return;
    const cell = cellOfHome(state, habitats.homes[at]);
    findBentTriangle(coarse, grid.xyz, cell, ancestorOf(meshes, grid.level, coarse.level, cell), noise, triangle);
    for (let corner = 0; corner < 3; corner++) {
      provinces.corners[3 * at + corner] = triangle.cells[corner];
      provinces.weights[3 * at + corner] = triangle.weights[corner];
      provinces.isRead[triangle.cells[corner]] = 1;
    }
  });
  return provinces;
}
