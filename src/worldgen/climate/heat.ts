// Sunlight, the yearly energy balance of each latitude, and the monthly temperatures of sea, land and air.
import { insolationWm2, midMonthDay } from "../../ecology/sun.js";
import { square, squash } from "../../math/scalar.js";
import {
  addRows,
  byBox,
  byRow,
  COLUMNS,
  COS_LAT,
  eachRow,
  type Field,
  LATITUDE,
  MONTHS,
  NORTH_EDGE,
  type Profile,
} from "./boxes.js";
import { ramp, remembered, ROWS, rowSlope, SIN_LAT, softStep, STEP, yearlyMean, zonalMean } from "./boxes.js";
import type { Constants, Ocean, Setting, Sunlight, Year } from "./model.js";
import type { Survey } from "./survey.js";
import { STORM_TRACK_C_PER_RADIAN } from "./wind.js";

const INFRARED_WM2_PER_C = 2;
/** The share of sunlight that the equator keeps. */
const ABSORBED = 0.76;
/** Land hotter than this sheds most further heat. It matters on planets with a steep tilt. */
const CONVECTION = { fromC: 45, shed: 0.7 };
/** The temperature of half cover, and the width of the change from none to full. */
const ICE_CAP = { belowC: -10, spreadC: 6 };
const ICE_SHEET = { summerBelowC: 0, spreadC: 2 };
const SEA_ICE = { belowC: -1.8, spreadC: 3 };
const SNOW_SPREAD_C = 6;

export function absorbSunlight(tiltDeg: number, fit: Constants): Sunlight {
  const absorbed = (month: number): Profile =>
    byRow(
      (row) => insolationWm2(midMonthDay(month), LATITUDE[row], tiltDeg) * (ABSORBED - fit.lowSunAlbedo * square(SIN_LAT[row])),
    );
  const onLand = MONTHS.map((month) => absorbed(month - fit.landLagMonths));
  return { yearly: yearlyMean(onLand), onLand, atSea: remembered(MONTHS.map(absorbed), fit.seaMemoryMonths) };
}

/** Solves infrared·T − ∇·(D∇T) = heating along a meridian, as in North's energy balance model. */
function diffuseOverLatitudes(heating: Profile, fit: Constants): Profile {
  const link = NORTH_EDGE.map((edge) => (edge * fit.poleTransport) / square(STEP));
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

/** The yearly mean temperature of each row, with the albedo of lasting ice. Warmth acts as a greenhouse gas does. */
export function balanceLatitudes({ heightKm }: Survey, sun: Sunlight, warmthC: number, fit: Constants): Profile {
  const lostWm2 = fit.infraredAtZero - INFRARED_WM2_PER_C * warmthC;
  const balance = (ice: Profile): Profile => {
    const heating = byRow((row) => sun.yearly[row] * (1 - fit.iceCapAlbedo * ice[row]) - lostWm2);
    return diffuseOverLatitudes(heating, fit);
  };
  let meanC = balance(new Float64Array(ROWS));
  for (let round = 0; round < 3; round++) {
    const ice = byBox((box, row) => softStep((ICE_CAP.belowC - meanC[row] + fit.lapseRate * heightKm[box]) / ICE_CAP.spreadC));
    meanC = balance(zonalMean(ice));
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
    return softStep((ICE_SHEET.summerBelowC - warmestC + fit.lapseRate * survey.heightKm[box]) / ICE_SHEET.spreadC);
  });
}

/** The sea follows the remembered sun, more so when enclosed. Currents warm or cool it, and cloud shades it. */
export function warmSea(setting: Setting, year: Year, ocean: Ocean, recentAirC: Field, month: number, row: number): void {
  const { survey, sun, meanC, fit } = setting;
  const { seaSensitivity, enclosedSensitivity, seaCloudWarmth, seaFollowsAir } = fit;
  const seaC = year.seaC[month];
  const cloud = year.cloud[month];
  const yearlyC = meanC[row] + fit.polarSeaWarmth * square(square(SIN_LAT[row])) * COS_LAT[row];
  const season = sun.atSea[month][row] - sun.yearly[row];
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const sensitivity = seaSensitivity + enclosedSensitivity * survey.landAround[box];
    const aloneC = yearlyC + sensitivity * season + ocean.warmthC[box] + seaCloudWarmth * (cloud[box] - 0.5);
    seaC[box] = aloneC + seaFollowsAir * (recentAirC[box] - aloneC);
  }
}

