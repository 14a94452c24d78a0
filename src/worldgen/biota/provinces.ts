// The geography of dispersal: the hearths from which life spreads, and how hard each journey from them is.
import { OCEAN } from "../../components/water.js";
import { isIcebound, moistureOf } from "../../ecology/capacity.js";
import { cellOfHome } from "../../ecology/community.js";
import { chance, fold, signedChance } from "../../math/hash.js";
import type { Random } from "../../math/random.js";
import { bump, linearStep, mix } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import { chordKm } from "../../sphere/fields.js";
import { birthMeshOf, type Mesh } from "../../sphere/icosphere.js";
import type { PlanetState } from "../../state.js";
import type { Habitats } from "./habitats.js";
import { FARTHEST_REACH_KM } from "./ranges.js";

/** How many kilometres of easy country one kilometre of each barrier is worth. */
const BARRIERS = { sea: 6, ice: 5, highRange: 6, desert: 3.5 };

const PROVINCES = {
  /** Ranges are drawn on this level's mesh, whose cells are called nodes here. They lie 480 km apart. */
  level: 4,
  hearths: 32,
  /** A new hearth goes far from the others, but beyond this no place counts as farther. */
  ampleGapKm: 4500,
  /** Provinces blend over this much easy country. */
  blendKm: 1500,
  /** A range is a full barrier from this height, and a desert below this moisture. */
  highRangeM: 3000,
  desertMoisture: 0.08,
  /** A cell leans toward one of its two parents by up to this share, so that the mesh does not show in any range. */
  lean: 0.3,
};

export const WHOLE_WEIGHT = 1024;

export interface Provinces {
  nodeCount: number;
  /** The node of each hearth. */
  hearths: number[];
  /** For each hearth, the journey to every node in kilometres of easy country, or Infinity where it is too long to matter. */
  journeysKm: Float32Array[];
  /** For each node: its province, which is that of the nearest hearth, and the journey from there. */
  nearest: Uint8Array;
  nearestKm: Float32Array;
  /** Up to three nodes around each habitat that is its own model, and their weights out of `WHOLE_WEIGHT`. */
  corners: Uint16Array;
  weights: Uint16Array;
  /** The provinces that meet at each node that a habitat reads. */
  meetings: Meeting[];
}

