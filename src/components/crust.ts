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
/** The kinds of crust, in the order that `Terrain.crust` counts them. */
export const CRUSTS = ["oceanic", "continental"] as const;
/** What made a cell's relief, in the order that `Terrain.landform` counts them. */
export const LANDFORMS = [
  "abyssal plain",
  "ridge",
  "trench",
  "volcanic arc",
  "hotspot",
  "shelf",
  "platform",
  "shield",
  "old range",
  "young range",
  "rift",
  "crater",
  "floodplain",
  "delta",
] as const;

/** One of `ROCKS`. */
export type Rock = (typeof ROCKS)[number];
/** One of `ORES`. */
export type Ore = (typeof ORES)[number];
/** One of `LANDFORMS`. */
export type Landform = (typeof LANDFORMS)[number];

export type CrustColumns = {
  /** An index into the planet's plates. */
  plate: Uint8Array;
  /** An index into `CRUSTS`. */
  crust: Uint8Array;
  /** The thickness of the crust. */
  crustKm: Uint8Array;
  /** The time since the crust was made or last reworked. */
  crustAgeMyr: Uint16Array;
  /** How fast the rock is rising, in tenths of a millimetre a year. It is negative where it sinks. */
  upliftDeciMm: Int8Array;
  /** An index into `LANDFORMS`. */
  landform: Uint8Array;
  /** An index into `ROCKS`. */
  rock: Uint8Array;
  /** A bit for each of `ORES` that is likely here. */
  ores: Uint8Array;
  /** The loose sediment that rivers have laid down. */
  sedimentM: Uint8Array;
};

export function createCrustColumns(size: number): CrustColumns {
  return {
    plate: new Uint8Array(size),
    crust: new Uint8Array(size),
    crustKm: new Uint8Array(size),
    crustAgeMyr: new Uint16Array(size),
    upliftDeciMm: new Int8Array(size),
    landform: new Uint8Array(size),
    rock: new Uint8Array(size),
    ores: new Uint8Array(size),
    sedimentM: new Uint8Array(size),
  };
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

export type CraterRecord = {
  lat: number;
  lon: number;
  /** From the middle to the crest of the rim. */
  radiusKm: number;
};

/** A plate's angular velocity, in radians per Myr. */
export type PlateRecord = { euler: [x: number, y: number, z: number] };

export type GeologyStore = { plates: PlateRecord[]; craters: CraterRecord[]; islets: IsletRecord[] };

export const createGeologyStore = (): GeologyStore => ({ plates: [], craters: [], islets: [] });

/** The component of an islet's entity. Its columns are a view of the planet's islets, so writing to them changes nothing. */
export type Islet = {
  lat: Float64Array;
  lon: Float64Array;
  cell: Int32Array;
  radiusM: Float32Array;
  crestM: Float32Array;
};

export function createIslet(size = 0): Islet {
  return {
    lat: new Float64Array(size),
    lon: new Float64Array(size),
    cell: new Int32Array(size),
    radiusM: new Float32Array(size),
    crestM: new Float32Array(size),
  };
}
