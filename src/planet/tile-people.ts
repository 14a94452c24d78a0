// The human layer of one tile: the cells' own rules, applied to its ground point by point.
import { ROAD_TIERS } from "../components/human.js";
import { agricultureOf, type Means, travelDifficultyOf } from "../ecology/people.js";
import type { Town } from "../ground/people/network.js";
import { blendOf } from "../ground/people/country.js";
import { homeCell } from "../ground/probe.js";
import type { Reader } from "../ground/reader.js";
import { clamp01, linearStep } from "../math/scalar.js";
import { oresOf } from "../worldgen/human/prospects.js";
import { describeTown, type HumanLayer, livelihoodsOf } from "./human.js";

const TILE = {
  /** A road passes if a point of the tile lies this near to its middle. */
  roadM: 24,
  /** Water feeds fishers within this distance. */
  fishingM: 2500,
  /** What a tile's own crops add to its cells' pressure, or take from it, and what each tier of road adds to their trade. */
  crops: 0.6,
  roadTrade: [0.3, 0.2, 0.1, 0.05],
  /** The share of its cells' trade that a tile has with no shore or town. */
  backwater: 0.6,
} as const;

/** Means over the points of a tile. */
export interface PeopleTally extends Means, Pick<HumanLayer, "farmland" | "oldFarmland" | "travelDifficulty"> {
  dry: number;
  town: Town | null;
  /** The greatest road, as an index into `ROAD_TIERS`. */
  road: number;
}

export function startPeopleTally(): PeopleTally {
  const means = { agriculture: 0, pasture: 0, wooded: 0, waters: 0, ores: 0, ruggedness: 0 };
  return { ...means, farmland: 0, oldFarmland: 0, travelDifficulty: 0, dry: 0, town: null, road: Infinity };
}

/** Adds the point last read, which stands for a share of the tile. */
export function tallyPeople({ probe, land, habitat, spot }: Reader, share: number, tally: PeopleTally): void {
  const { here, country, weights } = habitat;
  const { leg, offsetM, town, townM } = country.works;
  if (leg && Math.abs(offsetM) < TILE.roadM) tally.road = Math.min(tally.road, leg.tier);
  if (town && townM < town.radiusM) tally.town = town;
  tally.travelDifficulty += share * (spot.shoreM < 0 ? 1 : travelDifficultyOf(here, spot.wooded));
  if (spot.shoreM < 0) return;
  const sward = probe.state.tables.biomes.reduce((sum, { cover }, biome) => sum + weights[biome] * cover.sward, 0);
  tally.dry += share;
  tally.agriculture += share * agricultureOf(here);
  tally.pasture += share * sward * (1 - spot.wooded) * (1 - spot.use.tilled);
  tally.wooded += share * spot.wooded;
  tally.waters += share * linearStep(TILE.fishingM, 0, land.shoreM) * (1 - here.ice);
  tally.ores += share * oresOf(probe.state, homeCell(probe)) * (1 - here.ice);
  tally.ruggedness += share * linearStep(0, 0.3, here.slope);
  tally.farmland += share * country.farmed;
  tally.oldFarmland += share * country.ruins;
}

/** The reader must hold the tile's centre. */
export function describeTilePeople({ probe }: Reader, tally: PeopleTally): HumanLayer {
  const { Life } = probe.state.components;
  const { agriculture, dry, town, farmland, oldFarmland } = tally;
  const ashore = (mean: number): number => (dry > 0 ? mean / dry : 0);
  const pressure =
    blendOf(probe, Life.settlementPressure) + TILE.crops * (ashore(agriculture) - blendOf(probe, Life.agriculture));
  const access = town ? 1 : Math.max(TILE.backwater, ashore(tally.waters));
  const means = { ...tally, waters: ashore(tally.waters), ruggedness: ashore(tally.ruggedness) };
  return {
    agriculture: clamp01(agriculture),
    settlementPressure: clamp01(pressure) * Math.min(1, 4 * dry),
    tradeValue: dry > 0 ? clamp01(access * blendOf(probe, Life.tradeValue) + (TILE.roadTrade[tally.road] ?? 0)) : 0,
    travelDifficulty: clamp01(tally.travelDifficulty),
    livelihoods: livelihoodsOf(means),
    farmland,
    oldFarmland,
    settlement: town && describeTown(probe.state, town),
    road: ROAD_TIERS[tally.road] ?? "none",
  };
}
