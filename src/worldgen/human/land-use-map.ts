// Reads a host's map of land use onto the cells, in place of the model's.
import type { Raster } from "../../catalogue/settings/raster.js";
import { DRY } from "../../components/water.js";
import { inSpans, type Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import { sampleMap } from "../climate/measured.js";

/** Overwrites a column of shares on dry land, wherever the map has data. */
export function readLandUseMap({ grid, components }: PlanetState, map: Raster<"farmed">, shares: Uint8Array): Steps {
  const maps = { width: map.width, height: map.height, values: map.farmed };
  return inSpans(grid.count, (first, end) => {
    for (let cell = first; cell < end; cell++) {
      const share = components.Terrain.water[cell] === DRY ? sampleMap(maps, 0, grid, cell) : NaN;
      if (!Number.isNaN(share)) shares[cell] = Math.round(255 * share);
    }
  });
}
