// Gives each taxon a range: it arises at a few hearths that suit it, and spreads as far as the barriers let it.
import { livesByWater } from "../../catalogue/species-defaults.js";
import type { Species } from "../../catalogue/species.js";
import { flies } from "../../ecology/populations/kinds.js";
import { chance, fold, foldText } from "../../math/hash.js";
import { bump, linearStep, mix } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { cellCountAt } from "../../sphere/icosphere.js";
import { type Habitats, overHabitats } from "./habitats.js";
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
  /** Provinces blend over this much easy country. */
  blendKm: 1500,
  /** Origins are chosen from the habitats on this level's cells. */
  surveyLevel: 4,
};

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

function nearestHearths({ nodeCount, journeysKm }: Provinces): Uint8Array {
  const nearest = new Uint8Array(nodeCount + 1);
  for (let hearth = 1; hearth < journeysKm.length; hearth++) {
    for (let node = 1; node <= nodeCount; node++) {
      if (journeysKm[hearth][node] < journeysKm[nearest[node]][node]) nearest[node] = hearth;
    }
  }
  return nearest;
}

/** What the survey of the coarse habitats finds. */
interface Survey {
  /** The province of each node. */
  nearest: Uint8Array;
  /** A row for each province, with a column for each taxon: how much room it has there. */
  room: Float32Array;
  /** For each taxon: the habitat that suits it best, give or take some chance. */
  best: Int32Array;
  bestScore: Float32Array;
}

function measureRoom(
  { room, best, bestScore }: Survey,
  suitability: Suitability,
  salts: Int32Array,
  at: number,
  province: number,
): void {
  for (let place = suitability.assess(at) - 1; place >= 0; place--) {
    const taxon = suitability.suited[place];
    room[salts.length * province + taxon] += suitability.scores[place];
    const score = suitability.scores[place] * (1 + chance(salts[taxon], at));
    if (score <= bestScore[taxon]) continue;
    bestScore[taxon] = score;
    best[taxon] = at;
  }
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

/** Writes one taxon's column of `standing`, which has a row for each province. */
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
    standing[hearth * stride + column] = mix(RANGES.leastVigour, 1, chance(salt, hearth)) * Math.max(stray, reached);
  }
}

/** Sets `blend` to the standing of each taxon at a node, from the provinces that meet there. */
function blendProvinces({ journeysKm }: Provinces, node: number, standing: Float32Array, blend: Float32Array): void {
  let nearestKm = Infinity;
  for (let hearth = 0; hearth < journeysKm.length; hearth++) nearestKm = Math.min(nearestKm, journeysKm[hearth][node]);
  let total = 0;
  for (let hearth = 0; hearth < journeysKm.length; hearth++)
    total += bump((journeysKm[hearth][node] - nearestKm) / RANGES.blendKm);
  blend.fill(0);
  for (let hearth = 0; hearth < journeysKm.length; hearth++) {
    const share = bump((journeysKm[hearth][node] - nearestKm) / RANGES.blendKm) / total;
    if (share === 0) continue;
    for (let taxon = 0; taxon < blend.length; taxon++) blend[taxon] += share * standing[hearth * blend.length + taxon];
  }
}

function paintNodes(provinces: Provinces, standing: Float32Array, held: Float32Array, salts: Int32Array): Uint8Array {
  const presence = new Uint8Array((provinces.nodeCount + 1) * salts.length);
  const blend = new Float32Array(salts.length);
  for (let node = 1; node <= provinces.nodeCount; node++) {
    if (provinces.isRead[node] === 0) continue;
    blendProvinces(provinces, node, standing, blend);
    for (let taxon = 0; taxon < salts.length; taxon++) {
      if (held[taxon] === 1 || chance(salts[taxon], node) < held[taxon])
        presence[node * salts.length + taxon] = 255 * blend[taxon];
    }
  }
  return presence;
}

export function* dealRanges(
  taxa: readonly Species[],
  habitats: Habitats,
  provinces: Provinces,
  suitability: Suitability,
  salt: number,
): Steps<Ranges> {
  const salts = Int32Array.from(taxa, ({ key }) => foldText(salt, key));
  const survey: Survey = {
    nearest: nearestHearths(provinces),
    room: new Float32Array(provinces.hearths.length * taxa.length),
    best: new Int32Array(taxa.length).fill(-1),
    bestScore: new Float32Array(taxa.length),
  };
  const lastSurveyed = cellCountAt(RANGES.surveyLevel);
  const firstLeftOut = habitats.homes.findIndex((home) => home > lastSurveyed);
  yield* overHabitats(firstLeftOut < 0 ? habitats.count : firstLeftOut, (at) =>
    measureRoom(survey, suitability, salts, at, survey.nearest[provinces.corners[3 * at]]),
  );
  const standing = new Float32Array(survey.room.length);
  const uniques = new Map<number, number>();
  taxa.forEach((taxon, column) => {
    const { origins, reachKm, stray } = SPREAD[taxon.rarity];
    const journeyKm = journeysFromOrigins(provinces, survey.room, column, origins, fold(salts[column], -2));
    settleStanding(standing, column, journeyKm, flies(taxon) ? RANGES.flight * reachKm : reachKm, stray, fold(salts[column], -3));
    if (taxon.rarity === "Unique") uniques.set(survey.best[column], column);
  });
  yield;
  const held = Float32Array.from(taxa, ({ rarity }) => SPREAD[rarity].held);
  return { presence: paintNodes(provinces, standing, held, salts), salts, uniques };
}
