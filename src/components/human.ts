// The human layer: what each cell offers people, and their settlements and roads.

/** The ranks of settlements, greatest first, in the order that the store counts them. */
export const SETTLEMENT_TIERS = ["capital", "city", "town", "village", "hamlet"] as const;
/** The ranks of roads, greatest first, in the order that the store counts them. */
export const ROAD_TIERS = ["highway", "branch", "rugged", "trail"] as const;

/** The rank of a settlement. */
export type SettlementTier = (typeof SETTLEMENT_TIERS)[number];
/** The rank of a road. */
export type RoadTier = (typeof ROAD_TIERS)[number];

/** Each is out of 255, and is 0 on water. */
export type HumanColumns = {
  /** How well crops would grow. */
  agriculture: Uint8Array;
  /** How strongly it draws people to live there. */
  settlementPressure: Uint8Array;
  /** What its harbours, rivers, ores and crossroads offer a merchant. */
  tradeValue: Uint8Array;
  /** How hard it is to cross with no road. */
  travelDifficulty: Uint8Array;
  /** The share of it that people keep open today, and the share of the rest that they once farmed. */
  farmland: Uint8Array;
  oldFarmland: Uint8Array;
};

export function createHumanColumns(size: number): HumanColumns {
  return {
    agriculture: new Uint8Array(size),
    settlementPressure: new Uint8Array(size),
    tradeValue: new Uint8Array(size),
    travelDifficulty: new Uint8Array(size),
    farmland: new Uint8Array(size),
    oldFarmland: new Uint8Array(size),
  };
}

/** Settlements and roads, greatest first. They are stored by cell: where they stand in it follows from the ground. */
export type HumanStore = {
  /** A cell has one settlement at most. */
  settlementCells: Int32Array;
  /** An index into `SETTLEMENT_TIERS`. */
  settlementTiers: Uint8Array;
  /** The index of each one's capital, whose language it speaks. */
  capitals: Uint16Array;
  names: string[];
  /** A road's cells run from `roadStarts[road]` up to `roadStarts[road + 1]`. No two roads share a step. */
  roadStarts: Uint32Array;
  roadCells: Int32Array;
  /** An index into `ROAD_TIERS`. */
  roadTiers: Uint8Array;
};

export function createHumanStore(): HumanStore {
  return {
    settlementCells: new Int32Array(0),
    settlementTiers: new Uint8Array(0),
    capitals: new Uint16Array(0),
    names: [],
    roadStarts: new Uint32Array(1),
    roadCells: new Int32Array(0),
    roadTiers: new Uint8Array(0),
  };
}
