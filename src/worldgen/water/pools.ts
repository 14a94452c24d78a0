// Pools: stretches of a stream where its level stands over the ground.
import type { Drainage } from "./flood.js";
import type { Land } from "./land.js";

export interface Pool {
  /** The cell that the rest drain through. */
  exit: number;
  bottom: number;
  /** At the bottom. */
  depthM: number;
  areaKm2: number;
  /** What it loses by being water and not ground. */
  thirstM3s: number;
  /** All that reaches it, which `routeFlow` fills in. */
  inflowM3s: number;
}

export interface Pools {
  list: Pool[];
  /** For each cell, 1 + its pool's index, or 0. */
  poolOf: Int32Array;
}

function floodedCells(order: Int32Array, heightM: Float32Array, levelM: Float32Array): number[] {
  const flooded: number[] = [];
  for (let at = 0; at < order.length; at++) if (levelM[order[at]] > heightM[order[at]]) flooded.push(order[at]);
  return flooded;
}

export function findPools(land: Land, { order, receiver }: Drainage, levelM: Float32Array): Pools {
  const list: Pool[] = [];
  const poolOf = new Int32Array(levelM.length);
  floodedCells(order, land.heightM, levelM).forEach((cell) => {
    const depthM = levelM[cell] - land.heightM[cell];
    const below = receiver[cell];
    const joins = poolOf[below] !== 0 && levelM[below] === levelM[cell];
    poolOf[cell] = joins
      ? poolOf[below]
      : list.push({ exit: cell, bottom: cell, depthM, areaKm2: 0, thirstM3s: 0, inflowM3s: 0 });
    const pool = list[poolOf[cell] - 1];
    pool.areaKm2 += land.grid.areaKm2[cell];
    pool.thirstM3s += land.thirstM3s[cell];
    if (depthM <= pool.depthM) return;
    pool.depthM = depthM;
    pool.bottom = cell;
  });
  return { list, poolOf };
}
