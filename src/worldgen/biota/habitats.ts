// Surveys every place that can hold life: the land and lakes that are free of ice, and the islets.
import { LAYERS, TERRAINS } from "../../catalogue/species.js";
import { BIOME_SLOTS } from "../../components/biome.js";
import { ROCKS } from "../../components/crust.js";
import { biomeRulesOf, weighBiomes } from "../../ecology/blend.js";
import { floraCapacityOf, fungaCapacityOf, moistureOf, warmHalfC } from "../../ecology/capacity.js";
import { cellOfHome, isletOfHome, listHomes } from "../../ecology/community.js";
import { Conditions, FAR_M, readConditions } from "../../ecology/conditions.js";
import { insolationTableOf } from "../../ecology/evaporation.js";
import { settleSoil } from "../../ecology/soil.js";
import { monthlyInsolationWm2 } from "../../ecology/sun.js";
import { linearStep, mix } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import { fileNeeds, NEED, NEED_COUNT } from "./needs.js";

const indicesOf = <Name extends string>(names: readonly Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name, number>;

export const TERRAIN = indicesOf(TERRAINS);
export const LAYER = indicesOf(LAYERS);

/** What a habitat is, as bits. Each calls for its own guilds. */
export const TRAIT = { land: 1, forest: 2, open: 4, treed: 8, wet: 16, river: 32, coast: 64, arid: 128, cold: 256, lake: 512 };

const SURVEY = {
  /** The flows between which a stream comes to line a cell with wetland plants. */
  streamM3s: 20,
  riverM3s: 300,
  /** A cell with this share of wetland or of salt crust has all of that habitat's life. */
  ampleWetland: 0.2,
  /** Between these moistures, the ground gains brooks and ponds of its own, which count for this much of a river. */
  dampFrom: 0.4,
  dampTo: 0.6,
  brooks: 0.6,
  /** A place has a forest's life from this wooded share, and that of open land up to that one. Between them it has both. */
  forestWooded: 0.22,
  openWooded: 0.5,
  /** From this many trees a hectare, open land is sure to have one. */
  ampleTrees: 8,
  /** No canopy closes below this capacity for flora, and no tree stands where the summer is colder than this. */
  canopyFlora: 0.3,
  treelineC: 6,
  aridMoisture: 0.2,
  coldSummerC: 16,
  /** The yearly mean of sunlight above the air that counts as full, and the share of it that the wettest skies take. */
  fullSunWm2: 420,
  cloudiness: 0.5,
  /** Where a steep tilt joins hard winters to hot summers, life grows between them. After these winters, a summer counts up to these. */
  wintersC: { hard: -28, mild: 8 },
  hottestSummersC: { hard: 21, mild: 55 },
  /** An islet is a steep hill with the sea this near. */
  isletCoastM: 80,
  isletSlope: 0.1,
};
const LIMESTONE = ROCKS.indexOf("limestone");

/** One entry for each habitat, in the order of their homes. Shares are out of 255. */
export interface Habitats {
  count: number;
  homes: Int32Array;
  /** `NEED_COUNT` each: see `fileNeeds`. */
  needRows: Uint16Array;
  /** `BIOME_SLOTS` each. */
  biomes: Uint8Array;
  weights: Uint8Array;
  /** How much it offers of each of `TERRAINS`, and of each of `LAYERS`. */
  terrains: Uint8Array;
  layers: Uint8Array;
  traits: Uint16Array;
  /** Its capacities, which for a lake or an islet are not those of its cell. */
  flora: Uint8Array;
  funga: Uint8Array;
  fertility: Uint8Array;
}

function createHabitats(homes: Int32Array): Habitats {
  const count = homes.length;
  return {
    count,
    homes,
    needRows: new Uint16Array(NEED_COUNT * count),
    biomes: new Uint8Array(BIOME_SLOTS * count),
    weights: new Uint8Array(BIOME_SLOTS * count),
    terrains: new Uint8Array(TERRAINS.length * count),
    layers: new Uint8Array(LAYERS.length * count),
    traits: new Uint16Array(count),
    flora: new Uint8Array(count),
    funga: new Uint8Array(count),
    fertility: new Uint8Array(count),
  };
}

/** The share of full sunlight that reaches the top of the air over a year, at each whole degree from the south pole. */
function sunlightByLatitude(state: PlanetState): Float32Array {
  const table = insolationTableOf(state);
  return new Float32Array(181).map((_, row) => {
    let sumWm2 = 0;
    for (let month = 0; month < 12; month++) sumWm2 += monthlyInsolationWm2(table, row - 90, month);
    return sumWm2 / (12 * SURVEY.fullSunWm2);
  });
}

/** Turns the conditions of the sea around an islet into those of its dry land. */
function standOnIslet(here: Conditions, crestM: number): void {
  here.ocean = here.ice = 0;
  here.elevationM = crestM / 2;
  here.slope = SURVEY.isletSlope;
  here.coastM = SURVEY.isletCoastM;
  here.riverM = FAR_M;
  settleSoil(here);
}

class Surveyor {
  private readonly here = new Conditions();
  private readonly needs = new Float64Array(NEED_COUNT);
  private readonly state: PlanetState;
  private readonly habitats: Habitats;
  private readonly sunlight: Float32Array;
  /** For each biome: its wooded share, and its trees a hectare. */
  private readonly wooded: Float64Array;
  private readonly trees: Float64Array;

  constructor(state: PlanetState, habitats: Habitats) {
    this.state = state;
    this.habitats = habitats;
    this.sunlight = sunlightByLatitude(state);
    this.wooded = Float64Array.from(state.tables.biomes, ({ cover }) => cover.wooded);
    this.trees = Float64Array.from(state.tables.biomes, ({ cover }) => cover.wooded * cover.trees + cover.loneTrees);
  }

  survey(at: number): void {
    const { state, here, habitats } = this;
    const home = habitats.homes[at];
    const cell = cellOfHome(state, home);
    readConditions(state, cell, here);
    if (home !== cell) standOnIslet(here, state.stores.geology.islets[isletOfHome(state, home)].crestM);
    if (home === cell && state.components.Biome.weights[BIOME_SLOTS * cell] > 0) this.copyBlend(at, cell);
    else this.weighBlend(at);
    const moisture = moistureOf(state.components.Climate, cell);
    this.measureCapacity(at, cell, moisture);
    this.measureNeeds(at, moisture);
    if (here.lake > 0) return this.openWater(at);
    this.readTerrain(at, cell, moisture);
    this.readCover(at, moisture);
  }

  private copyBlend(at: number, cell: number): void {
    const { Biome } = this.state.components;
    for (let slot = 0; slot < BIOME_SLOTS; slot++) {
      this.habitats.biomes[BIOME_SLOTS * at + slot] = Biome.biomes[BIOME_SLOTS * cell + slot];
      this.habitats.weights[BIOME_SLOTS * at + slot] = Biome.weights[BIOME_SLOTS * cell + slot];
    }
  }

  /** For an islet, whose cell holds the biomes of the sea, and for a planet whose cells were given none. */
  private weighBlend(at: number): void {
    const shares = new Float64Array(this.state.tables.biomes.length);
    weighBiomes(biomeRulesOf(this.state), this.here, shares);
    for (let slot = BIOME_SLOTS * at; slot < BIOME_SLOTS * (at + 1); slot++) {
      const heaviest = shares.indexOf(Math.max(...shares));
      this.habitats.biomes[slot] = heaviest;
      this.habitats.weights[slot] = 255 * shares[heaviest];
      shares[heaviest] = 0;
    }
  }

  private measureCapacity(at: number, cell: number, moisture: number): void {
    const { habitats, here } = this;
    const { Climate, Life } = this.state.components;
    if (habitats.homes[at] === cell && here.lake === 0) {
      habitats.flora[at] = Life.floraCapacity[cell];
      habitats.funga[at] = Life.fungaCapacity[cell];
      return;
    }
    const rules = this.state.settings.capacity;
    const warmthC = warmHalfC(Climate, cell);
    habitats.flora[at] = 255 * floraCapacityOf(rules, warmthC, here.warmestC, here.lake > 0 ? 1 : moisture);
    habitats.funga[at] = here.lake > 0 ? 0 : 255 * fungaCapacityOf(rules, warmthC, here.warmestC, moisture);
  }

  private measureNeeds(at: number, moisture: number): void {
    const { here, needs } = this;
    const mildness = linearStep(SURVEY.wintersC.hard, SURVEY.wintersC.mild, here.coldestC);
    needs[NEED.summerC] = Math.min(here.warmestC, mix(SURVEY.hottestSummersC.hard, SURVEY.hottestSummersC.mild, mildness));
    needs[NEED.winterC] = here.coldestC;
    needs[NEED.moisture] = moisture;
    needs[NEED.dryMonths] = here.dryMonths;
    needs[NEED.sunlight] = this.sunlight[(here.latitudeDeg + 90.5) | 0] * (1 - SURVEY.cloudiness * moisture);
    needs[NEED.fertility] = here.lake > 0 ? 0.5 : here.fertility;
    needs[NEED.elevationM] = here.climateElevationM;
    fileNeeds(needs, this.habitats.needRows, NEED_COUNT * at);
    this.habitats.fertility[at] = 255 * needs[NEED.fertility];
  }

  private openWater(at: number): void {
    const { terrains, layers, traits } = this.habitats;
    terrains[TERRAINS.length * at + TERRAIN.water] = terrains[TERRAINS.length * at + TERRAIN.waterside] = 255;
    layers[LAYERS.length * at + LAYER.aquatic] = layers[LAYERS.length * at + LAYER.herb] = 255;
    traits[at] = TRAIT.lake;
  }

  private readTerrain(at: number, cell: number, moisture: number): void {
    const { here } = this;
    const { Terrain } = this.state.components;
    const { terrains, traits } = this.habitats;
    const first = TERRAINS.length * at;
    const isCoast = here.coastM < FAR_M;
    const flow = this.habitats.homes[at] === cell ? linearStep(SURVEY.streamM3s, SURVEY.riverM3s, Terrain.dischargeM3s[cell]) : 0;
    const water = here.lakeM < FAR_M ? 1 : Math.max(Math.sqrt(flow), linearStep(0, SURVEY.ampleWetland, here.wetland));
    const brooks = SURVEY.brooks * linearStep(SURVEY.dampFrom, SURVEY.dampTo, moisture);
    const waterside = Math.max(water, brooks, isCoast ? SURVEY.brooks * linearStep(0, SURVEY.dampTo, moisture) : 0);
    const steepness = linearStep(0.02, 0.15, here.slope);
    terrains[first + TERRAIN.any] = 255;
    terrains[first + TERRAIN.lowland] = 255 * linearStep(1500, 500, here.elevationM) * mix(1, 0.5, steepness);
    terrains[first + TERRAIN.slope] = 255 * mix(0.3, 1, steepness);
    terrains[first + TERRAIN.rock] = 255 * mix(0.2, 1, Math.max(steepness, linearStep(50, 15, here.soilDepthCm)));
    terrains[first + TERRAIN.sand] = 255 * mix(0.8, 1, here.drainage) * mix(1, 0.4, steepness);
    terrains[first + TERRAIN.cave] = 255 * (Terrain.rock[cell] === LIMESTONE ? 1 : 0.4 * steepness);
    terrains[first + TERRAIN.waterside] = 255 * waterside;
    terrains[first + TERRAIN.shore] = 255 * (isCoast ? 1 : linearStep(0, SURVEY.ampleWetland, here.salt));
    terrains[first + TERRAIN.water] = 255 * water;
    traits[at] = (waterside > 0.3 ? TRAIT.wet : 0) | (water > 0.9 ? TRAIT.river : 0) | (isCoast ? TRAIT.coast : 0);
  }

  private readCover(at: number, moisture: number): void {
    const { biomes, weights, layers, terrains, traits, flora } = this.habitats;
    let wooded = 0;
    let trees = 0;
    for (let slot = BIOME_SLOTS * at; slot < BIOME_SLOTS * (at + 1); slot++) {
      const share = weights[slot] / 255;
      wooded += share * this.wooded[biomes[slot]];
      trees += share * this.trees[biomes[slot]];
    }
    const isBelowTreeline = this.here.warmestC > SURVEY.treelineC;
    const canClose = isBelowTreeline && flora[at] >= 255 * SURVEY.canopyFlora;
    const banks = terrains[TERRAINS.length * at + TERRAIN.water] / 255;
    const first = LAYERS.length * at;
    layers[first + LAYER.ground] = layers[first + LAYER.herb] = layers[first + LAYER.shrub] = layers[first + LAYER.aquatic] = 255;
    layers[first + LAYER.understory] = isBelowTreeline
      ? 255 * Math.max(banks, Math.sqrt(linearStep(0, SURVEY.ampleTrees, trees)))
      : 0;
    layers[first + LAYER.canopy] = canClose ? 255 * linearStep(0.05, SURVEY.forestWooded, wooded) : 0;
    traits[at] |= TRAIT.land | (canClose && wooded >= SURVEY.forestWooded ? TRAIT.forest : 0);
    if (!canClose || wooded < SURVEY.openWooded) traits[at] |= TRAIT.open;
    if (trees >= SURVEY.ampleTrees) traits[at] |= TRAIT.treed;
    if (moisture < SURVEY.aridMoisture) traits[at] |= TRAIT.arid;
    if (this.here.warmestC < SURVEY.coldSummerC) traits[at] |= TRAIT.cold;
  }
}

export function* surveyHabitats(state: PlanetState): Steps<Habitats> {
  const habitats = createHabitats(listHomes(state, "ice-free"));
  const surveyor = new Surveyor(state, habitats);
  yield* inTurn(0, habitats.count, (at) => surveyor.survey(at));
  return habitats;
}
