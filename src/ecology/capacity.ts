// Carrying capacity: how much life a climate can bear, by Liebig's law of the minimum.
import type { CapacityRules } from "../catalogue/settings/life.js";
import type { Climate } from "../components/climate.js";
import { clamp01, linearStep, mix } from "../math/scalar.js";
import type { PlanetState } from "../state.js";

/** A cell with this much lasting ice, out of 255, bears nothing. */
const ICE_BOUND = 128;

/** Life thins out between these means of the hottest month. Earth's hottest is about 39 °C. */
const SCORCHING_C = [42, 55] as const;

const LITTER = {
  /** Fungi reach this share of their capacity on bare ground, and all of it under this much flora. */
  bareShare: 0.5,
  ampleFlora: 0.5,
};

/** How much of each kind of life, each from 0 to 1. */
export interface Abundance {
  flora: number;
  fauna: number;
  funga: number;
  herbivores: number;
  carnivores: number;
}

export const isIcebound = (climate: Climate, cell: number): boolean => climate.ice[cell] >= ICE_BOUND;

/** From 1 where heat sets no limit to 0 where nothing lives through the summer. */
export const heatFitOf = (warmestC: number): number => 1 - linearStep(SCORCHING_C[0], SCORCHING_C[1], warmestC);

/** The mean of a cell's warmest month. */
export function warmestMonthC({ temperatureDeciC }: Climate, cell: number): number {
  let warmest = temperatureDeciC[12 * cell];
  for (let at = 12 * cell + 1; at < 12 * cell + 12; at++) warmest = Math.max(warmest, temperatureDeciC[at]);
  return warmest / 10;
}

/** The mean of the warmest six months in a row. */
export function warmHalfC({ temperatureDeciC }: Climate, cell: number): number {
  const january = 12 * cell;
  let sum = 0;
  let year = 0;
  for (let at = january; at < january + 6; at++) {
    sum += temperatureDeciC[at];
    year += temperatureDeciC[at] + temperatureDeciC[at + 6];
  }
  let warmest = sum;
  for (let at = january; at < january + 6; at++) {
    warmest = Math.max(warmest, sum, year - sum);
    sum += temperatureDeciC[at + 6] - temperatureDeciC[at];
  }
  return warmest / 60;
}

/** Rain over the sum of rain and potential evaporation: 0 with no rain, and 0.5 where the two balance. */
export function moistureOf({ yearlyRainMm, yearlyDemandMm }: Climate, cell: number): number {
  return yearlyRainMm[cell] / Math.max(1, yearlyRainMm[cell] + yearlyDemandMm[cell]);
}

const growthOf = (rules: CapacityRules, warmthC: number, moisture: number): number =>
  Math.min(linearStep(rules.coldLimitC, rules.fullWarmthC, warmthC), moisture / rules.fullMoisture);

/** `warmthC` is the mean of the warmer half of the year, and `warmestC` that of its warmest month. */
export function floraCapacityOf(rules: CapacityRules, warmthC: number, warmestC: number, moisture: number): number {
  return heatFitOf(warmestC) * growthOf(rules, warmthC, moisture);
}

/** Fungi need moisture as plants do, bear more cold, and feed on what the plants drop. */
export function fungaCapacityOf(rules: CapacityRules, warmthC: number, warmestC: number, moisture: number): number {
  const litter = linearStep(0, LITTER.ampleFlora, growthOf(rules, warmthC, moisture));
  return floraCapacityOf(rules, warmthC + rules.fungalHardinessC, warmestC, moisture) * mix(LITTER.bareShare, 1, litter);
}

export function carnivoreCapacityOf(rules: CapacityRules, flora: number): number {
  return clamp01(rules.carnivoreScale * linearStep(rules.carnivoreThreshold, 1, rules.herbivoreShare * flora));
}

/** A cell's carrying capacity. It is 0 on water and ice. */
export function capacityAt({ components: { Life }, settings }: PlanetState, cell: number): Abundance {
  const flora = Life.floraCapacity[cell] / 255;
  return {
    flora,
    fauna: settings.capacity.faunaShare * flora,
    funga: Life.fungaCapacity[cell] / 255,
    herbivores: settings.capacity.herbivoreShare * flora,
    carnivores: carnivoreCapacityOf(settings.capacity, flora),
  };
}
