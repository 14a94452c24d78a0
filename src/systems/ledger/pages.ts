// The ledger as a save sees it: one page of flat fields for each touched patch.
import type { Column, Fields } from "../../components/fields.js";
import { assemblePatch, type Patch, renumberThings } from "../../ground/objects/patch.js";
import { createRows, existsOn } from "../../ground/objects/rows.js";
import { fieldsOf, restoreTable } from "../../ground/objects/table.js";
import type { PatchGround } from "../../ground/patch-ground.js";
import { createSites } from "../../ground/placement/sites.js";
import { dayOf } from "../../math/calendar.js";
import type { PlanetState } from "../../state.js";
import { isRestless } from "../live/regrow.js";
import { isTouched, setTaken, show, viewOf } from "./entities.js";
import { adoptHostWrites } from "./host-writes.js";
import { ledgerOf } from "./ledger.js";
import { touch, wake } from "./patches.js";

export interface LedgerPage {
  /** Unique in the planet. */
  name: string;
  /** Differs whenever the page does, while this planet stays in memory. */
  revision: number;
  /** Its columns may be views of live ones: encode or copy them before the world moves on. */
  read(): Fields;
}

const under = (prefix: string, fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${prefix}.${name}`, value]));

function from(prefix: string, fields: Fields): Fields {
  const own = Object.entries(fields).filter(([name]) => name.startsWith(`${prefix}.`));
  return Object.fromEntries(own.map(([name, value]) => [name.slice(prefix.length + 1), value]));
}

/** The components' columns that hold a touched object's own state. */
function touchedColumns({ components: { Depletion, Touched } }: PlanetState): Record<string, Column> {
  return { taken: Depletion.taken, depletedAt: Depletion.depletedAt, ...Touched };
}

function readTouched(state: PlanetState, patch: Patch): Fields {
  const view = viewOf(state, patch);
  const rows: number[] = [];
  for (let row = 0; row < patch.rows.count; row++) {
    if (existsOn(patch.rows, row, dayOf(state.minutes)) && isTouched(view, row)) rows.push(row);
  }
  const picked = Object.entries(touchedColumns(state)).map(([name, column]) => {
    const values = new (column.constructor as new (length: number) => Column)(rows.length);
    rows.forEach((row, index) => (values[index] = column[patch.rows.columns.entity[row]]));
    return [name, values];
  });
  return { row: Uint16Array.from(rows), ...Object.fromEntries(picked) };
}

function readPage(state: PlanetState, patch: Patch): Fields {
  const { entity: _, ...rows } = fieldsOf(patch.rows);
  return {
    key: patch.key,
    added: patch.added,
    fireStamp: patch.wild.fireStamp,
    community: patch.community,
    // Profiles number the things after the species, so this is what fixes their meaning.
    speciesCount: state.tables.species.length,
    ...under("ground", patch.ground),
    ...under("sites", fieldsOf(patch.sites)),
    ...under("rows", rows),
    ...under("touched", readTouched(state, patch)),
  };
}

/** Every page, in an order that depends only on the patches. It first takes in what hosts have written to components. */
export function ledgerPages(state: PlanetState): LedgerPage[] {
  adoptHostWrites(state);
  return [...ledgerOf(state).pinned.values()]
    .sort((a, b) => a.key - b.key)
    .map((patch) => ({ name: String(patch.key), revision: patch.revision, read: () => readPage(state, patch) }));
}

function restoreTouched(state: PlanetState, patch: Patch, saved: Fields): void {
  const view = viewOf(state, patch);
  (saved.row as Column).forEach((row: number, index: number) => {
    if (!existsOn(patch.rows, row, view.today.day)) return;
    const entity = touch(view, row);
    for (const [name, column] of Object.entries(touchedColumns(state)))
      if (saved[name]) column[entity] = (saved[name] as Column)[index];
    setTaken(view, entity, state.components.Depletion.taken[entity]);
    show(view, row);
    if (isRestless(view, row, entity)) wake(view, entity);
  });
}

/** Puts a saved page back, once the cells, stores and clock have been restored. */
export function restoreLedgerPage(state: PlanetState, fields: Fields): void {
  const placement = { sites: restoreTable(createSites, from("sites", fields)), community: fields.community as number[] };
  const rows = restoreTable(createRows, from("rows", fields));
  const patch = assemblePatch(state, fields.key as number, from("ground", fields) as PatchGround, placement, rows);
  renumberThings(patch, fields.speciesCount as number, state.tables.species.length);
  patch.isPinned = true;
  patch.added = fields.added as number;
  patch.wild.fireStamp = fields.fireStamp as number;
  ledgerOf(state).pinned.set(patch.key, patch);
  restoreTouched(state, patch, from("touched", fields));
}
