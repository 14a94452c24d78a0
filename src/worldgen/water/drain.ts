// Decides which hollows are cut open, which hold lakes and which never spill, and so where every stream runs.
import type { Steps } from "../../math/steps.js";
import { type Drainage, findShores, flood } from "./flood.js";
import { routeFlow } from "./flow.js";
import { createBends, gradeStreams } from "./grade.js";
import type { Land } from "./land.js";
import { findPools, type Pool, type Pools } from "./pools.js";

const BASIN = {
  /** A pool shallower than this silts up. */
  leastDepthM: 12,
  /** So does one that is no deeper than this share of the roughness around it, unless it is this wide: it is a valley that the grid has pinched. */
  pinchedDepth: 1,
  pinchedKm2: 9000,
  /** Closing a basin shows the lesser ones inside it, so the search is repeated, up to this many times. */
  mostRounds: 3,
  /** A closed basin opens again if it gets this many times what it could evaporate. */
  overfill: 1.3,
};

export interface Streams {
  drainage: Drainage;
  /** The level of the water in each land cell. */
  levelM: Float32Array;
  /** The land's own `heightM`, now that gorges are cut and shallow pools have silted up. */
  bedM: Float32Array;
}

function holdsWater({ ice, roughnessM }: Land, { bottom, depthM, areaKm2 }: Pool): boolean {
  if (depthM < BASIN.leastDepthM || ice[bottom] > 127) return false;
  return areaKm2 >= BASIN.pinchedKm2 || depthM > BASIN.pinchedDepth * roughnessM[bottom];
}

const driesUp = ({ inflowM3s, thirstM3s }: Pool): boolean => inflowM3s < thirstM3s;

/** The pools that are true basins. */
function findBasins(land: Land, drainage: Drainage, levelM: Float32Array): Pools {
  const pools = findPools(land, drainage, levelM);
  const isBasin = pools.list.map((pool) => holdsWater(land, pool));
  keepPools(drainage, pools, isBasin);
  return pools;
}

function keepPools({ order }: Drainage, { poolOf }: Pools, isKept: boolean[]): void {
  for (let at = 0; at < order.length; at++) {
    if (poolOf[order[at]] !== 0 && !isKept[poolOf[order[at]] - 1]) poolOf[order[at]] = 0;
  }
}

function settleBed({ heightM }: Land, { order }: Drainage, levelM: Float32Array, { poolOf }: Pools): void {
  for (let at = 0; at < order.length; at++) if (poolOf[order[at]] === 0) heightM[order[at]] = levelM[order[at]];
}

function finishStreams(land: Land, drainage: Drainage, levelM: Float32Array, basins: Pools): Streams {
  keepPools(
    drainage,
    basins,
    basins.list.map((pool) => !driesUp(pool)),
  );
  settleBed(land, drainage, levelM, basins);
  return { drainage, levelM, bedM: land.heightM };
}

/** Streams whose pools all spill. The basins that never do end in sinks, which are still dry. */
export function* drainLand(land: Land): Steps<Streams> {
  const bends = createBends(land.grid.count);
  const shores = findShores(land.grid, land.sea);
  let closed: Pool[] = [];
  const reopened = new Set<number>();
  for (let round = 1; ; round++) {
    const drainage = flood(
      shores,
      land.floorM,
      closed.map(({ bottom }) => bottom),
    );
    yield;
    const levelM = gradeStreams(land, drainage, routeFlow(land, drainage).flowM3s, bends);
    yield;
    const basins = findBasins(land, drainage, levelM);
    const { flowM3s } = routeFlow(land, drainage, basins);
    yield round / (BASIN.mostRounds + 2);
    // A closed basin can draw in its neighbours' rivers, and then it spills after all.
    const spilling = closed.filter(({ bottom, thirstM3s }) => flowM3s[bottom] > BASIN.overfill * thirstM3s);
    for (const { bottom } of spilling) reopened.add(bottom);
    const closing =
      round >= BASIN.mostRounds ? [] : basins.list.filter((pool) => basins.poolOf[pool.exit] !== 0 && driesUp(pool));
    if (spilling.length + closing.length === 0) return finishStreams(land, drainage, levelM, basins);
    closed = closed.concat(closing).filter(({ bottom }) => !reopened.has(bottom));
  }
}
