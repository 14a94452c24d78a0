// What a planet tells of its people: their settlements and roads, and what a cell or a tile offers them.
import { ROAD_TIERS, type RoadTier, SETTLEMENT_TIERS, type SettlementTier } from "../components/human.js";
import { DRY } from "../components/water.js";
import { Conditions, readConditions } from "../ecology/conditions.js";
import { type Livelihood, LIVELIHOODS, livingsOf, type Means } from "../ecology/people.js";
import { networkOf, type Town } from "../ground/people/network.js";
import { type Place, placeOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { createMeans, readMeans } from "../worldgen/human/prospects.js";

/** A named settlement. Its place is its middle, on dry ground. */
export interface Settlement extends Place {
  /** No two are the same. */
  name: string;
  tier: SettlementTier;
  /** The cell that it belongs to. A port may stand nearer to the centre of the sea's cell. */
  cell: number;
  /** The name of the capital whose language it speaks. */
  capital: string;
  /** How far its houses reach. */
  radiusM: number;
  /** The water that it stands by. */
  beside: Town["beside"];
}

/** A road from one settlement or junction to another. No two roads overlap. */
export interface Road {
  tier: RoadTier;
  /** The cells that it crosses, each a neighbour of the last. */
  cells: number[];
  /** A point of the road in each of those cells. On the ground it winds between them. */
  places: Place[];
}

/** A planet's people. */
export interface HumanApi {
  /** Every settlement, greatest first. */
  readonly settlements: Settlement[];
  /** Every road, greatest first. */
  readonly roads: Road[];
}

/** What a cell or a tile offers people, and what they have made of it. Its numbers run from 0 to 1. */
export interface HumanLayer {
  /** How well crops would grow. */
  agriculture: number;
  /** How strongly it draws people to live there. */
  settlementPressure: number;
  /** What its harbours, rivers, ores and crossroads offer a merchant. */
  tradeValue: number;
  /** How hard it is to cross on foot with no road: 1 on water. */
  travelDifficulty: number;
  /** What a people here would live by, greatest first. The shares sum to 1, unless there is nothing to live by. */
  livelihoods: { livelihood: Livelihood; share: number }[];
  /** The shares of it that people keep open today, and that they have let go wild again. */
  farmland: number;
  oldFarmland: number;
  settlement: Settlement | null;
  /** The greatest road in it. */
  road: RoadTier | "none";
}

/** A livelihood that feeds less than this, where the best farmland gives 1, is left out. */
const LEAST_LIVING = 0.02;

export function describeTown({ stores: { human } }: PlanetState, { index, centre, radiusM, beside }: Town): Settlement {
  const [tier, cell] = [SETTLEMENT_TIERS[human.settlementTiers[index] ?? 0], human.settlementCells[index]];
  return {
    name: human.names[index],
    tier,
    ...placeOf(centre),
    cell,
    capital: human.names[human.capitals[index]],
    radiusM,
    beside,
  };
}

export function humanApi(state: PlanetState): HumanApi {
  return {
    get settlements() {
      return Array.from(state.stores.human.settlementCells, (cell) => describeTown(state, networkOf(state).townIn(cell)!));
    },
    get roads() {
      const { roadStarts, roadCells, roadTiers } = state.stores.human;
      return Array.from(roadTiers, (tier, road) => {
        const cells = [...roadCells.subarray(roadStarts[road], roadStarts[road + 1])];
        return { tier: ROAD_TIERS[tier], cells, places: cells.map((cell) => placeOf(networkOf(state).junctionOf(cell))) };
      });
    },
  };
}

export function livelihoodsOf(means: Means): HumanLayer["livelihoods"] {
  const livings = livingsOf(means).map((living) => (living < LEAST_LIVING ? 0 : living));
  const total = livings.reduce((sum, living) => sum + living);
  return LIVELIHOODS.map((livelihood, index) => ({ livelihood, share: livings[index] / total }))
    .filter(({ share }) => share > 0)
    .sort((first, second) => second.share - first.share);
}

export function describeHuman(state: PlanetState, cell: number): HumanLayer {
  const { Terrain, Life } = state.components;
  const network = networkOf(state);
  const isDry = Terrain.water[cell] === DRY;
  const town = network.townIn(cell);
  const farmland = Life.farmland[cell] / 255;
  return {
    agriculture: Life.agriculture[cell] / 255,
    settlementPressure: Life.settlementPressure[cell] / 255,
    tradeValue: Life.tradeValue[cell] / 255,
    travelDifficulty: isDry ? Life.travelDifficulty[cell] / 255 : 1,
    livelihoods: isDry ? livelihoodsOf(readMeans(state, cell, readConditions(state, cell, new Conditions()), createMeans())) : [],
    farmland,
    oldFarmland: ((1 - farmland) * Life.oldFarmland[cell]) / 255,
    settlement: town && describeTown(state, town),
    // A cell's links are listed greatest first.
    road: ROAD_TIERS[network.links.get(cell)?.[0].tier ?? -1] ?? "none",
  };
}
