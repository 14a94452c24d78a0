// What a place is like, as the plain numbers that the rules of soil and biomes read. Cells and the ground share them.
import { ROCKS } from "../components/crust.js";
import { LAKE, OCEAN } from "../components/water.js";
import { clamp01, linearStep, mix } from "../math/scalar.js";
import { RADIUS_M } from "../sphere/place.js";
import type { PlanetState } from "../state.js";

/** Water this far away has no effect. */
export const FAR_M = 5000;
/** The wetness of ground that neither sheds nor gathers water. */
export const EVEN_WETNESS = 0.5;

/**
 * A flat, reusable record. Every field can be interpolated between cells: see `mixConditions`.
 * None starts as a whole number, or the engine would throw away all that reads it on meeting its first fraction.
 */
export class Conditions {
  /** The shares under the ocean and under a lake. The rest is land. */
  ocean = NaN;
  lake = NaN;
  latitudeDeg = NaN;
  /** The ground or the seabed. */
  elevationM = NaN;
  /** The height at which the temperatures hold. Ground above it is colder. */
  climateElevationM = NaN;
  /** Rise over run. */
  slope = NaN;
  /** The aspect: the unit vector that points downhill, or 0 and 0 for ground that faces every way. */
  facingEast = NaN;
  facingNorth = NaN;

  meanC = NaN;
  warmestC = NaN;
  coldestC = NaN;
  rainMm = NaN;
  /** What wet ground would evaporate in a year. */
  demandMm = NaN;
  /** The months in which rain falls well short of the demand. */
  dryMonths = NaN;
  /** The share of the rain that falls in the warm season: 0.5 where it is even, or there is no such season. */
  summerRain = NaN;
  /** The share under ice all year. */
  ice = NaN;
  oceanKm = NaN;
  /** The prevailing wind. */
  windEastMs = NaN;
  windNorthMs = NaN;
  /** How much warmer the nearby sea is than is usual at its latitude. */
  currentC = NaN;
  /** The share of the rain that ranges upwind take away. */
  shadow = NaN;
  /** The height of the range that casts the shadow. */
  rangeM = NaN;

  /** From 0 to 1: the nutrients that the bedrock yields, and how freely water passes through it. */
  rockRichness = NaN;
  rockPorosity = NaN;
  sedimentM = NaN;
  /** The soil, which `settleSoil` works out from the rest. Fertility and drainage run from 0 to 1; 0 is waterlogged. */
  soilDepthCm = NaN;
  fertility = NaN;
  drainage = NaN;

  /** The shares of the ground under salt crust and under wetland. */
  salt = NaN;
  wetland = NaN;
  /** From 0 on a crest that sheds its water, through `EVEN_WETNESS`, to 1 in a sodden hollow. */
  wetness = NaN;
  /** Metres to the edge of the nearest water of each kind. For a whole cell, they are those of a typical spot near it. */
  riverM = NaN;
  lakeM = NaN;
  wetlandM = NaN;
  coastM = NaN;
  /** From 0 for wild land to 1 for land that people have cleared. */
  landUse = NaN;
}

const ROCK_TRAITS: Record<(typeof ROCKS)[number], { richness: number; porosity: number }> = {
  basalt: { richness: 0.85, porosity: 0.6 },
  granite: { richness: 0.35, porosity: 0.45 },
  gneiss: { richness: 0.35, porosity: 0.35 },
  schist: { richness: 0.5, porosity: 0.35 },
  andesite: { richness: 1, porosity: 0.65 },
  sandstone: { richness: 0.2, porosity: 0.85 },
  shale: { richness: 0.6, porosity: 0.15 },
  limestone: { richness: 0.65, porosity: 0.9 },
  alluvium: { richness: 0.8, porosity: 0.4 },
};
const RICHNESS = Float64Array.from(ROCKS, (rock) => ROCK_TRAITS[rock].richness);
const POROSITY = Float64Array.from(ROCKS, (rock) => ROCK_TRAITS[rock].porosity);

/** Many a column is 0 for thousands of cells on end. A division would be compiled for whole numbers there, and then thrown away. */
const PER_BYTE = 1 / 255;

const CELL = {
  /** Real hillsides are about this much steeper than the step between two cells 60 km apart. */
  ruggedness: 14,
  steepest: 0.7,
  /** Distances that give a cell about the share of bank and shore that it really has, a little enlarged to show on maps. */
  brookM: 260,
  greatRiverM: 185,
  lakeshoreM: 175,
  coastM: 55,
  brookM3s: 30,
  greatRiverM3s: 10000,
};

