// A patch's sites: the fixed spots on which its natural objects stand, one generation after another.
import type { Table } from "../objects/table.js";

/** Positions are whole steps of this many to a patch's edge, which is about 6 cm each. */
export const STEPS_A_PATCH = 1024;
/** A size of 1 is stored as this. */
export const FULL_SIZE = 64;
/** The fire zone of a spot that never burns. */
export const REFUGE = 255;

/** Each layer is a jittered grid, whose candidates are numbered from `first` before any is rejected. */
export interface Layer {
  first: number;
  side: number;
}
export const FLOOR: Layer = { first: 0, side: 10 };
export const HERBS: Layer = { first: 100, side: 28 };
export const SHRUBS: Layer = { first: 884, side: 16 };
export const TREES: Layer = { first: 1140, side: 19 };
export const POND_SITE = 1501;
export const NATURAL_SITES = 1502;

export type Sites = Table<{
  number: Uint16Array;
  across: Int16Array;
  along: Int16Array;
  /** What belongs there. */
  profile: Uint16Array;
  size: Uint8Array;
  /** FIRE_ZONES × the index of its cell in the ground's `cells`, plus its zone there; or `REFUGE`. */
  zone: Uint8Array;
  /** 1 where the canopy keeps it empty: its seed waits in the soil for a fire or a felling. */
  latent: Uint8Array;
  /** How many buildings and earthworks stand over it. */
  blockers: Uint8Array;
  /** The last generation born there since the patch was pinned. */
  generation: Int16Array;
}>;

export function createSites(capacity: number): Sites {
  return {
    count: 0,
    capacity,
    columns: {
      number: new Uint16Array(capacity),
      across: new Int16Array(capacity),
      along: new Int16Array(capacity),
      profile: new Uint16Array(capacity),
      size: new Uint8Array(capacity),
      zone: new Uint8Array(capacity),
      latent: new Uint8Array(capacity),
      blockers: new Uint8Array(capacity),
      generation: new Int16Array(capacity),
    },
  };
}

export const isTreeSite = (number: number): boolean => number >= TREES.first && number < POND_SITE;
export const isShrubSite = (number: number): boolean => number >= SHRUBS.first && number < TREES.first;
export const isHerbSite = (number: number): boolean => number >= HERBS.first && number < SHRUBS.first;
