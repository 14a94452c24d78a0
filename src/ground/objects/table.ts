// Packed rows: typed columns that grow together.
import type { Column, Fields } from "../../components/fields.js";
import { lengthen } from "../../components/organism.js";

export interface Table<Columns extends Record<string, Column>> {
  count: number;
  capacity: number;
  readonly columns: Columns;
}

/** Adds a row and returns its number. The caller fills in every column. */
export function addRow(table: Table<Record<string, Column>>): number {
  if (table.count === table.capacity) lengthen(table.columns, (table.capacity = Math.ceil(1.5 * table.capacity) + 16));
  return table.count++;
}

/** Closes up the rows that pass a test, in their order. */
export function keepRows(table: Table<Record<string, Column>>, isKept: (row: number) => boolean): void {
  const dropped: number[] = [];
  for (let row = 0; row < table.count; row++) if (!isKept(row)) dropped.push(row);
  if (dropped.length === 0) return;
  for (const column of Object.values(table.columns)) {
    dropped.forEach((row, before) => column.copyWithin(row - before, row + 1, dropped[before + 1] ?? table.count));
  }
  table.count -= dropped.length;
}

/** The used part of each column, as views. */
export function fieldsOf({ columns, count }: Table<Record<string, Column>>): Record<string, Column> {
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column.subarray(0, count)]));
}

/** Fills a table from saved columns. One that the save lacks stays zero. */
export function restoreTable<Columns extends Record<string, Column>>(
  create: (capacity: number) => Table<Columns>,
  saved: Fields,
): Table<Columns> {
  const table = create((Object.values(saved)[0] as Column).length);
  table.count = table.capacity;
  for (const [name, column] of Object.entries(table.columns)) if (saved[name]) column.set(saved[name] as Column);
  return table;
}
