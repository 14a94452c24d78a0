// The monthly tick of pinned patches. Fire reaches them in any month; seed germinates once a year, as the season opens.
import { addOnSite, setDeath, setLifespan } from "../../ground/objects/lives.js";
import type { Patch } from "../../ground/objects/patch.js";
import { BURNT, livesOn, WITHERED } from "../../ground/objects/rows.js";
import { burnDay, fireStamp } from "../../ground/objects/today.js";
import { profilesOf, type Traits } from "../../ground/objects/traits.js";
import { isHerbSite, isShrubSite, isTreeSite, NATURAL_SITES, STEPS_A_PATCH } from "../../ground/placement/sites.js";
import { groundAt } from "../../ground/placement/spot.js";
import { monthOfDay, yearOfDay } from "../../math/calendar.js";
import { chance, fold } from "../../math/hash.js";
import { mix, smoothstep } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import { announce } from "../events.js";
import { type PatchView, viewOf } from "../ledger/entities.js";
import { ledgerOf } from "../ledger/ledger.js";
import { dropRows, markChanged } from "../ledger/patches.js";
import { natureEvent } from "../ledger/records.js";
import type { LiveSystem } from "../system.js";
import { type Canopy, openings, squareOf, wildCanopy } from "./canopy.js";
import { canopyOf, type SeedRain, traceSeed } from "./seed-rain.js";

/** Chances are for one vacant site in one year. */
const SEEDING = {
  /** Seeds traced, and the chance that one of the site's own kind takes. */
  tries: 3,
  takes: 0.6,
  /** Another kind takes this much less often, unless it is a pioneer in a clearing. */
  stranger: 0.15,
  /** A seedling of the deep shade takes this much less often in full sun. */
  scorched: 0.45,
  /** Seed from beyond every parent's range: in a wood, in open land where birds and beasts carry more, and of shrubs. */
  fromAfar: { wood: 0.008, open: 0.08, shrub: 0.07 },
  /** Herbs creep back, and the seed that waits in a wood's soil wakes once the canopy has opened this far. */
  herbs: 0.6,
  latentShrubs: 0.25,
  wakesAtOpening: 0.55,
  /** What woke is shaded out again, at this chance, once the opening has closed to this. */
  shadedOut: 0.3,
  closedAtOpening: 0.3,
  /** Germination is spread over this many days. */
  germinationDays: 45,
};
const PATCHES_A_STEP = 8;

/** One patch in its month of seeding. */
interface Seedbed {
  view: PatchView;
  rain: SeedRain;
  wild: Canopy;
  opening: Float32Array;
  /** What drought and grazers leave of every chance. */
  fortune: number;
}

function burn(state: PlanetState, patch: Patch): void {
  const stamp = fireStamp(state, patch.ground);
  if (stamp === patch.wild.fireStamp) return;
  const view = viewOf(state, patch);
  const { profile, zone, bornDay } = patch.rows.columns;
  for (let row = 0; row < patch.rows.count; row++) {
    const traits = view.traits[profile[row]];
    const isReached = burnDay(state, patch.ground, zone[row], 0) > bornDay[row];
    if (!traits.isWoody || !isReached || !livesOn(patch.rows, row, view.today.day)) continue;
    setDeath(patch, row, traits, view.today.day, BURNT);
    announce(state, "died", () => ({ ...natureEvent(view, row), cause: "fire" as const }));
  }
  patch.wild.fireStamp = stamp;
  markChanged(state, patch);
}

/** Starts a life on a site, and returns its row. */
export function germinate(view: PatchView, site: number, profile: number, bornDay: number): number {
  const { patch } = view;
  const { generation } = patch.sites.columns;
  const traits = view.traits[profile];
  generation[site] = Math.max(yearOfDay(bornDay), generation[site] + 1);
  const row = addOnSite(patch, site, generation[site], profile, bornDay, traits.isWoody);
  setLifespan(patch, row, traits);
  return row;
}

/** The chance that a seed takes. A site's own kind can always use the gap that its forerunner left. */
function takingChance({ shadeTolerance, waterNeed }: Traits, own: Traits, isOwn: boolean, light: number): number {
  const inSun = mix(1, SEEDING.scorched, shadeTolerance * light);
  if (isOwn) return SEEDING.takes * inSun;
  const pioneering = light * smoothstep(0.5, 0.2, shadeTolerance);
  const suited = smoothstep(0.5, 0.25, Math.abs(waterNeed - own.waterNeed)) * smoothstep(0, 0.6, shadeTolerance + light);
  return SEEDING.takes * inSun * suited * mix(SEEDING.stranger, 1, pioneering);
}

