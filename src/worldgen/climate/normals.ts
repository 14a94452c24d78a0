// Fills the cells' Climate columns: their twelve months, and what follows from those.
import type { Climate } from "../../components/climate.js";
import { OCEAN } from "../../components/water.js";
import { sampleBoxes } from "../../ecology/atmosphere.js";
import { warmestMonthC } from "../../ecology/capacity.js";
import { insolationTableOf, monthlyDemandMm } from "../../ecology/evaporation.js";
import { isPolar, koppenOf } from "../../ecology/koppen.js";
import { clamp, smoothstep } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import type { Grid } from "../../sphere/grid.js";
import { birthMeshOf, cellCountAt, type Mesh } from "../../sphere/icosphere.js";
import type { PlanetState } from "../../state.js";
import { BOXES } from "./boxes.js";
import type { Downscaler } from "./downscale.js";
import { airHeightKm } from "./pixels.js";

/** Cells finer than this level are much finer than the atmosphere's boxes, so the mean of their two parents serves for anything smooth. */
const SMOOTH_LEVEL = 5;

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

function averageMonths({ temperatureDeciC, precipitationDeciMm }: Climate, cell: number, one: number, other: number): void {
  for (let month = 0; month < 12; month++) {
    temperatureDeciC[12 * cell + month] = (temperatureDeciC[12 * one + month] + temperatureDeciC[12 * other + month]) >> 1;
    precipitationDeciMm[12 * cell + month] =
      (precipitationDeciMm[12 * one + month] + precipitationDeciMm[12 * other + month]) >> 1;
  }
}

const isOpenSea = (water: Uint8Array, { neighbours }: Mesh, cell: number): boolean =>
  water[cell] === OCEAN && water[neighbours[6 * cell]] === OCEAN && water[neighbours[6 * cell + 3]] === OCEAN;

/** Gives each cell its months, and each on land what relief does to its rain. */
export function* downscaleCells({ grid, components }: PlanetState, meshes: readonly Mesh[], place: Downscaler): Steps {
  const { Climate, Terrain } = components;
  const { water, elevationM } = Terrain;
  const lastSampled = cellCountAt(SMOOTH_LEVEL);
  yield* inTurn(1, grid.count + 1, (cell) => {
    if (isOpenSea(water, birthMeshOf(meshes, cell), cell) && cell > lastSampled) return;
    if (water[cell] === OCEAN) place.atSea(grid.lat[cell], grid.lon[cell]);
    else settleLand(Climate, place, cell, grid.lat[cell], grid.lon[cell], airHeightKm(elevationM[cell]));
    storeMonths(Climate, place, cell);
  });
  yield* inTurn(lastSampled + 1, grid.count + 1, (cell) => {
    const mesh = birthMeshOf(meshes, cell);
    if (isOpenSea(water, mesh, cell)) averageMonths(Climate, cell, mesh.neighbours[6 * cell], mesh.neighbours[6 * cell + 3]);
  });
}

/** The mean of a monthly field of the atmosphere's store. */
function meanOfMonths(monthly: Int16Array): Int16Array {
  return new Int16Array(BOXES).map((_, box) => {
    let total = 0;
    for (let month = 0; month < 12; month++) total += monthly[month * BOXES + box];
    return total / 12;
  });
}

const tenthsAt = (hundredths: Int16Array, { lat, lon }: Grid, cell: number): number =>
  Math.floor(clamp(sampleBoxes(hundredths, 0, lat[cell], lon[cell]) / 10, -127, 127) + 0.5);

/** Gives each cell that is new on a mesh the mean of its parents. */
function averageParents({ level, count, neighbours }: Mesh, tenths: Int8Array): void {
  for (let cell = cellCountAt(level - 1) + 1; cell <= count; cell++) {
    tenths[cell] = (tenths[neighbours[6 * cell]] + tenths[neighbours[6 * cell + 3]]) >> 1;
  }
}

/** Gives each cell its prevailing wind, and the warmth of the nearest current. */
export function* noteFlows(
  { grid, components: { Climate }, stores: { atmosphere } }: PlanetState,
  meshes: readonly Mesh[],
): Steps {
  const [east, north] = [meanOfMonths(atmosphere.windEastCms), meanOfMonths(atmosphere.windNorthCms)];
  const { windEastDeciMs, windNorthDeciMs, currentWarmthDeciC } = Climate;
  yield* inTurn(1, Math.min(grid.count, cellCountAt(SMOOTH_LEVEL)) + 1, (cell) => {
    windEastDeciMs[cell] = tenthsAt(east, grid, cell);
    windNorthDeciMs[cell] = tenthsAt(north, grid, cell);
    currentWarmthDeciC[cell] = tenthsAt(atmosphere.currentWarmthCentiC, grid, cell);
  });
  for (const mesh of meshes.slice(SMOOTH_LEVEL + 1, grid.level + 1)) {
    for (const tenths of [windEastDeciMs, windNorthDeciMs, currentWarmthDeciC]) averageParents(mesh, tenths);
    yield;
  }
}

function lastingIce(climate: Climate, cell: number, isOcean: boolean, meanC: number): number {
  const warmestC = warmestMonthC(climate, cell);
  const sheet = smoothstep(ICE.landWarmestC[0], ICE.landWarmestC[1], warmestC);
  // A sheet needs snow, though a trace each year is enough.
  const snow = Number(climate.yearlyRainMm[cell] > 0);
  const pack = smoothstep(ICE.seaMeanC[0], ICE.seaMeanC[1], meanC) * smoothstep(ICE.seaWarmestC[0], ICE.seaWarmestC[1], warmestC);
  return isOcean ? pack : sheet * snow;
}

/** Gives each cell its yearly sums, ice and Köppen class, from its months as stored. */
export function sumUpCells(state: PlanetState): Steps {
  const { Terrain, Climate } = state.components;
  const { temperatureDeciC, precipitationDeciMm, yearlyRainMm, yearlyDemandMm, koppen, ice } = Climate;
  const { lat, count } = state.grid;
  const insolation = insolationTableOf(state);
  return inTurn(1, count + 1, (cell) => {
    const latDeg = lat[cell];
    let rainDeciMm = 0;
    let demandMm = 0;
    let heatDeciC = 0;
    for (let month = 0; month < 12; month++) {
      const deciC = temperatureDeciC[12 * cell + month];
      rainDeciMm += precipitationDeciMm[12 * cell + month];
      demandMm += monthlyDemandMm(insolation, latDeg, month, deciC * 0.1);
      heatDeciC += deciC;
    }
    yearlyRainMm[cell] = Math.min(rainDeciMm / 10 + 0.5, 65535);
    yearlyDemandMm[cell] = demandMm + 0.5;
    koppen[cell] = koppenOf(temperatureDeciC, precipitationDeciMm, 12 * cell, latDeg >= 0);
    ice[cell] = isPolar(koppen[cell]) ? 255 * lastingIce(Climate, cell, Terrain.water[cell] === OCEAN, heatDeciC / 120) + 0.5 : 0;
  });
}
