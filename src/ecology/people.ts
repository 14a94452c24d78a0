// What land offers people, from the same conditions that give its biomes. Cells and tiles share these rules.
import { linearStep, mix, smoothstep } from "../math/scalar.js";
import type { Conditions } from "./conditions.js";
import { humidityOf, swampOf } from "./factors.js";

/** Each pair runs from the worst value to the best. */
const CROPS = {
  /** Grain needs a warm month to ripen, and a long season gives a second crop. */
  warmestC: [11, 18],
  meanC: [-3, 10],
  lapseCPerM: 0.006,
  /** Rain over demand: too little parches, and too much rots crops. This much rain in the warm season adds 1 against parching. */
  parching: [0.4, 1.15],
  monsoonMm: 1700,
  drowning: [3.2, 1.4],
  leastDrowned: 0.4,
  /** Nearness to a river, which for a whole cell tells its size, and the share of a crop that its water can bring. */
  irrigatedM: [255, 200],
  irrigated: 0.7,
  fertility: [0.15, 0.68],
  /** With no cool season, humus burns away and pests never rest. */
  coldestC: [23, 15],
  leastTropical: 0.45,
  slope: [0.36, 0.04],
  /** Uplands have night frosts and stony soil. */
  elevationM: [2400, 400],
  leastUpland: 0.35,
} as const;

/** A hottest month at the first mean bars farms and towns, and one below the second is no bar. Earth's hottest is about 39 °C. */
const BEARABLE_C = [48, 40] as const;

/** What each hindrance at its worst takes from the ease of travel. */
const HINDRANCES = { slope: 0.85, swamp: 0.7, ice: 0.95, woods: 0.22, thirst: 0.45, thinAir: 0.4, frost: 0.35 } as const;

const rise = (stops: readonly [number, number], value: number): number => smoothstep(stops[0], stops[1], value);

/** From 0 to 1: how well people and their crops bear a hottest month. */
export const heatBorneAt = (warmestC: number): number => rise(BEARABLE_C, warmestC);

/** From 0 to 1: how well crops would grow. The scarcest need counts most, because the needs multiply. */
export function agricultureOf(here: Conditions): number {
  const colderC = CROPS.lapseCPerM * (here.elevationM - here.climateElevationM);
  const summerC = here.warmestC - colderC;
  const warmth = rise(CROPS.warmestC, summerC) * heatBorneAt(summerC) * rise(CROPS.meanC, here.meanC - colderC);
  if (warmth === 0) return 0;
  const humidity = humidityOf(here);
  const irrigated = CROPS.irrigated * rise(CROPS.irrigatedM, here.riverM);
  const rainFed = rise(CROPS.parching, humidity + (here.rainMm * here.summerRain) / CROPS.monsoonMm);
  const water = mix(rainFed, 1, irrigated) * mix(CROPS.leastDrowned, 1, rise(CROPS.drowning, humidity));
  // A river brings silt as well as water.
  const soil = mix(rise(CROPS.fertility, here.fertility), 1, irrigated * irrigated);
  const rested = mix(CROPS.leastTropical, 1, rise(CROPS.coldestC, here.coldestC - colderC));
  const lie = rise(CROPS.slope, here.slope) * mix(CROPS.leastUpland, 1, rise(CROPS.elevationM, here.elevationM));
  return warmth * water * soil * rested * lie * (1 - 0.8 * swampOf(here)) * (1 - here.ice) * (1 - here.salt);
}

/** From 0 to 1: how hard land is to cross with no road. `wooded` is the share of it in stands of trees. */
export function travelDifficultyOf(here: Conditions, wooded: number): number {
  const footing =
    (1 - HINDRANCES.slope * linearStep(0, 0.6, here.slope)) *
    (1 - HINDRANCES.swamp * swampOf(here)) *
    (1 - HINDRANCES.ice * here.ice) *
    (1 - HINDRANCES.woods * wooded);
  const air =
    (1 - HINDRANCES.thirst * linearStep(0.25, 0.03, humidityOf(here))) *
    (1 - HINDRANCES.thinAir * linearStep(2000, 5000, here.elevationM)) *
    (1 - HINDRANCES.frost * linearStep(0, -15, here.meanC));
  return 1 - footing * air;
}

/** What a people can live by. */
export const LIVELIHOODS = ["farming", "herding", "fishing", "forestry", "mining"] as const;
/** One thing that a people can live by. */
export type Livelihood = (typeof LIVELIHOODS)[number];

/** What a cell or a tile has, each from 0 to 1. */
export interface Means {
  agriculture: number;
  /** The shares in open grass and in stands of trees. */
  pasture: number;
  wooded: number;
  /** How much sea, lake or river is at hand. */
  waters: number;
  ores: number;
  ruggedness: number;
}

/** How well each of `LIVELIHOODS` would feed a people, where the best farmland gives 1. */
export const livingsOf = ({ agriculture, pasture, wooded, waters, ores, ruggedness }: Means): number[] => [
  agriculture,
  0.4 * pasture * (1 - 0.6 * agriculture),
  0.45 * waters,
  0.3 * wooded * (1 - 0.6 * agriculture),
  0.4 * ores * mix(0.4, 1, ruggedness),
];
