// Surveys a patch onto its grids. Slow fields are read at the blend nodes and interpolated, and the rest at every node.
import { clamp } from "../math/scalar.js";
import { add, dot, type Vector } from "../math/vector.js";
import { gapToPatchM, type PatchKey, type PatchShape, pointInPatch, shapeOf } from "../sphere/tiles.js";
import { derived, type PlanetState } from "../state.js";
import { readLandform } from "./landform.js";
import { layShore, LIE, LIE_FIELDS, NEAR_SHORE_M } from "./lie.js";
import { BLEND_NODES, DISTANCE_LIMIT_M, GROUND_NODES, type PatchGround, type PondRecord } from "./patch-ground.js";
import { outerRadiusM, type Pond } from "./ponds.js";
import { aim, homeCell, monthsAt } from "./probe.js";
import { type Reader, readerOf, readSlowFields } from "./reader.js";
import { readSpot, type Spot } from "./spot.js";

const NODES = GROUND_NODES * GROUND_NODES;
const BLENDS = BLEND_NODES * BLEND_NODES;
/** Grids are rounded to whole parts of 1, so that they compress. */
const PARTS = 64;
const WEIGHT_PARTS = 256;

/** The weight of each blend node at each node of a row: Lagrange's quartic. An edge so depends on that edge alone. */
const QUARTIC = Float64Array.from({ length: GROUND_NODES * BLEND_NODES }, (_, at) => {
  const [position, own] = [(Math.floor(at / BLEND_NODES) * (BLEND_NODES - 1)) / (GROUND_NODES - 1), at % BLEND_NODES];
  let weight = 1;
  for (let other = 0; other < BLEND_NODES; other++) if (other !== own) weight *= (position - other) / (own - other);
  return weight;
});

interface Workspace {
  /** The lie at every blend node, and at the blend columns of one row. */
  lies: Float64Array;
  rowLies: Float64Array;
  /** Every biome's weight at every blend node. */
  weights: Float32Array;
  /** The patch's corners, by row and then column. */
  corners: Vector[];
}

function createWorkspace({ tables }: PlanetState): Workspace {
  return {
    lies: new Float64Array(BLENDS * LIE_FIELDS),
    rowLies: new Float64Array(BLEND_NODES * LIE_FIELDS),
    weights: new Float32Array(BLENDS * tables.biomes.length),
    corners: [],
  };
}

/** Adding 0 turns −0 into 0. */
const rounded = (value: number): number => Math.round(value * PARTS) / PARTS + 0;

function coordinateAt(corners: Vector[], axis: number, across: number, along: number): number {
  const near = corners[0][axis] + (corners[1][axis] - corners[0][axis]) * across;
  const far = corners[2][axis] + (corners[3][axis] - corners[2][axis]) * across;
  return near + (far - near) * along;
}

function readBlendNode(reader: Reader, { corners, lies, weights }: Workspace, node: number): void {
  const across = (node % BLEND_NODES) / (BLEND_NODES - 1);
  const along = Math.floor(node / BLEND_NODES) / (BLEND_NODES - 1);
  const x = coordinateAt(corners, 0, across, along);
  aim(reader.probe.point, x, coordinateAt(corners, 1, across, along), coordinateAt(corners, 2, across, along), 0);
  readSlowFields(reader);
  lies.set(reader.lie, node * LIE_FIELDS);
  const here = reader.habitat.weights;
  for (let biome = 0; biome < here.length; biome++)
    weights[biome * BLENDS + node] = Math.round(here[biome] * WEIGHT_PARTS) / WEIGHT_PARTS;
}

/** Fills `into` from five runs of its own length that follow each other in `from`. */
function interpolate(from: Float64Array, node: number, into: Float64Array): void {
  const [run, at] = [into.length, node * BLEND_NODES];
  const first = QUARTIC[at];
  const second = QUARTIC[at + 1];
  const third = QUARTIC[at + 2];
  const fourth = QUARTIC[at + 3];
  const fifth = QUARTIC[at + 4];
  for (let field = 0; field < run; field++) {
    const nearer = first * from[field] + second * from[field + run] + third * from[field + 2 * run];
    into[field] = nearer + fourth * from[field + 3 * run] + fifth * from[field + 4 * run];
  }
}

function writeNode(spot: Spot, ground: PatchGround, node: number): void {
  ground.heightM[node] = rounded(spot.heightM);
  ground.shoreM[node] = rounded(clamp(spot.shoreM, -DISTANCE_LIMIT_M, DISTANCE_LIMIT_M));
  ground.pondM[node] = rounded(spot.pondM);
  ground.brookOffsetM[node] = rounded(spot.brookOffsetM);
  ground.brookHalfWidthM[node] = rounded(spot.brookHalfWidthM);
  ground.trailOffsetM[node] = rounded(spot.trailOffsetM);
  ground.trailHalfWidthM[node] = rounded(spot.trailHalfWidthM);
  ground.roadOffsetM[node] = rounded(spot.use.roadOffsetM);
  ground.roadHalfWidthM[node] = rounded(spot.use.roadHalfWidthM);
  ground.wooded[node] = rounded(spot.wooded);
  ground.wetness[node] = rounded(spot.wetness);
  ground.rockiness[node] = rounded(spot.rockiness);
  ground.sand[node] = rounded(spot.sand);
  ground.tilled[node] = rounded(spot.use.tilled);
  ground.crop[node] = 256 * spot.use.crop;
}

