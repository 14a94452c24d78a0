// A planting's first year, in which thirst, shade or weeds can kill it.
import { TROUBLES } from "../../components/organism.js";
import { setDeath } from "../../ground/objects/lives.js";
import { pointOfRow } from "../../ground/objects/patch.js";
import { isPlanting, WITHERED } from "../../ground/objects/rows.js";
import { STEPS_A_PATCH } from "../../ground/placement/sites.js";
import { groundAt } from "../../ground/placement/spot.js";
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { smoothstep } from "../../math/scalar.js";
import { announce } from "../events.js";
import { type PatchView, setTaken, traitsOf } from "../ledger/entities.js";
import { shadeAt } from "../ledger/nearby.js";
import { natureEvent } from "../ledger/records.js";

const ESTABLISHING = {
  days: DAYS_A_YEAR,
  /** How long one watering lasts, and one weeding. */
  wateredDays: 21,
  weededDays: 75,
  /** The harm in a day of the worst thirst, the deepest shade and the rankest weeds. */
  thirstHarm: 0.1,
  shadeHarm: 0.04,
  weedHarm: 0.002,
  /** Shade changes slowly and costs a search, so it is judged once in this many days. */
  shadeDays: 10,
};
const [THIRST, SHADE, WEEDS] = [TROUBLES.indexOf("thirst"), TROUBLES.indexOf("shade"), TROUBLES.indexOf("weeds")];

export function isEstablishing({ patch: { rows }, today }: PatchView, row: number): boolean {
  return isPlanting(rows, row) && today.day - rows.columns.bornDay[row] < ESTABLISHING.days;
}

/** How far the soil falls short of what a seedling needs. Wet ground makes up for dry weather. */
function thirstOf(view: PatchView, row: number): number {
  const { patch, today } = view;
  const { across, along } = patch.rows.columns;
  const seep = smoothstep(0.6, 0.9, groundAt(patch.ground.wetness, across[row] / STEPS_A_PATCH, along[row] / STEPS_A_PATCH));
  const need = 0.1 + 0.75 * traitsOf(view, row).waterNeed;
  return today.temperatureC < 4 ? 0 : Math.max(0, need - Math.max(today.moisture, seep));
}

/** How far the shade exceeds what a seedling bears. */
function gloomOf(view: PatchView, row: number): number {
  return Math.max(0, shadeAt(view.state, pointOfRow(view.patch, row)) - 0.35 - 0.7 * traitsOf(view, row).shadeTolerance);
}

/** Does one day's harm to a planting, and returns whether it is in trouble. */
export function establish(view: PatchView, row: number, entity: number): boolean {
  const { state, patch, today } = view;
  const { Touched } = state.components;
  const untendedDays = today.day - Touched.tendedDay[entity];
  const isShadeDay = (today.day - patch.rows.columns.bornDay[row]) % ESTABLISHING.shadeDays === 0;
  const gloom = isShadeDay ? gloomOf(view, row) : 0;
  const thirst = untendedDays > ESTABLISHING.wateredDays ? ESTABLISHING.thirstHarm * thirstOf(view, row) : 0;
  const weeds = untendedDays > ESTABLISHING.weededDays ? ESTABLISHING.weedHarm * today.growth : 0;
  const isShaded = isShadeDay ? gloom > 0 : Touched.trouble[entity] === SHADE;
  Touched.trouble[entity] = isShaded ? SHADE : thirst > weeds ? THIRST : weeds > 0 ? WEEDS : 0;
  Touched.harm[entity] += thirst + weeds + ESTABLISHING.shadeHarm * ESTABLISHING.shadeDays * gloom * today.lushness;
  if (Touched.harm[entity] < 1) return Touched.trouble[entity] !== 0;

  Touched.harm[entity] = 1;
  setTaken(view, entity, 0);
  setDeath(patch, row, traitsOf(view, row), today.day, WITHERED);
  // It stays for a year, so that whoever planted it can learn why it failed.
  patch.rows.columns.goneDay[row] = today.day + DAYS_A_YEAR;
  const cause = isShaded ? "shade" : thirst > weeds ? "thirst" : "weeds";
  announce(state, "died", () => ({ ...natureEvent(view, row), cause }));
  return true;
}
