// Numbers, places and times in the words that the HUD uses.
import { dateOf, MINUTES_A_DAY, MINUTES_A_YEAR, MONTH_NAMES, type Place } from "ecosphere";

const SPAN_UNITS = [
  ["year", MINUTES_A_YEAR],
  ["month", MINUTES_A_YEAR / 12],
  ["day", MINUTES_A_DAY],
  ["hour", 60],
  ["minute", 1],
] as const;

/** By decimals. Making one costs far more than using it. */
const FORMATS: Intl.NumberFormat[] = [];

/** With a true minus sign, and never "−0". */
export function numberText(value: number, decimals = 0): string {
  FORMATS[decimals] ??= new Intl.NumberFormat("en", { maximumFractionDigits: decimals });
  const digits = FORMATS[decimals].format(Math.abs(value));
  return value < 0 && digits !== "0" ? `−${digits}` : digits;
}

export const percentText = (share: number): string => `${Math.round(100 * share)}%`;
export const countText = (count: number, noun: string): string => `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function placeText({ lat, lon }: Place): string {
  return `${Math.abs(lat).toFixed(1)}°${lat < 0 ? "S" : "N"} ${Math.abs(lon).toFixed(1)}°${lon < 0 ? "W" : "E"}`;
}

/** "3 days", in the largest unit that fits. */
export function spanText(minutes: number): string {
  const [unit, length] = SPAN_UNITS.find(([, each]) => minutes >= each) ?? SPAN_UNITS[4];
  return countText(Math.round(minutes / length), unit);
}

/** How long ago a moment of `Date.now()` was. */
export function agoText(at: number): string {
  const minutes = (Date.now() - at) / 60_000;
  return minutes < 1 ? "just now" : `${spanText(minutes)} ago`;
}

/** Players count years from 1. */
export function dateText(minutes: number): string {
  const { dayOfMonth, month, year } = dateOf(minutes);
  return `${dayOfMonth} ${MONTH_NAMES[month]}, year ${numberText(year + 1)}`;
}

export const distanceText = (metres: number): string =>
  metres < 1000 ? `${numberText(metres)} m` : `${numberText(metres / 1000)} km`;
