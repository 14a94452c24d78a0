// Fills the cells' Climate columns: their twelve months, and what follows from those.
import type { Climate } from "../../components/climate.js";
import { OCEAN } from "../../components/water.js";
import { sampleBoxes } from "../../ecology/atmosphere.js";
import { insolationTableOf, monthlyDemandMm } from "../../ecology/evaporation.js";
import { koppenOf } from "../../ecology/koppen.js";
import { clamp, smoothstep } from "../../math/scalar.js";
import { inSpans, type Steps } from "../../math/steps.js";
import type { Grid } from "../../sphere/grid.js";
import { cellCountAt } from "../../sphere/icosphere.js";
import type { PlanetState } from "../../state.js";
import { BOXES } from "./boxes.js";
import type { Downscaler } from "./downscale.js";
import { airHeightKm } from "./pixels.js";

/** A cell costs more here than in most stages, so the spans are shorter. */
const CELLS_A_STEP = 4096;

/** The lapse rate would take a great peak on a frozen planet below any air that is measured. */
const COLDEST_C = -100;

/** Where ice lasts all year: each pair runs from none to full cover. */
const ICE = {
  /** An ice sheet needs a summer that stays near freezing. */
  landWarmestC: [1.5, -1.5],
  /** Pack ice needs a long winter to thicken it, and a summer too cool to melt it. */
  seaMeanC: [-8, -14],
  seaWarmestC: [7, 3],
};

function settleLand(climate: Climate, place: Downscaler, cell: number, lat: number, lon: number, heightKm: number): void {
  place.onLand(lat, lon, heightKm);
  climate.reliefRainPercent[cell] = Math.min(100 * place.reliefRain + 0.5, 255);
  climate.upwindCrestM[cell] = 100 * Math.round(10 * place.crestKm(lat, lon, heightKm));
}

function storeMonths({ temperatureDeciC, precipitationDeciMm }: Climate, place: Downscaler, cell: number): void {
  for (let month = 0; month < 12; month++) {
    temperatureDeciC[12 * cell + month] = Math.floor(10 * Math.max(place.temperatureC[month], COLDEST_C) + 0.5);
    precipitationDeciMm[12 * cell + month] = Math.min(10 * place.precipitationMm[month] + 0.5, 65535);
  }
}

/**
 * Three quarters of the cells lie midway between two earlier ones, from this number up. Where cells are much finer than the
 * atmosphere's boxes, the mean of those two serves for anything smooth.
 */
const firstMidway = ({ level, count }: Grid): number => (level >= 6 ? cellCountAt(level - 1) : count) + 1;

function averageMonths({ temperatureDeciC, precipitationDeciMm }: Climate, cell: number, one: number, other: number): void {
  for (let month = 0; month < 12; month++) {
    temperatureDeciC[12 * cell + month] = (temperatureDeciC[12 * one + month] + temperatureDeciC[12 * other + month]) >> 1;
    precipitationDeciMm[12 * cell + month] =
      (precipitationDeciMm[12 * one + month] + precipitationDeciMm[12 * other + month]) >> 1;
  }
}

function downscaleSpan({ grid, components }: PlanetState, place: Downscaler, first: number, end: number): void {
  const { water, elevationM } = components.Terrain;
  const midway = firstMidway(grid);
  for (let cell = first; cell < end; cell++) {
    const one = grid.neighbours[6 * cell];
    const other = grid.neighbours[6 * cell + 3];
    if (cell >= midway && water[cell] === OCEAN && water[one] === OCEAN && water[other] === OCEAN) {
      averageMonths(components.Climate, cell, one, other);
      continue;
    }
    if (water[cell] === OCEAN) place.atSea(grid.lat[cell], grid.lon[cell]);
    else settleLand(components.Climate, place, cell, grid.lat[cell], grid.lon[cell], airHeightKm(elevationM[cell]));
    storeMonths(components.Climate, place, cell);
  }
}

