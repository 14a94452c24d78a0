// What one day is like for the objects of a patch: the season's normal course, and what weather and grazers have done to it.
import { FIRE_ZONES } from "../../components/living.js";
import { DAYS_A_YEAR, firstDayOfMonth } from "../../math/calendar.js";
import { bump, clamp01, mix, smoothstep, wrap } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import type { PatchGround } from "../patch-ground.js";
import { REFUGE } from "../placement/sites.js";
import { onDay, type Season } from "./season.js";

/** The state of a patch's season on one day. Shares run from 0 to 1. */
export interface Today {
  day: number;
  /** The normal for the day. */
  temperatureC: number;
  /** The share of the plants' demand that the soil can meet. */
  moisture: number;
  /** The pace of growth beside that of a warm, wet month on the best land. */
  growth: number;
  /** How green the sward is. */
  lushness: number;
  /** How far deciduous plants are in leaf, and how far those leaves have turned. */
  leaf: number;
  turning: number;
  /** How well fungi fruit. */
  flush: number;
  /** Days since the growing season last opened, and which season that was. */
  sinceOpening: number;
  seasonYear: number;
  /** How far drought, grazers, and frost or storm exceed the usual. */
  drought: number;
  overgrazing: number;
  battering: number;
}

function blendOf(column: Uint8Array, { cells, cellWeights }: PatchGround): number {
  let sum = 0;
  for (let slot = 0; slot < cells.length; slot++) sum += cellWeights[slot] * column[cells[slot]];
  return sum / 255;
}

/** A day of a normal year, or of one with a given drought. */
export function normalDay(season: Season, day: number, drought = 0): Today {
  const temperatureC = onDay(season.temperatureC, day);
  const moisture = onDay(season.moisture, day) * (1 - 0.8 * drought);
  const growth = onDay(season.growth, day) * (1 - 0.8 * drought);
  const isCooling = onDay(season.temperatureC, day + 15) < onDay(season.temperatureC, day - 15);
  const isDrying = onDay(season.moisture, day + 15) < onDay(season.moisture, day - 15);
  // How far the day stands over the point at which leaves fall, where 1 is full leaf.
  const fullLeafC = Math.min(10, season.warmestC - 3);
  const leafiness = season.isFrostFree ? (moisture / season.bestMoisture - 0.12) / 0.15 : (temperatureC - fullLeafC) / 4 + 1;
  const isWaning = season.isFrostFree ? isDrying : isCooling;
  const mildness = season.isFrostFree
    ? 1
    : bump((temperatureC - Math.min(13, season.warmestC - 1)) / 10) * (isCooling ? 1 : 0.55);
  return {
    day,
    temperatureC,
    moisture,
    growth: growth * season.vigour,
    lushness: smoothstep(0.05, 0.6, growth),
    leaf: smoothstep(0, 1, isWaning ? leafiness + 0.25 : leafiness),
    turning: isWaning
      ? smoothstep(2.2, 1.1, leafiness) * (season.warmestC < 14 ? smoothstep(0, 2, season.warmestC - temperatureC) : 1)
      : 0,
    flush: smoothstep(0.3, 0.6, mildness * smoothstep(0.45, 0.95, moisture / season.bestMoisture)),
    sinceOpening: wrap(day - season.opensDay, DAYS_A_YEAR),
    seasonYear: Math.floor((day - season.opensDay) / DAYS_A_YEAR),
    drought,
    overgrazing: 0,
    battering: 0,
  };
}

export function todayOf({ components: { Life } }: PlanetState, ground: PatchGround, season: Season, day: number): Today {
  const today = normalDay(season, day, clamp01(blendOf(Life.drought, ground)));
  today.overgrazing = blendOf(Life.overgrazing, ground);
  today.battering = blendOf(Life.battering, ground);
  return today;
}

/** How full the season keeps a pond or a puddle. Only a drought empties a pond. */
export function waterLevel({ moisture, drought }: Today, isShallow: boolean): number {
  return isShallow ? smoothstep(0.7, 0.95, moisture) : mix(0.55, 1, moisture) * smoothstep(1, 0.45, drought);
}

/** A day before any other. */
export const LONG_AGO = -2147483647;

/** The day of a zone's last stand-killing fire, or with `back` 1 of the one before. */
export function burnDay({ components: { Life } }: PlanetState, { cells }: PatchGround, zone: number, back: 0 | 1): number {
  if (zone === REFUGE) return LONG_AGO;
  const month = Life.burntMonth[2 * (FIRE_ZONES * cells[Math.floor(zone / FIRE_ZONES)] + (zone % FIRE_ZONES)) + back];
  return month === 0 ? LONG_AGO : firstDayOfMonth(month - 1);
}

/** A number that changes with every new fire in the patch's cells. */
export function fireStamp(state: PlanetState, ground: PatchGround): number {
  let stamp = 0;
  for (let zone = 0; zone < FIRE_ZONES * ground.cells.length; zone++) stamp += burnDay(state, ground, zone, 0) - LONG_AGO;
  return stamp;
}
