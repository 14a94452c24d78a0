// What land offers people, from the same conditions that give its biomes. Cells and tiles share these rules.
import { linearStep, mix, smoothstep } from "../math/scalar.js";
import type { Conditions } from "./conditions.js";
import { humidityOf, swampOf } from "./factors.js";

/** Each pair runs from the worst value to the best. */
const CROPS = {
  /** Grain needs a warm month to ripen, and a year that is not all frost. */
  warmestC: [11, 19],
  meanC: [-2, 7],
  lapseCPerM: 0.006,
  /** Rain over demand: too little parches, and too much rots crops and breeds pests. */
  parching: [0.25, 0.72],
  drowning: [2.6, 1.3],
  leastDrowned: 0.4,
  /** Nearness to a river, which for a whole cell tells its size, and the share of a crop that its water can bring. */
  irrigatedM: [255, 200],
  irrigated: 0.7,
  fertility: [0.15, 0.75],
  /** With no cool season, humus burns away and pests never rest. Deep silt makes up for most of it. */
  coldestC: [21, 9],
  leastTropical: 0.4,
  siltM: [5, 60],
  slope: [0.36, 0.04],
} as const;

/** What each hindrance at its worst takes from the ease of travel. */
const HINDRANCES = { slope: 0.85, swamp: 0.7, ice: 0.95, woods: 0.22, thirst: 0.45, thinAir: 0.4, frost: 0.35 } as const;

/** From 0 to 1: how well crops would grow. The scarcest need counts most, because the needs multiply. */
export function agricultureOf(here: Conditions): number {
  const colderC = CROPS.lapseCPerM * (here.elevationM - here.climateElevationM);
  const warmth =
    smoothstep(CROPS.warmestC[0], CROPS.warmestC[1], here.warmestC - colderC) *
    smoothstep(CROPS.meanC[0], CROPS.meanC[1], here.meanC - colderC);
  if (warmth === 0) return 0;
  const humidity = humidityOf(here);
  const irrigated = CROPS.irrigated * linearStep(CROPS.irrigatedM[0], CROPS.irrigatedM[1], here.riverM);
  const rainFed =
    smoothstep(CROPS.parching[0], CROPS.parching[1], humidity) *
    mix(CROPS.leastDrowned, 1, linearStep(CROPS.drowning[0], CROPS.drowning[1], humidity));
  // A river brings silt as well as water.
  const soil = mix(smoothstep(CROPS.fertility[0], CROPS.fertility[1], here.fertility), 1, irrigated * irrigated);
  const ground =
    smoothstep(CROPS.slope[0], CROPS.slope[1], here.slope) * (1 - 0.8 * swampOf(here)) * (1 - here.ice) * (1 - here.salt);
  const silt = 0.6 * linearStep(CROPS.siltM[0], CROPS.siltM[1], here.sedimentM);
  const rest = mix(
    CROPS.leastTropical,
    1,
    Math.max(silt, linearStep(CROPS.coldestC[0], CROPS.coldestC[1], here.coldestC - colderC)),
  );
  return warmth * rest * mix(rainFed, 1, irrigated * linearStep(1, 0.5, humidity)) * soil * ground;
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
