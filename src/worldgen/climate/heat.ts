// Sunlight, the yearly energy balance of each latitude, and the monthly temperatures of sea, land and air.
import { insolationWm2, midMonthDay } from "../../ecology/sun.js";
import { square, squash } from "../../math/scalar.js";
import { addRows, byBox, byRow, COLUMNS, COS_LAT, type Field, LATITUDE, MONTHS, NORTH_EDGE, type Profile } from "./boxes.js";
import { ramp, remembered, ROWS, rowSlope, SIN_LAT, softStep, STEP, yearlyMean, zonalMean } from "./boxes.js";
import type { Constants, Ocean, Setting, Sunlight, Year } from "./model.js";
import type { Survey } from "./survey.js";

const INFRARED_WM2_PER_C = 2;
/** Land hotter than this sheds most further heat. It matters on planets with a steep tilt. */
const CONVECTION_FROM_C = 45;

export function absorbSunlight(tiltDeg: number, fit: Constants): Sunlight {
  const absorbed = (month: number): Profile =>
    byRow((row) => insolationWm2(midMonthDay(month), LATITUDE[row], tiltDeg) * (0.76 - fit.lowSunAlbedo * square(SIN_LAT[row])));
  const onLand = MONTHS.map((month) => absorbed(month - fit.landLagMonths));
  return { yearly: yearlyMean(onLand), onLand, atSea: remembered(MONTHS.map(absorbed), fit.seaMemoryMonths) };
}

/** Solves infrared·T − ∇·(D∇T) = heating along a meridian, as in North's energy balance model. */
function diffuseOverLatitudes(heating: Profile, fit: Constants): Profile {
  const link = NORTH_EDGE.map(
    (edge) => (edge * (fit.poleTransport + fit.hadleyTransport * square(square(square(edge))))) / square(STEP),
  );
  const [carry, result] = [new Float64Array(ROWS), new Float64Array(ROWS)];
  for (let row = 0; row < ROWS; row++) {
    const below = link[row - 1] ?? 0;
    const pivot = INFRARED_WM2_PER_C * COS_LAT[row] + link[row] + below * (1 - (carry[row - 1] ?? 0));
    carry[row] = link[row] / pivot;
    result[row] = (heating[row] * COS_LAT[row] + below * (result[row - 1] ?? 0)) / pivot;
  }
  for (let row = ROWS - 2; row >= 0; row--) result[row] += carry[row] * result[row + 1];
  return result;
}

/** The yearly mean temperature of each row, with the albedo of lasting ice. */
export function balanceLatitudes({ heightKm }: Survey, sun: Sunlight, fit: Constants): Profile {
  const balance = (ice: Profile): Profile =>
    diffuseOverLatitudes(
      byRow((row) => sun.yearly[row] * (1 - fit.iceCapAlbedo * ice[row]) - fit.infraredAtZero),
      fit,
    );
  let meanC = balance(new Float64Array(ROWS));
  for (let round = 0; round < 5; round++) {
    meanC = balance(zonalMean(byBox((box, row) => softStep((-10 - meanC[row] + fit.lapseRate * heightKm[box]) / 6))));
  }
  return meanC;
}

/** Air temperatures to start from: half of the swing that land would have with no wind. */
export function guessAir({ survey, sun, meanC, fit }: Setting, month: number): Field {
  const swing = byRow((row) => 0.5 * fit.landSensitivity * (sun.onLand[month][row] - sun.yearly[row]));
  return byBox((box, row) => meanC[row] + (0.3 + 0.7 * survey.land[box]) * swing[row]);
}

/** The share of each box where snow outlasts the summer. */
export function growIceSheets({ survey, fit }: Setting, airC: Field[]): Field {
  return byBox((box) => {
    let warmestC = airC[0][box];
    for (let month = 1; month < 12; month++) warmestC = Math.max(warmestC, airC[month][box]);
    return softStep((fit.iceSheetBelowC - warmestC + fit.lapseRate * survey.heightKm[box]) / 2);
  });
}

