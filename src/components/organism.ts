// The components of things that live or lie on the ground. Their columns are swapped for longer ones as entities are added,
// so read a column from its component again after anything that may add entities.
import type { Column } from "./fields.js";

/** The kinds of object on the ground, in the order that `Taxonomy.type` counts them. */
export const RESOURCE_TYPES = [
  "tree",
  "shrub",
  "grass",
  "herb",
  "fungus",
  "fuel",
  "rock",
  "ore",
  "clay",
  "sand",
  "water",
  "ruin",
  "building",
  "earthwork",
] as const;
/** A kind of object on the ground. */
export type ResourceType = (typeof RESOURCE_TYPES)[number];

/** The stages of an object, in the order that `Growth.stage` counts them. What never lived is "intact". */
export const STAGES = ["seedling", "young", "mature", "old", "deadwood", "stump", "intact"] as const;
/** Where an object is in its life. */
export type Stage = (typeof STAGES)[number];

/** How an object died, in the order that `Growth.fate` counts them. */
export const FATES = ["alive", "withered", "felled", "burnt"] as const;

/** What an organism or an object is. */
export type Taxonomy = {
  /** An index into `planet.profiles`. The species come first, so a taxon has the same number in the catalogue. */
  profile: Uint16Array;
  /** For an object, an index into `RESOURCE_TYPES`. */
  type: Uint8Array;
};

/** How big an organism or an object is. */
export type Size = {
  /** An index into `SIZES`. */
  grade: Uint8Array;
  /** Its size over that of a typical full-grown one. A stump or deadwood keeps the scale that it died at. */
  scale: Float32Array;
};

/** An object's life and its season. A host may write `health` and `bornDay`; the rest follows from them and the day. */
export type Growth = {
  /** An index into `STAGES`. */
  stage: Uint8Array;
  /** From 0 to 1, where 0 kills a plant. For deadwood or a stump, the share that has not yet rotted. */
  health: Float32Array;
  /** Days since the world began: negative for what stood there already. */
  bornDay: Int32Array;
  /** An index into `FATES`. */
  fate: Uint8Array;
  /** From 0, bare or died back, to 1, in full leaf. */
  foliage: Float32Array;
  /** From 0, green, to 1, autumn colour or dry straw. */
  turning: Float32Array;
  /** From 0 to 1, in full flower. */
  bloom: Float32Array;
  /** From 0 to 1, laden with ripe fruit. For a fungus, its flush; for water, how full it is. */
  ripeness: Float32Array;
};

/** What is left to gather from an object. A host may write `quantity` or `taken`. */
export type Depletion = {
  /** The items that there are to gather now. */
  quantity: Float32Array;
  /** The share that has been taken and has not yet returned. */
  taken: Float32Array;
  /** The minute at which it was last harvested or removed, or −1. */
  depletedAt: Float64Array;
};

/** Where an object stands. */
export type Site = {
  /** A unit vector: see `LocalFrame` for metres. */
  x: Float64Array;
  y: Float64Array;
  z: Float64Array;
  /** Degrees clockwise from north. */
  heading: Float32Array;
  /** A hash of its id, for choosing a look that it keeps. */
  variant: Uint32Array;
  /** The key of its patch, and its row there. */
  patch: Float64Array;
  row: Uint16Array;
};

/** Marks an object that has been acted on. It stays an entity, and ticks, whether or not anyone watches. */
export type Touched = {
  /** From 0 to 1: how far cutting or hardship has weakened it. */
  harm: Float32Array;
  /** The day on which it was last watered and weeded. */
  tendedDay: Int32Array;
  /** For water: the day until which a ditch or filling keeps it dry. */
  dryUntilDay: Int32Array;
  /** For a planting: an index into `TROUBLES`. */
  trouble: Uint8Array;
};

/** What can kill a planting, in the order that `Touched.trouble` counts them. */
export const TROUBLES = ["none", "thirst", "shade", "weeds"] as const;

/** The components of organisms and objects. */
export type OrganismComponents = {
  Taxonomy: Taxonomy;
  Size: Size;
  Growth: Growth;
  Depletion: Depletion;
  Site: Site;
  Touched: Touched;
};

export function createOrganismComponents(): OrganismComponents {
  const [bytes, floats, doubles] = [() => new Uint8Array(0), () => new Float32Array(0), () => new Float64Array(0)];
  return {
    Taxonomy: { profile: new Uint16Array(0), type: bytes() },
    Size: { grade: bytes(), scale: floats() },
    Growth: {
      stage: bytes(),
      health: floats(),
      bornDay: new Int32Array(0),
      fate: bytes(),
      foliage: floats(),
      turning: floats(),
      bloom: floats(),
      ripeness: floats(),
    },
    Depletion: { quantity: floats(), taken: floats(), depletedAt: doubles() },
    Site: {
      x: doubles(),
      y: doubles(),
      z: doubles(),
      heading: floats(),
      variant: new Uint32Array(0),
      patch: doubles(),
      row: new Uint16Array(0),
    },
    Touched: { harm: floats(), tendedDay: new Int32Array(0), dryUntilDay: new Int32Array(0), trouble: bytes() },
  };
}

/** Lengthens every column of a table. Entries before `firstUsed` are not copied, so their memory is never touched. */
export function lengthen(table: Record<string, Column>, length: number, firstUsed = 0): void {
  for (const [name, column] of Object.entries(table)) {
    const longer = new (column.constructor as new (length: number) => Column)(length);
    if (column.length > firstUsed) longer.set(column.subarray(firstUsed), firstUsed);
    table[name] = longer;
  }
}

/** Makes sure that a component's columns reach an entity. Cells come first and never carry these components. */
export function makeRoom(component: Record<string, Column>, entity: number, cellCount: number): void {
  for (const name in component) {
    if (entity >= component[name].length) lengthen(component, entity + Math.max(16384, entity - cellCount), cellCount);
    return;
  }
}
