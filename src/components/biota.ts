// What genesis settles about life: each cell's carrying capacity and its roster of taxa.

export type CapacityColumns = {
  /** Out of 255. The capacities for animals follow from this one. */
  floraCapacity: Uint8Array;
  fungaCapacity: Uint8Array;
};

export function createCapacityColumns(size: number): CapacityColumns {
  return { floraCapacity: new Uint8Array(size), fungaCapacity: new Uint8Array(size) };
}

/**
 * The taxa that genesis gave each home, as rows. A home is a cell, or `cellCount` + 1 + an islet's index.
 * A taxon has one row in a home, and each kind's rows lie together. All three columns are empty on a planet without life.
 */
export type RosterStore = {
  /** A home's rows run from `starts[home]` up to `starts[home + 1]`. */
  starts: Uint32Array;
  /** An index into the table of species. */
  taxa: Uint16Array;
  /** How many slots the taxon fills. */
  counts: Uint8Array;
};

export function createRosterStore(): RosterStore {
  return { starts: new Uint32Array(0), taxa: new Uint16Array(0), counts: new Uint8Array(0) };
}

/** Where an organism lives, and how many of its cell's slots it fills. */
export type Resident = {
  cell: Int32Array;
  /** The islet in that cell that it lives on, or −1. */
  islet: Int32Array;
  count: Uint8Array;
  /** Its numbers over their usual level there. */
  abundance: Float32Array;
};

export const createResident = (): Resident => ({
  cell: new Int32Array(0),
  islet: new Int32Array(0),
  count: new Uint8Array(0),
  abundance: new Float32Array(0),
});
