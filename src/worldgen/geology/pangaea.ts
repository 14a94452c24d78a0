// The start of the drift: a supercontinent of welded cratons, cut into plates that are about to part, in an ocean that closes on it.
import { chance } from "../../math/hash.js";
import { cos, sin } from "../../math/portable.js";
import { between, type Random } from "../../math/random.js";
import { rankField, valueAtRank } from "../../math/ranks.js";
import { clamp } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { add, dot, dotAt, pointAt, scale, unit, type Vector } from "../../math/vector.js";
import { borderCells } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import type { Character } from "./character.js";
import { awayFrom, eulerVector, highest, randomDirection, randomItem, randomTangent, scatter } from "./motion.js";
import { fractalField, randomSalt } from "./noise.js";
import { marksOver } from "./pointwise.js";

/** The drift always runs on this level, so that a seed gives the same continents at every level. */
export const DRIFT_LEVEL = 6;

/** Distances are in radians. */
const START = {
  cratons: 14,
  /** The radii suit this share of continent, and are scaled to any other. */
  cratonRadius: [0.28, 0.5],
  cratonsCover: 0.37,
  outlierDistance: [1.8, 2.9],
  /** How many of the outliers, on average, head for the supercontinent and raise old ranges on it. */
  dockers: 0.6,
  /** The share of the borders between cratons that are old ranges. */
  oldSutureShare: 0.3,
  backArcBasins: 5,
  backArcRadius: [0.14, 0.27],
  /** How far rifts and sutures wander from great circles. */
  borderWarp: 0.075,
  continentKmPerMyr: [24, 42],
  outlierKmPerMyr: [8, 34],
  oceanKmPerMyr: [35, 55],
  spin: [-0.45, 0.45],
} as const;

export interface Pangaea {
  /** Each plate's angular velocity in radians per Myr. The ocean's plates come first. */
  eulers: Vector[];
  plate: Uint8Array;
  continental: Uint8Array;
  /** The strength of the ranges that were raised when the cratons docked. */
  suture: Float32Array;
  /** Noise that will bend the rifts, and the edges of the blocks that break off coasts. */
  flaws: Record<"rift" | "block", Float32Array>;
}

interface Disc {
  centre: Vector;
  radius: number;
}

interface Craton extends Disc {
  /** 0 for the supercontinent, and from 1 for the outliers. */
  continent: number;
}

function displace(xyz: Float32Array, [alongX, alongY, alongZ]: Float32Array[]): Float32Array {
  const points = new Float32Array(xyz.length);
  for (let cell = 1; cell < alongX.length; cell++) {
    const x = xyz[3 * cell] + START.borderWarp * alongX[cell];
    const y = xyz[3 * cell + 1] + START.borderWarp * alongY[cell];
    const z = xyz[3 * cell + 2] + START.borderWarp * alongZ[cell];
    const shrink = 1 / Math.sqrt(x * x + y * y + z * z);
    points[3 * cell] = x * shrink;
    points[3 * cell + 1] = y * shrink;
    points[3 * cell + 2] = z * shrink;
  }
  return points;
}

function claimPoints(points: Float32Array, { centre, radius }: Disc, index: number, depth: Float32Array, disc: Uint8Array): void {
  const [x, y, z] = centre;
  for (let cell = 1; cell < depth.length; cell++) {
    const inside = radius - Math.sqrt(2.00001 - 2 * dotAt(points, cell, x, y, z));
    if (inside <= depth[cell]) continue;
    depth[cell] = inside;
    disc[cell] = index;
  }
}

/** For each point, the disc that it lies deepest inside, and how deep. */
function deepestDisc(points: Float32Array, discs: readonly Disc[]): { depth: Float32Array; disc: Uint8Array } {
  const depth = new Float32Array(points.length / 3).fill(-4);
  const disc = new Uint8Array(depth.length);
  discs.forEach(({ centre, radius }, index) => claimPoints(points, { centre, radius }, index, depth, disc));
  return { depth, disc };
}

function nearestSeed(points: Float32Array, seeds: readonly Vector[]): Uint8Array {
  const discs = seeds.map((centre) => ({ centre, radius: 0 }));
  return deepestDisc(points, discs).disc;
}

/** Each craton docks against an earlier one. Of two berths it takes the one nearer the core, or the continent grows in strings. */
function dockCratons(random: Random, core: Vector, count: number, size: number): Disc[] {
  const cratons = [{ centre: core, radius: size * START.cratonRadius[count > 3 ? 1 : 0] }];
  const findBerth = (tries = 20): Disc => {
    const host = randomItem(random, cratons);
    const radius = size * between(random, START.cratonRadius);
    const centre = unit(add(host.centre, randomTangent(random, host.centre), 0.75 * (host.radius + radius)));
    const hasRoom = (other: Disc): boolean => Math.sqrt(2 - 2 * dot(centre, other.centre)) > 0.55 * (other.radius + radius);
    return tries === 0 || cratons.every(hasRoom) ? { centre, radius } : findBerth(tries - 1);
  };
  while (cratons.length < count) cratons.push(highest([findBerth(), findBerth()], ({ centre }) => dot(centre, core)));
  return cratons;
}

