// Says in plain words what an object is doing, what limits it, and about when it will be ready.
import { TROUBLES } from "../../components/organism.js";
import { MATURE, SEEDLING } from "../../ground/objects/appearance.js";
import { BURNT, FELLED, isPlanting, NEVER, SPROUTED } from "../../ground/objects/rows.js";
import type { Today } from "../../ground/objects/today.js";
import type { Part } from "../../ground/objects/traits.js";
import { DAYS_A_YEAR, MONTH_NAMES, monthOfDay } from "../../math/calendar.js";
import { appearanceOf, isTouched, traitsOf } from "../ledger/entities.js";
import { type Found, isDeadPlant, itemOf } from "../ledger/records.js";
import { isEstablishing } from "../live/establish.js";
import { conditionOf, readyDay } from "./forecast.js";

const VERBS: Partial<Record<Part, string>> = { fruit: "Fruits", flower: "Flowers", mushroom: "Fruits", water: "Fills" };
const TROUBLE_WORDS = {
  thirst: { now: "Wilting: it needs water.", after: "it dried out" },
  shade: { now: "Failing: the shade is too deep.", after: "the shade was too deep" },
  weeds: { now: "Struggling: it needs weeding.", after: "weeds choked it" },
};

function inAbout(days: number): string {
  if (days < 1.5 * DAYS_A_YEAR)
    return days < 60 ? `in about ${days} day${days === 1 ? "" : "s"}` : `in about ${Math.round(days / 30)} months`;
  return `in about ${Math.round(days / DAYS_A_YEAR)} years`;
}

function when(day: number, today: number): string {
  return day - today < 45 || day - today > DAYS_A_YEAR + 30 ? inAbout(day - today) : `around ${MONTH_NAMES[monthOfDay(day)]}`;
}

function limitOf({ temperatureC, moisture, drought, overgrazing, battering }: Today): string | undefined {
  if (temperatureC < 9) return "too cold";
  if (drought > 0.3) return "drought";
  if (moisture < 0.6) return "too dry";
  if (overgrazing > 0.25) return "heavy grazing";
  return battering > 0.3 ? "frost and storms" : undefined;
}

function troubleOf({ view, row }: Found): (typeof TROUBLE_WORDS)[keyof typeof TROUBLE_WORDS] | undefined {
  const trouble = TROUBLES[isTouched(view, row) ? view.state.components.Touched.trouble[view.patch.rows.columns.entity[row]] : 0];
  return trouble === "none" ? undefined : TROUBLE_WORDS[trouble];
}

function stockOf({ view, row }: Found): string {
  const item = view.state.tables.items.find(({ key }) => key === itemOf(view, row));
  const [{ quantity }, name] = [appearanceOf(view, row), item?.name.toLowerCase() ?? ""];
  // Some items are named in the plural, and "1 sticks" would jar.
  return `${quantity === 1 && /[^s]s$/.test(name) ? "1 lot of" : quantity} ${name}`;
}

function explainDead(found: Found): string {
  const { view, row } = found;
  const { rows } = view.patch;
  const { fate, goneDay, link, site, origin, bornDay } = rows.columns;
  const failure = isPlanting(rows, row) && conditionOf(found).harm === 1 ? troubleOf(found) : undefined;
  if (failure) return `The planting failed: ${failure.after}.`;
  const rots = `It rots away ${inAbout(goneDay[row] - view.today.day)}.`;
  if (fate[row] !== FELLED) return `${fate[row] === BURNT ? "Killed by fire" : "Dead"}: ${stockOf(found)} to gather. ${rots}`;
  for (let other = 0; other < rows.count; other++) {
    if (link[other] !== site[row] + 1 || origin[other] !== SPROUTED || goneDay[other] <= view.today.day) continue;
    return `Felled. ${bornDay[other] > view.today.day ? `It sprouts ${when(bornDay[other], view.today.day)}` : "It has sprouted"}.`;
  }
  return `Felled: only seed or planting brings a tree back. ${rots}`;
}

function explainLifeless(found: Found): string {
  const { view, row } = found;
  const goneDay = view.patch.rows.columns.goneDay[row];
  const holds = traitsOf(view, row).part === "stock" ? `${stockOf(found)} left.` : "";
  if (goneDay !== NEVER) return `${holds} It is gone ${inAbout(goneDay - view.today.day)}.`.trim();
  return holds ? `${holds} What is taken never returns.` : "It stays until someone takes it away.";
}

function explainWater(found: Found): string {
  const { view, row } = found;
  const { taken, dryUntilDay } = conditionOf(found);
  const { ripeness } = appearanceOf(view, row);
  if (dryUntilDay === NEVER) return "Filled in. Dig it out, and the rain brings it back.";
  if (dryUntilDay > view.today.day)
    return `${taken < 1 ? "Draining" : "Drained"} by a ditch. Fill that, and the rain brings it back.`;
  if (taken > 0.05) return "Filling with the rain.";
  if (ripeness > 0.85) return "Full.";
  return `${ripeness < 0.1 ? "Dry" : "Low"}: ${view.today.drought > 0.3 ? "drought" : "the dry season"}.`;
}

function activityOf(found: Found): string {
  const { view, row } = found;
  const { today } = view;
  const { stage, bloom } = appearanceOf(view, row);
  const { taken, harm } = conditionOf(found);
  const { part, type } = traitsOf(view, row);
  const limit = limitOf(today);
  const trouble = isEstablishing(view, row) ? troubleOf(found) : undefined;
  if (trouble) return trouble.now;
  if (type === "fungus") return today.flush > 0.3 ? "Coming up again." : `Underground: ${limit ?? "not its season"}.`;
  if (today.lushness < 0.15) return `Dormant: ${limit ?? "too dry"}.`;
  if (taken > 0 && (part === "fruit" || part === "flower")) return "Picked for this year.";
  const slowedBy = harm > 0.25 ? "weakened by cutting" : limit;
  const doing =
    stage < MATURE ? (stage === SEEDLING ? "A seedling, growing" : "Growing") : taken > 0 ? "Growing back" : undefined;
  if (doing) return slowedBy ? `${doing} slowly: ${slowedBy}.` : `${doing}.`;
  return bloom > 0.3 ? "In flower." : "In leaf.";
}

export function explainObject(found: Found): string {
  const { view, row } = found;
  const traits = traitsOf(view, row);
  const isWater = traits.part === "water";
  if (isDeadPlant(view, row)) return explainDead(found);
  if (!traits.isPlant && traits.type !== "fungus" && !isWater) return explainLifeless(found);
  const ready = readyDay(found);
  if (ready === view.today.day && !isWater) return `Ready: ${stockOf(found)} to gather.`;
  const activity = isWater ? explainWater(found) : activityOf(found);
  if (ready === undefined || ready === view.today.day) return activity;
  const verb = VERBS[traits.part] ?? (appearanceOf(view, row).stage < MATURE ? "Grown" : "Ready");
  return `${activity} ${verb} ${when(ready, view.today.day)}.`;
}
