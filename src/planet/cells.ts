// Finds a cell, and describes it in plain units.
import { WATERS } from "../components/water.js";
import { nearestCell } from "../sphere/grid.js";
import { neighboursOf } from "../sphere/icosphere.js";
import { type Place, pointOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { type BiomeShare, describeBiomes, describeSoil, type Soil } from "./biomes.js";
import { type Abundance, describeCapacity } from "./biota.js";
import { checkCell } from "./cell-check.js";
import { describeKoppen } from "./climate.js";
import { type CellGeology, describeGeology } from "./geology.js";
import { describeHuman, type HumanLayer } from "./human.js";
import { describeLiving } from "./living.js";

/** Everything about one cell. */
export interface CellDescription extends Place {
  areaKm2: number;
  neighbours: number[];
  /** The ground or the seabed. */
  elevationM: number;
  water: (typeof WATERS)[number];
  /** The level of the water, else of the ground. */
  surfaceM: number;
  /** The cell that it drains to, or 0. */
  downstream: number;
  dischargeM3s: number;
  /** Twelve normals. Month 0 is January, which is winter in the north. */
  temperatureC: number[];
  precipitationMm: number[];
  koppen: string;
  /** Heaviest first. The weights sum to 1. */
  biomes: BiomeShare[];
  /** What could live here. */
  capacity: Abundance;
  /** What does, now. */
  living: Abundance;
  geology: CellGeology;
  soil: Soil;
  human: HumanLayer;
}

export interface CellsApi {
  /** The cell nearest to a place: an entity from 1 to `cellCount`. */
  cellAt(place: Place): number;
  /** A new record of a cell as it is now. */
  describe(cell: number): CellDescription;
}

function monthsFromTenths(column: Int16Array | Uint16Array, cell: number): number[] {
  const months = new Array<number>(12);
  for (let month = 0; month < 12; month++) months[month] = column[12 * cell + month] / 10;
  return months;
}

export function cellsApi(state: PlanetState): CellsApi {
  const { grid } = state;
  const { Terrain, Climate } = state.components;
  return {
    cellAt: (place) => nearestCell(grid, ...pointOf(place)),
    describe(cell) {
      checkCell(state, cell);
      return {
        lat: grid.lat[cell],
        lon: grid.lon[cell],
        areaKm2: grid.areaKm2[cell],
        neighbours: neighboursOf(grid, cell),
        elevationM: Terrain.elevationM[cell],
        water: WATERS[Terrain.water[cell]],
        surfaceM: Terrain.surfaceM[cell],
        downstream: Terrain.downstream[cell],
        dischargeM3s: Terrain.dischargeM3s[cell],
        temperatureC: monthsFromTenths(Climate.temperatureDeciC, cell),
        precipitationMm: monthsFromTenths(Climate.precipitationDeciMm, cell),
        koppen: describeKoppen(state, cell),
        biomes: describeBiomes(state, cell),
        capacity: describeCapacity(state, cell),
        living: describeLiving(state, cell),
        geology: describeGeology(state, cell),
        soil: describeSoil(state, cell),
        human: describeHuman(state, cell),
      };
    },
  };
}
