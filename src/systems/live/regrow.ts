// The daily tick of touched objects: what was taken returns in its season, harm heals, and plantings take or fail.
import { bloomOf, fruitOf, ownSeasonDay } from "../../ground/objects/appearance.js";
import { existsOn, NEVER, saltOfRow } from "../../ground/objects/rows.js";
import type { Season } from "../../ground/objects/season.js";
import type { Today } from "../../ground/objects/today.js";
import type { Traits } from "../../ground/objects/traits.js";
import { smoothstep } from "../../math/scalar.js";
import { announce } from "../events.js";
import { type PatchView, setTaken, traitsOf, viewOf } from "../ledger/entities.js";
import { ledgerOf } from "../ledger/ledger.js";
import { markChanged } from "../ledger/patches.js";
import { isDeadPlant, natureEvent } from "../ledger/records.js";
import type { LiveSystem } from "../system.js";
import { establish, isEstablishing } from "./establish.js";

/** Days of the best growth, or of full rain, that it takes to return all of each part. */
const RETURN_DAYS = { leaf: 14, twig: 170, root: 220, mushroom: 16, puddle: 3, pond: 60 };
const RECOVERY = {
  /** Days of the best growth that heal all harm. */
  healingDays: 400,
  drainingDays: 8,
  /** How much of the pace is lost to the hardest grazing, the worst harm, and the feet of a town. */
  grazed: 0.7,
  harmed: 0.6,
  trodden: 0.3,
};
const ENTITIES_A_STEP = 4000;

/** What a day needs to know of an object to bring back what was taken from it. */
export interface Recovering {
  traits: Traits;
  season: Season;
  salt: number;
  harm: number;
  /** How heavily people use the ground, from 0 to 1. */
  settled: number;
}

/** The share of an object that returns in a day. A crop of flowers or fruit returns whole, once the old one is over. */
export function returnOn(today: Today, { traits, season, salt, harm, settled }: Recovering): number {
  const { part } = traits;
  if (part === "flower") return bloomOf(traits, season, ownSeasonDay(today, salt)) === 0 ? 1 : 0;
  if (part === "fruit") return fruitOf(traits, season, ownSeasonDay(today, salt)) === 0 ? 1 : 0;
  if (part === "mushroom") return today.flush === 0 ? 1 : today.flush / RETURN_DAYS.mushroom;
  if (part === "water") {
    const rain = smoothstep(0.4, 1, today.moisture / season.bestMoisture);
    return rain / (traits.radiusM < 1.5 ? RETURN_DAYS.puddle : RETURN_DAYS.pond);
  }
  if (part === "stock" || part === "none") return 0;
  const pressure = (1 - RECOVERY.grazed * today.overgrazing) * (1 - RECOVERY.harmed * harm) * (1 - RECOVERY.trodden * settled);
  return (today.growth * pressure * (1 - 0.5 * today.battering)) / RETURN_DAYS[part];
}

export function recoveringOf(view: PatchView, row: number, harm: number): Recovering {
  const { season, salt, rows, ground } = view.patch;
  return { traits: traitsOf(view, row), season, salt: saltOfRow(salt, rows, row), harm, settled: ground.settled };
}

/** Whether a touched object has anything left to do. One that has not sleeps, at no cost. */
export function isRestless(view: PatchView, row: number, entity: number): boolean {
  const { Depletion, Touched } = view.state.components;
  const { part } = traitsOf(view, row);
  if (!existsOn(view.patch.rows, row, view.today.day) || isDeadPlant(view, row) || part === "stock") return false;
  if (Touched.dryUntilDay[entity] > view.today.day) return Touched.dryUntilDay[entity] !== NEVER || Depletion.taken[entity] < 1;
  return (Depletion.taken[entity] > 0 && part !== "none") || Touched.harm[entity] > 0 || isEstablishing(view, row);
}

function regrowOne(view: PatchView, row: number, entity: number): void {
  const { state, patch, today } = view;
  const { Depletion, Touched } = state.components;
  const taken = Depletion.taken[entity];
  // What was picked from the living plant says nothing of its wood.
  if (patch.rows.columns.diesDay[row] === today.day) setTaken(view, entity, 0);
  if (!isRestless(view, row, entity)) return;
  if (Touched.dryUntilDay[entity] > today.day) return setTaken(view, entity, Math.min(1, taken + 1 / RECOVERY.drainingDays));
  if (taken > 0) {
    setTaken(view, entity, Math.max(0, taken - returnOn(today, recoveringOf(view, row, Touched.harm[entity]))));
    if (Depletion.taken[entity] === 0) announce(state, "recovered", () => natureEvent(view, row));
  }
  const isTroubled = isEstablishing(view, row) && establish(view, row, entity);
  if (!isTroubled) Touched.harm[entity] = Math.max(0, Touched.harm[entity] - today.growth / RECOVERY.healingDays);
}

function regrowPatch(view: PatchView): void {
  const { state, patch } = view;
  let kept = 0;
  for (const entity of patch.awake) {
    const row = state.components.Site.row[entity];
    regrowOne(view, row, entity);
    if (isRestless(view, row, entity)) patch.awake[kept++] = entity;
  }
  patch.awake.length = kept;
  markChanged(state, patch);
}

export const regrow: LiveSystem = {
  name: "regrowth",
  every: "day",
  *run(state) {
    const { awake } = ledgerOf(state);
    let sincePause = 0;
    for (const patch of awake) {
      sincePause += patch.awake.length + 10;
      regrowPatch(viewOf(state, patch));
      if (patch.awake.length === 0) awake.delete(patch);
      if (sincePause < ENTITIES_A_STEP) continue;
      sincePause = 0;
      yield;
    }
  },
};
