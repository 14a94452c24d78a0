// How an object stands on a day: its stage, its health, its leaves and fruit, and what there is to gather.
import { STAGES } from "../../components/organism.js";
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { chance, fold, signedChance } from "../../math/hash.js";
import { exp } from "../../math/portable.js";
import { bump, clamp01, linearStep, mix, smoothstep, wrap } from "../../math/scalar.js";
import { HALF_LIVES_TO_ROT, OWN_ROLL, scaleOn } from "./lives.js";
import type { Patch } from "./patch.js";
import { FELLED, NEVER, saltOfRow } from "./rows.js";
import type { Season } from "./season.js";
import { type Today, waterLevel } from "./today.js";
import type { Traits } from "./traits.js";

export const [SEEDLING, YOUNG, MATURE, OLD, DEADWOOD, STUMP, INTACT] = STAGES.keys();

const YEAR = {
  /** A plant is a seedling for this share of the time to maturity, and old past this share of its kind's lifespan. */
  seedlingShare: 0.15,
  oldShare: 0.6,
  /** Half the length of a plant's flowering, and the length of its ripe fruit, as shares of the season. */
  bloomShare: 0.11,
  herbBloomShare: 0.2,
  ripeShare: 0.28,
  /** How many days one plant runs ahead of or behind its neighbours. */
  spreadDays: 6,
  /** A wild crop varies about 3.4-fold between years. */
  crops: [0.45, 1.5],
  /** The share of its summer growth that grass keeps standing, as straw. */
  standingStraw: 0.4,
  /** Harm under this costs no yield. */
  borneHarm: 0.15,
} as const;

/** Reused from object to object. The fields are those of the components. */
export interface Appearance {
  stage: number;
  fate: number;
  scale: number;
  health: number;
  foliage: number;
  turning: number;
  bloom: number;
  ripeness: number;
  /** What there would be to gather if nothing had been taken. */
  plenty: number;
  quantity: number;
}

export function createAppearance(): Appearance {
  return {
    stage: 0,
    fate: 0,
    scale: 0.5,
    health: 0.5,
    foliage: 0.5,
    turning: 0.5,
    bloom: 0.5,
    ripeness: 0.5,
    plenty: 0.5,
    quantity: 0.5,
  };
}

/** The wood in a plant's stems, which goes as its height squared. */
export const woodOf = ({ heightM }: Traits, scale: number): number => Math.min(40, 0.018 * heightM * heightM * scale * scale);

/** Days since the point of the season that a share marks, from −182 to 182. */
function daysPast(season: Season, sinceOpening: number, share: number): number {
  return wrap(sinceOpening - share * season.lengthDays + DAYS_A_YEAR / 2, DAYS_A_YEAR) - DAYS_A_YEAR / 2;
}

export function bloomOf(traits: Traits, season: Season, sinceOpening: number): number {
  if (traits.bloomsAt < 0) return 0;
  const halfDays = Math.max(12, season.lengthDays * (traits.isWoody ? YEAR.bloomShare : YEAR.herbBloomShare));
  return clamp01(2 * bump(daysPast(season, sinceOpening, traits.bloomsAt) / halfDays));
}

/** Fruit ripens in days, hangs for weeks, then falls. */
export function fruitOf(traits: Traits, season: Season, sinceOpening: number): number {
  if (traits.ripensAt < 0) return 0;
  const days = daysPast(season, sinceOpening, traits.ripensAt);
  const ripeDays = Math.max(30, YEAR.ripeShare * season.lengthDays);
  return Math.min(linearStep(0, 5, days), linearStep(ripeDays, 0.6 * ripeDays, days));
}

/** The day of the season as one plant keeps it. */
export const ownSeasonDay = (today: Today, salt: number): number =>
  today.sinceOpening + YEAR.spreadDays * signedChance(salt, OWN_ROLL.earliness);

function stageOf(traits: Traits, ageDays: number): number {
  if (ageDays < traits.matureDays) return ageDays < YEAR.seedlingShare * traits.matureDays ? SEEDLING : YOUNG;
  return traits.isWoody && ageDays > Math.max(YEAR.oldShare * traits.lifespanDays, 1.5 * traits.matureDays) ? OLD : MATURE;
}

/** The share of a full crop that a plant carries. */
function cropOf(patch: Patch, row: number, traits: Traits, today: Today, out: Appearance): number {
  if (traits.part === "leaf") return traits.type === "grass" ? mix(YEAR.standingStraw, 1, today.lushness) : out.foliage;
  if (traits.part === "flower") return out.bloom;
  if (traits.part !== "fruit") return 1;
  if (out.ripeness === 0) return 0;
  const mast = chance(fold(patch.ground.cells[0], patch.rows.columns.profile[row]), today.seasonYear);
  return out.ripeness * mix(YEAR.crops[0], YEAR.crops[1], mast) * (1 - 0.6 * today.battering);
}