export function warmSea({ survey, sun, meanC, fit }: Setting, year: Year, ocean: Ocean, recentAirC: Field, month: number): void {
  const seaC = year.seaC[month];
  for (let row = 0; row < ROWS; row++) {
    const yearlyC = meanC[row] + fit.polarSeaWarmth * square(square(SIN_LAT[row])) * COS_LAT[row];
    const season = sun.atSea[month][row] - sun.yearly[row];
    for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
      const alone =
        yearlyC + (fit.seaSensitivity + fit.enclosedSensitivity * survey.landAround[box]) * season + ocean.warmthC[box];
      seaC[box] = alone + fit.seaFollowsAir * (recentAirC[box] - alone);
    }
  }
}

export function warmLand({ survey, sun, meanC, shelter, fit }: Setting, year: Year, iceSheet: Field, month: number): void {
  const [landC, airC, earlierC] = [year.landC[month], year.airC[month], year.airC[(month + 11) % 12]];
  const [cloud, dryness, { eddyHpa }] = [year.cloud[month], year.dryness[month], year.wind[month]];
  for (let row = 0; row < ROWS; row++) {
    const sunNow = sun.onLand[month][row];
    const foehn = fit.foehnWarming + fit.foehnWinter * squash((sun.yearly[row] - sunNow) / 150);
    const poleSide = SIN_LAT[row] > 0 ? shelter.north : shelter.south;
    const perKmOfShelter = (fit.polarShelter * Math.abs(rowSlope(meanC, row))) / 30;
    for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
      const groundC = (airC[box] + earlierC[box]) / 2 - fit.lapseRate * survey.heightKm[box];
      const snow = softStep((fit.snowBelowC - groundC) / fit.snowSpreadC);
      const kept = 1 - fit.snowAlbedo * snow - fit.iceSheetAlbedo * iceSheet[box] - fit.cloudShade * cloud[box];
      const gained = fit.landHeating + fit.dryHeating * dryness[box] - fit.highChill * eddyHpa[box] * snow;
      const sheltered = perKmOfShelter * poleSide[box] + foehn * shelter.west[box];
      const settledC =
        meanC[row] + fit.landSensitivity * (sunNow * kept - sun.yearly[row] + gained) + sheltered - fit.snowChill * snow;
      landC[box] = settledC - 0.7 * ramp(settledC - CONVECTION_FROM_C, 3);
    }
  }
}

/** Land and open water pull the air towards their own temperatures. Sea ice pulls weakly, follows the sun and stays frozen. */
function pullFromSurface({ survey: { land }, sun, meanC, fit, transport }: Setting, year: Year, month: number): void {
  const [landC, seaC, northMs] = [year.landC[month], year.seaC[month], year.wind[month].eddyMs.north];
  const { decay: pull, source } = transport;
  for (let row = 0; row < ROWS; row++) {
    const iceC = -ramp(-meanC[row] - fit.seaIceSensitivity * (sun.onLand[month][row] - sun.yearly[row]), 4);
    const perNorthwardMs = -fit.windAcrossLatitudes * rowSlope(meanC, row);
    for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
      const ice = softStep((fit.seaIceBelowC - seaC[box]) / fit.seaIceSpreadC);
      const icePull = (1 - land[box]) * ice * fit.seaIceCoupling;
      const waterPull = (1 - land[box]) * (1 - ice) * fit.seaCoupling;
      pull[box] = land[box] + icePull + waterPull;
      const pulledTo = land[box] * landC[box] + icePull * iceC + waterPull * seaC[box];
      source[box] = pulledTo - pull[box] * meanC[row] + perNorthwardMs * northMs[box];
    }
  }
}

/** One month's air is carried by the wind, mixed by storms and pulled by the surface below. */
export function carryHeat(setting: Setting, year: Year, month: number): void {
  const { meanC, fit, transport } = setting;
  const { beltEastMs, beltNorthMs, shear, eddyMs } = year.wind[month];
  pullFromSurface(setting, year, month);
  transport.carryBy({
    flow: eddyMs,
    drift: fit.heatDrift,
    rowEast: byRow((row) => fit.heatDrift * (beltEastMs[row] + fit.heatShear * shear[row])),
    rowNorth: byRow((row) => fit.heatDrift * (beltNorthMs[row] + fit.heatPoleward * shear[row] * SIN_LAT[row])),
    mixing: byRow((row) => fit.heatMixing + fit.heatStormMixing * square(SIN_LAT[row])),
    gates: setting.heatGates,
  });
  addRows(transport.solve(addRows(year.airC[month], meanC, -1), 2), meanC);
}
