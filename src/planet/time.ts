// Reads and moves the world clock.
import { suggestion } from "../catalogue/check.js";
import { createEcosystem } from "../ecology/populations/ecosystem.js";
import { EcosphereError, shown } from "../errors.js";
import { dayOf, dayOfYear, MINUTES_A_DAY, MINUTES_A_YEAR, MONTH_STARTS, monthOfDay, yearOfDay } from "../math/calendar.js";
import { finish, type Steps } from "../math/steps.js";
import { derivedInSteps, type PlanetState } from "../state.js";
import { deliverEvents } from "../systems/events.js";
import { adoptHostWrites } from "../systems/ledger/host-writes.js";
import { finishTick, ticksUntil } from "../systems/ticks.js";
import { refreshEntities } from "../systems/watching/refresh.js";
import { runFor, runPolitely } from "./pacing.js";

/** A length of world time. The units add up, and the sum is rounded to whole minutes. A year has 365 days. */
export interface Span {
  minutes?: number;
  hours?: number;
  days?: number;
  years?: number;
}

/** A moment of world time. The world begins at midnight on 1 January, at longitude 0. */
export interface WorldDate {
  /** From 0: the whole years that have passed. The game, the command and maps show it plus 1, so a world begins in "year 1". */
  year: number;
  /** From 0 for January. */
  month: number;
  /** From 1. */
  dayOfMonth: number;
  /** From 0. */
  dayOfYear: number;
  hour: number;
  minute: number;
}

/** How to run a long `advanceAsync`. */
export interface AdvanceOptions {
  /** Called with the share of the span that has passed. */
  onProgress?: (fraction: number) => void;
  /** Stops the clock at the last whole tick, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface TimeApi {
  /** World time in whole minutes. */
  readonly minutes: number;
  readonly date: WorldDate;
  /** Moves time on, running every tick that it crosses. One jump and many small steps give the same world. */
  advance(span: Span): void;
  /** As `advance`, without freezing a page. Even an empty span builds the tables of the populations, which spares their first reader a wait. */
  advanceAsync(span: Span, options?: AdvanceOptions): Promise<void>;
  /**
   * For a game's frame: moves toward a minute of world time for about `budgetMs`, and returns whether it got there.
   * A minute that has already passed does nothing. A tick may stay open until the next call. Any action or save finishes it first.
   * Entities are left as they were: `area.moveToward` brings an area's up to date.
   */
  advanceToward(minutes: number, budgetMs: number): boolean;
}

/** The longest span of one call, and the age at which a world's clock stops. */
export const TIME_LIMITS = { spanYears: 10_000, ageYears: 30_000 } as const;

const MINUTES_IN = { minutes: 1, hours: 60, days: MINUTES_A_DAY, years: MINUTES_A_YEAR };

function minutesOf(span: Span): number {
  if (typeof span !== "object" || span === null) {
    throw new EcosphereError("invalid-argument", `A span must be an object such as { days: 30 }, not ${shown(span)}.`);
  }
  let minutes = 0;
  for (const [unit, amount] of Object.entries(span)) {
    if (!Object.hasOwn(MINUTES_IN, unit)) {
      throw new EcosphereError(
        "invalid-argument",
        `${shown(unit)} is not a unit of time. ${suggestion(unit, Object.keys(MINUTES_IN))}`,
      );
    }
    if (amount === undefined) continue;
    const perUnit = MINUTES_IN[unit as keyof Span];
    const most = (TIME_LIMITS.spanYears * MINUTES_A_YEAR) / perUnit;
    minutes += amount * perUnit;
    if (typeof amount !== "number" || !(amount >= 0) || minutes > most * perUnit) {
      const code = typeof amount === "number" && amount > 0 ? "limit-exceeded" : "invalid-argument";
      throw new EcosphereError(code, `${unit} must be a number from 0 to ${most}, not ${shown(amount)}.`);
    }
  }
  return Math.round(minutes);
}

/** The date of a minute of world time. */
export function dateOf(minutes: number): WorldDate {
  const day = dayOf(minutes);
  const month = monthOfDay(day);
  const ofDay = minutes - day * MINUTES_A_DAY;
  return {
    year: yearOfDay(day),
    month,
    dayOfMonth: dayOfYear(day) - MONTH_STARTS[month] + 1,
    dayOfYear: dayOfYear(day),
    hour: Math.floor(ofDay / 60),
    minute: ofDay % 60,
  };
}

function showTheDay(state: PlanetState): void {
  refreshEntities(state);
  deliverEvents(state);
}

export function timeApi(state: PlanetState): TimeApi {
  function stepsUntil(endMinutes: number): Steps {
    if (endMinutes > TIME_LIMITS.ageYears * MINUTES_A_YEAR) {
      throw new EcosphereError("limit-exceeded", `A world cannot run past ${TIME_LIMITS.ageYears} years.`);
    }
    if (dayOf(endMinutes) > dayOf(state.minutes)) adoptHostWrites(state);
    return ticksUntil(state, endMinutes);
  }
  return {
    get minutes() {
      return state.minutes;
    },
    get date() {
      return dateOf(state.minutes);
    },
    advance(span) {
      finish(stepsUntil(state.minutes + minutesOf(span)));
      showTheDay(state);
    },
    async advanceAsync(span, { onProgress, signal } = {}) {
      const length = minutesOf(span);
      if (!state.cache.has(createEcosystem)) await runPolitely(derivedInSteps(state, createEcosystem), signal);
      const start = state.minutes;
      try {
        await runPolitely(stepsUntil(start + length), signal, () =>
          onProgress?.(Math.min(1, (state.minutes - start) / length || 0)),
        );
      } finally {
        finishTick(state);
        showTheDay(state);
      }
    },
    advanceToward(minutes, budgetMs) {
      if (!Number.isFinite(minutes))
        throw new EcosphereError("invalid-argument", `minutes must be a number, not ${shown(minutes)}.`);
      const hasArrived = runFor(stepsUntil(Math.floor(minutes)), budgetMs).done === true;
      deliverEvents(state);
      return hasArrived;
    },
  };
}
