// A place's growing year, from its normals alone. Cold or drought ends it, so it is reversed in the south with no rule for that.
import { findGrowingYear } from "../../ecology/growing-year.js";
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { linearStep, mix, wrap } from "../../math/scalar.js";

const GROWING = {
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
  const [moisture, growth] = [new Array<number>(12), new Array<number>(12)];
  const best = findGrowingYear(temperatureC, precipitationMm, moisture, growth);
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
    warmestC: Math.max(...temperatureC),
    isFrostFree: Math.min(...temperatureC) > GROWING.frostFreeC,
  };
}
