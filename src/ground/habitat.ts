// What a point offers life: the cells' conditions made local, their blend of biomes, and what those ask of the land.
import { OCEAN } from "../components/water.js";
import { type BiomeRules, biomeRulesOf, weighBiomes } from "../ecology/blend.js";
import { Conditions, EVEN_WETNESS, FAR_M, readConditions } from "../ecology/conditions.js";
import { FACTOR } from "../ecology/factors.js";
import { mixConditions } from "../ecology/mix-conditions.js";
import { settleSoil } from "../ecology/soil.js";
import { clamp, clamp01, mix, smoothstep } from "../math/scalar.js";
import { derived, type PlanetState } from "../state.js";
import { type Landform, steepnessOf } from "./landform.js";
import { memoised } from "./memo.js";
import { inPatches, NOISE_SPREAD, rankOf, shownNoise, shownShare } from "./noise.js";
import { type Country, createCountry, readCountry } from "./people/country.js";
import type { Probe } from "./probe.js";

/** Wavelengths of noise, in metres. */
const WAVES = { districts: 27_000, parishes: 6_100, flats: 1_300 };

const LOCAL = {
  /** How far rain and warmth stray from the cells', so that no border follows the grid. */
  rainShare: 0.2,
  warmthC: 0.9,
  /** Ice gains this height over the cells to cover all, and summits freeze between these warmest months. */
  icingM: 900,
  summitC: [2.5, -0.5],
  lapseCPerM: 0.006,
  /** The land's biomes give way to the water's between these distances offshore. */
  offshoreM: [-14, -90],
  /** The back of any beach counts as this far from the coast. */
  behindBeachM: 80,
  byShoreM: 200,
} as const;

const HABITAT = {
  /** The share of level patches with a pond: in dry country, in wet, and more where frost or flatness stops water draining. */
  dryPonds: 0.05,
  wetPonds: 0.24,
  undrainedPonds: 1.2,
  /** At this many rocks a hectare, half of the ground is outcrop. All land counts as having a few more. */
  halfRocks: 480,
  leastRocks: 5,
} as const;

export interface Habitat {
  readonly rules: BiomeRules;
  readonly ofCell: (cell: number) => Conditions;
  readonly here: Conditions;
  readonly country: Country;
  /** Each biome's weight, by its index in the table. They sum to 1. */
  readonly weights: Float64Array;
  /** The index of the biome whose trees stand in the tide, or −1. */
  readonly mangrove: number;
  /** How much warmer it is than its cells, for its height and aspect. */
  warmerC: number;
  /** From 0 to 1: how common brooks, game trails and dunes are. */
  brooks: number;
  game: number;
  barren: number;
  /** The share of level patches with a pond. */
  ponds: number;
  /** The shares of the ground in stands and in outcrops, and its wetness away from water. */
  wooded: number;
  rocky: number;
  /** The weight of woods that stand in the tide. */
  tidal: number;
  wetness: number;
}

const createCellConditions = (state: PlanetState): Habitat["ofCell"] =>
  memoised(4096, (cell) => readConditions(state, cell, new Conditions()));

export function createHabitat({ state }: Probe): Habitat {
  const { biomes } = state.tables;
  return {
    rules: biomeRulesOf(state),
    ofCell: derived(state, createCellConditions),
    here: new Conditions(),
    country: createCountry(state),
    weights: new Float64Array(biomes.length),
    mangrove: biomes.findIndex(({ key }) => key === "mangrove"),
    warmerC: NaN,
    brooks: NaN,
    game: NaN,
    barren: NaN,
    ponds: NaN,
    wooded: NaN,
    rocky: NaN,
    tidal: NaN,
    wetness: NaN,
  };
}

/** Height, slope and aspect. Aspect fades at a pole, where every way is south or north. */
function takeRelief({ point: { x, y } }: Probe, land: Landform, here: Conditions): void {
  const { hills, coast } = land;
  const offshore = smoothstep(...LOCAL.offshoreM, coast.shoreM);
  here.ocean = coast.water === OCEAN ? offshore : 0;
  here.lake = offshore - here.ocean;
  here.elevationM = mix(land.heightM, coast.levelM - coast.depthM, offshore);
  here.climateElevationM = mix(here.climateElevationM, coast.levelM, offshore);
  here.slope = steepnessOf(land);
  const toFacing = -1 / ((here.slope + 0.001) * Math.sqrt(x * x + y * y + 1e-7));
  here.facingEast = toFacing * (x * land.slopeY - y * land.slopeX);
  here.facingNorth = toFacing * land.slopeZ;
  here.wetness = clamp01(
    EVEN_WETNESS - 0.16 * land.hilliness * hills.crest - 0.24 * hills.swell + 0.07 * (1 - land.river.upland),
  );
}

function takeWaters({ coast, river, beachM }: Landform, variation: number, here: Conditions): void {
  const stillM = clamp(coast.shoreM, 0, FAR_M);
  const behindBeachM = LOCAL.behindBeachM * smoothstep(0.7 * beachM - 6, 1.3 * Math.max(0, beachM) + 12, stillM);
  here.coastM = coast.water === OCEAN ? stillM + behindBeachM : FAR_M;
  here.lakeM = coast.water === OCEAN ? FAR_M : stillM;
  // A small river waters a narrow strip.
  here.riverM = clamp(river.shoreM * (1 + 1.2 / Math.max(0.5, river.depthM)) * (1 + 0.5 * variation), 0, FAR_M);
  here.wetlandM = FAR_M;
}

