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

/** The pools as columns, indexed as `poolOf` is: entry 0 stands for the channels. */
interface Ledger {
  poolOf: Int32Array;
  exit: Int32Array;
  thirstM3s: Float64Array;
  /** What reached the last of its cells, which is its exit. */
  inflowM3s: Float64Array;
  /** In the channels, and in all the pools. */
  lossM3s: Float64Array;
}

function carry({ sea, thirstM3s, spacingKm }: Land, { order, receiver }: Drainage, ledger: Ledger, flowM3s: Float32Array): void {
  for (let at = order.length - 1; at >= 0; at--) {
    const cell = order[at];
    const below = receiver[cell];
    const pool = ledger.poolOf[cell];
    const arrivingM3s = (ledger.inflowM3s[pool] = flowM3s[cell]);
    if (below === 0) continue;
    const channelM3s = Math.min(1, (WETTED_KM * Math.sqrt(arrivingM3s)) / spacingKm) * thirstM3s[cell];
    const poolM3s = +(ledger.exit[pool] === cell) * ledger.thirstM3s[pool];
    const lostM3s = Math.min(arrivingM3s, pool === 0 ? channelM3s : poolM3s);
    ledger.lossM3s[pool === 0 ? 0 : 1] += lostM3s;
    flowM3s[cell] = arrivingM3s - lostM3s;
    if (sea[below] === 0) flowM3s[below] += flowM3s[cell];
  }
}

/** With `pools`, each pays for its evaporation at its exit and has its inflow recorded. */
export function routeFlow(land: Land, drainage: Drainage, pools?: Pools): Flow {
  const list = pools?.list ?? [];
  const ledger: Ledger = {
    poolOf: pools?.poolOf ?? new Int32Array(land.sea.length),
    exit: new Int32Array([0, ...list.map(({ exit }) => exit)]),
    thirstM3s: new Float64Array([0, ...list.map(({ thirstM3s }) => thirstM3s)]),
    inflowM3s: new Float64Array(list.length + 1),
    lossM3s: new Float64Array(2),
  };
  const flowM3s = land.runoffM3s.slice();
  carry(land, drainage, ledger, flowM3s);
  list.forEach((pool, index) => (pool.inflowM3s = ledger.inflowM3s[index + 1]));
  return { flowM3s, channelLossM3s: ledger.lossM3s[0], poolLossM3s: ledger.lossM3s[1] };
}
