// The ground of one patch, surveyed onto small grids. Objects are placed on it, games draw it, and a touched patch saves it.

/** Nodes along each edge of a patch's fine grids. Index = row × GROUND_NODES + column; neighbours share their edge nodes. */
export const GROUND_NODES = 17;
/** The same for its grid of biome weights. */
export const BLEND_NODES = 5;
/** The distances in its grids stop at this. */
export const DISTANCE_LIMIT_M = 32;

export type PondRecord = {
  /** Its middle, in the patch's own coordinates: outside 0 to 1 if it belongs to a neighbour and only reaches in. */
  across: number;
  along: number;
  /** The key of the patch that holds its middle. A patch holds one at most. */
  home: number;
  /** Its mean radius and greatest depth when full. */
  radiusM: number;
  depthM: number;
};

/**
 * Flat fields that a save holds as they are. Every grid is smooth enough to interpolate.
 * A distance is to the edge of something, negative inside it, and stops at ±32 m. A share runs from 0 to 1.
 */
export type PatchGround = {
  heightM: Float32Array;
  /** The distance to the sea, a lake or a river. */
  shoreM: Float32Array;
  /** The distance to a pond when it is full. */
  pondM: Float32Array;
  /** The signed offset from the middle of a brook, and its half-width, which is 0 or less where there is none. */
  brookOffsetM: Float32Array;
  brookHalfWidthM: Float32Array;
  /** The same for a game trail. */
  trailOffsetM: Float32Array;
  trailHalfWidthM: Float32Array;
  /** The same for a road. */
  roadOffsetM: Float32Array;
  roadHalfWidthM: Float32Array;
  /** The share that lies in a stand of trees: 0 in a glade. */
  wooded: Float32Array;
  /** From 0 on the driest ground to 1 at standing water, on the scale of a plant's `waterNeed`. */
  wetness: Float32Array;
  rockiness: Float32Array;
  /** The share that is loose sand: beaches, bars and dunes. */
  sand: Float32Array;
  /** The share under the plough today. */
  tilled: Float32Array;
  /** A number from 0 to 255 that is the same all over one field, to choose its crop by. Read it at the nearest node. */
  crop: Uint8Array;
  /** The biomes present, as indices into the biome table. */
  biomes: number[];
  /** For each of those in turn, its weight at every blend node. */
  biomeWeights: Float32Array;
  /** What `shoreM` measures to. */
  shoreKind: "none" | "ocean" | "lake" | "river";
  /** The road's tier, if one passes. */
  roadTier: "none" | "highway" | "branch" | "rugged" | "trail";
  ponds: PondRecord[];
  /** The twelve normals at its middle. */
  temperatureC: number[];
  precipitationMm: number[];
  /** The cells that its life comes from, land ones only unless there are none, and their weights. */
  cells: number[];
  cellWeights: number[];
  /** Its islet as an index into `planet.islets`, or −1. */
  islet: number;
  /** As in a cell's Terrain. */
  rock: number;
  ores: number;
  /** Of its soil, from 0 to 1. */
  fertility: number;
  /** How long ago people last cleared it, or 0 if they never did. No tree is older. */
  clearedYearsAgo: number;
  /** From 0 in wilderness to 1: how thickly people have left ruins here. */
  ruins: number;
  /** From 0 to 1 in the heart of a settlement. */
  settled: number;
};
