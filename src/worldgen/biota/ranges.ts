// Gives each taxon a range: it arises at a few hearths that suit it, and spreads as far as the barriers let it.
import { livesByWater } from "../../catalogue/species-defaults.js";
import type { Species } from "../../catalogue/species.js";
import { flies } from "../../ecology/populations/kinds.js";
import { chance, fold, foldText } from "../../math/hash.js";
import { linearStep, mix } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import { cellCountAt } from "../../sphere/icosphere.js";
import type { Habitats } from "./habitats.js";
import type { Provinces } from "./provinces.js";
import type { Suitability } from "./suitability.js";

/**
 * For each rarity: the hearths at which a taxon arises, how far it spreads from them in kilometres of easy country,
 * the share of the nodes within that reach which it holds, and the presence that it keeps beyond, to stand in for an empty guild.
 */
const SPREAD = {
  Common: { origins: 3, reachKm: 9000, held: 1, stray: 0.1 },
  Uncommon: { origins: 2, reachKm: 7000, held: 1, stray: 0 },
  Rare: { origins: 3, reachKm: 7000, held: 0.14, stray: 0 },
  "Very rare": { origins: 2, reachKm: 6000, held: 0.06, stray: 0 },
  Unique: { origins: 0, reachKm: 1, held: 0, stray: 0 },
};

const RANGES = {
  /** What flies spreads this many times as far. */
  flight: 1.6,
  /** A taxon's vigour differs between provinces, from this up to 1, so that each has dominants of its own. */
  leastVigour: 0.45,
  /** It starts to thin out at this share of its reach. */
  fullReach: 0.7,
  /** Origins are chosen from the habitats on this level's cells. */
  surveyLevel: 4,
};

/** No taxon spreads farther, in kilometres of easy country. */
export const FARTHEST_REACH_KM = RANGES.flight * Math.max(...Object.values(SPREAD).map(({ reachKm }) => reachKm));

/** The widest sea that each kind of traveller may cross. */
const CROSSING_KM = { flier: 9000, drifter: 8000, plant: 2000, perSeedM: 20, rafter: 2500, smallMammal: 700, other: 350 };
const RAFTING_BODIES = new Set(["lizard", "crocodile", "snake", "turtle", "beetle", "spider", "crab", "snail", "fowl"]);

export function widestCrossingKm(taxon: Species): number {
  if (taxon.kind === "funga") return CROSSING_KM.drifter;
  if (taxon.kind === "flora")
    return livesByWater(taxon) ? CROSSING_KM.drifter : CROSSING_KM.plant + CROSSING_KM.perSeedM * taxon.dispersalM;
  if (flies(taxon)) return CROSSING_KM.flier;
  if (RAFTING_BODIES.has(taxon.look.body)) return CROSSING_KM.rafter;
  return taxon.class === "Mammalia" && taxon.massKg < 5 ? CROSSING_KM.smallMammal : CROSSING_KM.other;
}

export interface Ranges {
  /** A row for each node, with a column for each taxon: how strongly it is present, out of 255. */
  presence: Uint8Array;
  /** Each taxon's own salt. It comes from the key, so a change to one record deals no other a new range. */
  salts: Int32Array;
  /** The one Unique taxon of a habitat, for those that have one. */
  uniques: Map<number, number>;
}

/** Adds what a habitat offers each taxon to its room in one province, which has the row that starts at `first`. */
function measureRoom(room: Float32Array, first: number, { suited, scores }: Suitability, count: number): void {
  for (let place = 0; place < count; place++) room[first + suited[place]] += scores[place];
}

/** Finds the habitat that best suits a Unique taxon, give or take some chance. */
interface Quest {
  column: number;
  best: number;
  bestScore: number;
}

function pursue(quest: Quest, { suited, scores }: Suitability, count: number, at: number, salt: number): void {
  const place = suited.indexOf(quest.column);
  if (place < 0 || place >= count) return;
  const score = Math.fround(scores[place] * (1 + chance(salt, at)));
  if (score > quest.bestScore) Object.assign(quest, { best: at, bestScore: score });
}

