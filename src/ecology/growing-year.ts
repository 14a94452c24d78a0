// How well plants grow in each month of a normal year, from its warmth and the water in its soil.
import { clamp, clamp01 } from "../math/scalar.js";

const GROWING = {
  /** Growth starts at the first temperature and is at full speed from the second. */
  warmthC: [4, 14],
  /** The water that the soil carries from one month to the next. */
  soilMm: 110,
  /** What a month evaporates for each degree over −2 °C (after Holdridge). */
  demandMmPerC: 4.9,
} as const;

type Months = number[] | Float64Array;

/** A bucket of soil water, run twice round the year so that it forgets its start. */
function findMoisture(temperatureC: ArrayLike<number>, precipitationMm: ArrayLike<number>, moisture: Months): void {
  let storedMm = 0;
  for (let step = 0; step < 24; step++) {
    const month = step % 12;
    const demandMm = Math.max(5, GROWING.demandMmPerC * (temperatureC[month] + 2));
    const supplyMm = precipitationMm[month] + 0.6 * storedMm;
    moisture[month] = clamp(supplyMm / demandMm, 0.02, 1);
    storedMm = clamp(storedMm + precipitationMm[month] - Math.min(demandMm, supplyMm), 0, GROWING.soilMm);
  }
}

/**
 * Fills `moisture` with the share of each month's demand that the soil can meet, and `growth` with each month's growth beside
 * that of the best. Returns the best month's growth beside that of the best land.
 */
export function findGrowingYear(
  temperatureC: ArrayLike<number>,
  precipitationMm: ArrayLike<number>,
  moisture: Months,
  growth: Months,
): number {
  findMoisture(temperatureC, precipitationMm, moisture);
  let warmestC = -Infinity;
  for (let month = 0; month < 12; month++) warmestC = Math.max(warmestC, temperatureC[month]);
  // Plants of the coldest places start at whatever warmth their summer has.
  const startC = Math.min(GROWING.warmthC[0], warmestC - 4);
  let best = 0;
  for (let month = 0; month < 12; month++) {
    growth[month] = moisture[month] * clamp01((temperatureC[month] - startC) / (GROWING.warmthC[1] - startC));
    best = Math.max(best, growth[month]);
  }
  for (let month = 0; month < 12; month++) growth[month] /= best;
  return best;
}
