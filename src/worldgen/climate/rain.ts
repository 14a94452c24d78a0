// Vapour evaporates, rides the wind, and falls where the air is moist and rising. Water is in mm, and time in days.
// The balance of the vapour W is: supply = loss·W + (1 − recycled)·rate·W³ + transport.
import { cbrt, exp } from "../../math/portable.js";
import { square, squash } from "../../math/scalar.js";
import { RADIUS_M } from "../../sphere/place.js";
import { bell, BOXES, byRow, COLUMNS, COS_LAT, type Field, LATITUDE, newField, ramp, ROWS, SIN_LAT } from "./boxes.js";
import type { Constants, Ocean, Setting, Wind, Year } from "./model.js";
import { DEEP_TROPICS_DEG } from "./wind.js";

const RADIANS_A_DAY = 86400 / RADIUS_M;
/** A saturated column holds this much at this temperature. */
const COLUMN = { mm: 60, atC: 25 };
/** Energy, not vapour, limits a planet's rain, which so feels only this share of the `warmthC` setting: about 2% a degree. */
const WARMTH_FELT = 0.35;
/** The lift levels off at this many natural logarithms. */
const MOST_LIFT = 4;
/** The lift where the wind blows from the west near the equator, against the trades. */
const WESTERLY_LIFT = 0.5;
/** The latitudes that the oceans' subtropical highs cover in summer. */
const SUMMER_HIGHS = { latDeg: 36, widthDeg: 13 };

/** The terms of one month's balance. */
export interface Budget {
  capacityMm: Field;
  supply: Field;
  loss: Field;
  rate: Field;
  /** The share of any further rain that the land gives straight back. */
  recycled: Field;
}

export function newBudget(): Budget {
  return { capacityMm: newField(), supply: newField(), loss: newField(), rate: newField(), recycled: newField() };
}

/** The sea evaporates towards a share of its own capacity, faster in a strong wind. */
function evaporateSea({ survey, forcing, fit }: Setting, year: Year, budget: Budget, month: number, row: number): void {
  const [airC, seaC, { beltEastMs, beltNorthMs, eddyMs, zonalC }] = [year.airC[month], year.seaC[month], year.wind[month]];
  const fullAtC = COLUMN.atC + (1 - WARMTH_FELT) * forcing.warmthC;
  for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
    const speedSquared = square(beltEastMs[row] + eddyMs.east[box]) + square(beltNorthMs[row] + eddyMs.north[box]);
    const uptake = (1 - survey.land[box]) * fit.seaEvaporation * (1 + fit.windEvaporation * squash(speedSquared / 60));
    const columnC = airC[box] + fit.columnFollowsZone * (zonalC[row] - airC[box]) - fit.columnLapse * survey.heightKm[box];
    budget.capacityMm[box] = COLUMN.mm * exp(fit.capacityGrowth * (columnC - fullAtC));
    budget.loss[box] = uptake;
    budget.supply[box] = uptake * fit.seaHumidity * COLUMN.mm * exp(fit.capacityGrowth * (seaC[box] - fullAtC));
  }
}

/**
 * Budyko's curve: land evaporates the rain that it remembers, up to what the heat can lift. The curve's slope goes into the
 * balance, so the same water can fall several times on its way across a continent.
 */
function evaporateLand(
  { survey: { land, heightKm }, fit }: Setting,
  year: Year,
  budget: Budget,
  recentRain: Field,
  month: number,
): void {
  const [airC, rain] = [year.airC[month], year.rain[month]];
  for (let box = 0; box < BOXES; box++) {
    const demand = fit.thirst * ramp(airC[box] - fit.lapseRate * heightKm[box], 4);
    const dryness = demand / Math.sqrt(demand * demand + recentRain[box] * recentRain[box]);
    const evaporation = recentRain[box] * dryness;
    budget.recycled[box] = land[box] * dryness * dryness * dryness;
    budget.supply[box] += land[box] * evaporation - budget.recycled[box] * Math.min(rain[box], evaporation);
  }
}

/** The part of the lift that a whole row shares: the rain belt, the sinking subtropics, the storm tracks and the still poles. */
function zonalLift({ shear, equatorDeg }: Wind, row: number, fit: Constants): number {
  const belt = fit.beltLift * bell(LATITUDE[row] - fit.beltFollows * equatorDeg, fit.beltWidthDeg);
  const fromAxis = Math.abs(LATITUDE[row] - fit.subsidenceFollows * equatorDeg);
  const sinking = fit.subsidence * bell(fromAxis - fit.subsidenceLatDeg, fit.subsidenceWidthDeg);
  return belt - sinking + fit.stormLift * shear[row] - fit.polarStability * square(SIN_LAT[row]);
}