/** The supercontinent keeps off the poles, so that most of the land ends where it can be green. */
function placeCores(random: Random, outliers: number): Vector[] {
  const [x, y, z] = randomDirection(random);
  const middle = unit([x, y, 0.4 * z]);
  const outlier = (): Vector => {
    const distance = between(random, START.outlierDistance);
    return add(scale(middle, cos(distance)), randomTangent(random, middle), sin(distance));
  };
  return [middle, ...scatter(outlier, outliers, 4)];
}

function gatherCratons(random: Random, cores: Vector[], share: number): Craton[] {
  const size = Math.sqrt(share / START.cratonsCover);
  const outlying = cores.slice(1).map(() => Math.max(1, Math.floor(between(random, [2.5, 5.4]) / Math.sqrt(cores.length - 1))));
  const counts = [outlying.reduce((left, count) => left - count, START.cratons), ...outlying];
  return cores.flatMap((core, continent) =>
    dockCratons(random, core, counts[continent], size).map((disc) => ({ ...disc, continent })),
  );
}

function oldSutures(mesh: Mesh, salt: number, cratonOf: Uint8Array, continental: Uint8Array): Float32Array {
  const suture = new Float32Array(mesh.count + 1);
  for (const cell of borderCells(mesh, cratonOf)) {
    for (let slot = 6 * cell; slot < 6 * cell + 6 && continental[cell]; slot++) {
      const other = cratonOf[mesh.neighbours[slot]];
      const luck = chance(salt, cratonOf[cell] * START.cratons + other) / START.oldSutureShare;
      if (other > cratonOf[cell] && luck < 1) suture[cell] = 0.5 + luck;
    }
  }
  return suture;
}

function launchPlates(random: Random, { vigour }: Character, cores: Vector[], seaSeeds: Vector[], landSeeds: Vector[]): Vector[] {
  const launch = (seed: Vector, origin: Vector, speeds: readonly [number, number], wander: number): Vector => {
    const heading = add(awayFrom(origin, seed), randomTangent(random, seed), wander);
    return eulerVector(seed, heading, vigour * between(random, speeds), between(random, START.spin));
  };
  const [middle, ...outliers] = cores;
  const antipode = scale(middle, -1);
  // The outer pieces go fastest, or the inner ones would stay jammed against them.
  const haste = (seed: Vector): number => clamp(1.6 * Math.sqrt(2 - 2 * dot(seed, middle)), 0.3, 1.4);
  return [
    ...seaSeeds.map((seed) => launch(seed, antipode, START.oceanKmPerMyr, 0.5)),
    ...landSeeds.map((seed) =>
      scale(launch(seed, middle, START.continentKmPerMyr, 1.1 / Math.sqrt(landSeeds.length)), haste(seed)),
    ),
    ...outliers.map((seed) =>
      launch(seed, random() < START.dockers / outliers.length ? antipode : middle, START.outlierKmPerMyr, 1),
    ),
  ];
}

export function* assemblePangaea(meshes: readonly Mesh[], character: Character, random: Random): Steps<Pangaea> {
  const mesh = meshes[DRIFT_LEVEL];
  const { oceanPlates, firstPieces, startingContinent } = character;
  const cores = placeCores(random, character.outliers);
  const cratons = gatherCratons(random, cores, startingContinent);
  const warp: Float32Array[] = [];
  while (warp.length < 3) {
    warp.push(fractalField(meshes, DRIFT_LEVEL, random, { from: 2, to: 6, gain: 0.48 }));
    yield;
  }
  const warped = displace(mesh.xyz, warp);
  yield;
  const { depth, disc: cratonOf } = deepestDisc(warped, cratons);
  yield;
  const edge = valueAtRank(rankField(depth, -2, 1), 1 - startingContinent);
  const continental = marksOver(depth, edge);
  const anyPlace = (suits: (cell: number) => boolean): Vector => {
    for (;;) {
      const cell = 1 + Math.floor(random() * mesh.count);
      if (suits(cell)) return pointAt(mesh.xyz, cell);
    }
  };
  const isCore = (cell: number): boolean => continental[cell] === 1 && cratons[cratonOf[cell]].continent === 0;
  const landSeeds = scatter(() => anyPlace(isCore), firstPieces, 4);
  const seaSeeds = scatter(() => anyPlace((cell) => !continental[cell]), oceanPlates, 6);
  const coast = borderCells(mesh, continental);
  const basins = Array.from({ length: START.backArcBasins }, () => ({
    centre: pointAt(mesh.xyz, randomItem(random, coast)),
    radius: between(random, START.backArcRadius),
  }));
  yield;
  const [landPlate, seaPlate] = [nearestSeed(warped, landSeeds), nearestSeed(warped, seaSeeds)];
  yield;
  const basinDepth = deepestDisc(mesh.xyz, basins).depth;
  const plate = seaPlate.map((own, cell) => {
    if (!continental[cell] && basinDepth[cell] <= 0) return own;
    const { continent } = cratons[cratonOf[cell]];
    return oceanPlates + (continent === 0 ? landPlate[cell] : firstPieces + continent - 1);
  });
  yield;
  const suture = oldSutures(mesh, randomSalt(random), cratonOf, continental);
  const flaws = {
    rift: fractalField(meshes, DRIFT_LEVEL, random, { from: 2, to: 5, gain: 0.45 }),
    block: fractalField(meshes, DRIFT_LEVEL, random, { from: 3, to: 5, gain: 0.4 }),
  };
  return { eulers: launchPlates(random, character, cores, seaSeeds, landSeeds), plate, continental, suture, flaws };
}
