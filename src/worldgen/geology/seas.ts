// Tells the seas from the small basins that happen to lie below sea level.
import type { Terrain } from "../../components/terrain.js";
import { DRY, OCEAN } from "../../components/water.js";
import type { Steps } from "../../math/steps.js";
import { connectedPatches } from "../../sphere/fields.js";
import type { Grid } from "../../sphere/grid.js";

/** Water of this size is sea even with no way to the ocean, since straits such as Gibraltar are finer than the cells. */
const LEAST_SEA_KM2 = 200_000;

function markSunken(elevationM: Int16Array): Uint8Array {
  const isSunken = new Uint8Array(elevationM.length);
  for (let cell = 1; cell < elevationM.length; cell++) isSunken[cell] = elevationM[cell] <= 0 ? 1 : 0;
  return isSunken;
}

function sumOver(cells: Int32Array, field: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < cells.length; at++) sum += field[cells[at]];
  return sum;
}

function submerge({ water, surfaceM }: Terrain, cells: Int32Array): void {
  for (let at = 0; at < cells.length; at++) {
    water[cells[at]] = OCEAN;
    surfaceM[cells[at]] = 0;
  }
}

/** Sets `water` and `surfaceM` from the heights. */
export function* floodSeas(grid: Grid, terrain: Terrain): Steps {
  terrain.water.fill(DRY);
  terrain.surfaceM.set(terrain.elevationM);
  const bodies = yield* connectedPatches(grid, markSunken(terrain.elevationM));
  const areasKm2 = bodies.map((cells) => sumOver(cells, grid.areaKm2));
  const leastKm2 = Math.min(
    LEAST_SEA_KM2,
    areasKm2.reduce((largest, km2) => Math.max(largest, km2), 0),
  );
  const seas = bodies.filter((_, body) => areasKm2[body] >= leastKm2);
  for (const cells of seas) submerge(terrain, cells);
}

/** The share of the cells that no water covers. */
export function dryShare({ water }: Terrain): number {
  let dry = 0;
  for (let cell = 1; cell < water.length; cell++) if (water[cell] === DRY) dry++;
  return dry / (water.length - 1);
}
