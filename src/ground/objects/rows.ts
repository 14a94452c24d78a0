// The objects of one patch, packed: what each is, where it stands, and the days that bound its life.
import { fold } from "../../math/hash.js";
import { addRow, type Table } from "./table.js";

/** A day that never comes. */
export const NEVER = 2147483647;

/** How an object came to be, in the order that the `origin` column counts them. A sprout from a stump is natural too. */
export const ORIGINS = ["natural", "planted", "player", "natural", "planted"] as const;
export const NATURAL = 0;
export const SOWN = 1;
export const MADE = 2;
export const SPROUTED = 3;
export const CUTTING = 4;

/** Indices into `FATES`. */
export const WITHERED = 1;
export const FELLED = 2;
export const BURNT = 3;

export type Rows = Table<{
  /** With the patch, these two make its id. On a natural site, the generation is the year of birth. */
  site: Uint16Array;
  generation: Int16Array;
  profile: Uint16Array;
  across: Int16Array;
  along: Int16Array;
  size: Uint8Array;
  zone: Uint8Array;
  origin: Uint8Array;
  /** It exists from `bornDay`, is dead from `diesDay`, and nothing is left from `goneDay`. Any may lie ahead. */
  bornDay: Int32Array;
  diesDay: Int32Array;
  goneDay: Int32Array;
  /** How it died or will. */
  fate: Uint8Array;
  /** One more than the site of what it belongs to, or 0: a ditch's pond, or the stump that a fungus feeds on. */
  link: Uint16Array;
  /** Its entity, or 0. This column is never saved. */
  entity: Int32Array;
}>;

export function createRows(capacity: number): Rows {
  return {
    count: 0,
    capacity,
    columns: {
      site: new Uint16Array(capacity),
      generation: new Int16Array(capacity),
      profile: new Uint16Array(capacity),
      across: new Int16Array(capacity),
      along: new Int16Array(capacity),
      size: new Uint8Array(capacity),
      zone: new Uint8Array(capacity),
      origin: new Uint8Array(capacity),
      bornDay: new Int32Array(capacity),
      diesDay: new Int32Array(capacity),
      goneDay: new Int32Array(capacity),
      fate: new Uint8Array(capacity),
      link: new Uint16Array(capacity),
      entity: new Int32Array(capacity),
    },
  };
}

/** Adds a natural object that lasts for ever. The caller places it, and changes what differs. */
export function addObject(rows: Rows, site: number, generation: number, profile: number, bornDay: number): number {
  const row = addRow(rows);
  const { columns } = rows;
  columns.site[row] = site;
  columns.generation[row] = generation;
  columns.profile[row] = profile;
  columns.origin[row] = NATURAL;
  columns.bornDay[row] = bornDay;
  columns.diesDay[row] = columns.goneDay[row] = NEVER;
  columns.fate[row] = WITHERED;
  columns.link[row] = columns.entity[row] = 0;
  return row;
}

export const existsOn = ({ columns }: Rows, row: number, day: number): boolean =>
  columns.bornDay[row] <= day && day < columns.goneDay[row];
export const livesOn = ({ columns }: Rows, row: number, day: number): boolean =>
  columns.bornDay[row] <= day && day < columns.diesDay[row];

export const isPlanting = ({ columns }: Rows, row: number): boolean => ORIGINS[columns.origin[row]] === "planted";

/** One number for an object among all that its patch will ever hold. */
export const identityOf = ({ columns }: Rows, row: number): number => (columns.generation[row] << 16) | columns.site[row];

/** The root of an object's own chances. */
export const saltOfRow = (patchSalt: number, rows: Rows, row: number): number => fold(patchSalt, identityOf(rows, row));

/** The row of an object, or −1. */
export function findRow({ columns, count }: Rows, site: number, generation: number): number {
  for (let row = 0; row < count; row++) if (columns.site[row] === site && columns.generation[row] === generation) return row;
  return -1;
}
