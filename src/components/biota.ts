// What genesis settles about life: each cell's carrying capacity and its roster of taxa.

export type CapacityColumns = {
  /** Out of 255. */
  floraCapacity: Uint8Array;
};

export const createCapacityColumns = (size: number): CapacityColumns => ({ floraCapacity: new Uint8Array(size) });

export type RosterStore = { taxa: Uint16Array };

export const createRosterStore = (): RosterStore => ({ taxa: new Uint16Array(0) });
