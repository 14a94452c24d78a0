// A probe is a point on the planet, the cells around it, and what has been read there. It is moved rather than made anew.
import { DRY } from "../components/water.js";
import { saltOf } from "../math/hash.js";
import { smoothstep } from "../math/scalar.js";
import { nearestCell } from "../sphere/grid.js";
import { createTriangle, findTriangle, type Triangle } from "../sphere/locate.js";
import { RADIUS_M } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { createNoisePoint, type NoisePoint } from "./noise.js";

/** No land lies where the dry cells weigh less than this, so there the water's cells may count. */
const LEAST_LAND_SHARE = 0.15;

export interface Probe {
  readonly state: PlanetState;
  readonly point: NoisePoint;
  /** The mean distance between cells. */
  readonly cellSpacingM: number;
  /** The nearest cell comes first. */
  readonly triangle: Triangle;
  /** The weights of the same cells for climate and life: near land, only the dry ones count. */
  readonly lifeWeights: Float64Array;
}

export function createProbe(state: PlanetState): Probe {
  return {
    state,
    point: createNoisePoint(saltOf(state.settings.seed, "ground")),
    cellSpacingM: state.grid.spacing * RADIUS_M,
    triangle: createTriangle(),
    lifeWeights: new Float64Array(3),
  };
}

/** Moves a point to where a vector of any length points. */
export function aim(point: NoisePoint, x: number, y: number, z: number, spacingM: number): void {
  const shrink = 1 / Math.sqrt(x * x + y * y + z * z);
  point.x = x * shrink;
  point.y = y * shrink;
  point.z = z * shrink;
  point.spacingM = spacingM;
}

/** Finds the cells around the probe's point. */
export function findCells({ state, point, triangle, lifeWeights }: Probe): void {
  const { x, y, z } = point;
  findTriangle(state.grid, nearestCell(state.grid, x, y, z), x, y, z, triangle);
  const { cells, weights } = triangle;
  const { water } = state.components.Terrain;
  let landShare = 0;
  for (let corner = 0; corner < 3; corner++) if (water[cells[corner]] === DRY) landShare += weights[corner];
  const waterCounts = smoothstep(LEAST_LAND_SHARE, 0, landShare);
  const total = landShare + (1 - landShare) * waterCounts;
  for (let corner = 0; corner < 3; corner++) {
    lifeWeights[corner] = (Math.max(0, weights[corner]) * (water[cells[corner]] === DRY ? 1 : waterCounts)) / total;
  }
}

/** The cell that gives the probe most of its life. */
export function homeCell({ triangle: { cells }, lifeWeights }: Probe): number {
  return cells[lifeWeights.indexOf(Math.max(lifeWeights[0], lifeWeights[1], lifeWeights[2]))];
}

/** The twelve normals at the probe, from a column of tenths. */
export function monthsAt({ triangle: { cells }, lifeWeights }: Probe, tenths: Int16Array | Uint16Array, offset = 0): number[] {
  const months = new Array<number>(12);
  for (let month = 0; month < 12; month++) {
    let blended = 10 * offset;
    for (let corner = 0; corner < 3; corner++) blended += lifeWeights[corner] * tenths[12 * cells[corner] + month];
    months[month] = Math.round(blended) / 10 + 0;
  }
  return months;
}
