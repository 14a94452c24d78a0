// Loads patches and pins them. Loading changes nothing; pinning makes a patch's present objects the truth from then on.
import { addComponent } from "bitecs";
import { makeRoom } from "../../components/organism.js";
import { generatePatch, type Patch } from "../../ground/objects/patch.js";
import { existsOn, identityOf } from "../../ground/objects/rows.js";
import { keepRows } from "../../ground/objects/table.js";
import { LONG_AGO } from "../../ground/objects/today.js";
import { isCensusCurrent, takeCensus } from "../../ground/objects/wild.js";
import { dayOf, yearOfDay } from "../../math/calendar.js";
import type { PatchKey } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { despawn, dropEntity, isTouched, type PatchView, spawn } from "./entities.js";
import { type Ledger, ledgerOf } from "./ledger.js";

/** Wild patches kept beyond those that are watched, at about 70 kB each. */
const SPARE_PATCHES = 160;

/** Works out a wild patch's objects again, and hands each survivor the entity that it had. */
function retakeCensus(state: PlanetState, patch: Patch): void {
  const { rows } = patch;
  const entities = new Map<number, number>();
  for (let row = Math.max(0, patch.wild.lasting); row < rows.count; row++) {
    if (rows.columns.entity[row] !== 0) entities.set(identityOf(rows, row), rows.columns.entity[row]);
  }
  takeCensus(state, patch, dayOf(state.minutes));
  for (let row = patch.wild.lasting; row < rows.count && entities.size > 0; row++) {
    const entity = entities.get(identityOf(rows, row));
    if (entity === undefined) continue;
    entities.delete(identityOf(rows, row));
    rows.columns.entity[row] = entity;
    state.components.Site.row[entity] = row;
  }
  for (const entity of entities.values()) dropEntity(state, entity);
  patch.shownDay = NaN;
  patch.viewRevision = ++ledgerOf(state).revision;
}

function forgetOldest({ wild, watchers }: Ledger): void {
  if (wild.size < SPARE_PATCHES + watchers.size) return;
  for (const key of wild.keys()) if (!watchers.has(key) && wild.delete(key)) return;
}

/** A patch with its objects as they are today. */
export function patchAt(state: PlanetState, key: PatchKey): Patch {
  const ledger = ledgerOf(state);
  const pinned = ledger.pinned.get(key);
  if (pinned) return pinned;
  const patch = ledger.wild.get(key) ?? generatePatch(state, key);
  if (!ledger.wild.delete(key)) forgetOldest(ledger);
  ledger.wild.set(key, patch);
  if (!isCensusCurrent(state, patch, dayOf(state.minutes))) retakeCensus(state, patch);
  return patch;
}

/** Drops the rows that fail a test, with their entities. The rows after them get new numbers. */
export function dropRows(state: PlanetState, patch: Patch, isKept: (row: number) => boolean): void {
  const { rows } = patch;
  keepRows(rows, (row) => {
    if (isKept(row)) return true;
    despawn(state, patch, row);
    return false;
  });
  const { entity } = rows.columns;
  for (let row = 0; row < rows.count; row++) if (entity[row] !== 0) state.components.Site.row[entity[row]] = row;
}

/** Notes that what is saved of a patch has changed. */
export function markChanged(state: PlanetState, patch: Patch): void {
  patch.revision = ++ledgerOf(state).revision;
}

/** Readies a patch to be changed. Its rows keep their numbers: what has yet to be born is struck out, not dropped. */
export function pin(state: PlanetState, patch: Patch): void {
  markChanged(state, patch);
  if (patch.isPinned) return;
  const [ledger, day] = [ledgerOf(state), dayOf(state.minutes)];
  patch.isPinned = true;
  ledger.wild.delete(patch.key);
  ledger.pinned.set(patch.key, patch);
  patch.sites.columns.generation.fill(yearOfDay(day));
  for (let row = 0; row < patch.rows.count; row++) if (!existsOn(patch.rows, row, day)) strikeOut(patch, row, day);
}

/** Leaves nothing of an object from a day on. Its row goes at the patch's next yearly tick. */
export function strikeOut({ rows: { columns } }: Patch, row: number, day: number): void {
  columns.diesDay[row] = Math.min(columns.diesDay[row], day);
  columns.goneDay[row] = Math.min(columns.goneDay[row], day);
}

/** Enters an object in the ledger, and returns its entity. */
export function touch(view: PatchView, row: number): number {
  const { state, patch } = view;
  const { Touched } = state.components;
  pin(state, patch);
  if (isTouched(view, row)) return patch.rows.columns.entity[row];
  const entity = patch.rows.columns.entity[row] || spawn(view, row);
  makeRoom(Touched, entity, state.grid.count);
  Touched.harm[entity] = Touched.trouble[entity] = 0;
  Touched.tendedDay[entity] = Touched.dryUntilDay[entity] = LONG_AGO;
  addComponent(state.world, entity, Touched);
  return entity;
}

/** Has a touched object tick every day, until it has recovered. */
export function wake({ ledger, patch }: PatchView, entity: number): void {
  if (!patch.awake.includes(entity)) patch.awake.push(entity);
  ledger.awake.add(patch);
}
