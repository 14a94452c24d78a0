// The objects of an untouched patch, as a pure function of its sites, the year and its cells' record of fires.
// Each woody site repeats a cycle of gap, life and decay at a hashed phase, so a forest ages without any stored state.
import { DAYS_A_YEAR, yearOfDay } from "../../math/calendar.js";
import { chance, fold } from "../../math/hash.js";
import { mix } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import { isTreeSite } from "../placement/sites.js";
import { addOnSite, decayPace, lifespanOf, nextOpening, setDeath } from "./lives.js";
import type { Patch } from "./patch.js";
import { BURNT, WITHERED } from "./rows.js";
import { burnDay, fireStamp, LONG_AGO } from "./today.js";
import { profilesOf, type Traits } from "./traits.js";

const WILD = {
  /** The share of a cycle for which a site waits for seed. */
  gapShare: 0.05,
  /** Years until a burnt or abandoned site has a seedling again. */
  returnYears: [1, 9],
  /** The ages that clumps of herbs and lifeless things have when the world begins. */
  clumpYears: [3, 12],
  thingYears: [80, 900],
  /** How long the plants that a fire wakes last before the canopy closes over them. */
  flushYears: [10, 22],
} as const;
/** A site's chances here start past those that placed it. */
const ROLL = { lifespan: 16, phase: 17, return: 18, age: 19, germination: 20 };

const daysOf = ([least, most]: readonly [number, number], roll: number): number =>
  Math.round(DAYS_A_YEAR * mix(least, most, roll));

/** What is being worked out: a patch's objects for the days of one year. */
interface Census {
  state: PlanetState;
  patch: Patch;
  firstDay: number;
  pace: number;
}

function addLife(
  { patch, firstDay, pace }: Census,
  site: number,
  traits: Traits,
  bornDay: number,
  diesDay: number,
  fate: number,
): void {
  if (bornDay >= diesDay || bornDay >= firstDay + DAYS_A_YEAR) return;
  const row = addOnSite(patch, site, yearOfDay(bornDay), patch.sites.columns.profile[site], bornDay, traits.isWoody);
  setDeath(patch, row, traits, diesDay, fate, pace);
  if (patch.rows.columns.goneDay[row] <= firstDay) patch.rows.count--;
}

/** Seed germinates early in the growing season that follows a day. */
function nextGermination({ season }: Patch, day: number, salt: number): number {
  return nextOpening(season, day) + Math.floor(40 * chance(salt, ROLL.germination));
}

/** One turn of a site's cycle. A clearance or a fire during it starts the life again, and the last fire leaves a snag. */
function addTurn(census: Census, site: number, traits: Traits, salt: number, startDay: number, diesDay: number): void {
  const { state, patch } = census;
  const { number, zone } = patch.sites.columns;
  const afterLoss = (lossDay: number, bornDay: number): number => {
    if (lossDay < startDay || lossDay >= diesDay) return bornDay;
    return nextGermination(patch, lossDay + daysOf(WILD.returnYears, chance(fold(salt, lossDay), ROLL.return)), salt);
  };
  const clearedDay =
    patch.ground.clearedYearsAgo > 0 && isTreeSite(number[site]) ? -DAYS_A_YEAR * patch.ground.clearedYearsAgo : LONG_AGO;
  if (diesDay <= clearedDay) return;
  const lastFire = burnDay(state, patch.ground, zone[site], 0);
  const unburnt = afterLoss(clearedDay, nextGermination(patch, startDay + WILD.gapShare * (diesDay - startDay), salt));
  const beforeFire = afterLoss(burnDay(state, patch.ground, zone[site], 1), unburnt);
  const bornDay = afterLoss(lastFire, beforeFire);
  if (lastFire >= startDay && lastFire < diesDay) addLife(census, site, traits, beforeFire, lastFire, BURNT);
  addLife(census, site, traits, bornDay, diesDay, WITHERED);
}

function addCycle(census: Census, site: number, traits: Traits, salt: number): void {
  const period = Math.max(4 * DAYS_A_YEAR, lifespanOf(traits, chance(salt, ROLL.lifespan)));
  const phase = Math.floor(period * chance(salt, ROLL.phase));
  const latest = Math.floor((census.firstDay + DAYS_A_YEAR + phase) / period);
  // In a cold place, wood outlasts the lives that follow it.
  const turnsOfDecay = Math.ceil((3 * DAYS_A_YEAR * traits.halfLifeYears) / (census.pace * period));
  for (let turn = latest - turnsOfDecay; turn <= latest; turn++) {
    addTurn(census, site, traits, fold(salt, turn), turn * period - phase, (turn + 1) * period - phase);
  }
}

function addFlush(census: Census, site: number, traits: Traits, salt: number): void {
  const fire = burnDay(census.state, census.patch.ground, census.patch.sites.columns.zone[site], 0);
  if (fire === LONG_AGO) return;
  const bornDay = nextGermination(census.patch, fire + daysOf([0, traits.isWoody ? 4 : 1], chance(salt, ROLL.return)), salt);
  addLife(census, site, traits, bornDay, fire + daysOf(WILD.flushYears, chance(salt, ROLL.lifespan)), WITHERED);
}

/** Herbs, fungi and lifeless things, which stand first among the rows and stay as they are. */
function addLasting(patch: Patch, traits: readonly Traits[]): void {
  const { number, profile, latent } = patch.sites.columns;
  for (let site = 0; site < patch.sites.count; site++) {
    const own = traits[profile[site]];
    if (own.isWoody || latent[site] === 1) continue;
    const ages = own.isPlant || own.type === "fungus" ? WILD.clumpYears : WILD.thingYears;
    const bornDay = -daysOf(ages, chance(fold(patch.salt, number[site]), ROLL.age)) - Math.ceil(own.matureDays);
    addOnSite(patch, site, yearOfDay(bornDay), profile[site], bornDay, false);
  }
}

/** Whether an untouched patch's rows still hold on a day. */
export function isCensusCurrent(state: PlanetState, { wild, ground }: Patch, day: number): boolean {
  return wild.year === yearOfDay(day) && wild.fireStamp === fireStamp(state, ground);
}

/** Works out every object that exists in the patch at some time in a day's year. Rows past the lasting ones lose their entities. */
export function takeCensus(state: PlanetState, patch: Patch, day: number): void {
  const { traits } = profilesOf(state);
  if (patch.wild.lasting < 0) addLasting(patch, traits);
  else patch.rows.count = patch.wild.lasting;
  patch.wild = { year: yearOfDay(day), fireStamp: fireStamp(state, patch.ground), lasting: patch.rows.count };
  const census = { state, patch, firstDay: DAYS_A_YEAR * patch.wild.year, pace: decayPace(patch.season) };
  const { number, profile, latent } = patch.sites.columns;
  for (let site = 0; site < patch.sites.count; site++) {
    const own = traits[profile[site]];
    if (latent[site] === 1) addFlush(census, site, own, fold(patch.salt, number[site]));
    else if (own.isWoody) addCycle(census, site, own, fold(patch.salt, number[site]));
  }
}
