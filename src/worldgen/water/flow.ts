// Gathers the runoff downstream, less what evaporates from channels and lakes on the way.
import type { Drainage } from "./flood.js";
import type { Land } from "./land.js";
import type { Pools } from "./pools.js";

/** A river and its floodplain are this many kilometres wide for each root of its flow in m³/s. */
const WETTED_KM = 0.08;

export interface Flow {
  /** What leaves each cell. At a sink it is what arrives. */
  flowM3s: Float32Array;
  /** The sums of what the channels lose, and the pools that spill. */
  channelLossM3s: number;
  poolLossM3s: number;
}

/** With `pools`, each pays for its evaporation at its exit and has its inflow recorded. */
export function routeFlow(land: Land, { order, receiver }: Drainage, pools?: Pools): Flow {
  const flowM3s = land.runoffM3s.slice();
  let channelLossM3s = 0;
  let poolLossM3s = 0;
  for (let at = order.length - 1; at >= 0; at--) {
    const cell = order[at];
    const below = receiver[cell];
    const arrivingM3s = flowM3s[cell];
    const inPool = pools === undefined ? 0 : pools.poolOf[cell];
    let lostM3s = 0;
    if (inPool !== 0) {
      const pool = pools!.list[inPool - 1];
      if (pool.exit === cell) pool.inflowM3s = arrivingM3s;
      if (pool.exit === cell && below !== 0) lostM3s = Math.min(arrivingM3s, pool.thirstM3s);
      poolLossM3s += lostM3s;
    } else if (below !== 0) {
      const wettedShare = (WETTED_KM * Math.sqrt(arrivingM3s)) / land.spacingKm;
      lostM3s = Math.min(arrivingM3s, Math.min(1, wettedShare) * land.thirstM3s[cell]);
      channelLossM3s += lostM3s;
    }
    flowM3s[cell] = arrivingM3s - lostM3s;
    if (below !== 0 && land.sea[below] === 0) flowM3s[below] += flowM3s[cell];
  }
  return { flowM3s, channelLossM3s, poolLossM3s };
}
