// A place's growing year, from its normals alone. Cold or drought ends it, so it is reversed in the south with no rule for that.
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { clamp, clamp01, linearStep, mix, wrap } from "../../math/scalar.js";

const GROWING = {
  /** Growth starts at the first temperature and is at full speed from the second. */
  warmthC: [4, 14],
  /** The water that the soil carries from one month to the next. */
  soilMm: 110,
  /** What a month evaporates for each degree over −2 °C (after Holdridge). */
  demandMmPerC: 4.9,
  /** The season is the longest run of days that reach this share of the best growth. */
  seasonShare: 0.35,
  /** The best growth that even a desert reaches after its rain. */
  leastVigour: 0.2,
  /** Trees shed their leaves for drought, and not for cold, where no month is cooler than this. */
  frostFreeC: 14,
} as const;

const DAYS_A_MONTH = DAYS_A_YEAR / 12;

export interface Season {
  readonly temperatureC: readonly number[];
  /** The share of each month's demand for water that the soil can meet. */
  readonly moisture: readonly number[];
  /** Each month's growth beside that of the best. */
  readonly growth: readonly number[];
  /** The best month's growth beside that of the best land, from `leastVigour` to 1. */
  readonly vigour: number;
  readonly opensDay: number;
  readonly lengthDays: number;
  readonly meanC: number;
  readonly meanMoisture: number;
  readonly bestMoisture: number;
  readonly warmestC: number;
  readonly isFrostFree: boolean;
}

/** Twelve mid-month values, on any day. */
export function onDay(months: readonly number[], day: number): number {
  const position = wrap(day / DAYS_A_MONTH - 0.5, 12);
  const month = Math.floor(position) % 12;
  return mix(months[month], months[(month + 1) % 12], position - Math.floor(position));
}

/** A bucket of soil water, run twice round the year so that it forgets its start. */
function soilMoisture(temperatureC: readonly number[], precipitationMm: readonly number[]): number[] {
  const moisture = new Array<number>(12);
  let storedMm = 0;
  for (let step = 0; step < 24; step++) {
    const month = step % 12;
    const demandMm = Math.max(5, GROWING.demandMmPerC * (temperatureC[month] + 2));
    const supplyMm = precipitationMm[month] + 0.6 * storedMm;
    moisture[month] = clamp(supplyMm / demandMm, 0.02, 1);
    storedMm = clamp(storedMm + precipitationMm[month] - Math.min(demandMm, supplyMm), 0, GROWING.soilMm);
  }
  return moisture;
}

/** The longest run of good months. Where all are good, the year opens after the poorest. */
function longestRun(growth: number[], precipitationMm: readonly number[]): { opensDay: number; lengthDays: number } {
  const isGood = (month: number): boolean => growth[wrap(month, 12)] >= GROWING.seasonShare;
  const crossing = (month: number): number =>
    DAYS_A_MONTH * (month + 0.5 + linearStep(growth[wrap(month, 12)], growth[wrap(month + 1, 12)], GROWING.seasonShare));
  let best = { opensDay: 0, lengthDays: 0 };
  for (let first = 0; first < 12; first++) {
    if (!isGood(first) || isGood(first - 1)) continue;
    let last = first;
    while (isGood(last + 1)) last++;
    const lengthDays = Math.round(crossing(last) - crossing(first - 1));
    if (lengthDays > best.lengthDays) best = { opensDay: wrap(Math.round(crossing(first - 1)), DAYS_A_YEAR), lengthDays };
  }
  if (best.lengthDays > 0) return best;
  const plenty = growth.map((share, month) => share + precipitationMm[month] / 10000);
  return { opensDay: Math.round((plenty.indexOf(Math.min(...plenty)) + 0.5) * DAYS_A_MONTH), lengthDays: DAYS_A_YEAR };
}

const mean = (months: readonly number[]): number => months.reduce((sum, value) => sum + value) / 12;

export function seasonOf(temperatureC: readonly number[], precipitationMm: readonly number[]): Season {
  const moisture = soilMoisture(temperatureC, precipitationMm);
  const warmestC = Math.max(...temperatureC);
  // Plants of the coldest places start at whatever warmth their summer has.
  const startC = Math.min(GROWING.warmthC[0], warmestC - 4);
  const absolute = moisture.map(
    (share, month) => share * clamp01((temperatureC[month] - startC) / (GROWING.warmthC[1] - startC)),
  );
  const best = Math.max(...absolute);
  const growth = absolute.map((value) => value / best);
  const { opensDay, lengthDays } = longestRun(growth, precipitationMm);
  return {
    temperatureC,
    moisture,
    growth,
    vigour: Math.max(GROWING.leastVigour, best),
    opensDay,
    lengthDays,
    meanC: mean(temperatureC),
    meanMoisture: mean(moisture),
    bestMoisture: Math.max(...moisture),
    warmestC,
    isFrostFree: Math.min(...temperatureC) > GROWING.frostFreeC,
  };
}
