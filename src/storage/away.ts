// Lets a world live through the time for which its game was closed.
import { checkRange } from "../errors.js";
import { type AdvanceOptions, MINUTES_A_YEAR, type Planet, TIME_LIMITS } from "../index.js";
import type { Label } from "./records.js";

/** How a world catches up. */
export interface CatchUpOptions extends AdvanceOptions {
  /** The minutes of world time that pass in each real second away. */
  minutesPerSecond: number;
  /** The most world time that may pass, which also bounds the harm of a system clock that has leapt ahead. The default is 100. */
  mostYears?: number;
}

/**
 * Time that the world has lived through once is not counted again when a clock that was set back is put right.
 * And a clock that was ahead, and has been put right, does not stop the world until that date comes round.
 */
export function awayMsSince({ savedAt, latestAt }: Pick<Label, "savedAt" | "latestAt">, now: number): number {
  return Math.max(0, now - (now >= latestAt ? latestAt : savedAt));
}

/** The minutes of world time that stand for some time away. */
export function minutesAway(planet: Planet, awayMs: number, { minutesPerSecond, mostYears = 100 }: CatchUpOptions): number {
  const wanted = (awayMs / 1000) * checkRange("minutesPerSecond", minutesPerSecond, 0, MINUTES_A_YEAR);
  const most = checkRange("mostYears", mostYears, 0, TIME_LIMITS.spanYears) * MINUTES_A_YEAR;
  return Math.floor(Math.min(wanted, most, TIME_LIMITS.ageYears * MINUTES_A_YEAR - planet.minutes));
}
