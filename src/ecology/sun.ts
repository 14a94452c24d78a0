// The sun's path over a planet on a circular orbit. Days count from 0 for 1 January, and may have a fraction.
import { DAYS_A_YEAR } from "../math/calendar.js";
import { acos, asin, cos, DEGREES, RADIANS, sin, TAU } from "../math/portable.js";

const SOLAR_CONSTANT_WM2 = 1361;
/** The day on which the sun crosses the equator going north. */
const EQUINOX_DAY = 80.5;

const sineOfDeclination = (day: number, tiltDeg: number): number =>
  sin(tiltDeg * RADIANS) * sin((TAU * (day - EQUINOX_DAY)) / DAYS_A_YEAR);

/** The sine of the sun's height is `steady` + `swing` × the cosine of its hour angle. */
function dailyArc(day: number, latDeg: number, tiltDeg: number): { steady: number; swing: number; sunset: number } {
  const sinSun = sineOfDeclination(day, tiltDeg);
  const steady = sin(latDeg * RADIANS) * sinSun;
  const swing = Math.max(cos(latDeg * RADIANS) * Math.sqrt(Math.max(0, 1 - sinSun * sinSun)), 1e-12);
  return { steady, swing, sunset: acos(-steady / swing) };
}

/** The day in the middle of a month, taking the months as equal. Month 0 is January. */
export const midMonthDay = (month: number): number => ((month + 0.5) * DAYS_A_YEAR) / 12;

/** The latitude at which the sun stands overhead at noon. */
export const declinationDeg = (day: number, tiltDeg: number): number => asin(sineOfDeclination(day, tiltDeg)) * DEGREES;

/** The hours from sunrise to sunset: 0 in the polar night, and 24 under the midnight sun. */
export const dayLengthHours = (day: number, latDeg: number, tiltDeg: number): number =>
  (24 * dailyArc(day, latDeg, tiltDeg).sunset) / Math.PI;

/** The sunlight on level ground above the air, as a mean over day and night. */
export function insolationWm2(day: number, latDeg: number, tiltDeg: number): number {
  const { steady, swing, sunset } = dailyArc(day, latDeg, tiltDeg);
  return Math.max(0, (SOLAR_CONSTANT_WM2 / Math.PI) * (sunset * steady + swing * sin(sunset)));
}

/** Each month's insolation at every whole degree of latitude, for `monthlyInsolationWm2`. */
export function tabulateInsolation(tiltDeg: number): Float32Array {
  const table = new Float32Array(12 * 182);
  for (let row = 0; row <= 180; row++)
    for (let month = 0; month < 6; month++) {
      // Half a year later, the other hemisphere has the same sun.
      table[12 * row + month] = table[12 * (180 - row) + month + 6] = insolationWm2(midMonthDay(month), row - 90, tiltDeg);
    }
  return table;
}

/** A month's insolation from a table, which is far cheaper than `insolationWm2`. */
export function monthlyInsolationWm2(table: Float32Array, latDeg: number, month: number): number {
  const row = (latDeg + 90) | 0;
  const below = table[12 * row + month];
  return below + (latDeg + 90 - row) * (table[12 * row + 12 + month] - below);
}
