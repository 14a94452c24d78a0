// What a planet remembers of its living world. All of it is bounded: the older a time, the fewer its readings.
import type { HistoryEvent } from "../../components/living.js";
import type { PlanetState } from "../../state.js";
import type { Abundance } from "../capacity.js";

/** The most readings of months and of years that are kept, and the most events of each kind. */
const REMEMBERED = { months: 120, years: 400, eventsOfAKind: 60 } as const;

/** What has befallen a planet over some time. */
export interface Tallies {
  /** Regions about 1,000 km wide that fell into severe drought. */
  droughts: number;
  burntKm2: number;
  /** How often an animal vanished from a cell or an islet, and how often one came to one. */
  dieOuts: number;
  arrivals: number;
  /** Animals that vanished from the whole planet. */
  extinctions: number;
}

/** The mean of `describe(cell).living` over all dry land, with the tallies since the world began. */
export interface Reading extends Abundance, Tallies {
  minutes: number;
}

const LEVELS = ["flora", "fauna", "funga", "herbivores", "carnivores"] as const;
export const TALLIES = ["droughts", "burntKm2", "dieOuts", "arrivals", "extinctions"] as const;
const FIELDS = ["minutes", ...LEVELS, ...TALLIES] as const;

export function count({ stores: { history } }: PlanetState, tally: keyof Tallies, amount: number): void {
  if (amount > 0) history.tallies[tally] = (history.tallies[tally] ?? 0) + amount;
}

export const talliesOf = ({ stores: { history } }: PlanetState): Tallies =>
  Object.fromEntries(TALLIES.map((name) => [name, history.tallies[name] ?? 0])) as unknown as Tallies;

/** Each kind has its own room, so a run of fires never pushes out an extinction. */
export function remember(state: PlanetState, kind: HistoryEvent["kind"], cell: number, areaKm2: number, taxon?: string): void {
  const { events } = state.stores.history;
  events.push({ kind, minutes: state.minutes, cell, areaKm2: Math.round(areaKm2), ...(taxon !== undefined && { taxon }) });
  const ofKind = events.filter((event) => event.kind === kind);
  if (ofKind.length > REMEMBERED.eventsOfAKind) events.splice(events.indexOf(ofKind[0]), 1);
}

export function readingsIn(column: Float64Array): Reading[] {
  return Array.from({ length: Math.floor(column.length / FIELDS.length) }, (_, at) => {
    const entries = FIELDS.map((name, field) => [name, column[at * FIELDS.length + field]]);
    return Object.fromEntries(entries) as Reading;
  });
}

function appended(column: Float64Array, reading: Reading): Float64Array {
  const longer = new Float64Array(column.length + FIELDS.length);
  longer.set(column);
  longer.set(
    FIELDS.map((name) => reading[name]),
    column.length,
  );
  return longer;
}

/** Drops every other reading of the older half. */
function thinned(column: Float64Array): Float64Array {
  return column.filter((_, at) => at >= (FIELDS.length * REMEMBERED.years) / 2 || Math.floor(at / FIELDS.length) % 2 === 0);
}

export function recordMonth({ stores: { history } }: PlanetState, reading: Reading, endsYear: boolean): void {
  history.months = appended(history.months.subarray(-FIELDS.length * (REMEMBERED.months - 1)), reading);
  if (!endsYear) return;
  const months = readingsIn(history.months.subarray(-12 * FIELDS.length));
  const year = { ...reading };
  for (const name of LEVELS) year[name] = months.reduce((sum, month) => sum + month[name], 0) / months.length;
  const isFull = history.years.length >= FIELDS.length * REMEMBERED.years;
  history.years = appended(isFull ? thinned(history.years) : history.years, year);
}
