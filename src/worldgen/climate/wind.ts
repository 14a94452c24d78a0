// Pressure belts that follow the thermal equator, the lows and highs that uneven heating adds, and the wind that they drive.
import { exp } from "../../math/portable.js";
import { square, squash } from "../../math/scalar.js";
import { addRows, bell, byRow, COLUMNS, COS_LAT, eachRow, eastSlope, type FlowField, LATITUDE, newField } from "./boxes.js";
import { northSlope, type Profile, ROWS, rowSlope, SIN_LAT, zonalMean } from "./boxes.js";
import type { Constants, Setting, Wind, Year } from "./model.js";
import { ONES } from "./transport.js";

/** The wind in m/s for a gradient of 1 hPa a radian, at the pole: 100 / (air density × twice the spin × radius). */
const WIND_PER_GRADIENT = 0.09;
/** The fall of temperature towards a pole that makes one unit of shear. */
export const STORM_TRACK_C_PER_RADIAN = 30;
/** The thermal equator stays within this latitude. */
const FURTHEST_SHIFT_DEG = 30;
/** The belts that the planet's spin holds in place. */
const HIGH_LAT_DEG = 31;
const SUBPOLAR_LOW = { depthHpa: 12, latDeg: 62, widthDeg: 15 };
/** How far from the equator its winds feel little of the spin. */
export const DEEP_TROPICS_DEG = 15;
/** Friction on the monsoon wind at sea, over twice the spin. Less makes the equator noisy. */
const SEA_FRICTION = 0.22;

/** The latitude of the warmest air: a mean weighted by exp(T / spread), which never strays beyond the subtropics. */
function thermalEquatorDeg(zonalC: Profile, fit: Constants): number {
  let total = 0;
  let moment = 0;
  for (let row = 0; row < ROWS; row++) {
    const weight = exp(zonalC[row] / fit.equatorSpreadC) * bell(LATITUDE[row], fit.equatorReachDeg);
    total += weight;
    moment += weight * LATITUDE[row];
  }
  return FURTHEST_SHIFT_DEG * squash(moment / total / FURTHEST_SHIFT_DEG);
}

/** The equatorial trough, subtropical highs and subpolar lows, with their trades and westerlies. */
function layBelts(wind: Wind, fit: Constants): void {
  const { zonalC } = wind;
  const equatorDeg = thermalEquatorDeg(zonalC, fit);
  const beltHpa = byRow((row) => {
    const fromAxis = Math.abs(LATITUDE[row] - fit.highsFollow * equatorDeg);
    const trough = fit.troughHpa * bell(LATITUDE[row] - equatorDeg, fit.troughWidthDeg);
    const low = SUBPOLAR_LOW.depthHpa * bell(fromAxis - SUBPOLAR_LOW.latDeg, SUBPOLAR_LOW.widthDeg);
    return fit.highHpa * bell(fromAxis - HIGH_LAT_DEG, fit.highWidthDeg) - low - trough;
  });
  const push = byRow((row) => (-WIND_PER_GRADIENT * rowSlope(beltHpa, row)) / (square(fit.beltFriction) + square(SIN_LAT[row])));
  wind.beltEastMs = byRow((row) => SIN_LAT[row] * push[row] - fit.equatorialEasterly * bell(LATITUDE[row], DEEP_TROPICS_DEG));
  wind.beltNorthMs = byRow((row) => fit.beltFriction * push[row]);
  wind.beltHpa = beltHpa;
  wind.shear = byRow((row) => (-rowSlope(zonalC, row) * squash(SIN_LAT[row] / 0.4) * COS_LAT[row]) / STORM_TRACK_C_PER_RADIAN);
  wind.equatorDeg = equatorDeg;
}

/** From 0 on the equator to 1 where the spin outweighs the friction on a wave. */
const offEquator = (row: number, { waveFriction }: Constants): number =>
  1 - square(waveFriction) / (square(waveFriction) + square(SIN_LAT[row]));

/** Heating digs a low: warmth over the row's, the latent heat of cloud, and a plateau in summer. */
function heatRow(
  { survey, fit, transport: { source } }: Setting,
  year: Year,
  month: number,
  row: number,
  yearlyC: Profile,
  zonalCloud: Profile,
): void {
  const airC = year.airC[month];
  const cloud = year.cloud[month];
  const rowC = year.wind[month].zonalC[row];
  const rowCloud = zonalCloud[row];
  const rowKm = survey.zonalHeightKm[row];
  const width = COS_LAT[row];
  const perDegree = fit.thermalLow * offEquator(row, fit);
  const perCloud = fit.latentLow * square(width);
  const perKm = fit.plateauLow + fit.plateauSummerLow * (rowC - yearlyC[row]);
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const heated = perDegree * (airC[box] - rowC) + perCloud * (cloud[box] - rowCloud);
    source[box] = -width * (heated + perKm * (survey.heightKm[box] - rowKm));
  }
}

/** A damped Gill model: heating digs a low, which spreads, and drifts west off the equator and east under the jet. */
function digLows(setting: Setting, year: Year, month: number, yearlyC: Profile): void {
  const { fit, transport } = setting;
  const { shear, eddyHpa } = year.wind[month];
  const zonalCloud = zonalMean(year.cloud[month]);
  eachRow((row) => heatRow(setting, year, month, row, yearlyC, zonalCloud));
  transport.carryBy({
    rowEast: byRow((row) => fit.jetDrift * shear[row] - fit.rossbyDrift * COS_LAT[row] * offEquator(row, fit)),
    mixing: byRow(() => fit.pressureSpread),
  });
  transport.solve(eddyHpa, 2, ONES);
}

/** The balance of pressure, spin and friction. */
function blowDownGradient(
  { eddyHpa, eddyMs: { east, north } }: Wind,
  { survey: { land }, fit: { landFriction } }: Setting,
  row: number,
): void {
  const spin = SIN_LAT[row];
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const friction = SEA_FRICTION + landFriction * land[box];
    const scale = -WIND_PER_GRADIENT / (friction * friction + spin * spin);
    const slopeEast = eastSlope(eddyHpa, box);
    const slopeNorth = northSlope(eddyHpa, box);
    east[box] = scale * (friction * slopeEast + spin * slopeNorth);
    north[box] = scale * (friction * slopeNorth - spin * slopeEast);
  }
}

export function calmWind(): Wind {
  const none = new Float64Array(ROWS);
  const eddyMs = { east: newField(), north: newField() };
  return {
    beltEastMs: none,
    beltNorthMs: none,
    beltHpa: none,
    shear: none,
    eddyMs,
    eddyHpa: newField(),
    zonalC: none,
    equatorDeg: NaN,
  };
}

/** Updates one month's circulation. `yearlyC` is each latitude's mean over the year. */
export function raiseWind(setting: Setting, year: Year, yearlyC: Profile, month: number): void {
  const wind = year.wind[month];
  wind.zonalC = zonalMean(year.airC[month]);
  layBelts(wind, setting.fit);
  digLows(setting, year, month, yearlyC);
  eachRow((row) => blowDownGradient(wind, setting, row));
}

/** The whole wind near the ground. */
export function surfaceWind({ beltEastMs, beltNorthMs, eddyMs }: Wind): FlowField {
  return { east: addRows(eddyMs.east.slice(), beltEastMs), north: addRows(eddyMs.north.slice(), beltNorthMs) };
}
