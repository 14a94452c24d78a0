// Takes what a host's systems have written to an object's components into the ledger, so that it lasts and is saved.
import { setDeath } from "../../ground/objects/lives.js";
import { existsOn, livesOn, WITHERED } from "../../ground/objects/rows.js";
import { MINUTES_A_DAY } from "../../math/calendar.js";
import { clamp, clamp01 } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import { finishTick } from "../ticks.js";
import { appearanceOf, type PatchView, setTaken, show, traitsOf, viewOf } from "./entities.js";
import { ledgerOf, type Shown } from "./ledger.js";
import { patchAt, strikeOut, touch, wake } from "./patches.js";

/** No plant can be made older than this. */
const EARLIEST_DAY = -4_000_000;

function wasWritten({ components: { Growth, Depletion }, grid }: PlanetState, shown: Shown, index: number): boolean {
  const entity = index + grid.count;
  return (
    Depletion.quantity[entity] !== shown.quantity[index] ||
    Depletion.taken[entity] !== shown.taken[index] ||
    Growth.health[entity] !== shown.health[index] ||
    Growth.bornDay[entity] !== shown.bornDay[index]
  );
}

function adoptGrowth(view: PatchView, row: number, entity: number): void {
  const { state, ledger, patch, today } = view;
  const { Growth, Touched } = state.components;
  const { bornDay, diesDay } = patch.rows.columns;
  bornDay[row] = clamp(Growth.bornDay[entity], EARLIEST_DAY, Math.min(today.day, diesDay[row]));
  const health = Growth.health[entity];
  if (health === ledger.shown.health[entity - state.grid.count] || Number.isNaN(health)) return;
  if (!traitsOf(view, row).isPlant || !livesOn(patch.rows, row, today.day)) {
    if (health <= 0) strikeOut(patch, row, today.day);
    return;
  }
  Touched.harm[entity] = 0;
  if (health > 0) Touched.harm[entity] = clamp01(1 - health / appearanceOf(view, row).health);
  else setDeath(patch, row, traitsOf(view, row), today.day, WITHERED);
}

function adoptDepletion(view: PatchView, row: number, entity: number): void {
  const { state, ledger, patch, today } = view;
  const { Depletion } = state.components;
  const index = entity - state.grid.count;
  const before = ledger.shown.taken[index];
  const quantity = Depletion.quantity[entity];
  const written =
    quantity === ledger.shown.quantity[index] ? Depletion.taken[entity] : 1 - quantity / appearanceOf(view, row).plenty;
  const taken = Number.isNaN(written) ? before : clamp01(written);
  setTaken(view, entity, taken);
  // The start of the day, since the minute at which the write is noticed depends on how time is stepped.
  if (taken > before) Depletion.depletedAt[entity] = Math.max(Depletion.depletedAt[entity], today.day * MINUTES_A_DAY);
  if (taken === 1 && traitsOf(view, row).part === "stock") strikeOut(patch, row, today.day);
}

/** Takes in a write to one entity, if there has been one. */
export function adoptWriteTo(state: PlanetState, entity: number): void {
  const { shown } = ledgerOf(state);
  const index = entity - state.grid.count;
  if (!wasWritten(state, shown, index)) return;
  finishTick(state);
  const patch = patchAt(state, state.components.Site.patch[entity]);
  // Time may have taken the object since its entity was last shown.
  if (shown.isObject[index] === 0) return;
  const [view, row] = [viewOf(state, patch), state.components.Site.row[entity]];
  if (existsOn(patch.rows, row, view.today.day)) {
    touch(view, row);
    adoptGrowth(view, row, entity);
    adoptDepletion(view, row, entity);
    wake(view, entity);
  }
  show(view, row);
  patch.shownDay = view.ledger.refreshedDay = NaN;
}

/** Takes in every write since the entities were last shown. */
export function adoptHostWrites(state: PlanetState): void {
  const { shown, shownEnd } = ledgerOf(state);
  for (let index = 1; index < shownEnd; index++) {
    if (shown.isObject[index] === 1 && wasWritten(state, shown, index)) adoptWriteTo(state, index + state.grid.count);
  }
}
