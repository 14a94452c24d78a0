// Solves heat, wind, currents and rain together on the coarse grid, and keeps what the living planet reads of them.
import type { AtmosphereStore } from "../../components/climate.js";
import { clamp, mix } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import {
  addRows,
  BOXES,
  eachRow,
  type Field,
  MONTHS,
  newMonths,
  planetMean,
  remembered,
  yearlyMean,
  zonalMean,
} from "./boxes.js";
import { absorbSunlight, balanceLatitudes, carryHeat, growIceSheets, guessAir, laySnow, warmLand, warmSea } from "./heat.js";
import type { Atmosphere, Constants, Forcing, Ocean, Setting, Year } from "./model.js";
import { driveOcean } from "./ocean.js";
import { type Budget, liftInLees, makeRain, newBudget } from "./rain.js";
import { broadShelter, mountainGates, type Survey, traceSeaAir } from "./survey.js";
import { Transport } from "./transport.js";
import { calmWind, raiseWind, surfaceWind } from "./wind.js";

/** The constants are fitted for this many passes, which stop short of convergence. */
const PASSES = 3;
/** The rain that the first pass assumes, in mm a day, on a planet that is all sea and on one that is all land. */
const FIRST_RAIN = { allSea: 2.6, allLand: 0.52 };

function* settle(survey: Survey, forcing: Forcing, fit: Constants): Steps<Setting> {
  const sun = absorbSunlight(forcing.axialTiltDeg, fit);
  const meanC = balanceLatitudes(survey, sun, forcing.warmthC, fit);
  yield;
  const vapourGates = mountainGates(survey, fit.vapourBarrierKm);
  const [shelter, seaAir] = [broadShelter(survey, fit.shelterReach), traceSeaAir(survey, vapourGates)];
  return {
    fit,
    forcing,
    survey,
    sun,
    meanC,
    shelter,
    seaAir,
    lee: liftInLees(shelter, seaAir, fit),
    heatGates: mountainGates(survey, fit.heatBarrierKm),
    vapourGates,
    transport: new Transport(),
  };
}

function guessYear(setting: Setting): Year {
  const firstRain = mix(FIRST_RAIN.allSea, FIRST_RAIN.allLand, planetMean(setting.survey.land));
  return {
    airC: MONTHS.map((month) => guessAir(setting, month)),
    landC: newMonths(),
    seaC: newMonths(),
    snow: newMonths(),
    rain: newMonths(firstRain),
    cloud: newMonths(firstRain / (firstRain + setting.fit.halfCloudRain)),
    vapourMm: [],
    wind: MONTHS.map(calmWind),
  };
}

function* eachMonth(step: (month: number) => void): Steps {
  for (const month of MONTHS) {
    step(month);
    yield;
  }
}

/** Each stage finishes all twelve months before the next begins, so no month comes first. */
export function* circulate(survey: Survey, forcing: Forcing, fit: Constants): Steps<Atmosphere> {
  const setting = yield* settle(survey, forcing, fit);
  yield;
  const year = guessYear(setting);
  let ocean: Ocean | undefined;
  let budget: Budget | undefined;
  for (let pass = 0; pass < PASSES; pass++) {
    yield pass / PASSES;
    const recentRain = remembered(year.rain, fit.soilMemoryMonths);
    const recentAirC = remembered(year.airC, fit.seaMemoryMonths);
    const iceSheet = growIceSheets(setting, year.airC);
    const yearlyC = zonalMean(yearlyMean(year.airC));
    yield* eachMonth((month) => raiseWind(setting, year, yearlyC, month));
    const sea = (ocean ??= driveOcean(setting, year.wind.map(surfaceWind)));
    yield* eachMonth((month) =>
      eachRow((row) => {
        warmSea(setting, year, sea, recentAirC[month], month, row);
        laySnow(setting, year, month, row);
        warmLand(setting, year, iceSheet, month, row);
      }),
    );
    yield* eachMonth((month) => carryHeat(setting, year, month));
    const terms = (budget ??= newBudget(setting, sea));
    yield* eachMonth((month) => makeRain(setting, year, terms, recentRain[month], month));
  }
  return { ...year, setting, ocean: ocean!, surfaceWindMs: year.wind.map(surfaceWind) };
}

function quantise(column: Int16Array, layer: number, field: Field, scale: number): void {
  for (let box = 0; box < BOXES; box++) column[layer * BOXES + box] = Math.round(clamp(field[box] * scale, -32767, 32767));
}

export function storeAtmosphere(store: AtmosphereStore, { surfaceWindMs, wind, ocean }: Atmosphere): void {
  for (const month of MONTHS) {
    quantise(store.windEastCms, month, surfaceWindMs[month].east, 100);
    quantise(store.windNorthCms, month, surfaceWindMs[month].north, 100);
    quantise(store.pressureDeciHpa, month, addRows(wind[month].eddyHpa.slice(), wind[month].beltHpa), 10);
  }
  quantise(store.currentEastMms, 0, ocean.currentMs.east, 1000);
  quantise(store.currentNorthMms, 0, ocean.currentMs.north, 1000);
  quantise(store.currentWarmthCentiC, 0, ocean.anomalyC, 100);
}
