// Which animals a patch shows: a pure function of its hash, its home's populations and its tile's kills.
import type { Animal } from "../../catalogue/species.js";
import { homeOf } from "../../ecology/community.js";
import { abundanceOf } from "../../ecology/populations/abundance.js";
import { ecosystemOf } from "../../ecology/populations/ecosystem.js";
import { rowsIn } from "../../ecology/populations/rows.js";
import { homeCell } from "../../ground/probe.js";
import { readerOf, readGround } from "../../ground/reader.js";
import { dayOf, monthOfDay } from "../../math/calendar.js";
import { chance, foldText, saltOf } from "../../math/hash.js";
import { mix } from "../../math/scalar.js";
import type { Vector } from "../../math/vector.js";
import { type PatchKey, patchName, pointInPatch } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { bears, type Footing, footingAt, type Habits, habitsOf } from "./habits.js";
import { killsOn } from "./kills.js";

/** Animals are shown far more thickly than they live, so that a walk meets some. Their proportions follow the populations. */
const SHOWING = {
  /** The bands on a patch: on barren land, and on the richest. */
  bands: [0.35, 2.2],
  /** The capacity that a lake or an islet counts as. */
  unratedCapacity: 0.6,
  /** Nothing lighter is seen. Carnivores, and animals under `smallKg`, are seen this much as often as others. */
  leastKg: 0.0001,
  smallKg: 0.02,
  carnivores: 0.3,
  small: 0.4,
  /** The same for those of the night, which lie hidden by day. */
  nocturnal: 0.5,
  /** The cold-blooded are hidden in a month under this. */
  torpidC: 6,
  /** An animal of the waterside keeps this near to it. */
  watersideM: 20,
  /** Nothing heavier lives among houses. */
  townKg: 8,
  /** The spots of a patch at which a band may be found. */
  spots: 6,
  /** A tile is hunted out by this many bands' worth of kills. */
  tileBands: 12,
} as const;

const ROLL = { band: 0, size: 1, spot: 2, members: 8 } as const;

/** The animals of one taxon on one patch. */
export interface DrawnBand {
  readonly row: number;
  readonly taxon: number;
  readonly habits: Habits;
  readonly point: Vector;
  readonly members: { id: string; salt: number }[];
}

interface Spot extends Footing {
  point: Vector;
}

/** The patch and the taxon's key in an animal's id. */
export const ANIMAL_ID = /^(\d)\.(\d{1,4})\.(\d{1,4})\/(\d{1,3})\/animal\/\d{1,2}\/(.+)$/s;

const bandSizeOf = ({ groupSize }: Animal): number => Math.min(groupSize, 1.5 + Math.sqrt(Math.min(groupSize, 40)));

function visibilityOf({ massKg, diet, active }: Animal): number {
  if (massKg < SHOWING.leastKg) return 0;
  return (
    (diet === "Carnivore" ? SHOWING.carnivores : 1) *
    (massKg < SHOWING.smallKg ? SHOWING.small : 1) *
    (active === "night" ? SHOWING.nocturnal : 1)
  );
}

const isTorpid = (animal: Animal, monthC: number): boolean =>
  monthC < SHOWING.torpidC && animal.class !== "Mammalia" && animal.class !== "Aves" && animal.terrain !== "water";

/** Open water holds only what swims in it, a waterside animal needs a shore, and one of the seashore that cannot fly needs the sea. */
function isAtHome(habits: Habits, spot: Spot): boolean {
  const { terrain, massKg } = habits.animal;
  if (spot.built > 0.5 && massKg > SHOWING.townKg) return false;
  if (terrain === "shore" && habits.flightM === 0 && spot.coastM > SHOWING.watersideM) return false;
  const needsShore = terrain === "waterside" || terrain === "shore";
  return bears(habits, spot) && (needsShore ? spot.shoreM < SHOWING.watersideM : habits.swims || spot.depthM === 0);
}

/** The land whose animals a patch shows, or −1 at sea. */
function landOfPatch(state: PlanetState, patch: PatchKey): number {
  const reader = readerOf(state);
  readGround(reader, ...pointInPatch(patch, 0.5, 0.5));
  const { probe, land } = reader;
  return ecosystemOf(state).lands.ofHome[homeOf(state, homeCell(probe), land.islet)];
}

function spotsOf(state: PlanetState, patch: PatchKey, salt: number): Spot[] {
  return Array.from({ length: SHOWING.spots }, (_, at) => {
    const point = pointInPatch(patch, chance(salt, 2 * at), chance(salt, 2 * at + 1));
    return { point, ...footingAt(state, point) };
  });
}

/** Those of a band that have been neither killed nor thinned out by the kills around them. */
function survivors(state: PlanetState, patch: PatchKey, animal: Animal, salt: number): DrawnBand["members"] {
  const kills = killsOn(ecosystemOf(state).store, patch, animal.key, dayOf(state.minutes));
  const thinned = kills.length / (SHOWING.tileBands * bandSizeOf(animal));
  const size = Math.max(1, Math.round(bandSizeOf(animal) * mix(0.5, 1.1, chance(salt, ROLL.size))));
  return Array.from({ length: size }, (_, at) => ({
    id: `${patchName(patch)}/animal/${at}/${animal.key}`,
    salt: foldText(salt, `${at}`),
  })).filter((member) => chance(member.salt, ROLL.members) >= thinned && !kills.some(({ id }) => id === member.id));
}

export function drawBands(state: PlanetState, patch: PatchKey): DrawnBand[] {
  const ecosystem = ecosystemOf(state);
  const land = landOfPatch(state, patch);
  if (land < 0) return [];
  const { Life, Climate } = state.components;
  const cell = ecosystem.lands.cells[land];
  const monthC = Climate.temperatureDeciC[12 * cell + monthOfDay(dayOf(state.minutes))] / 10;
  const patchSalt = foldText(saltOf(state.settings.seed, "wildlife"), patchName(patch));
  const spots = spotsOf(state, patch, patchSalt);
  const candidates = rowsIn(ecosystem.rows, land).map((row) => {
    const taxon = ecosystem.rows.columns.taxon[row];
    const habits = habitsOf(state.tables.species[taxon] as Animal);
    const homes = spots.filter((spot) => isAtHome(habits, spot));
    return {
      row,
      taxon,
      habits,
      homes,
      claim: homes.length > 0 ? ecosystem.rows.columns.slots[row] * visibilityOf(habits.animal) : 0,
    };
  });
  const bands = mix(...SHOWING.bands, Life.floraCapacity[cell] / 255 || SHOWING.unratedCapacity);
  const perClaim =
    bands /
    Math.max(
      bands,
      candidates.reduce((sum, { claim }) => sum + claim, 0),
    );
  return candidates.flatMap(({ row, taxon, habits, homes, claim }) => {
    const salt = foldText(patchSalt, habits.animal.key);
    if (isTorpid(habits.animal, monthC) || chance(salt, ROLL.band) >= perClaim * claim * abundanceOf(ecosystem, row)) return [];
    const { point } = homes[Math.floor(homes.length * chance(salt, ROLL.spot))];
    return { row, taxon, habits, point, members: survivors(state, patch, habits.animal, salt) };
  });
}
