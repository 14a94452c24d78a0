// The systems of climate: the atmosphere on its coarse grid, then each cell's twelve months.
import { OCEAN } from "../../components/water.js";
import { inSpans } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
import { planetMean, yearlyMean } from "../../worldgen/climate/boxes.js";
import { circulate, storeAtmosphere } from "../../worldgen/climate/circulation.js";
import { Downscaler } from "../../worldgen/climate/downscale.js";
import { type Atmosphere, FITTED } from "../../worldgen/climate/model.js";
import { downscaleCells, meanOfMonths, noteFlows, sumUpCells } from "../../worldgen/climate/normals.js";
import { surveyRelief } from "../../worldgen/climate/survey.js";
import { type GenesisSystem, handover } from "../system.js";

const solved = handover<Atmosphere>();

export const solveAtmosphere: GenesisSystem = {
  name: "atmosphere",
  title: "Winds and currents rise",
  cost: 170,
  *run(workshop) {
    const { grid, components, settings, stores } = workshop.state;
    const survey = yield* surveyRelief(grid, components.Terrain);
    const atmosphere = yield* circulate(survey, settings.axialTiltDeg, FITTED);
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

export const settleMonths: GenesisSystem = {
  name: "months",
  title: "The seasons turn",
  cost: 80,
  *run(workshop) {
    const { state } = workshop;
    const atmosphere = solved.take(workshop);
    if (atmosphere) {
      const place = new Downscaler(atmosphere);
      yield* inSpans(state.grid.count, (first, end) => downscaleCells(state, place, first, end));
    }
    const wind = [state.stores.atmosphere.windEastCms, state.stores.atmosphere.windNorthCms].map(meanOfMonths);
    yield* inSpans(state.grid.count, (first, end) => noteFlows(state, wind, first, end));
    yield* inSpans(state.grid.count, (first, end) => sumUpCells(state, first, end));
    return describeRain(state);
  },
};
