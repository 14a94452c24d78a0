// What has happened to the living world: series for charts, and a report on a span of time.
import { FIRE_ZONES, type HistoryEvent } from "../components/living.js";
import { type Reading, readingsIn, TALLIES, type Tallies } from "../ecology/populations/history.js";
import { readTotals } from "../ecology/populations/totals.js";
import { anomalyAt, droughtOf, dryness, spellsOf } from "../ecology/weather/spells.js";
import { checkRange } from "../errors.js";
import { dayOf, firstDayOfMonth, MINUTES_A_DAY, monthsUpTo } from "../math/calendar.js";
import { nearestCell } from "../sphere/grid.js";
import { type Place, pointOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { finishTick } from "../systems/ticks.js";
import { localityAt } from "./weather.js";

/** What a planet remembers, oldest first. */
export interface History {
  /** A reading at the start of each of the last 120 months. */
  months: Reading[];
  /** The mean of each year, dated at its end. Past 400 of them, the older ones are thinned. */
  years: Reading[];
  /** The last 60 of each kind. */
  events: HistoryEvent[];
}

/** Which span to report on. */
export interface ReportRequest {
  /** Minutes of world time. By default the span runs from the world's beginning until now. */
  from?: number;
  to?: number;
  /** Also tells what befell this place. */
  place?: Place;
}

/** What happened over a span of time: the stuff of "while you were away". */
export interface Report {
  /** The readings that stand nearest before each end. They are monthly, or yearly once ten years have passed. */
  before: Reading;
  after: Reading;
  /** What happened between those readings. */
  tallies: Tallies;
  /** Those of the span that are still remembered. */
  events: HistoryEvent[];
  /** At the place: its months of drought, and the minutes of its cell's last fires. */
  local?: { droughtMonths: number; fires: number[] };
}

/** A planet's calls about its past. */
export interface HistoryApi {
  /** The mean of `describe(cell).living` over all dry land, now, with the counts of what has happened so far. */
  totals(): Reading;
  history(): History;
  report(request?: ReportRequest): Report;
}

/** A month counts as one of drought from this. */
const FELT_DROUGHT = 0.3;

function historyOf(state: PlanetState): History {
  finishTick(state);
  const { months, years, events } = state.stores.history;
  return { months: readingsIn(months), years: readingsIn(years), events: events.map((event) => ({ ...event })) };
}

function readingAt(state: PlanetState, { months, years }: History, minutes: number): Reading {
  if (minutes === state.minutes || months.length === 0) return readTotals(state);
  const isPast = (reading: Reading): boolean => reading.minutes <= minutes;
  const known = months.filter(isPast).at(-1) ?? years.filter(isPast).at(-1);
  const first = years.length > 0 && years[0].minutes < months[0].minutes ? years[0] : months[0];
  return known ?? { ...first, ...Object.fromEntries(TALLIES.map((name) => [name, 0])), minutes: 0 };
}

function reportOnPlace(state: PlanetState, place: Place, from: number, to: number): Report["local"] {
  const [{ nodes }, spells] = [localityAt(state, place), spellsOf(state)];
  let droughtMonths = 0;
  for (let month = monthsUpTo(dayOf(from)) + 1; month <= monthsUpTo(dayOf(to)); month++) {
    if (droughtOf(anomalyAt(spells, nodes, dryness, month)) > FELT_DROUGHT) droughtMonths++;
  }
  const first = 2 * FIRE_ZONES * nearestCell(state.grid, ...pointOf(place));
  const burnt = state.components.Life.burntMonth.subarray(first, first + 2 * FIRE_ZONES);
  const fires = Array.from(burnt, (month) => firstDayOfMonth(month - 1) * MINUTES_A_DAY);
  return { droughtMonths, fires: fires.filter((minutes) => minutes > from && minutes <= to).sort((one, other) => one - other) };
}

function report(state: PlanetState, request: ReportRequest = {}): Report {
  const to = checkRange("to", request.to ?? state.minutes, 0, state.minutes);
  const from = checkRange("from", request.from ?? 0, 0, to);
  const history = historyOf(state);
  const [before, after] = [readingAt(state, history, from), readingAt(state, history, to)];
  return {
    before,
    after,
    tallies: Object.fromEntries(TALLIES.map((name) => [name, after[name] - before[name]])) as unknown as Tallies,
    events: history.events.filter(({ minutes }) => minutes > from && minutes <= to),
    ...(request.place && { local: reportOnPlace(state, request.place, from, to) }),
  };
}

export function historyApi(state: PlanetState): HistoryApi {
  return {
    totals() {
      finishTick(state);
      return readTotals(state);
    },
    history: () => historyOf(state),
    report: (request) => report(state, request),
  };
}
