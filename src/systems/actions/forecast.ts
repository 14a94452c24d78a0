// Looks ahead through normal years to when an object will next be worth a visit.
import { appear, createAppearance, MATURE } from "../../ground/objects/appearance.js";
import { livesOn } from "../../ground/objects/rows.js";
import { normalDay } from "../../ground/objects/today.js";
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { appearanceOf, isTouched, traitsOf } from "../ledger/entities.js";
import { type Found, isDeadPlant } from "../ledger/records.js";
import { recoveringOf, returnOn } from "../live/regrow.js";

/** It is ready once this share of the most that it will ever have is there. */
const READY_SHARE = 0.7;
const LOOKS_AHEAD_DAYS = 6 * DAYS_A_YEAR;

/** The share taken from an object, and the harm done to it. */
export function conditionOf({ view, row }: Found): { taken: number; harm: number; dryUntilDay: number } {
  const { Depletion, Touched } = view.state.components;
  const entity = view.patch.rows.columns.entity[row];
  if (!isTouched(view, row)) return { taken: 0, harm: 0, dryUntilDay: -Infinity };
  return { taken: Depletion.taken[entity], harm: Touched.harm[entity], dryUntilDay: Touched.dryUntilDay[entity] };
}

/** The day on which it will have grown up and have a fair harvest: today if it has, and undefined if it never will. */
export function readyDay(found: Found): number | undefined {
  const { view, row } = found;
  const { patch, today } = view;
  const traits = traitsOf(view, row);
  const { quantity, stage } = appearanceOf(view, row);
  let { taken, harm, dryUntilDay } = conditionOf(found);
  if (isDeadPlant(view, row) || traits.part === "stock") return quantity > 0 ? today.day : undefined;
  if (dryUntilDay > today.day) return undefined;
  const grownDay = stage < MATURE ? Math.ceil(patch.rows.columns.bornDay[row] + traits.matureDays) : today.day;
  if (traits.part === "none") return grownDay > today.day ? grownDay : undefined;
  if (grownDay === today.day && quantity > 0 && taken < 1 - READY_SHARE) return today.day;

  const [look, recovering] = [createAppearance(), recoveringOf(view, row, harm)];
  if (grownDay > today.day + DAYS_A_YEAR) taken = harm = 0;
  for (let day = grownDay + 1; day < grownDay + LOOKS_AHEAD_DAYS && livesOn(patch.rows, row, day); day++) {
    const normal = normalDay(patch.season, day);
    taken = Math.max(0, taken - returnOn(normal, recovering));
    appear(patch, row, traits, normal, taken, harm, look);
    const ripeness =
      traits.part === "flower" ? look.bloom : traits.part === "fruit" || traits.part === "mushroom" ? look.ripeness : 1;
    if (look.quantity > 0 && taken < 1 - READY_SHARE && ripeness > READY_SHARE) return day;
  }
  return undefined;
}
