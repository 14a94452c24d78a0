// The rules of one plant's life that wild and touched ground share: birth on a site, size with age, death and decay.
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { chance, signedChance } from "../../math/hash.js";
import { pow } from "../../math/portable.js";
import { clamp, mix, squash } from "../../math/scalar.js";
import { FULL_SIZE } from "../placement/sites.js";
import type { Patch } from "./patch.js";
import { addObject, saltOfRow, SPROUTED, WITHERED } from "./rows.js";
import type { Season } from "./season.js";
import type { Traits } from "./traits.js";

const LIFE = {
  /** A plant dies between this share of its kind's lifespan and all of it. */
  shortestShare: 0.55,
  /** A sprout or a cutting lives on old wood, and gains size this much faster than a seedling. */
  sproutPace: 1.8,
  /** Wood rots this much faster for each 10 °C over `temperateC`. */
  decayPer10C: 2.4,
  temperateC: 9,
  /** How much slower or faster than in a temperate climate it can rot. */
  decayPaces: [0.6, 2.5],
  /** How far each generation strays from its site, in steps of the patch. */
  straySteps: 9,
} as const;

/** Dead wood is gone after this many half-lives, when a quarter is left and has crumbled. */
export const HALF_LIVES_TO_ROT = 2;

/** The purposes that an object's own chances serve. */
export const OWN_ROLL = { across: 0, along: 1, lifespan: 2, heading: 3, earliness: 4, health: 5, sprout: 6, fungus: 7 } as const;

export const lifespanOf = (traits: Traits, roll: number): number =>
  Math.ceil(traits.lifespanDays * mix(LIFE.shortestShare, 1, roll));

/** How fast things rot in a climate, beside a temperate one. */
export function decayPace({ meanC, meanMoisture }: Season): number {
  const pace = pow(LIFE.decayPer10C, (meanC - LIFE.temperateC) / 10) * Math.min(1, 0.25 + meanMoisture);
  return clamp(pace, ...LIFE.decayPaces);
}

/** An object's size over that of a typical full-grown one. A dead plant keeps the size that it died at. */
export function scaleOn({ rows: { columns } }: Patch, row: number, traits: Traits, day: number): number {
  const size = columns.size[row] / FULL_SIZE;
  if (!traits.isPlant) return size;
  const ageDays = Math.min(day, columns.diesDay[row]) - columns.bornDay[row];
  const pace = (columns.origin[row] >= SPROUTED ? LIFE.sproutPace : 1) * (traits.isWoody ? 1 : 3);
  return size * (0.03 + 0.97 * squash((pace * ageDays) / traits.matureDays));
}

/** Sets the day and manner of a plant's death, and from those the day on which its remains have rotted. Thin stems go first. */
export function setDeath(
  patch: Patch,
  row: number,
  traits: Traits,
  day: number,
  fate: number,
  pace = decayPace(patch.season),
): void {
  const { columns } = patch.rows;
  columns.diesDay[row] = day;
  columns.fate[row] = fate;
  const halfLifeDays = (DAYS_A_YEAR * traits.halfLifeYears * Math.min(1, scaleOn(patch, row, traits, day))) / pace;
  columns.goneDay[row] = traits.isWoody ? day + Math.ceil(HALF_LIVES_TO_ROT * halfLifeDays) : day;
}

/** Adds an object on one of the patch's sites. Each generation of a woody plant stands a little apart from the last one's stump. */
export function addOnSite(
  patch: Patch,
  site: number,
  generation: number,
  profile: number,
  bornDay: number,
  strays: boolean,
): number {
  const from = patch.sites.columns;
  const row = addObject(patch.rows, from.number[site], generation, profile, bornDay);
  const { columns } = patch.rows;
  const salt = saltOfRow(patch.salt, patch.rows, row);
  const straySteps = strays ? LIFE.straySteps : 0;
  columns.across[row] = from.across[site] + straySteps * signedChance(salt, OWN_ROLL.across);
  columns.along[row] = from.along[site] + straySteps * signedChance(salt, OWN_ROLL.along);
  columns.size[row] = from.size[site];
  columns.zone[row] = from.zone[site];
  return row;
}

/** One of an object's own chances. */
export const rollOf = (patch: Patch, row: number, purpose: number): number =>
  chance(saltOfRow(patch.salt, patch.rows, row), purpose);

/** Gives a new tree or shrub its natural death. A clump of herbs has none. */
export function setLifespan(patch: Patch, row: number, traits: Traits): void {
  if (!traits.isWoody) return;
  setDeath(
    patch,
    row,
    traits,
    patch.rows.columns.bornDay[row] + lifespanOf(traits, rollOf(patch, row, OWN_ROLL.lifespan)),
    WITHERED,
  );
}

/** The first day, from a given one on, on which the growing season opens. */
export const nextOpening = ({ opensDay }: Season, day: number): number =>
  opensDay + DAYS_A_YEAR * Math.ceil((day - opensDay) / DAYS_A_YEAR);
