// World time: whole minutes from 1 January of year 0, in years of 365 days. Days, months and years count from 0.
import { wrap } from "./scalar.js";

/** The minutes in a day of world time. */
export const MINUTES_A_DAY = 1440;
export const DAYS_A_YEAR = 365;
/** The minutes in a year of 365 days. */
export const MINUTES_A_YEAR = MINUTES_A_DAY * DAYS_A_YEAR;

/** The day of the year on which each month starts, and the year's end. */
export const MONTH_STARTS: readonly number[] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
/** The months in English, from January. */
export const MONTH_NAMES: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

const MONTH_OF_DAY = Uint8Array.from({ length: DAYS_A_YEAR }, (_, day) => MONTH_STARTS.findIndex((start) => start > day) - 1);

export const dayOf = (minutes: number): number => Math.floor(minutes / MINUTES_A_DAY);
export const yearOfDay = (day: number): number => Math.floor(day / DAYS_A_YEAR);
export const dayOfYear = (day: number): number => wrap(day, DAYS_A_YEAR);

/** From 0 for January to 11. */
export const monthOfDay = (day: number): number => MONTH_OF_DAY[dayOfYear(day)];

/** Whole months since the world began. */
export const monthsUpTo = (day: number): number => 12 * yearOfDay(day) + monthOfDay(day);

/** The inverse of `monthsUpTo`. */
export const firstDayOfMonth = (months: number): number => DAYS_A_YEAR * Math.floor(months / 12) + MONTH_STARTS[wrap(months, 12)];