/** The journey to each hearth from the nearest of a taxon's origins, which fall by chance where it has room. */
function journeysFromOrigins(
  { hearths, journeysKm }: Provinces,
  room: Float32Array,
  column: number,
  origins: number,
  salt: number,
): Float32Array {
  const stride = room.length / hearths.length;
  const claims = new Float32Array(hearths.length);
  for (let hearth = 0; hearth < claims.length; hearth++)
    claims[hearth] = Math.sqrt(room[hearth * stride + column]) * chance(salt, hearth);
  const journeyKm = new Float32Array(hearths.length).fill(Infinity);
  for (let origin = 0; origin < origins; origin++) {
    let best = 0;
    for (let hearth = 1; hearth < claims.length; hearth++) if (claims[hearth] > claims[best]) best = hearth;
    claims[best] = -1;
    for (let hearth = 0; hearth < claims.length; hearth++)
      journeyKm[hearth] = Math.min(journeyKm[hearth], journeysKm[best][hearths[hearth]]);
  }
  return journeyKm;
}

/** Writes one taxon's column of `standing`, which has a row for each province and is out of 255. */
function settleStanding(
  standing: Float32Array,
  column: number,
  journeyKm: Float32Array,
  reachKm: number,
  stray: number,
  salt: number,
): void {
  const stride = standing.length / journeyKm.length;
  for (let hearth = 0; hearth < journeyKm.length; hearth++) {
    const reached = linearStep(reachKm, RANGES.fullReach * reachKm, journeyKm[hearth]);
    standing[hearth * stride + column] = 255 * mix(RANGES.leastVigour, 1, chance(salt, hearth)) * Math.max(stray, reached);
  }
}

function addStanding(blend: Float32Array, standing: Float32Array, first: number, share: number): void {
  for (let taxon = 0; taxon < blend.length; taxon++) blend[taxon] += share * standing[first + taxon];
}

/** Gives each node the standing of each taxon in the provinces that meet there. */
function paintNodes({ nodeCount, meetings }: Provinces, standing: Float32Array, taxonCount: number): Uint8Array {
  const presence = new Uint8Array((nodeCount + 1) * taxonCount);
  const blend = new Float32Array(taxonCount);
  for (const { node, provinces, shares } of meetings) {
    blend.fill(0);
    for (let place = 0; place < shares.length; place++)
      addStanding(blend, standing, provinces[place] * taxonCount, shares[place]);
    presence.set(blend, node * taxonCount);
  }
  return presence;
}

/** Clears a taxon from all but a share of the nodes. */
function thinOut(presence: Uint8Array, { meetings }: Provinces, salts: Int32Array, taxon: number, held: number): void {
  for (let place = 0; place < meetings.length; place++) {
    const { node } = meetings[place];
    const at = node * salts.length + taxon;
    if (presence[at] > 0 && chance(salts[taxon], node) >= held) presence[at] = 0;
  }
}

export function* dealRanges(
  taxa: readonly Species[],
  habitats: Habitats,
  provinces: Provinces,
  suitability: Suitability,
  salt: number,
): Steps<Ranges> {
  const salts = Int32Array.from(taxa, ({ key }) => foldText(salt, key));
  const room = new Float32Array(provinces.hearths.length * taxa.length);
  const quests = taxa.flatMap(({ rarity }, column) => (rarity === "Unique" ? [{ column, best: -1, bestScore: 0 }] : []));
  const lastSurveyed = cellCountAt(RANGES.surveyLevel);
  const firstLeftOut = habitats.homes.findIndex((home) => home > lastSurveyed);
  yield* inTurn(0, firstLeftOut < 0 ? habitats.count : firstLeftOut, (at) => {
    const count = suitability.assess(at);
    measureRoom(room, taxa.length * provinces.nearest[provinces.corners[3 * at]], suitability, count);
    for (const quest of quests) pursue(quest, suitability, count, at, salts[quest.column]);
  });
  const standing = new Float32Array(room.length);
  taxa.forEach((taxon, column) => {
    const { origins, reachKm, stray } = SPREAD[taxon.rarity];
    const journeyKm = journeysFromOrigins(provinces, room, column, origins, fold(salts[column], -2));
    settleStanding(standing, column, journeyKm, flies(taxon) ? RANGES.flight * reachKm : reachKm, stray, fold(salts[column], -3));
  });
  yield;
  const presence = paintNodes(provinces, standing, taxa.length);
  taxa.forEach(({ rarity }, column) => {
    if (SPREAD[rarity].held < 1) thinOut(presence, provinces, salts, column, SPREAD[rarity].held);
  });
  return { presence, salts, uniques: new Map(quests.map(({ best, column }) => [best, column])) };
}
