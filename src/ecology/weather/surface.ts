// What past weather has left at a place: snow, ice, water in the soil and in the rivers. It is replayed, and never stored.
import { MINUTES_A_DAY } from "../../math/calendar.js";
import { bump, clamp01, linearStep, mix, smoothstep, wrap } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import { insolationTableOf, monthlyDemandMm } from "../evaporation.js";
import { airAt } from "./air.js";
import { type Bucket, createBucket, passMonth, soilShareOf } from "./bucket.js";
import { anomalyNow, type Locality, monthsAtDay, normalTemperatureC } from "./locality.js";
import { anomalyAt, droughtOf, dryness, rainFactorOf, spellsOf, warmth, warmthSpreadC, wetness } from "./spells.js";

const SURFACE = {
  /** The months that are replayed. */
  memoryMonths: 14,
  /** The snow, as water, that hides the ground, and the centimetres of depth for each millimetre. */
  coveringMm: 14,
  depthCmPerMm: 0.4,
  /** Fresh snow is looked for at these intervals, and has settled or melted after this many. */
  freshMinutes: 360,
  freshSteps: 8,
  /** No snow falls in a season warmer than this. */
  snowlessC: 11,
  /** Fresh water follows the air of this many months ago. It starts to freeze at the first mean, and is shut at the second. */
  iceLagMonths: 0.4,
  freezingC: [0, -5],
  /** Ice that no summer melts gathers until it shuts the water, between these means of the warmest month. */
  lastingIceC: [1, -1],
  /** The share of a river's flow that comes steadily from groundwater and from far upstream. */
  baseFlow: 0.35,
} as const;

/** What the weather has left on the ground. */
export interface Surface {
  /** The share of open ground under snow, and the snow's depth. */
  lyingSnow: number;
  snowDepthCm: number;
  /** How far ice has spread over fresh water, from 0 to 1. */
  frozen: number;
  /** From 0, parched, to 1, soaked. */
  soilMoisture: number;
  /** The flow of local rivers over their yearly mean. */
  riverFlow: number;
  /** How far the last months have been drier than usual: 0 in ordinary times, and at most 1. */
  drought: number;
}

/** The bucket at the end of a month, and with `isNormal` that of a year without spells. `onMonth` sees each month pass. */
function replay(
  state: PlanetState,
  locality: Locality,
  last: number,
  isNormal: boolean,
  onMonth?: (bucket: Bucket) => void,
): Bucket {
  const [spells, insolation, bucket] = [spellsOf(state), insolationTableOf(state), createBucket()];
  const spreadC = warmthSpreadC(locality.seasonsC);
  for (let month = last - SURFACE.memoryMonths; month <= last; month++) {
    const ofYear = wrap(month, 12);
    const temperatureC =
      locality.temperatureC[ofYear] + (isNormal ? 0 : spreadC * anomalyAt(spells, locality.nodes, warmth, month));
    const factor = isNormal ? 1 : rainFactorOf(anomalyAt(spells, locality.nodes, wetness, month), locality.yearlyRainMm);
    const demandMm = monthlyDemandMm(insolation, locality.lat, ofYear, temperatureC);
    passMonth(bucket, temperatureC, factor * locality.precipitationMm[ofYear], demandMm);
    onMonth?.(bucket);
  }
  return bucket;
}

function freshSnowMm(state: PlanetState, locality: Locality, minutes: number): number {
  const steps = minutes / SURFACE.freshMinutes;
  let snowMm = 0;
  for (let step = Math.floor(steps); step > steps - SURFACE.freshSteps; step--) {
    const { temperatureC, precipitationMmPerHour } = airAt(state, locality, step * SURFACE.freshMinutes);
    const lying = Math.min(1, 2 * (steps - step)) * bump((steps - step) / SURFACE.freshSteps);
    snowMm += (lying * linearStep(1, -1, temperatureC) * precipitationMmPerHour * SURFACE.freshMinutes) / 60;
  }
  return snowMm;
}

export function surfaceAt(state: PlanetState, locality: Locality, minutes: number): Surface {
  const spells = spellsOf(state);
  const months = monthsAtDay(minutes / MINUTES_A_DAY);
  const month = Math.floor(months);
  const [opening, closing] = [replay(state, locality, month - 1, false), replay(state, locality, month, false)];
  const now = (read: (bucket: Bucket) => number): number => mix(read(opening), read(closing), months - month);
  const flowsMm: number[] = [];
  replay(state, locality, 11, true, ({ riverMm }) => flowsMm.push(riverMm));
  const meanFlowMm = flowsMm.slice(-12).reduce((sum, flowMm) => sum + flowMm) / 12;
  const airC = (at: number): number =>
    normalTemperatureC(locality, at) + warmthSpreadC(locality.seasonsC) * anomalyNow(spells, locality.nodes, warmth, at);
  const keeping = linearStep(SURFACE.snowlessC, 0, airC(months));
  const snowMm = now((bucket) => bucket.snowMm) + (keeping > 0 ? keeping * freshSnowMm(state, locality, minutes) : 0);
  return {
    lyingSnow: clamp01(snowMm / SURFACE.coveringMm),
    snowDepthCm: SURFACE.depthCmPerMm * snowMm,
    frozen: Math.max(
      smoothstep(...SURFACE.freezingC, airC(months - SURFACE.iceLagMonths)),
      smoothstep(...SURFACE.lastingIceC, Math.max(...locality.temperatureC)),
    ),
    soilMoisture: now(soilShareOf),
    riverFlow: mix(now(({ riverMm }) => riverMm) / Math.max(0.1, meanFlowMm), 1, SURFACE.baseFlow),
    drought: locality.yearlyRainMm > 0 ? droughtOf(anomalyAt(spells, locality.nodes, dryness, month)) : 0,
  };
}