function readMonths({ components: { Climate } }: PlanetState, cell: number, into: Conditions): void {
  const { temperatureDeciC, precipitationDeciMm } = Climate;
  let warmest = -32768;
  let coldest = 32767;
  let heat = 0;
  let rain = 0;
  let rainyHeat = 0;
  let dryMonths = 0;
  for (let at = 12 * cell; at < 12 * cell + 12; at++) {
    const deciC = temperatureDeciC[at];
    const deciMm = precipitationDeciMm[at];
    if (deciC > warmest) warmest = deciC;
    if (deciC < coldest) coldest = deciC;
    heat += deciC;
    rain += deciMm;
    rainyHeat += deciC * deciMm;
    // Gaussen's rule, softened: a month is dry with under 2 mm of rain for each degree, and wet with over 4.
    const lack = 8 * deciC - 2 * deciMm;
    if (lack > 0) dryMonths += lack < 5 * deciC ? lack / (5 * deciC) : 1;
  }
  into.meanC = heat / 120;
  into.warmestC = warmest / 10;
  into.coldestC = coldest / 10;
  into.dryMonths = dryMonths;
  // How much warmer it is when the rain falls, against the swing. A slight swing makes no summer.
  into.summerRain = clamp01(0.5 + (1.6 * (rainyHeat - (rain * heat) / 12)) / ((rain + 1) * Math.max(80, warmest - coldest)));
}

function readAir({ components: { Climate } }: PlanetState, cell: number, into: Conditions): void {
  into.rainMm = Climate.yearlyRainMm[cell];
  into.demandMm = Climate.yearlyDemandMm[cell];
  into.ice = Climate.ice[cell] * PER_BYTE;
  into.windEastMs = Climate.windEastDeciMs[cell] / 10;
  into.windNorthMs = Climate.windNorthDeciMs[cell] / 10;
  into.currentC = Climate.currentWarmthDeciC[cell] / 10;
  into.shadow = clamp01(1 - Climate.reliefRainPercent[cell] / 100);
  into.rangeM = Climate.upwindCrestM[cell];
}

function readSurroundings({ grid, components: { Terrain } }: PlanetState, cell: number, into: Conditions): void {
  const { surfaceM, water, dischargeM3s, downstream } = Terrain;
  const { neighbours } = grid;
  const ownM = surfaceM[cell];
  let stepsM = 0;
  let inflowM3s = dischargeM3s[cell];
  let waters = 0;
  for (let slot = 6 * cell, end = slot + 6; slot < end; slot++) {
    const next = neighbours[slot];
    stepsM += Math.abs(surfaceM[next] - ownM);
    waters |= 1 << water[next];
    if (downstream[next] === cell) inflowM3s = Math.max(inflowM3s, dischargeM3s[next]);
  }
  into.lakeM = waters & (1 << LAKE) ? CELL.lakeshoreM : FAR_M;
  into.coastM = waters & (1 << OCEAN) ? CELL.coastM : FAR_M;
  into.wetlandM = FAR_M;
  // Relief grows as the root of the distance over which it is measured, so every level gives about the same slope.
  const runM = Math.sqrt(grid.spacing * RADIUS_M * 60000);
  into.slope = Math.min(CELL.steepest, (CELL.ruggedness * stepsM) / (6 * runM));
  into.facingEast = into.facingNorth = 0;
  const greatness = Math.sqrt(linearStep(CELL.brookM3s, CELL.greatRiverM3s, inflowM3s));
  into.riverM = greatness > 0 ? mix(CELL.brookM, CELL.greatRiverM, greatness) : FAR_M;
}

/** Fills in the conditions of a whole cell. */
export function readConditions(state: PlanetState, cell: number, into: Conditions): Conditions {
  const { Terrain, Biome } = state.components;
  into.ocean = Terrain.water[cell] === OCEAN ? 1 : 0;
  into.lake = Terrain.water[cell] === LAKE ? 1 : 0;
  into.latitudeDeg = state.grid.lat[cell];
  into.elevationM = Terrain.elevationM[cell];
  into.climateElevationM = Terrain.surfaceM[cell];
  readMonths(state, cell, into);
  readAir(state, cell, into);
  readSurroundings(state, cell, into);
  into.oceanKm = Terrain.oceanKm[cell];
  into.rockRichness = RICHNESS[Terrain.rock[cell]];
  into.rockPorosity = POROSITY[Terrain.rock[cell]];
  into.sedimentM = Terrain.sedimentM[cell];
  into.soilDepthCm = Biome.soilDepthCm[cell];
  into.fertility = Biome.fertility[cell] * PER_BYTE;
  into.drainage = Biome.drainage[cell] * PER_BYTE;
  into.salt = Terrain.saltPan[cell] * PER_BYTE;
  into.wetland = Terrain.wetland[cell] * PER_BYTE;
  into.wetness = EVEN_WETNESS;
  into.landUse = 0;
  return into;
}
