// Fells, uproots, mines or dismantles an object, and leaves the aftermath.
import type { Fungus } from "../../catalogue/species.js";
import type { Stack, Thing } from "../../catalogue/things.js";
import { MATURE, OLD, SEEDLING, STUMP, woodOf } from "../../ground/objects/appearance.js";
import { nextOpening, OWN_ROLL, rollOf, setDeath, setLifespan } from "../../ground/objects/lives.js";
import { pointOfRow } from "../../ground/objects/patch.js";
import { FELLED, MADE, NATURAL, SPROUTED } from "../../ground/objects/rows.js";
import { profilesOf } from "../../ground/objects/traits.js";
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { cos, RADIANS, sin } from "../../math/portable.js";
import { clamp } from "../../math/scalar.js";
import { appearanceOf, headingOf, setTaken, traitsOf } from "../ledger/entities.js";
import { strikeOut, touch } from "../ledger/patches.js";
import { type Found, isDeadPlant, itemOf } from "../ledger/records.js";
import { germinate } from "../live/reseed.js";
import { addMade, blockSites, makeThing, positionBeside } from "./making.js";
import { type Outcome, refuse, succeed } from "./outcome.js";
import { undoEarthwork } from "./water.js";

const AFTERMATH = {
  /** The share of felled trees whose brush makes a pile, and how far from the stump it lies. */
  brushShare: 0.3,
  brushM: 1.6,
  /** The share of stumps that grow a fungus, from the second year on. */
  fungusShare: 0.3,
  /** A stump holds this share of its tree's wood. */
  stumpShare: 0.12,
  /** The share of old stumps that still sprout. */
  oldSprouts: 0.15,
  /** From a felling, or from the opening of the season, to the shoot. */
  sproutDays: 25,
};

function infect(found: Found): void {
  const { view, row } = found;
  const { state, patch, today } = view;
  const decomposers = patch.community.filter((taxon) => (state.tables.species[taxon] as Fungus).habit === "decomposer");
  const roll = rollOf(patch, row, OWN_ROLL.fungus) / AFTERMATH.fungusShare;
  if (roll >= 1 || decomposers.length === 0) return;
  const fungus = addMade(positionBeside(found, 0.5, -0.3), decomposers[Math.floor(roll * decomposers.length)], NATURAL);
  const { bornDay, diesDay, goneDay, link, site } = patch.rows.columns;
  bornDay[fungus] = today.day + Math.round(DAYS_A_YEAR * (1 + roll));
  diesDay[fungus] = goneDay[fungus] = goneDay[row];
  link[fungus] = site[row] + 1;
}

/** A stump sends up a shoot when the season next opens, or within weeks if it is still young. */
function sprout(found: Found): void {
  const { view, row } = found;
  const { patch, today } = view;
  const [number, profile] = [patch.rows.columns.site[row], patch.rows.columns.profile[row]];
  const isEarly = today.sinceOpening < patch.season.lengthDays / 2;
  const bornDay = (isEarly ? today.day : nextOpening(patch.season, today.day)) + AFTERMATH.sproutDays;
  const site = patch.sites.columns.number.subarray(0, patch.sites.count).indexOf(number);
  const shoot = site < 0 ? addMade(positionBeside(found), profile, SPROUTED) : germinate(view, site, profile, bornDay);
  const { columns } = patch.rows;
  const beside = positionBeside(found, 0.3, 0.1);
  columns.across[shoot] = beside.across;
  columns.along[shoot] = beside.along;
  columns.origin[shoot] = SPROUTED;
  columns.link[shoot] = number + 1;
  columns.bornDay[shoot] = bornDay;
  setLifespan(patch, shoot, view.traits[profile]);
}

function fell(found: Found, stage: number, scale: number): Found[] {
  const { view, row } = found;
  const { patch, today } = view;
  const traits = traitsOf(view, row);
  setDeath(patch, row, traits, today.day, FELLED);
  if (traits.coppices && (stage !== OLD || rollOf(patch, row, OWN_ROLL.sprout) < AFTERMATH.oldSprouts)) sprout(found);
  if (stage < MATURE) return [];
  infect(found);
  if (rollOf(patch, row, OWN_ROLL.health) >= AFTERMATH.brushShare) return [];
  const bearing = headingOf(patch, row) * RADIANS;
  return [
    makeThing(positionBeside(found, AFTERMATH.brushM * cos(bearing), AFTERMATH.brushM * sin(bearing)), "brush-pile", scale),
  ];
}

/** Takes a thing away whole, with whatever depended on it and has no roots of its own yet. */
function uproot(found: Found, scale: number): Found[] {
  const { view, row } = found;
  const { patch, today } = view;
  const { site, link, bornDay, origin } = patch.rows.columns;
  const changed: Found[] = [];
  for (let other = 0; other < patch.rows.count; other++) {
    if (link[other] !== site[row] + 1 || (origin[other] === SPROUTED && bornDay[other] <= today.day)) continue;
    strikeOut(patch, other, today.day);
    changed.push({ view, row: other });
  }
  const { type, radiusM, isSolid } = traitsOf(view, row);
  if (type === "building" && isSolid && origin[row] === MADE) blockSites(view.state, pointOfRow(patch, row), radiusM, -1);
  strikeOut(patch, row, today.day);
  if (type === "fuel" || type === "fungus") return changed;
  return [...changed, makeThing(positionBeside(found), "disturbed-ground", clamp(radiusM * scale, 0.5, 3))];
}

function yieldOf({ view, row }: Found): Stack[] {
  const traits = traitsOf(view, row);
  const { quantity, scale, stage, health } = appearanceOf(view, row);
  const item = itemOf(view, row);
  const gathered = item === undefined ? [] : [{ item, count: quantity }];
  if (!traits.isPlant) return (profilesOf(view.state).records[view.patch.rows.columns.profile[row]] as Thing).cost ?? gathered;
  if (stage === STUMP) return [{ item: "wood", count: Math.ceil(AFTERMATH.stumpShare * woodOf(traits, scale) * health) }];
  if (!traits.isWoody || isDeadPlant(view, row)) return gathered;
  const wood = traits.type === "tree" && stage !== SEEDLING ? Math.ceil(woodOf(traits, scale)) : 0;
  const sticks = Math.ceil(3 * scale) + (item === "sticks" ? quantity : 0);
  return [{ item: "wood", count: wood }, { item: "sticks", count: sticks }, ...(item === "sticks" ? [] : gathered)];
}

export function remove(found: Found): Outcome {
  const { view, row } = found;
  const traits = traitsOf(view, row);
  if (traits.type === "water") return refuse("wrong-kind", "Water cannot be carried off. It can be drained or filled in.");
  if (traits.type === "earthwork") return undoEarthwork(found, "removed");
  const items = yieldOf(found).map((stack) => ({ ...stack }));
  const { stage, scale } = appearanceOf(view, row);
  const leavesStump = traits.type === "tree" && stage !== SEEDLING && !isDeadPlant(view, row);
  const entity = touch(view, row);
  setTaken(view, entity, 0);
  view.state.components.Depletion.depletedAt[entity] = view.state.minutes;
  return succeed("removed", found, items, leavesStump ? fell(found, stage, scale) : uproot(found, scale));
}
