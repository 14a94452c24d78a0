// A place as the weather knows it: its normals, and the spells that lie over it.
import { firstDayOfMonth, MONTH_STARTS, monthsUpTo } from "../../math/calendar.js";
import { mix, wrap } from "../../math/scalar.js";
import type { Triangle } from "../../sphere/locate.js";
import type { Place } from "../../sphere/place.js";
import { type Anomaly, anomalyAt, type Spells } from "./spells.js";

export interface Locality extends Place {
  temperatureC: number[];
  precipitationMm: number[];
  yearlyRainMm: number;
  /** From the coldest month to the warmest. */
  seasonsC: number;
  /** The share of it that is not sea. */
  landShare: number;
  /** See `findNodes`. */
  nodes: Triangle;
}

export const daysInMonth = (month: number): number => MONTH_STARTS[wrap(month, 12) + 1] - MONTH_STARTS[wrap(month, 12)];

/** Months since the world began, with a fraction. */
export function monthsAtDay(days: number): number {
  const month = monthsUpTo(Math.floor(days));
  return month + (days - firstDayOfMonth(month)) / daysInMonth(month);
}

/** A value for the middle of each month, at any moment between. */
export function betweenMonths(months: number, valueIn: (month: number) => number): number {
  const before = Math.floor(months - 0.5);
  return mix(valueIn(before), valueIn(before + 1), months - 0.5 - before);
}

export const anomalyNow = (spells: Spells, nodes: Triangle, anomaly: Anomaly, months: number): number =>
  betweenMonths(months, (month) => anomalyAt(spells, nodes, anomaly, month));

/** The normal temperature at a moment. Each month's middle is pushed outward, so that the month's mean is its normal. */
export function normalTemperatureC({ temperatureC }: Locality, months: number): number {
  const normal = (month: number): number => temperatureC[wrap(month, 12)];
  return betweenMonths(months, (month) => normal(month) + (2 * normal(month) - normal(month - 1) - normal(month + 1)) / 7);
}
