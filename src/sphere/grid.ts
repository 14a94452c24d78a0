// A planet's own mesh, with what is derived from it once: each cell's place and area, and a way to find cells.
import { inSpans, type Steps } from "../math/steps.js";
import { type Mesh } from "./icosphere.js";
import { buildLocator, cellNear, type Locator, walkTo } from "./locate.js";
import { latitudeOf, longitudeOf, RADIUS_KM } from "./place.js";

/** The cells of a planet, with each one's latitude, longitude and area. */
export interface Grid extends Mesh {
  readonly lat: Float32Array;
  readonly lon: Float32Array;
  readonly areaKm2: Float32Array;
  readonly locator: Locator;
}

/** A cell owns a third of each triangle around it. Each is measured once, from its lowest corner. */
function shareTriangles({ xyz, neighbours }: Mesh, areaKm2: Float32Array, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    const x = xyz[3 * cell];
    const y = xyz[3 * cell + 1];
    const z = xyz[3 * cell + 2];
    for (let slot = 0; slot < 6; slot++) {
      const left = neighbours[6 * cell + slot];
      const right = neighbours[6 * cell + (slot === 5 ? 0 : slot + 1)];
      if (left < cell || right < cell) continue;
      const ax = xyz[3 * left];
      const ay = xyz[3 * left + 1];
      const az = xyz[3 * left + 2];
      const bx = xyz[3 * right];
      const by = xyz[3 * right + 1];
      const bz = xyz[3 * right + 2];
      // The solid angle of Van Oosterom and Strackee (1983), which is small enough to equal its tangent.
      const volume = x * (ay * bz - az * by) + y * (az * bx - ax * bz) + z * (ax * by - ay * bx);
      const spread = 1 + x * (ax + bx) + y * (ay + by) + z * (az + bz) + ax * bx + ay * by + az * bz;
      const thirdKm2 = (2 * RADIUS_KM * RADIUS_KM * volume) / (3 * spread);
      areaKm2[cell] += thirdKm2;
      areaKm2[left] += thirdKm2;
      areaKm2[right] += thirdKm2;
    }
  }
}

function placeCells({ xyz }: Mesh, lat: Float32Array, lon: Float32Array, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    lat[cell] = latitudeOf(xyz[3 * cell], xyz[3 * cell + 1], xyz[3 * cell + 2]);
    lon[cell] = longitudeOf(xyz[3 * cell], xyz[3 * cell + 1]);
  }
}

export function* buildGrid(mesh: Mesh): Steps<Grid> {
  const [lat, lon, areaKm2] = [0, 1, 2].map(() => new Float32Array(mesh.count + 1));
  yield* inSpans(mesh.count, (first, end) => placeCells(mesh, lat, lon, first, end));
  yield* inSpans(mesh.count, (first, end) => shareTriangles(mesh, areaKm2, first, end));
  return { ...mesh, lat, lon, areaKm2, locator: buildLocator(mesh, Math.min(64, 1 << (mesh.level - 1))) };
}

/** The cell nearest to a unit vector. */
export const nearestCell = (grid: Grid, x: number, y: number, z: number): number =>
  walkTo(grid, cellNear(grid.locator, x, y, z), x, y, z);
