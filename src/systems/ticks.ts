// The world clock. It runs every fixed tick that it crosses, so how time was cut into steps never shows in the result.
import { EcosphereError } from "../errors.js";
import { dayOf, dayOfYear, firstDayOfMonth, MINUTES_A_DAY, monthsUpTo } from "../math/calendar.js";
import type { Steps } from "../math/steps.js";
import { derived, type PlanetState } from "../state.js";
import type { LiveSystem } from "./system.js";

export interface Ticker {
  systems: readonly LiveSystem[];
  /** A tick that has begun and not ended. */
  open: Steps | undefined;
  /** Whether a system is running at this moment. */
  isInSystem: boolean;
}

const createTicker = (): Ticker => ({ systems: [], open: undefined, isInSystem: false });
export const tickerOf = (state: PlanetState): Ticker => derived(state, createTicker);

function* tick(state: PlanetState, systems: readonly LiveSystem[], day: number): Steps {
  const isDue = { day: true, month: firstDayOfMonth(monthsUpTo(day)) === day, year: dayOfYear(day) === 0 };
  for (const system of systems) {
    const steps = isDue[system.every] ? system.run(state, day) : undefined;
    if (steps) yield* steps;
  }
}

function stepOpenTick(ticker: Ticker, open: Steps): void {
  ticker.isInSystem = true;
  try {
    if (open.next().done) ticker.open = undefined;
  } finally {
    ticker.isInSystem = false;
  }
}

/** Ends a tick that was left open between frames. Whatever acts on the world or saves it calls this first. */
export function finishTick(state: PlanetState): void {
  const ticker = tickerOf(state);
  while (ticker.open && !ticker.isInSystem) stepOpenTick(ticker, ticker.open);
}

/** Moves the clock up to a minute. It may be dropped at any pause: `finishTick` then leaves a consistent world. */
export function* ticksUntil(state: PlanetState, endMinutes: number): Steps {
  const ticker = tickerOf(state);
  if (ticker.isInSystem) throw new EcosphereError("busy", "Time cannot be advanced from inside a live system.");
  for (;;) {
    while (ticker.open) {
      stepOpenTick(ticker, ticker.open);
      yield;
    }
    const day = dayOf(state.minutes) + 1;
    if (day * MINUTES_A_DAY > endMinutes) break;
    state.minutes = day * MINUTES_A_DAY;
    ticker.open = tick(state, ticker.systems, day);
  }
  state.minutes = Math.max(state.minutes, endMinutes);
}