function readNodes(reader: Reader, { corners, lies, rowLies }: Workspace, ponds: readonly Pond[], ground: PatchGround): void {
  const { probe, land, lie, spot } = reader;
  let [nearestShoreM, nearestRoadM] = [DISTANCE_LIMIT_M, DISTANCE_LIMIT_M];
  for (let row = 0; row < GROUND_NODES; row++) {
    interpolate(lies, row, rowLies);
    const along = row / (GROUND_NODES - 1);
    for (let column = 0; column < GROUND_NODES; column++) {
      interpolate(rowLies, column, lie);
      const across = column / (GROUND_NODES - 1);
      const x = coordinateAt(corners, 0, across, along);
      aim(probe.point, x, coordinateAt(corners, 1, across, along), coordinateAt(corners, 2, across, along), 0);
      if (Math.abs(lie[LIE.shoreM]) < NEAR_SHORE_M) {
        readLandform(probe, land);
        layShore(probe, land, lie);
        if (land.shoreM < nearestShoreM) [nearestShoreM, ground.shoreKind] = [land.shoreM, land.shoreKind];
      }
      readSpot(probe.state, probe.point, lie, ponds, spot);
      writeNode(spot, ground, row * GROUND_NODES + column);
      const roadM = spot.use.roadHalfWidthM > 0 ? Math.abs(spot.use.roadOffsetM) : Infinity;
      if (roadM < nearestRoadM) [nearestRoadM, ground.roadTier] = [roadM, spot.use.roadTier];
    }
  }
}

function pondRecord({ corner, acrossEdge, alongEdge }: PatchShape, { centre, home, radiusM, depthM }: Pond): PondRecord {
  const offset = add(centre, corner, -1);
  const [acrossSquared, alongSquared, skew] = [
    dot(acrossEdge, acrossEdge),
    dot(alongEdge, alongEdge),
    dot(acrossEdge, alongEdge),
  ];
  const [byAcross, byAlong] = [dot(offset, acrossEdge), dot(offset, alongEdge)];
  const area = acrossSquared * alongSquared - skew * skew;
  const across = (byAcross * alongSquared - byAlong * skew) / area;
  return { across, along: (byAlong * acrossSquared - byAcross * skew) / area, home, radiusM, depthM };
}

function presentBiomes(weights: Float32Array): Pick<PatchGround, "biomes" | "biomeWeights"> {
  const biomes: number[] = [];
  for (let at = 0; at < weights.length; at++) {
    if (weights[at] > 0 && biomes.at(-1) !== Math.floor(at / BLENDS)) biomes.push(Math.floor(at / BLENDS));
  }
  const biomeWeights = new Float32Array(biomes.length * BLENDS);
  biomes.forEach((biome, index) => biomeWeights.set(weights.subarray(biome * BLENDS, (biome + 1) * BLENDS), index * BLENDS));
  return { biomes, biomeWeights };
}

/** A patch with empty grids, and the facts of the point that was last read. */
function startGround({ probe, land, habitat }: Reader, weights: Float32Array, ponds: PondRecord[]): PatchGround {
  const { Terrain, Climate } = probe.state.components;
  const corners = [0, 1, 2].filter((corner) => probe.lifeWeights[corner] > 0);
  const grid = (): Float32Array => new Float32Array(NODES);
  const { biomes, biomeWeights } = presentBiomes(weights);
  const ground: PatchGround = {
    heightM: grid(),
    shoreM: grid(),
    pondM: grid(),
    brookOffsetM: grid(),
    brookHalfWidthM: grid(),
    trailOffsetM: grid(),
    trailHalfWidthM: grid(),
    roadOffsetM: grid(),
    roadHalfWidthM: grid(),
    wooded: grid(),
    wetness: grid(),
    rockiness: grid(),
    sand: grid(),
    tilled: grid(),
    crop: new Uint8Array(NODES),
    biomes,
    biomeWeights,
    shoreKind: land.shoreM < 0 ? land.shoreKind : "none",
    roadTier: "none",
    ponds,
    temperatureC: monthsAt(probe, Climate.temperatureDeciC, habitat.warmerC),
    precipitationMm: monthsAt(probe, Climate.precipitationDeciMm),
    cells: corners.map((corner) => probe.triangle.cells[corner]),
    cellWeights: corners.map((corner) => probe.lifeWeights[corner]),
    islet: land.shoreM > -2 * NEAR_SHORE_M ? land.islet : -1,
    rock: Terrain.rock[homeCell(probe)],
    ores: Terrain.ores[homeCell(probe)],
    // The shares begin as fractions. Were one first met as a whole number, the engine would later compile all its readers again.
    fertility: 0.5,
    clearedYearsAgo: Math.round(habitat.country.clearedYearsAgo),
    ruins: 0.5,
    settled: 0.5,
  };
  ground.fertility = rounded(habitat.here.fertility);
  ground.ruins = rounded(habitat.country.ruins);
  ground.settled = rounded(habitat.country.settled);
  return ground;
}

/** The ground of a patch as nature and people made it. It is a pure function of the planet's cells and the key. */
export function surveyPatch(state: PlanetState, key: PatchKey): PatchGround {
  const reader = readerOf(state);
  const workspace = derived(state, createWorkspace);
  workspace.corners = [0, 1, 2, 3].map((corner) => pointInPatch(key, corner & 1, corner >> 1));
  // The middle node is read last, and its facts stand for the patch.
  for (let step = 1; step <= BLENDS; step++) readBlendNode(reader, workspace, (step + (BLENDS - 1) / 2) % BLENDS);
  const shape = shapeOf(key);
  const ponds = reader.ponds
    .around(key)
    .filter((pond) => gapToPatchM(shape, pond.centre) < outerRadiusM(pond) + DISTANCE_LIMIT_M);
  const reaching = ponds.filter((pond) => gapToPatchM(shape, pond.centre) <= outerRadiusM(pond));
  const ground = startGround(
    reader,
    workspace.weights,
    reaching.map((pond) => pondRecord(shape, pond)),
  );
  readNodes(reader, workspace, ponds, ground);
  return ground;
}
