// What the live ticks change on the cells: populations, and the record of disturbance that the ground reads.

/** Noise divides a cell's ground among this many zones, and a fire burns one whole. */
export const FIRE_ZONES = 4;

export type LivingColumns = {
  /** How far the soil is drier than usual for the season, out of 255. */
  drought: Uint8Array;
  /** How far herbivores exceed their usual pressure on the plants, out of 255. */
  overgrazing: Uint8Array;
  /** How far this month's frosts and storms exceed the usual, out of 255. */
  battering: Uint8Array;
  /**
   * Two months for each of a cell's `FIRE_ZONES`, from index 2 × (FIRE_ZONES × cell + zone): that of its last stand-killing
   * fire, then that of the one before. Each counts from 1 for the world's first month, and 0 means never.
   */
  burntMonth: Uint32Array;
};

export function createLivingColumns(size: number): LivingColumns {
  return {
    drought: new Uint8Array(size),
    overgrazing: new Uint8Array(size),
    battering: new Uint8Array(size),
    burntMonth: new Uint32Array(2 * FIRE_ZONES * size),
  };
}

/** In the columns of levels, this stands for 1. */
export const LEVEL_UNIT = 16000;
/** In the columns of bytes, this stands for the usual. */
export const USUAL = 100;

/** An animal that was hunted, and the day on which another has grown up in its place. */
export type Kill = { id: string; backDay: number };

/**
 * The living populations. A land is a cell that is not sea, or an islet, and a row is one animal taxon in one land: see
 * src/ecology/populations/. An empty column means that all is as usual, as it is until the first tick or action.
 */
export type PopulationStore = {
  /** For each land, in `LEVEL_UNIT`s: the green crop as a share of capacity, then four levels over their usual ones. */
  vegetation: Uint16Array;
  grazers: Uint16Array;
  hunters: Uint16Array;
  litter: Uint16Array;
  fungi: Uint16Array;
  /** For each land: the migrants that are there this month, beside the `USUAL`. */
  migrants: Uint8Array;
  /** For each row: its breeding stock beside the `USUAL`, or 0 where it has died out. */
  stocks: Uint8Array;
  /** For each row: `PROTECTED` and `TOLLED`. */
  flags: Uint8Array;
  /** A home and a taxon for each row that genesis did not deal. These rows follow all others. */
  settlers: Uint32Array;
  /** By row: what hunting has taken since the last breeding season, where that is less than one step of `stocks`. */
  tolls: Record<number, number>;
  /** By tile and taxon: the kills that have not yet been made good. */
  kills: Record<string, Kill[]>;
};

export const PROTECTED = 1;
export const TOLLED = 2;

export function createPopulationStore(): PopulationStore {
  const [levels, bytes] = [() => new Uint16Array(0), () => new Uint8Array(0)];
  return {
    vegetation: levels(),
    grazers: levels(),
    hunters: levels(),
    litter: levels(),
    fungi: levels(),
    migrants: bytes(),
    stocks: bytes(),
    flags: bytes(),
    settlers: new Uint32Array(0),
    tolls: {},
    kills: {},
  };
}

/** Something notable that befell the living world. */
export type HistoryEvent = {
  /** A "die-out" is local, and an "extinction" is the end of a taxon everywhere. */
  kind: "drought" | "fire" | "die-out" | "extinction" | "arrival";
  minutes: number;
  /** Where it happened, or one such cell. */
  cell: number;
  /** The land that it covered. */
  areaKm2: number;
  /** The key of the animal, if it befell one. */
  taxon?: string;
};

/** What the planet remembers, within fixed bounds: see src/ecology/populations/history.ts. */
export type HistoryStore = {
  /** Readings of the totals, oldest first: the latest months, and the means of years. */
  months: Float64Array;
  years: Float64Array;
  /** Running counts since the world began. */
  tallies: Record<string, number>;
  events: HistoryEvent[];
};

export const createHistoryStore = (): HistoryStore => ({
  months: new Float64Array(0),
  years: new Float64Array(0),
  tallies: {},
  events: [],
});

/** What an animal on the ground can be doing, in the order that `Creature.activity` counts them. */
export const ACTIVITIES = ["rest", "graze", "roam", "herd", "drink", "hunt", "flee", "sleep"] as const;
/** What an animal on the ground is doing. */
export type Activity = (typeof ACTIVITIES)[number];

/** An animal on watched ground. It is written at every step, and never saved. */
export type Creature = {
  /** A unit vector: see `LocalFrame` for metres. */
  x: Float64Array;
  y: Float64Array;
  z: Float64Array;
  /** Degrees clockwise from north. */
  heading: Float32Array;
  /** How far it flies above the ground. */
  heightM: Float32Array;
  /** An index into `ACTIVITIES`. */
  activity: Uint8Array;
};

export function createCreature(): Creature {
  const [floats, doubles] = [() => new Float32Array(0), () => new Float64Array(0)];
  return { x: doubles(), y: doubles(), z: doubles(), heading: floats(), heightM: floats(), activity: new Uint8Array(0) };
}
