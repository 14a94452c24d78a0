// Brings entities into line with the ground: those of every watched circle, and those of the ledger.
import { type Patch, squaredGap } from "../../ground/objects/patch.js";
import { existsOn } from "../../ground/objects/rows.js";
import { dayOf } from "../../math/calendar.js";
import type { PatchKey } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { despawn, isTouched, type PatchView, show, spawn, viewOf } from "../ledger/entities.js";
import { adoptHostWrites } from "../ledger/host-writes.js";
import { type Circle, ledgerOf } from "../ledger/ledger.js";
import { patchAt } from "../ledger/patches.js";
import { tickerOf } from "../ticks.js";

const NO_ONE: readonly Circle[] = [];

export function isInside({ centre, squaredReach }: Circle, { shape, rows: { columns } }: Patch, row: number): boolean {
  return squaredGap(shape, columns.across[row], columns.along[row], centre) <= squaredReach;
}

function isWanted(view: PatchView, circles: readonly Circle[], row: number): boolean {
  if (!existsOn(view.patch.rows, row, view.today.day)) return false;
  for (let at = 0; at < circles.length; at++) if (isInside(circles[at], view.patch, row)) return true;
  return isTouched(view, row);
}

/** Gives a row an entity or takes it away, and with `isStale` shows it again. Returns whether anything changed. */
function refreshRow(view: PatchView, circles: readonly Circle[], row: number, isStale: boolean): boolean {
  const hasEntity = view.patch.rows.columns.entity[row] !== 0;
  if (!hasEntity && circles.length === 0) return false;
  if (!isWanted(view, circles, row)) {
    despawn(view.state, view.patch, row);
    return hasEntity;
  }
  if (!hasEntity) spawn(view, row);
  else if (isStale) show(view, row);
  return !hasEntity || isStale;
}

function publish({ ledger, patch }: PatchView, circles: readonly Circle[], hasChanged: boolean): void {
  if (hasChanged) patch.viewRevision = ++ledger.revision;
  for (const circle of circles) circle.onChange(patch);
}

/** Refreshes the few rows that an action has changed. */
export function refreshRows(view: PatchView, rows: readonly number[]): void {
  const circles = view.ledger.watchers.get(view.patch.key) ?? NO_ONE;
  for (const row of rows) refreshRow(view, circles, row, true);
  publish(view, circles, true);
}

/** Refreshes a whole patch. Writes by hosts must have been taken in first. */
export function refreshPatch(state: PlanetState, key: PatchKey): void {
  const view = viewOf(state, patchAt(state, key));
  const { patch, today } = view;
  const circles = view.ledger.watchers.get(key) ?? NO_ONE;
  const isStale = patch.shownDay !== today.day;
  let hasChanged = false;
  for (let row = 0; row < patch.rows.count; row++) hasChanged = refreshRow(view, circles, row, isStale) || hasChanged;
  // A tick that is still open may yet change the day.
  patch.shownDay = tickerOf(state).open ? NaN : today.day;
  publish(view, circles, hasChanged);
}

/** Makes every entity show the present day. */
export function refreshEntities(state: PlanetState): void {
  const ledger = ledgerOf(state);
  const day = dayOf(state.minutes);
  if (ledger.refreshedDay === day) return;
  adoptHostWrites(state);
  for (const key of new Set([...ledger.watchers.keys(), ...ledger.pinned.keys()])) {
    if (patchAt(state, key).shownDay !== day) refreshPatch(state, key);
  }
  ledger.refreshedDay = tickerOf(state).open ? NaN : day;
}
