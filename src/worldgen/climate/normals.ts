// Fills the cells' Climate columns: their twelve months, and what follows from those.
import type { Climate } from "../../components/climate.js";
import { OCEAN } from "../../components/water.js";
import { currentWarmthC, sampleBoxes } from "../../ecology/atmosphere.js";
import { insolationTableOf, monthlyDemandMm } from "../../ecology/evaporation.js";
import { koppenOf } from "../../ecology/koppen.js";
import { clamp, smoothstep } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import { BOXES } from "./boxes.js";
import type { Downscaler } from "./downscale.js";
import { airHeightKm } from "./pixels.js";

/** Where ice lasts all year: each pair runs from none to full cover. */
const ICE = {
  /** An ice sheet needs a summer that stays near freezing. */
  landWarmestC: [1.5, -1.5],
  /** Pack ice needs a long winter to thicken it, and a summer too cool to melt it. */
  seaMeanC: [-8, -14],
  seaWarmestC: [7, 3],
};

const tenths = (value: number): number => Math.round(clamp(10 * value, -127, 127));

function settleLand(climate: Climate, place: Downscaler, cell: number, lat: number, lon: number, heightKm: number): void {
  place.onLand(lat, lon, heightKm);
  climate.reliefRainPercent[cell] = Math.min(100 * place.reliefRain + 0.5, 255);
  climate.upwindCrestM[cell] = 100 * Math.round(10 * place.crestKm(lat, lon, heightKm));
}

function storeMonths({ temperatureDeciC, precipitationDeciMm }: Climate, place: Downscaler, cell: number): void {
  for (let month = 0; month < 12; month++) {
    temperatureDeciC[12 * cell + month] = Math.floor(10 * place.temperatureC[month] + 0.5);
    precipitationDeciMm[12 * cell + month] = Math.min(10 * place.precipitationMm[month] + 0.5, 65535);
  }
}

/** Gives a span of cells their months, and those on land what relief does to their rain. */
export function downscaleCells({ grid, components }: PlanetState, place: Downscaler, first: number, end: number): void {
  const { Terrain, Climate } = components;
  for (let cell = first; cell < end; cell++) {
    if (Terrain.water[cell] === OCEAN) place.atSea(grid.lat[cell], grid.lon[cell]);
    else settleLand(Climate, place, cell, grid.lat[cell], grid.lon[cell], airHeightKm(Terrain.elevationM[cell]));
    storeMonths(Climate, place, cell);
  }
}

/** The mean of a monthly field of the atmosphere's store. */
export function meanOfMonths(monthly: Int16Array): Int16Array {
  return new Int16Array(BOXES).map((_, box) => {
    let total = 0;
    for (let month = 0; month < 12; month++) total += monthly[month * BOXES + box];
    return total / 12;
  });
}

/** Gives a span of cells their prevailing wind, from the year's mean in cm/s, and the warmth of the nearest current. */
export function noteFlows(
  { grid, components, stores }: PlanetState,
  [east, north]: Int16Array[],
  first: number,
  end: number,
): void {
  const { Climate } = components;
  for (let cell = first; cell < end; cell++) {
    Climate.windEastDeciMs[cell] = tenths(sampleBoxes(east, 0, grid.lat[cell], grid.lon[cell]) / 100);
    Climate.windNorthDeciMs[cell] = tenths(sampleBoxes(north, 0, grid.lat[cell], grid.lon[cell]) / 100);
    Climate.currentWarmthDeciC[cell] = tenths(currentWarmthC(stores.atmosphere, grid.lat[cell], grid.lon[cell]));
  }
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
