// Made-up reliefs, and planets that have a climate and nothing after it.
import { defaultSchedule, generatePlanet } from "ecosphere";

export const SEABED_M = -4000;

/** Whole maps, one after another, from a function of place and layer. */
export function maps(valueAt, width = 360, layers = 1) {
  const size = (width * width) / 2;
  return Float32Array.from({ length: layers * size }, (_, at) => {
    const [row, column] = [Math.floor((at % size) / width), at % width];
    return valueAt(90 - ((row + 0.5) * 360) / width, ((column + 0.5) * 360) / width - 180, Math.floor(at / size));
  });
}

export const reliefOf = (heightAt) => ({ width: 360, height: 180, metres: maps(heightAt) });

/** A level continent from 60° south to 60° north, with its coasts at 22° west and east. */
export const continent = (lat, lon) => (Math.abs(lat) < 60 && Math.abs(lon) < 22 ? 150 : SEABED_M);

export function climateOf(settings, without = "") {
  const { genesis } = defaultSchedule();
  const wanted = genesis.slice(0, genesis.findIndex(({ name }) => name === "months") + 1).filter(({ name }) => name !== without);
  return generatePlanet({ level: 5, ...settings }, { schedule: { genesis: wanted, live: [] } });
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const cellsOf = (planet) => Array.from({ length: planet.cellCount }, (_, index) => index + 1);

/** The climate of the cell nearest to a place. */
export function at(planet, lat, lon) {
  const cell = planet.cellAt({ lat, lon });
  const { temperatureC, precipitationMm, koppen } = planet.describe(cell);
  const columns = Object.entries(planet.components.Climate).map(([name, column]) => [name, column[cell]]);
  const swingC = Math.max(...temperatureC) - Math.min(...temperatureC);
  return { ...Object.fromEntries(columns), temperatureC, precipitationMm, koppen, meanC: mean(temperatureC), swingC };
}

export const planetMeanC = (planet) => mean(planet.components.Climate.temperatureDeciC.subarray(12)) / 10;
export const planetRainMm = (planet) => mean(planet.components.Climate.yearlyRainMm.subarray(1));