/** The tree or shrub that takes a vacant site this year, or −1. */
function woodySeed({ view, rain, wild, fortune }: Seedbed, site: number, opening: number, salt: number): number {
  const { patch, traits } = view;
  const { number, profile, across, along } = patch.sites.columns;
  const isTree = isTreeSite(number[site]);
  for (let attempt = 0; attempt < SEEDING.tries; attempt++) {
    const own = fold(salt, attempt + 8);
    const seed = traceSeed(rain, patch, wild, site, isTree, own);
    if (seed < 0) continue;
    if (chance(own, 2) < fortune * takingChance(traits[seed], traits[profile[site]], seed === profile[site], opening))
      return seed;
  }
  const wooded = groundAt(patch.ground.wooded, across[site] / STEPS_A_PATCH, along[site] / STEPS_A_PATCH);
  const fromAfar = isTree ? mix(SEEDING.fromAfar.open, SEEDING.fromAfar.wood, wooded) : SEEDING.fromAfar.shrub;
  return chance(salt, 1) < fortune * fromAfar ? profile[site] : -1;
}

function seedFor(bed: Seedbed, site: number, opening: number, salt: number): number {
  const { number, profile, latent } = bed.view.patch.sites.columns;
  const isHerb = isHerbSite(number[site]);
  if (!isHerb && latent[site] === 0) return woodySeed(bed, site, opening, salt);
  if (latent[site] === 1 && opening < SEEDING.wakesAtOpening) return -1;
  return chance(salt, 1) < bed.fortune * (isHerb ? SEEDING.herbs : SEEDING.latentShrubs) ? profile[site] : -1;
}

/** For each natural site's number: one more than the row of what lives there or soon will, or 0. */
function occupants({ rows }: Patch, day: number): Uint16Array {
  const occupant = new Uint16Array(NATURAL_SITES);
  const { site, diesDay } = rows.columns;
  for (let row = 0; row < rows.count; row++) if (site[row] < NATURAL_SITES && diesDay[row] > day) occupant[site[row]] = row + 1;
  return occupant;
}

function sow(bed: Seedbed): void {
  const { view } = bed;
  const { patch, traits, today } = view;
  const occupant = occupants(patch, today.day);
  const { number, profile, latent, blockers, across, along } = patch.sites.columns;
  const yearSalt = fold(patch.salt, -1 - yearOfDay(today.day));
  for (let site = 0; site < patch.sites.count; site++) {
    const row = occupant[number[site]] - 1;
    if (row >= 0 ? latent[site] === 0 : blockers[site] > 0) continue;
    const salt = fold(yearSalt, number[site]);
    const opening = bed.opening[squareOf(across[site], along[site])];
    const eventDay = today.day + 1 + Math.floor(SEEDING.germinationDays * chance(salt, 0));
    if (row >= 0) {
      const isShadedOut = opening < SEEDING.closedAtOpening && chance(salt, 1) < SEEDING.shadedOut;
      if (isShadedOut && eventDay < patch.rows.columns.diesDay[row])
        setDeath(patch, row, traits[profile[site]], eventDay, WITHERED);
    } else if (traits[profile[site]].type === "fungus") {
      if (chance(salt, 1) < SEEDING.latentShrubs * (1 - opening)) germinate(view, site, profile[site], eventDay);
    } else if (traits[profile[site]].isPlant) {
      const seed = seedFor(bed, site, opening, salt);
      const born = seed < 0 ? -1 : germinate(view, site, seed, eventDay);
      if (born >= 0 && (isTreeSite(number[site]) || isShrubSite(number[site])))
        announce(view.state, "seeded", () => natureEvent(view, born));
    }
  }
}

function seedPatch(state: PlanetState, rain: SeedRain, patch: Patch): void {
  const view = viewOf(state, patch);
  const wild = wildCanopy(patch);
  const fortune = (1 - 0.8 * view.today.drought) * (1 - 0.7 * view.today.overgrazing);
  const opening = openings(canopyOf(rain, patch), wild);
  dropRows(state, patch, (row) => patch.rows.columns.goneDay[row] > rain.day);
  sow({ view, rain, wild, opening, fortune });
  markChanged(state, patch);
}

/** Every birth and death that a tick decides falls on a later day, so no patch sees what another did in the same tick. */
export const reseed: LiveSystem = {
  name: "reseeding",
  every: "month",
  *run(state, day) {
    const ledger = ledgerOf(state);
    for (const patch of ledger.pinned.values()) burn(state, patch);
    const rain: SeedRain = { ledger, traits: profilesOf(state).traits, day, canopies: new Map() };
    let seeded = 0;
    for (const patch of ledger.pinned.values()) {
      if (monthOfDay(patch.season.opensDay + 20) !== monthOfDay(day)) continue;
      seedPatch(state, rain, patch);
      if (++seeded % PATCHES_A_STEP === 0) yield;
    }
  },
};