/** Gives each cell its months, and each on land what relief does to its rain. */
export function* downscaleCells(state: PlanetState, place: Downscaler): Steps {
  const end = state.grid.count + 1;
  for (let first = 1; first < end; first += CELLS_A_STEP) {
    downscaleSpan(state, place, first, Math.min(first + CELLS_A_STEP, end));
    yield;
  }
}

/** The mean of a monthly field of the atmosphere's store. */
function meanOfMonths(monthly: Int16Array): Int16Array {
  return new Int16Array(BOXES).map((_, box) => {
    let total = 0;
    for (let month = 0; month < 12; month++) total += monthly[month * BOXES + box];
    return total / 12;
  });
}

function sampleOntoCells(grid: Grid, hundredths: Int16Array, tenths: Int8Array, first: number, end: number): void {
  const midway = firstMidway(grid);
  for (let cell = first; cell < end; cell++) {
    if (cell >= midway) tenths[cell] = (tenths[grid.neighbours[6 * cell]] + tenths[grid.neighbours[6 * cell + 3]]) >> 1;
    else tenths[cell] = Math.floor(clamp(sampleBoxes(hundredths, 0, grid.lat[cell], grid.lon[cell]) / 10, -127, 127) + 0.5);
  }
}

/** Gives each cell its prevailing wind, and the warmth of the nearest current. */
export function* noteFlows({ grid, components: { Climate }, stores: { atmosphere } }: PlanetState): Steps {
  const sample = (hundredths: Int16Array, tenths: Int8Array): Steps =>
    inSpans(grid.count, (first, end) => sampleOntoCells(grid, hundredths, tenths, first, end));
  yield* sample(meanOfMonths(atmosphere.windEastCms), Climate.windEastDeciMs);
  yield* sample(meanOfMonths(atmosphere.windNorthCms), Climate.windNorthDeciMs);
  yield* sample(atmosphere.currentWarmthCentiC, Climate.currentWarmthDeciC);
}

function lastingIce(isOcean: boolean, meanC: number, warmestC: number): number {
  if (!isOcean) return smoothstep(ICE.landWarmestC[0], ICE.landWarmestC[1], warmestC);
  return smoothstep(ICE.seaMeanC[0], ICE.seaMeanC[1], meanC) * smoothstep(ICE.seaWarmestC[0], ICE.seaWarmestC[1], warmestC);
}

function sumUpYear(climate: Climate, insolation: Float32Array, cell: number, lat: number, isOcean: boolean): void {
  let rainDeciMm = 0;
  let demandMm = 0;
  let heatDeciC = 0;
  let warmestDeciC = -32768;
  for (let month = 0; month < 12; month++) {
    const deciC = climate.temperatureDeciC[12 * cell + month];
    rainDeciMm += climate.precipitationDeciMm[12 * cell + month];
    demandMm += monthlyDemandMm(insolation, lat, month, deciC * 0.1);
    heatDeciC += deciC;
    warmestDeciC = Math.max(warmestDeciC, deciC);
  }
  climate.yearlyRainMm[cell] = Math.min(rainDeciMm / 10 + 0.5, 65535);
  climate.yearlyDemandMm[cell] = demandMm + 0.5;
  climate.ice[cell] = 255 * lastingIce(isOcean, heatDeciC / 120, warmestDeciC / 10) + 0.5;
  climate.koppen[cell] = koppenOf(climate.temperatureDeciC, climate.precipitationDeciMm, 12 * cell, lat >= 0);
}

/** Gives a span of cells their yearly sums, ice and Köppen class, from their months as stored. */
export function sumUpCells(state: PlanetState, first: number, end: number): void {
  const { Terrain, Climate } = state.components;
  const insolation = insolationTableOf(state);
  for (let cell = first; cell < end; cell++)
    sumUpYear(Climate, insolation, cell, state.grid.lat[cell], Terrain.water[cell] === OCEAN);
}
