// What a planet tells of its rivers, lakes, soil and biomes.
import { BIOME_SLOTS, SOILS } from "../components/biome.js";
import { type LakeRecord, OCEAN, type WaterBudget } from "../components/water.js";
import { checkRange } from "../errors.js";
import type { Place } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { biomeAreasKm2 } from "../worldgen/biomes/totals.js";
import { courseFrom, findRivers } from "../worldgen/water/courses.js";
import { checkCell } from "./cell-check.js";

/** A lake. Its place and `cell` are those of its outlet, or of its deepest part if it has none. */
export interface Lake extends LakeRecord, Place {}

/** A whole river system, named by its end. */
export interface River {
  /** The last cell of dry land, or the lowest of a closed basin. */
  mouth: Place & { cell: number };
  endsIn: "ocean" | "lake" | "desert";
  /** At the mouth. */
  dischargeM3s: number;
  basinKm2: number;
  /** The main stem from its source to the mouth, by the greater flow at each fork. */
  cells: number[];
  /** From cell to cell, without meanders. */
  lengthKm: number;
}

/** A planet's rivers, lakes and biomes. */
export interface BiomesApi {
  /** Every lake, the widest first. */
  readonly lakes: Lake[];
  /** Where the rain that runs off the land goes. */
  readonly waterBudget: WaterBudget;
  /** The rivers that end with at least `minDischargeM3s` (1,000 unless given), the greatest first. */
  rivers(options?: { minDischargeM3s?: number }): River[];
  /** The cells that water passes from this one on, as far as the ocean or the bottom of a closed basin. */
  downstreamOf(cell: number): number[];
  /** The area of every biome that the planet has, the widest first. */
  biomeAreas(): { biome: string; areaKm2: number }[];
}

export function biomesApi(state: PlanetState): BiomesApi {
  const { Terrain } = state.components;
  const placeOf = (cell: number): Place => ({ lat: state.grid.lat[cell], lon: state.grid.lon[cell] });
  const endOf = (mouth: number): River["endsIn"] => {
    if (Terrain.water[Terrain.downstream[mouth]] === OCEAN) return "ocean";
    return Terrain.surfaceM[mouth] > Terrain.elevationM[mouth] ? "lake" : "desert";
  };
  return {
    get lakes() {
      return state.stores.water.lakes.map((lake) => ({ ...lake, ...placeOf(lake.cell) }));
    },
    get waterBudget() {
      return { ...state.stores.water.budget };
    },
    rivers({ minDischargeM3s = 1000 } = {}) {
      return findRivers(state, checkRange("minDischargeM3s", minDischargeM3s, 0, 1e9)).map(({ mouth, ...course }) => ({
        mouth: { cell: mouth, ...placeOf(mouth) },
        endsIn: endOf(mouth),
        dischargeM3s: Terrain.dischargeM3s[mouth],
        ...course,
      }));
    },
    downstreamOf(cell) {
      checkCell(state, cell);
      return courseFrom(Terrain, cell);
    },
    biomeAreas: () =>
      Array.from(biomeAreasKm2(state), (areaKm2, index) => ({ biome: state.tables.biomes[index].key, areaKm2 }))
        .filter(({ areaKm2 }) => areaKm2 > 0)
        .sort((one, other) => other.areaKm2 - one.areaKm2),
  };
}

/** One biome's part in a blend. */
export interface BiomeShare {
  /** Its key in `planet.tables.biomes`. */
  biome: string;
  weight: number;
}

/** The soil of a place. */
export interface Soil {
  type: (typeof SOILS)[number];
  depthCm: number;
  /** From 0 to 1. */
  fertility: number;
  /** From 0 for waterlogged to 1. */
  drainage: number;
}

/** The blend of biomes in a cell, heaviest first, for a system to read. */
export function describeBiomes({ tables, components: { Biome } }: PlanetState, cell: number): BiomeShare[] {
  const shares: BiomeShare[] = [];
  for (let slot = BIOME_SLOTS * cell; slot < BIOME_SLOTS * (cell + 1) && Biome.weights[slot] > 0; slot++) {
    shares.push({ biome: tables.biomes[Biome.biomes[slot]].key, weight: Biome.weights[slot] / 255 });
  }
  return shares;
}

export function describeSoil({ components: { Biome } }: PlanetState, cell: number): Soil {
  return {
    type: SOILS[Biome.soil[cell]],
    depthCm: Biome.soilDepthCm[cell],
    fertility: Biome.fertility[cell] / 255,
    drainage: Biome.drainage[cell] / 255,
  };
}