/** The lift behind ranges. Storms sink there, most of all behind the first range off the sea, but moist jets hug a tropical one. */
export function shelterLift({ shelter, seaAir, fit }: Setting, shear: number, row: number, box: number): number {
  const polar = square(SIN_LAT[row]);
  const behindKm = shelter.west[box];
  const descent = (fit.stormShadow * polar - fit.leeJetLift * (1 - polar)) * behindKm;
  const wrungOut = fit.marineShadow * seaAir.unblocked[box] * squash(2 * behindKm);
  const equatorSideKm = SIN_LAT[row] > 0 ? shelter.south[box] : shelter.north[box];
  return -shear * (descent + wrungOut) - fit.equatorSideShadow * Math.abs(SIN_LAT[row]) * equatorSideKm;
}

/** The rate of rain goes as the exponential of a lift, which stands in for rising air. */
function liftAir(setting: Setting, year: Year, ocean: Ocean, budget: Budget, month: number, row: number): void {
  const { survey, sun, seaAir, fit } = setting;
  const [airC, { beltEastMs, eddyMs, eddyHpa, shear, zonalC }] = [year.airC[month], year.wind[month]];
  const zonal = zonalLift(year.wind[month], row, fit);
  const tropical = square(COS_LAT[row]);
  const westerlyLift = WESTERLY_LIFT * bell(LATITUDE[row], DEEP_TROPICS_DEG);
  const summer = ramp((sun.onLand[month][row] - sun.yearly[row]) / 100, 0.3);
  const underHighs = summer * bell(Math.abs(LATITUDE[row]) - SUMMER_HIGHS.latDeg, SUMMER_HIGHS.widthDeg);
  for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
    const monsoon = westerlyLift * squash(eddyMs.east[box] / 3) - fit.lowLift * eddyHpa[box];
    const flanks = underHighs * (fit.summerHighLift * seaAir.east[box] - fit.summerHighSinking * seaAir.west[box]);
    const warmth = fit.warmAirLift * (airC[box] - zonalC[row]) + fit.warmWaterLift * squash(ocean.anomalyC[box] / 3);
    const onshore = fit.onshoreStability * squash(((beltEastMs[row] + eddyMs.east[box]) * survey.landSlope[box]) / 8);
    const relief = shelterLift(setting, shear[row], row, box) - fit.heightStability * survey.heightKm[box];
    const lift = zonal + monsoon + flanks + tropical * (warmth - onshore) + relief;
    budget.rate[box] = (fit.rainRate * exp(MOST_LIFT * squash(lift / MOST_LIFT))) / square(budget.capacityMm[box]);
  }
}

function carryVapour({ fit, vapourGates, transport }: Setting, { beltEastMs, beltNorthMs, shear, eddyMs }: Wind): void {
  const speed = fit.vapourDrift * RADIANS_A_DAY;
  transport.carryBy({
    flow: eddyMs,
    drift: speed * fit.vapourEddyShare,
    rowEast: byRow((row) => speed * beltEastMs[row]),
    rowNorth: byRow((row) => speed * beltNorthMs[row]),
    mixing: byRow((row) => fit.vapourMixing + fit.vapourStormMixing * square(shear[row])),
    gates: vapourGates,
    piling: fit.piling,
  });
}

/** The vapour that would give this rain. Newton's method must start close: from far above, it leaves rain that nothing supplied. */
function vapourFor(rain: Field, rate: Field): Field {
  const vapourMm = newField();
  for (let box = 0; box < BOXES; box++) vapourMm[box] = cbrt(rain[box] / rate[box]);
  return vapourMm;
}

function linearise({ transport: { decay, source } }: Setting, { supply, loss, rate, recycled }: Budget, vapourMm: Field): void {
  for (let box = 0; box < BOXES; box++) {
    const falling = (1 - recycled[box]) * rate[box] * vapourMm[box] * vapourMm[box];
    decay[box] = loss[box] + 3 * falling;
    source[box] = supply[box] + 2 * falling * vapourMm[box];
  }
}

function collectRain({ capacityMm, rate }: Budget, vapourMm: Field, rain: Field, cloud: Field, fit: Constants): void {
  for (let box = 0; box < BOXES; box++) {
    const formed = rate[box] * vapourMm[box] * vapourMm[box] * vapourMm[box];
    rain[box] = (formed * formed) / (formed + (fit.virga * capacityMm[box]) / COLUMN.mm);
    cloud[box] = rain[box] / (rain[box] + fit.halfCloudRain);
  }
}

/** Updates one month's vapour, rain and cloud, in two steps of Newton's method. */
export function makeRain(setting: Setting, year: Year, ocean: Ocean, budget: Budget, recentRain: Field, month: number): void {
  for (let row = 0; row < ROWS; row++) evaporateSea(setting, year, budget, month, row);
  evaporateLand(setting, year, budget, recentRain, month);
  for (let row = 0; row < ROWS; row++) liftAir(setting, year, ocean, budget, month, row);
  carryVapour(setting, year.wind[month]);
  const vapourMm = (year.vapourMm[month] ??= vapourFor(year.rain[month], budget.rate));
  for (let step = 0; step < 2; step++) {
    linearise(setting, budget, vapourMm);
    setting.transport.solve(vapourMm, 2);
  }
  collectRain(budget, vapourMm, year.rain[month], year.cloud[month], setting.fit);
}
