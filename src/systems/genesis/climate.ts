// The systems of climate: the atmosphere on its coarse grid, then each cell's twelve months.
import { OCEAN } from "../../components/water.js";
import { inSpans, type Steps } from "../../math/steps.js";
import { cellCountAt } from "../../sphere/icosphere.js";
import type { PlanetState } from "../../state.js";
import { planetMean, yearlyMean } from "../../worldgen/climate/boxes.js";
import { circulate, storeAtmosphere } from "../../worldgen/climate/circulation.js";
import { Downscaler } from "../../worldgen/climate/downscale.js";
import { type MonthlyMaps, readMeasured } from "../../worldgen/climate/measured.js";
import { type Atmosphere, FITTED } from "../../worldgen/climate/model.js";
import { downscaleCells, noteFlows, sumUpCells } from "../../worldgen/climate/normals.js";
import { surveyRelief } from "../../worldgen/climate/survey.js";
import { type GenesisSystem, handover, type Workshop } from "../system.js";

const solved = handover<Atmosphere>();

export const solveAtmosphere: GenesisSystem = {
  name: "atmosphere",
  title: "Winds and currents rise",
  cost: 130,
  *run(workshop) {
    const { grid, components, settings, stores } = workshop.state;
    const survey = yield* surveyRelief(grid, components.Terrain);
    const atmosphere = yield* circulate(survey, settings, FITTED);
    storeAtmosphere(stores.atmosphere, atmosphere);
    solved.leave(workshop, atmosphere);
    return `${planetMean(yearlyMean(atmosphere.airC)).toFixed(1)} °C at sea level`;
  },
};

/** The cells of a coarser level come first, and are an even sample of the planet. */
function describeRain({ grid, components: { Terrain, Climate } }: PlanetState): string {
  const sample = Climate.yearlyRainMm.subarray(0, cellCountAt(Math.min(grid.level, 5)) + 1);
  const onLand = sample.filter((_, cell) => cell > 0 && Terrain.water[cell] !== OCEAN);
  const meanMm = onLand.reduce((total, mm) => total + mm, 0) / onLand.length;
  return onLand.length > 0 ? `about ${10 * Math.round(meanMm / 10)} mm of rain a year on land` : "rain at sea only";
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
  cost: 110,
  *run(workshop) {
    const { state, meshes } = workshop;
    const atmosphere = solved.take(workshop);
    if (atmosphere) {
      const place = yield* Downscaler.of(atmosphere);
      yield* downscaleCells(state, meshes, place);
    }
    yield* takeMeasured(workshop);
    yield* noteFlows(state, meshes);
    yield* sumUpCells(state);
    return describeRain(state);
  },
};
