// What the planet's history leaves: the crust of each cell, the plates and the islets.

/** The kinds of bedrock, in the order that `Terrain.rock` counts them. */
export const ROCKS = [
  "basalt",
  "granite",
  "gneiss",
  "schist",
  "andesite",
  "sandstone",
  "shale",
  "limestone",
  "alluvium",
] as const;
/** The ores, in the order of the bits of `Terrain.ores`. */
export const ORES = ["iron", "copper", "tin", "gold", "silver", "coal", "salt", "gems"] as const;

export type CrustColumns = {
  plate: Uint8Array;
  /** An index into `ROCKS`. */
  rock: Uint8Array;
  /** A bit for each of `ORES` that is likely here. */
  ores: Uint8Array;
  /** The loose sediment that rivers have laid down. */
  sedimentM: Uint8Array;
};

export function createCrustColumns(size: number): CrustColumns {
  return { plate: new Uint8Array(size), rock: new Uint8Array(size), ores: new Uint8Array(size), sedimentM: new Uint8Array(size) };
}

export type IsletRecord = {
  lat: number;
  lon: number;
  /** The ocean cell that it rises from. */
  cell: number;
  /** The mean radius of its dry land. */
  radiusM: number;
  crestM: number;
};

export type GeologyStore = { islets: IsletRecord[] };

export const createGeologyStore = (): GeologyStore => ({ islets: [] });