function localise(probe: Probe, land: Landform, { here, country }: Habitat): void {
  const { point } = probe;
  const district = shownNoise(point, WAVES.districts);
  const parish = shownNoise(point, WAVES.parishes);
  const flat = shownNoise(point, WAVES.flats);
  takeRelief(probe, land, here);
  takeWaters(land, flat, here);
  here.rainMm *= 1 + LOCAL.rainShare * (district + 0.6 * parish + 0.3 * flat);
  const warmerC = LOCAL.warmthC * (parish - 0.7 * district);
  here.meanC += warmerC;
  here.warmestC += warmerC;
  here.coldestC += warmerC;
  const aboveM = Math.max(0, here.elevationM - here.climateElevationM);
  const margin = 4 * here.ice * (1 - here.ice) * (0.45 * district + 0.3 * parish + 0.12 * flat + aboveM / LOCAL.icingM);
  const summit = smoothstep(...LOCAL.summitC, here.warmestC - LOCAL.lapseCPerM * aboveM) * smoothstep(0, 400, aboveM);
  here.ice = clamp01(Math.max(here.ice + margin, summit));
  const edge = mix(1, 0.3, shownShare(point, WAVES.parishes));
  const level = smoothstep(0.12, 0.03, here.slope);
  here.wetland = level * inPatches(here.wetland, rankOf(0.5 * district + 0.7 * parish + 0.6 * flat, NOISE_SPREAD), edge);
  here.salt = level * inPatches(here.salt, rankOf(0.9 * district + 0.4 * parish + 0.12 * flat, NOISE_SPREAD), edge);
  // Farms keep to the ground that is least likely to be wetland.
  const farmRank = rankOf(-0.15 * district - 0.75 * parish - 0.6 * flat, NOISE_SPREAD);
  readCountry(probe, here, farmRank, country);
  settleSoil(here);
}

function sumCover({ tables: { biomes } }: PlanetState, habitat: Habitat): void {
  const { weights } = habitat;
  let [wooded, rocks] = [0, HABITAT.leastRocks * (1 - habitat.here.ice)];
  for (let biome = 0; biome < weights.length; biome++) {
    if (weights[biome] === 0) continue;
    wooded += weights[biome] * biomes[biome].cover.wooded;
    rocks += weights[biome] * biomes[biome].cover.rocks;
  }
  habitat.wooded = wooded;
  habitat.tidal = habitat.mangrove < 0 ? 0 : weights[habitat.mangrove];
  habitat.rocky = rocks / (rocks + HABITAT.halfRocks);
}

/** The cover by a shore is that of the land behind the beach. Sand and water cut it off later, more sharply than a survey could interpolate. */
function coverShore(state: PlanetState, habitat: Habitat): void {
  const { here } = habitat;
  const { ocean, lake, coastM } = here;
  here.ocean = here.lake = 0;
  here.coastM = Math.max(coastM, LOCAL.behindBeachM + 10);
  weighBiomes(habitat.rules, here, habitat.weights);
  sumCover(state, habitat);
  Object.assign(here, { ocean, lake, coastM });
}

export function readHabitat(probe: Probe, land: Landform, habitat: Habitat): void {
  const { here, ofCell, rules } = habitat;
  const { lifeWeights: shares, triangle } = probe;
  const { cells } = triangle;
  mixConditions(here, ofCell(cells[0]), ofCell(cells[1]), ofCell(cells[2]), shares[0], shares[1], shares[2]);
  localise(probe, land, habitat);
  const isByShore = Math.abs(land.coast.shoreM) < LOCAL.byShoreM;
  if (isByShore) coverShore(probe.state, habitat);
  weighBiomes(rules, here, habitat.weights);
  if (!isByShore) sumCover(probe.state, habitat);
  const moisture = rules.factors[FACTOR.moisture];
  const swamp = rules.factors[FACTOR.swamp];
  const open = smoothstep(0.7, 0.3, here.ice) * (1 - here.salt);
  const undrained = Math.max(swamp, smoothstep(0, -7, here.meanC) * smoothstep(0.2, 0.7, moisture));
  const drained = mix(HABITAT.dryPonds * smoothstep(0, 0.2, moisture), HABITAT.wetPonds, smoothstep(0.45, 1.1, moisture));
  habitat.warmerC = rules.factors[FACTOR.meanC] - here.meanC;
  habitat.wetness = mix((0.75 * moisture) / (moisture + 0.6), 0.9, swamp);
  habitat.brooks = open * smoothstep(0.4, 1.25, moisture);
  habitat.game = open * smoothstep(0.03, 0.3, moisture) * (1 - 0.6 * swamp);
  habitat.barren = open * smoothstep(0.13, 0.05, moisture) * smoothstep(30, 200, land.shoreM);
  habitat.ponds = open * (drained * smoothstep(0.25, 0.7, here.wetness) * 1.5 + HABITAT.undrainedPonds * undrained);
}