export interface Meeting {
  node: number;
  provinces: number[];
  /** One for each of them. They sum to 1. */
  shares: number[];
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

/**
 * Moore's search, which visits a node again whenever a better way reaches it. It stops where no taxon could come from this hearth,
 * unless its province may have a share in the node.
 */
function journeysFrom({ count, neighbours }: Mesh, stepsKm: Float32Array, nearestKm: Float32Array, hearth: number): Float32Array {
  const journeyKm = new Float32Array(count + 1).fill(Infinity);
  // No node waits twice at once, so a ring with a place for each is room enough.
  const ring = new Uint16Array(count);
  const isWaiting = new Uint8Array(count + 1);
  journeyKm[hearth] = 0;
  ring[0] = hearth;
  for (let head = 0, end = 1; head < end; head++) {
    const node = ring[head % count];
    isWaiting[node] = 0;
    for (let slot = 6 * node; slot < 6 * node + 6; slot++) {
      const next = neighbours[slot];
      const km = Math.fround(journeyKm[node] + stepsKm[slot]);
      if (km >= journeyKm[next] || (km > FARTHEST_REACH_KM && km > nearestKm[next] + PROVINCES.blendKm)) continue;
      journeyKm[next] = km;
      if (isWaiting[next] === 0) ring[end++ % count] = next;
      isWaiting[next] = 1;
    }
  }
  return journeyKm;
}

/** The candidate that lies farthest from every hearth so far, give or take some chance, or 0 if all are hearths. */
function nextHearth(candidates: Int32Array, nearestKm: Float32Array, salt: number): number {
  let best = 0;
  let bestScore = 0;
  for (let place = 0; place < candidates.length; place++) {
    const gapKm = Math.min(nearestKm[candidates[place]], PROVINCES.ampleGapKm);
    if (2 * gapKm <= bestScore) continue;
    const score = gapKm * (1 + chance(salt, candidates[place]));
    if (score <= bestScore) continue;
    best = candidates[place];
    bestScore = score;
  }
  return best;
}

function claimNodes(nearest: Uint8Array, nearestKm: Float32Array, journeyKm: Float32Array, province: number): void {
  for (let node = 1; node < nearest.length; node++) {
    if (journeyKm[node] >= nearestKm[node]) continue;
    nearestKm[node] = journeyKm[node];
    nearest[node] = province;
  }
}

function* lightHearths(provinces: Provinces, coarse: Mesh, stepsKm: Float32Array, candidates: Int32Array, salt: number): Steps {
  const { hearths, nearest, nearestKm } = provinces;
  while (hearths.length < PROVINCES.hearths) {
    // A planet with no land at any node still needs a hearth for its islets.
    const hearth = nextHearth(candidates, nearestKm, fold(salt, hearths.length)) || (hearths.length > 0 ? 0 : 1);
    if (hearth === 0) return;
    const journeyKm = journeysFrom(coarse, stepsKm, nearestKm, hearth);
    claimNodes(nearest, nearestKm, journeyKm, hearths.length);
    hearths.push(hearth);
    provinces.journeysKm.push(journeyKm);
    yield;
  }
}

function meetAt({ journeysKm, nearestKm }: Provinces, node: number): Meeting {
  const meeting: Meeting = { node, provinces: [], shares: [] };
  const farthestKm = nearestKm[node] + PROVINCES.blendKm;
  let total = 0;
  for (let province = 0; province < journeysKm.length; province++) {
    if (journeysKm[province][node] >= farthestKm) continue;
    const weight = bump((journeysKm[province][node] - nearestKm[node]) / PROVINCES.blendKm);
    meeting.provinces.push(province);
    meeting.shares.push(weight);
    total += weight;
  }
  for (let place = 0; place < meeting.shares.length; place++) meeting.shares[place] /= total;
  return meeting;
}

/**
 * Midpoint displacement, run backwards: a cell passes a weight to its two parents, unevenly, and they to theirs, until all of it
 * rests on the nodes of the triangle that holds the cell. `first` is the habitat's first corner.
 */
function weighCorners(
  provinces: Provinces,
  meshes: readonly Mesh[],
  first: number,
  cell: number,
  weight: number,
  salt: number,
): void {
  const { corners, weights } = provinces;
  if (cell > provinces.nodeCount) {
    const { neighbours } = birthMeshOf(meshes, cell);
    const share = (weight * (0.5 + PROVINCES.lean * signedChance(salt, cell))) | 0;
    weighCorners(provinces, meshes, first, neighbours[6 * cell], share, salt);
    weighCorners(provinces, meshes, first, neighbours[6 * cell + 3], weight - share, salt);
    return;
  }
  let corner = first;
  while (corners[corner] !== cell && corners[corner] !== 0) corner++;
  corners[corner] = cell;
  weights[corner] += weight;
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
    nearest: new Uint8Array(coarse.count + 1),
    nearestKm: new Float32Array(coarse.count + 1).fill(Infinity),
    corners: new Uint16Array(3 * habitats.count),
    weights: new Uint16Array(3 * habitats.count),
    meetings: [],
  };
  const salt = (random() * 2147483648) | 0;
  const stepsKm = priceSteps(state, coarse, meshes[coarse.level + 1]);
  const candidates = habitats.homes.subarray(0, coarse.count).filter((home) => home <= coarse.count);
  yield* lightHearths(provinces, coarse, stepsKm, candidates, salt);
  const isRead = new Uint8Array(coarse.count + 1);
  yield* inTurn(0, habitats.count, (at) => {
    if (models[at] !== at) return;
    const cell = cellOfHome(state, habitats.homes[at]);
    weighCorners(provinces, meshes, 3 * at, cell, WHOLE_WEIGHT, salt);
    for (let corner = 3 * at; corner < 3 * at + 3; corner++) isRead[provinces.corners[corner]] = 1;
  });
  for (let node = 1; node <= coarse.count; node++) if (isRead[node] === 1) provinces.meetings.push(meetAt(provinces, node));
  return provinces;
}
