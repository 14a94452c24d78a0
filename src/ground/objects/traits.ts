// What the rules need to know of each species and thing, in one shape for all of them.
import { type Fungus, type Plant, SIZES, type Species } from "../../catalogue/species.js";
import type { Item, Thing } from "../../catalogue/things.js";
import { RESOURCE_TYPES, type ResourceType } from "../../components/organism.js";
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { chance, foldText } from "../../math/hash.js";
import { clamp, mix } from "../../math/scalar.js";
import { derived, type PlanetState } from "../../state.js";

/** What an organism or an object can be. */
export type Profile = Species | Thing;

/** What a harvest takes, which sets when it returns. A "stock" never does. */
export type Part = NonNullable<Item["part"]> | "water" | "stock" | "none";

export interface Traits {
  key: string;
  plain: string;
  type: ResourceType;
  typeIndex: number;
  grade: number;
  isPlant: boolean;
  /** Trees and shrubs, which live and die as individuals. A clump of grass or herbs renews itself. */
  isWoody: boolean;
  part: Part;
  item: string;
  amount: number;
  /** How many harvests empty a stock. */
  harvests: number;
  heightM: number;
  /** The ground that it takes up when full-grown. */
  radiusM: number;
  isSolid: boolean;
  matureDays: number;
  /** For a thing, how long it lasts: 0 is for ever. */
  lifespanDays: number;
  /** Of its dead wood, in a temperate climate. */
  halfLifeYears: number;
  evergreen: boolean;
  shadeTolerance: number;
  waterNeed: number;
  dispersalM: number;
  coppices: boolean;
  /** Where in the growing season it flowers and where it ripens, from 0 to 1. Negative if it never does. */
  bloomsAt: number;
  ripensAt: number;
}

const HALF_LIFE_YEARS = { conifer: 18, hardwood: 10, pioneer: 6.5, shrub: 2 };
/** Trees that live no longer than this grow soft wood. */
const PIONEER_YEARS = 120;
const TYPE_OF_FORM: Partial<Record<Plant["form"], ResourceType>> = {
  tree: "tree",
  shrub: "shrub",
  bush: "shrub",
  vine: "shrub",
  succulent: "shrub",
  grass: "grass",
  reed: "grass",
};
const RADIUS_M: Partial<Record<ResourceType, number>> = { tree: 0.5, shrub: 0.7 };
/** What a tree or a shrub gives when its record names no crop. */
const FALLEN_TWIGS = { item: "sticks", amount: 3 };

/** Every field is listed here once, in one order, so that the engine gives all traits one shape. */
function baseTraits({ key, plain }: Profile, type: ResourceType): Traits {
  return {
    key,
    plain,
    type,
    typeIndex: RESOURCE_TYPES.indexOf(type),
    grade: 0,
    isPlant: false,
    isWoody: false,
    part: "none",
    item: "",
    amount: 0,
    harvests: 1,
    heightM: 0,
    radiusM: RADIUS_M[type] ?? 0.4,
    isSolid: type === "tree",
    matureDays: 1,
    lifespanDays: 0,
    halfLifeYears: 0,
    evergreen: true,
    shadeTolerance: 1,
    waterNeed: 0.5,
    dispersalM: 0,
    coppices: false,
    bloomsAt: -1,
    ripensAt: -1,
  };
}

function cropTraits(crop: Plant["crop"], items: readonly Item[]): Partial<Traits> {
  if (!crop) return {};
  return { item: crop.item, amount: crop.amount, part: items.find(({ key }) => key === crop.item)?.part ?? "leaf" };
}

function plantTraits(plant: Plant, items: readonly Item[]): Traits {
  const type = TYPE_OF_FORM[plant.form] ?? "herb";
  const isWoody = type === "tree" || type === "shrub";
  const crop = cropTraits(plant.crop ?? (isWoody ? FALLEN_TWIGS : undefined), items);
  const timber = plant.class === "Pinopsida" ? "conifer" : plant.lifespanYears <= PIONEER_YEARS ? "pioneer" : "hardwood";
  const earliness = chance(foldText(0, plant.key), 0);
  const bloomsAt = isWoody ? mix(0.1, 0.26, earliness) : mix(0.14, plant.shadeTolerance > 0.6 ? 0.3 : 0.55, earliness);
  const ripensAt = crop.item === "nuts" || crop.item === "cones" ? 0.72 : clamp(bloomsAt + 0.3, 0.45, 0.7);
  return Object.assign(baseTraits(plant, type), crop, {
    grade: SIZES.indexOf(plant.size),
    isPlant: true,
    isWoody,
    heightM: plant.heightM,
    matureDays: Math.max(30, plant.matureYears * DAYS_A_YEAR),
    lifespanDays: plant.lifespanYears * DAYS_A_YEAR,
    halfLifeYears: HALF_LIFE_YEARS[type === "tree" ? timber : "shrub"],
    evergreen: plant.evergreen,
    shadeTolerance: plant.shadeTolerance,
    waterNeed: plant.waterNeed,
    dispersalM: plant.dispersalM,
    coppices: plant.coppices,
    bloomsAt: plant.look.bloom || crop.part === "flower" ? bloomsAt : -1,
    ripensAt: plant.look.fruit || crop.part === "fruit" ? ripensAt : -1,
  });
}

function fungusTraits(fungus: Fungus, items: readonly Item[]): Traits {
  return Object.assign(baseTraits(fungus, "fungus"), cropTraits(fungus.crop, items), { grade: SIZES.indexOf(fungus.size) });
}

function thingTraits(thing: Thing): Traits {
  const { holds, type } = thing;
  const stock: Partial<Traits> = holds
    ? { part: type === "water" ? "water" : "stock", item: holds.item, amount: holds.count }
    : {};
  return Object.assign(baseTraits(thing, type), stock, {
    grade: Math.min(SIZES.length - 1, Math.floor(1.5 * thing.radiusM)),
    harvests: thing.harvests,
    radiusM: thing.radiusM,
    isSolid: thing.solid,
    lifespanDays: (thing.lastsYears ?? 0) * DAYS_A_YEAR,
  });
}

export interface Profiles {
  /** The species, then the things. */
  records: Profile[];
  traits: Traits[];
  indexOf: Map<string, number>;
}

export function createProfiles({ tables }: PlanetState): Profiles {
  const records = [...tables.species, ...tables.things];
  const traits = records.map((record) => {
    if (record.kind === "flora") return plantTraits(record, tables.items);
    if (record.kind === "funga") return fungusTraits(record, tables.items);
    // No animal is ever an object on the ground.
    return record.kind === "thing" ? thingTraits(record) : baseTraits(record, "earthwork");
  });
  return { records, traits, indexOf: new Map(records.map(({ key }, index) => [key, index])) };
}

export const profilesOf = (state: PlanetState): Profiles => derived(state, createProfiles);

/** The index of one of the built-in things. */
export const thingIndex = (state: PlanetState, key: string): number => profilesOf(state).indexOf.get(key)!;