/** Snow lies where this month and the last were cold. */
export function laySnow(
  { survey: { heightKm }, fit: { lapseRate, snowBelowC } }: Setting,
  year: Year,
  month: number,
  row: number,
): void {
  const airC = year.airC[month];
  const earlierC = year.airC[(month + 11) % 12];
  const snow = year.snow[month];
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const groundC = (airC[box] + earlierC[box]) / 2 - lapseRate * heightKm[box];
    snow[box] = softStep((snowBelowC - groundC) / SNOW_SPREAD_C);
  }
}

/** Land follows the sunlight that snow, ice and cloud leave it. Ranges shelter it, and storms bring it mild sea air. */
export function warmLand(setting: Setting, year: Year, iceSheet: Field, month: number, row: number): void {
  const { sun, meanC, shelter, seaAir, fit } = setting;
  const { snowAlbedo, iceSheetAlbedo, cloudShade, highWarmth, highChill, landSensitivity, snowChill } = fit;
  const { eddyHpa, shear } = year.wind[month];
  const landC = year.landC[month];
  const cloud = year.cloud[month];
  const snowCover = year.snow[month];
  const rowC = meanC[row];
  const sunNow = sun.onLand[month][row];
  const usualWm2 = sun.yearly[row] - fit.landHeating;
  const foehn = fit.foehnWarming + fit.foehnWinter * squash((sun.yearly[row] - sunNow) / 150);
  const { north, south, west } = shelter;
  const poleSide = SIN_LAT[row] > 0 ? north : south;
  const perKmOfShelter = (fit.polarShelter * Math.abs(rowSlope(meanC, row))) / STORM_TRACK_C_PER_RADIAN;
  const perSeaAir = fit.seaAirWarmth * shear[row];
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const snow = snowCover[box];
    const kept = 1 - snowAlbedo * snow - iceSheetAlbedo * iceSheet[box] - cloudShade * cloud[box];
    const gainedWm2 = sunNow * kept - usualWm2 + (highWarmth - highChill * snow) * eddyHpa[box];
    const milderC = perKmOfShelter * poleSide[box] + foehn * west[box] + perSeaAir * seaAir.west[box];
    const settledC = rowC + landSensitivity * gainedWm2 + milderC - snowChill * snow;
    landC[box] = settledC - CONVECTION.shed * ramp(settledC - CONVECTION.fromC, 3);
  }
}

/** Land and open water pull the air towards their own temperatures. Sea ice pulls weakly, follows the sun and stays frozen. */
function pullFromSurface(
  { survey: { land }, sun, meanC, fit, transport }: Setting,
  year: Year,
  month: number,
  row: number,
): void {
  const { seaIceCoupling, seaCoupling } = fit;
  const { decay: pull, source } = transport;
  const landC = year.landC[month];
  const seaC = year.seaC[month];
  const northMs = year.wind[month].eddyMs.north;
  const rowC = meanC[row];
  const iceC = -ramp(-rowC - fit.seaIceSensitivity * (sun.onLand[month][row] - sun.yearly[row]), 4);
  const perNorthwardMs = -fit.windAcrossLatitudes * rowSlope(meanC, row);
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const landPull = land[box];
    const ice = softStep((SEA_ICE.belowC - seaC[box]) / SEA_ICE.spreadC);
    const icePull = (1 - landPull) * ice * seaIceCoupling;
    const waterPull = (1 - landPull) * (1 - ice) * seaCoupling;
    const wholePull = (pull[box] = landPull + icePull + waterPull);
    const pulledTo = landPull * landC[box] + icePull * iceC + waterPull * seaC[box];
    source[box] = pulledTo - wholePull * rowC + perNorthwardMs * northMs[box];
  }
}

/** One month's air is carried by the wind, mixed by storms and pulled by the surface below. */
export function carryHeat(setting: Setting, year: Year, month: number): void {
  const { meanC, fit, transport } = setting;
  const { beltEastMs, beltNorthMs, shear, eddyMs } = year.wind[month];
  eachRow((row) => pullFromSurface(setting, year, month, row));
  transport.carryBy({
    flow: eddyMs,
    drift: fit.heatDrift,
    rowEast: byRow((row) => fit.heatDrift * (beltEastMs[row] + fit.heatShear * shear[row])),
    rowNorth: byRow((row) => fit.heatDrift * beltNorthMs[row]),
    mixing: byRow((row) => fit.heatMixing + fit.heatStormMixing * square(SIN_LAT[row])),
    gates: setting.heatGates,
  });
  addRows(transport.solve(addRows(year.airC[month], meanC, -1), 2), meanC);
}
