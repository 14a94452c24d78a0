// Weighs what each cell offers people, and how much of it they farm or once farmed.
import { BIOME_SLOTS } from "../../components/biome.js";
import { DRY } from "../../components/water.js";
import { Conditions, FAR_M, readConditions } from "../../ecology/conditions.js";
import { agricultureOf, heatBorneAt, type Means, travelDifficultyOf } from "../../ecology/people.js";
import { clamp01, linearStep, mix, smoothstep } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";

const PROSPECTS = {
  /** What each adds to trade. Crossroads add more once the roads are built. */
  harbour: 0.35,
  waterway: 0.45,
  ores: 0.25,
  surplus: 0.2,
  /** What each adds to the pressure to settle, before hard travel takes its share. */
  crops: 0.8,
  trade: 0.25,
  pasture: 0.12,
  /** With no river and less rain than this in a year, people go short of water to drink. */
  leastRainMm: 10,
  /** The shares of the most sought-after land that are farmed at a density of 1, and at most. */
  farmed: 0.55,
  mostFarmed: 0.85,
  /** Even where few live, each unit of pressure clears this share. */
  gardens: 0.06,
  /** The share given up where farming barely pays, and where anyone could live at all. */
  marginal: 0.13,
  frontier: 0.03,
} as const;

export const createMeans = (): Means => ({
  agriculture: NaN,
  pasture: NaN,
  wooded: NaN,
  waters: NaN,
  ores: NaN,
  ruggedness: NaN,
});

/** From 0 to 1: how rich in ores a cell is. */
export function oresOf({ components }: PlanetState, cell: number): number {
  let kinds = 0;
  for (let bits = components.Terrain.ores[cell]; bits > 0; bits >>= 1) kinds += bits & 1;
  return Math.min(1, kinds / 3);
}

const harbourOf = (here: Conditions): number => (here.coastM < FAR_M ? 1 : here.lakeM < FAR_M ? 0.6 : 0) * (1 - here.ice);

/** From 0 to 1: how great a boat its river floats. */
const waterwayOf = ({ components }: PlanetState, cell: number): number =>
  Math.sqrt(linearStep(50, 8000, components.Terrain.dischargeM3s[cell]));

/** Fills in what a dry cell has, given its conditions. */
export function readMeans(state: PlanetState, cell: number, here: Conditions, means: Means): Means {
  const { biomes, weights } = state.components.Biome;
  means.wooded = means.pasture = 0;
  for (let slot = BIOME_SLOTS * cell; slot < BIOME_SLOTS * (cell + 1) && weights[slot] > 0; slot++) {
    const { wooded, sward } = state.tables.biomes[biomes[slot]].cover;
    means.wooded += (wooded * weights[slot]) / 255;
    means.pasture += (sward * (1 - wooded) * weights[slot]) / 255;
  }
  means.agriculture = agricultureOf(here);
  means.waters = Math.max(harbourOf(here), 0.7 * waterwayOf(state, cell));
  means.ores = oresOf(state, cell) * (1 - here.ice);
  means.ruggedness = linearStep(0, 0.3, here.slope);
  return means;
}

export function weighProspects(state: PlanetState): Steps {
  const { Terrain, Climate, Life } = state.components;
  const density = state.settings.settlementDensity;
  const here = new Conditions();
  const means = createMeans();
  return inTurn(1, state.grid.count + 1, (cell) => {
    if (Terrain.water[cell] !== DRY) return;
    if (Climate.ice[cell] === 255) {
      Life.travelDifficulty[cell] = 255;
      return;
    }
    const { agriculture, pasture, wooded, ores } = readMeans(state, cell, readConditions(state, cell, here), means);
    const ease = 1 - travelDifficultyOf(here, wooded);
    const shipping = PROSPECTS.harbour * harbourOf(here) + PROSPECTS.waterway * waterwayOf(state, cell);
    const trade = clamp01(shipping + PROSPECTS.ores * ores + PROSPECTS.surplus * agriculture) * Math.sqrt(ease);
    const mildness = linearStep(-10, 4, here.meanC) * heatBorneAt(here.warmestC);
    const draw = PROSPECTS.crops * agriculture + (PROSPECTS.trade * trade + PROSPECTS.pasture * pasture) * mildness;
    const toDrink = linearStep(0, PROSPECTS.leastRainMm, here.rainMm) + (here.riverM < FAR_M ? 1 : 0);
    const pressure = clamp01(draw * Math.min(1, toDrink) * mix(0.5, 1.1, ease));
    const farmed = Math.min(
      PROSPECTS.mostFarmed,
      density * Math.sqrt(agriculture) * mix(PROSPECTS.gardens * pressure, PROSPECTS.farmed, smoothstep(0.3, 0.9, pressure)),
    );
    const givenUp =
      4 * PROSPECTS.marginal * agriculture * (1.15 - agriculture) + PROSPECTS.frontier * linearStep(0, 0.1, pressure);
    Life.agriculture[cell] = Math.round(255 * agriculture);
    Life.travelDifficulty[cell] = Math.round(255 * (1 - ease));
    Life.tradeValue[cell] = Math.round(255 * trade);
    Life.settlementPressure[cell] = Math.round(255 * pressure);
    Life.farmland[cell] = Math.round(255 * farmed);
    Life.oldFarmland[cell] = Math.round(255 * givenUp * Math.sqrt(density));
  });
}
