// The Terrain component of a cell: its height, with the crust beneath and the water on it.
import { type CrustColumns, createCrustColumns } from "./crust.js";
import { createWaterColumns, type WaterColumns } from "./water.js";

/** A cell's relief, crust and water. */
export type Terrain = CrustColumns &
  WaterColumns & {
    /** The ground or the seabed, over sea level. */
    elevationM: Int16Array;
  };

export function createTerrain(size: number): Terrain {
  return { elevationM: new Int16Array(size), ...createCrustColumns(size), ...createWaterColumns(size) };
}