function showLiving(patch: Patch, row: number, traits: Traits, today: Today, harm: number, out: Appearance): void {
  const salt = saltOfRow(patch.salt, patch.rows, row);
  const frailty = chance(salt, OWN_ROLL.health);
  const stress = 0.45 * today.drought * (0.5 + traits.waterNeed) + 0.25 * today.battering;
  out.stage = stageOf(traits, today.day - patch.rows.columns.bornDay[row]);
  out.health = (1 - harm) * clamp01(1 - stress * (0.5 + 0.5 * frailty)) * (out.stage === OLD ? mix(0.9, 0.7, frailty) : 1);
  if (traits.evergreen) {
    out.foliage = 1;
    out.turning = traits.isWoody ? 0 : 0.5 * (1 - today.lushness);
  } else if (traits.isWoody) {
    // Neighbours turn and fall a few days apart.
    out.foliage = clamp01(today.leaf * 1.5 - 0.5 * frailty);
    out.turning = Math.max(clamp01(today.turning * 1.5 - 0.5 * (1 - frailty)), smoothstep(0.4, 1, stress));
  } else {
    out.foliage = traits.type === "grass" ? mix(0.6, 1, today.lushness) : today.lushness;
    out.turning = 1 - today.lushness;
  }
  const seasonDay = ownSeasonDay(today, salt);
  out.bloom = out.stage < MATURE ? 0 : bloomOf(traits, patch.season, seasonDay);
  out.ripeness = out.stage < MATURE ? 0 : fruitOf(traits, patch.season, seasonDay);
  const grazed = traits.isWoody ? 1 : 1 - 0.5 * today.overgrazing;
  const vigour = (1 - Math.max(0, harm - YEAR.borneHarm)) * (1 - 0.5 * today.drought) * grazed;
  out.plenty = traits.amount * Math.min(1, out.scale) * vigour * cropOf(patch, row, traits, today, out);
}

/** The share of a rotting thing that is left. */
function soundness(sinceDay: number, goneDay: number, day: number): number {
  return goneDay === NEVER ? 1 : exp((-Math.LN2 * HALF_LIVES_TO_ROT * (day - sinceDay)) / (goneDay - sinceDay));
}

function showDead({ rows: { columns } }: Patch, row: number, traits: Traits, today: Today, out: Appearance): void {
  out.fate = columns.fate[row];
  out.stage = out.fate === FELLED ? STUMP : DEADWOOD;
  out.health = soundness(columns.diesDay[row], columns.goneDay[row], today.day);
  out.plenty = out.stage === STUMP ? 0 : Math.max(1, 0.7 * woodOf(traits, out.scale) * out.health);
}

function showLifeless({ rows: { columns } }: Patch, row: number, traits: Traits, today: Today, out: Appearance): void {
  out.stage = INTACT;
  out.health = soundness(columns.bornDay[row], columns.goneDay[row], today.day);
  if (traits.part === "water") out.ripeness = waterLevel(today, traits.radiusM < 1.5);
  out.plenty = traits.amount * out.scale * (traits.part === "water" ? out.scale * out.ripeness : out.health);
  if (traits.part === "stock") out.plenty = Math.max(1, out.plenty);
}

/** Fills `out` for an object that exists today, given the share of it that has been taken and the harm done to it. */
export function appear(
  patch: Patch,
  row: number,
  traits: Traits,
  today: Today,
  taken: number,
  harm: number,
  out: Appearance,
): void {
  out.scale = scaleOn(patch, row, traits, today.day);
  out.fate = out.foliage = out.turning = out.bloom = out.ripeness = 0;
  if (traits.isPlant) {
    if (today.day < patch.rows.columns.diesDay[row]) showLiving(patch, row, traits, today, harm, out);
    else showDead(patch, row, traits, today, out);
  } else if (traits.type === "fungus") {
    out.stage = MATURE;
    out.health = 1 - harm;
    out.ripeness = today.flush;
    out.plenty = traits.amount * today.flush;
  } else showLifeless(patch, row, traits, today, out);
  out.quantity = Math.round(out.plenty * (1 - taken));
  if (taken === 0) return;
  if (traits.part === "flower") out.bloom *= 1 - taken;
  else if (traits.part === "fruit" || traits.part === "mushroom" || traits.part === "water") out.ripeness *= 1 - taken;
}
