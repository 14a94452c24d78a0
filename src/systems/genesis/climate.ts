// The systems of climate: the atmosphere on its coarse grid, then each cell's twelve months.
import { OCEAN } from "../../components/water.js";
import { inSpans, type Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import { planetMean, yearlyMean } from "../../worldgen/climate/boxes.js";
import { circulate, storeAtmosphere } from "../../worldgen/climate/circulation.js";
import { Downscaler } from "../../worldgen/climate/downscale.js";
import { type MonthlyMaps, readMeasured } from "../../worldgen/climate/measured.js";
import { type Atmosphere, FITTED } from "../../worldgen/climate/model.js";
import { downscaleCells, meanOfMonths, noteFlows, sumUpCells } from "../../worldgen/climate/normals.js";
import { surveyRelief } from "../../worldgen/climate/survey.js";
import { type GenesisSystem, handover, type Workshop } from "../system.js";

const solved = handover<Atmosphere>();

export const solveAtmosphere: GenesisSystem = {
  name: "atmosphere",
  title: "Winds and currents rise",
  cost: 170,
  *run(workshop) {
    const { grid, components, settings, stores } = workshop.state;
    const survey = yield* surveyRelief(grid, components.Terrain);
    const atmosphere = yield* circulate(survey, settings, FITTED);
    storeAtmosphere(stores.atmosphere, atmosphere);
    solved.leave(workshop, atmosphere);
    return `The air at sea level averages ${planetMean(yearlyMean(atmosphere.airC)).toFixed(1)} °C.`;
  },
};

function describeRain({ grid, components: { Terrain, Climate } }: PlanetState): string {
  let landKm2 = 0;
  let total = 0;
  for (let cell = 1; cell <= grid.count; cell++) {
    if (Terrain.water[cell] === OCEAN) continue;
    landKm2 += grid.areaKm2[cell];
    total += grid.areaKm2[cell] * Climate.yearlyRainMm[cell];
  }
  return landKm2 > 0 ? `The land gets ${Math.round(total / landKm2)} mm of rain and snow a year.` : "All rain falls at sea.";
}

function* takeMeasured({ state: { grid, components }, inputs: { temperature, precipitation } }: Workshop): Steps {
  const read = (maps: MonthlyMaps, tenths: Int16Array | Uint16Array): Steps =>
    inSpans(grid.count, (first, end) => readMeasured(grid, maps, tenths, first, end));
  if (temperature) yield* read({ ...temperature, values: temperature.celsius }, components.Climate.temperatureDeciC);
  if (precipitation) yield* read({ ...precipitation, values: precipitation.millimetres }, components.Climate.precipitationDeciMm);
}

export const settleMonths: GenesisSystem = {
  name: "months",
  title: "The seasons turn",
  cost: 80,
  *run(workshop) {
    const { state } = workshop;
    const atmosphere = solved.take(workshop);
    if (atmosphere) {
      const place = yield* Downscaler.of(atmosphere);
      yield* inSpans(state.grid.count, (first, end) => downscaleCells(state, place, first, end));
    }
    yield* takeMeasured(workshop);
    const wind = [state.stores.atmosphere.windEastCms, state.stores.atmosphere.windNorthCms].map(meanOfMonths);
    yield* inSpans(state.grid.count, (first, end) => noteFlows(state, wind, first, end));
    yield* inSpans(state.grid.count, (first, end) => sumUpCells(state, first, end));
    return describeRain(state);
  },
};
