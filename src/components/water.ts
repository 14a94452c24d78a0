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
  /** The mean flow out of the cell. */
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

export type WaterStore = { lakes: { cell: number; areaKm2: number; surfaceM: number; isSalt: boolean }[] };

export const createWaterStore = (): WaterStore => ({ lakes: [] });
