// Seas, lakes and rivers on the cells.

/** What covers a cell, in the order that `Terrain.water` counts them. */
export const WATERS = ["none", "lake", "ocean"] as const;
export const DRY = 0;
export const LAKE = 1;
export const OCEAN = 2;

export type WaterColumns = {
  /** An index into `WATERS`. */
  water: Uint8Array;
  /** The level of the water, else of the ground. */
  surfaceM: Int16Array;
  /** The neighbour that this cell drains to, or 0. */
  downstream: Int32Array;
  /** The mean flow out of the cell. At the bottom of a closed basin it is the flow that ends there. */
  dischargeM3s: Float32Array;
  /** The share of the cell that is wetland, out of 255. */
  wetland: Uint8Array;
  /** The share under salt crust, out of 255. */
  saltPan: Uint8Array;
  /** The distance to the ocean, up to 2,000 km. */
  oceanKm: Uint16Array;
};

export function createWaterColumns(size: number): WaterColumns {
  return {
    water: new Uint8Array(size),
    surfaceM: new Int16Array(size),
    downstream: new Int32Array(size),
    dischargeM3s: new Float32Array(size),
    wetland: new Uint8Array(size),
    saltPan: new Uint8Array(size),
    oceanKm: new Uint16Array(size),
  };
}

export type LakeRecord = {
  /** Its outlet, or its deepest part if it has none. */
  cell: number;
  /** The area of its cells. */
  areaKm2: number;
  surfaceM: number;
  /** At its deepest. */
  depthM: number;
  /** Whether it has no outlet. */
  isSalt: boolean;
  /** What its basin yields. The lake evaporates all that does not flow out. */
  inflowM3s: number;
  outflowM3s: number;
};

/** The runoff of all the land, and the three ways in which it leaves, which add up to it. */
export type WaterBudget = {
  runoffM3s: number;
  toOceanM3s: number;
  /** Evaporation from rivers and their floodplains. */
  fromChannelsM3s: number;
  /** Evaporation from lakes and salt pans. */
  fromLakesM3s: number;
};

export type WaterStore = { lakes: LakeRecord[]; budget: WaterBudget };

export function createWaterStore(): WaterStore {
  return { lakes: [], budget: { runoffM3s: 0, toOceanM3s: 0, fromChannelsM3s: 0, fromLakesM3s: 0 } };
}
