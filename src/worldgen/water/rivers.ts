// Rivers and lakes from relief and rain: runs the stages in turn and writes their results to the cells.
import type { Terrain } from "../../components/terrain.js";
import { DRY, LAKE, type LakeRecord, type WaterBudget } from "../../components/water.js";
import type { Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import { drainLand, type Streams } from "./drain.js";
import type { Drainage } from "./flood.js";
import { type Flow, routeFlow } from "./flow.js";
import { measureInland } from "./inland.js";
import { type Land, surveyLand } from "./land.js";
import { findPools, type Pool } from "./pools.js";
import { fillSink } from "./sinks.js";
import { soakFlats } from "./wetlands.js";

function sinksOf({ order, receiver }: Drainage): number[] {
  const sinks: number[] = [];
  for (let at = 0; at < order.length; at++) if (receiver[order[at]] === 0) sinks.push(order[at]);
  return sinks;
}

function writeCells({ drainage: { order, receiver }, levelM, bedM }: Streams, { flowM3s }: Flow, terrain: Terrain): void {
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    terrain.elevationM[cell] = bedM[cell];
    terrain.surfaceM[cell] = levelM[cell];
    terrain.water[cell] = levelM[cell] > bedM[cell] ? LAKE : DRY;
    terrain.downstream[cell] = receiver[cell];
    terrain.dischargeM3s[cell] = flowM3s[cell];
  }
}

function sumBudget({ runoffM3s, sea }: Land, { order, receiver }: Drainage, flow: Flow): WaterBudget {
  let [allM3s, seaM3s, sunkM3s] = [0, 0, 0];
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    allM3s += runoffM3s[cell];
    if (receiver[cell] === 0) sunkM3s += flow.flowM3s[cell];
    else if (sea[receiver[cell]] !== 0) seaM3s += flow.flowM3s[cell];
  }
  return {
    runoffM3s: allM3s,
    toOceanM3s: seaM3s,
    fromChannelsM3s: flow.channelLossM3s,
    fromLakesM3s: flow.poolLossM3s + sunkM3s,
  };
}

function recordLake({ exit, areaKm2, depthM, inflowM3s }: Pool, terrain: Terrain): LakeRecord {
  const isSalt = terrain.downstream[exit] === 0;
  const outflowM3s = isSalt ? 0 : terrain.dischargeM3s[exit];
  return { cell: exit, areaKm2: Math.round(areaKm2), surfaceM: terrain.surfaceM[exit], depthM, isSalt, inflowM3s, outflowM3s };
}

export function* runWater(state: PlanetState): Steps {
  const { Terrain } = state.components;
  const land = yield* surveyLand(state);
  const streams = yield* drainLand(land);
  const { drainage, levelM } = streams;
  const { flowM3s } = routeFlow(land, drainage, findPools(land, drainage, levelM));
  yield;
  for (const sink of sinksOf(drainage)) fillSink(land, streams, sink, flowM3s[sink], Terrain.saltPan);
  yield;
  const lakes = findPools(land, drainage, levelM);
  const flow = routeFlow(land, drainage, lakes);
  writeCells(streams, flow, Terrain);
  state.stores.water.lakes = lakes.list
    .map((pool) => recordLake(pool, Terrain))
    .sort((one, other) => other.areaKm2 - one.areaKm2);
  state.stores.water.budget = sumBudget(land, drainage, flow);
  yield;
  soakFlats(land, state.components, drainage.order);
  yield;
  measureInland(land, drainage, Terrain.oceanKm);
}
