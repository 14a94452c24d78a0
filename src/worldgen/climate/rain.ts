// Vapour evaporates, rides the wind, and falls where the air is moist and rising. Water is in mm, and time in days.
// The balance of the vapour W is: supply = loss·W + rate·W³ + transport.
import { cbrt, exp } from "../../math/portable.js";
import { square, squash } from "../../math/scalar.js";
import { RADIUS_M } from "../../sphere/place.js";
import {
  bell,
  BOXES,
  byBox,
  byRow,
  COLUMNS,
  COS_LAT,
  type Field,
  LATITUDE,
  newField,
  ramp,
  ROW_OF,
  ROWS,
  SIN_LAT,
} from "./boxes.js";
import type { Constants, Ocean, Setting, Wind, Year } from "./model.js";

const RADIANS_A_DAY = 86400 / RADIUS_M;

/** The terms of one month's balance. */
export interface Budget {
  capacityMm: Field;
  supply: Field;
  loss: Field;
  rate: Field;
}

export const newBudget = (): Budget => ({ capacityMm: newField(), supply: newField(), loss: newField(), rate: newField() });

/** The water that a saturated column holds. */
const capacityMmAt = (celsius: number, fit: Constants): number => 60 * exp(fit.capacityGrowth * (celsius - 25));

/** Budyko's curve: land evaporates the rain that it remembers, up to what heat and sun can lift. */
export function drySoil({ survey, sun, fit }: Setting, year: Year, recentRain: Field, month: number): void {
  const [airC, evaporation, dryness, sunNow] = [
    year.airC[month],
    year.evaporation[month],
    year.dryness[month],
    sun.onLand[month],
  ];
  for (let box = 0; box < BOXES; box++) {
    const demand = fit.thirst * ramp(airC[box] - fit.lapseRate * survey.heightKm[box] + fit.thirstSun * sunNow[ROW_OF[box]], 4);
    const wetness = squash(recentRain[box] / demand);
    evaporation[box] = demand * wetness;
    dryness[box] = 1 - wetness;
  }
}

/** The sea evaporates towards a share of its own capacity, faster in a strong wind. */
function evaporate({ survey: { land, heightKm }, fit }: Setting, year: Year, budget: Budget, month: number, row: number): void {
  const [airC, seaC, fromLand] = [year.airC[month], year.seaC[month], year.evaporation[month]];
  const { beltEastMs, beltNorthMs, eddyMs, zonalC } = year.wind[month];
  for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
    const speedSquared = square(beltEastMs[row] + eddyMs.east[box]) + square(beltNorthMs[row] + eddyMs.north[box]);
    const uptake = (1 - land[box]) * fit.seaEvaporation * (1 + fit.windEvaporation * squash(speedSquared / 60));
    const columnC = airC[box] + fit.columnFollowsZone * (zonalC[row] - airC[box]) - fit.columnLapse * heightKm[box];
    budget.capacityMm[box] = capacityMmAt(columnC, fit);
    budget.loss[box] = uptake + fit.vapourLoss;
    budget.supply[box] = land[box] * fromLand[box] + uptake * fit.seaHumidity * capacityMmAt(seaC[box], fit);
  }
}

/** The part of the lift that a whole row shares: the rain belt, the sinking subtropics, the storm tracks and the still poles. */
function zonalLift({ shear, equatorDeg }: Wind, row: number, fit: Constants): number {
  const belt = fit.beltLift * bell(LATITUDE[row] - fit.beltFollows * equatorDeg, fit.beltWidthDeg);
  const fromAxis = Math.abs(LATITUDE[row] - fit.subsidenceFollows * equatorDeg);
  const sinking = fit.subsidence * bell(fromAxis - fit.subsidenceLatDeg, fit.subsidenceWidthDeg);
  return belt - sinking + fit.stormLift * shear[row] - fit.polarStability * square(SIN_LAT[row]);
}

/** The rate of rain goes as the exponential of a lift, which stands in for rising air. */
function liftAir(
  { survey, sun, shelter, fit }: Setting,
  year: Year,
  ocean: Ocean,
  budget: Budget,
  month: number,
  row: number,
): void {
  const [airC, { beltEastMs, eddyMs, eddyHpa, shear, zonalC }] = [year.airC[month], year.wind[month]];
  const summer = (sun.onLand[month][row] - sun.yearly[row]) / 100;
  const zonal = zonalLift(year.wind[month], row, fit);
  const tropical = square(COS_LAT[row]);
  const polewards = (squash(SIN_LAT[row] / 0.2) * tropical) / fit.polewardSpeed;
  const westerlyLift = fit.westerlyLift * bell(LATITUDE[row], 15);
  const equatorSide = SIN_LAT[row] > 0 ? shelter.south : shelter.north;
  const shadow = fit.equatorSideShadow * Math.abs(SIN_LAT[row]);
  const leeJet = fit.leeJetLift * shear[row] * tropical;
  for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) {
    const flow = fit.polewardLift * squash(polewards * eddyMs.north[box]) + westerlyLift * squash(eddyMs.east[box] / 3);
    const heat = fit.warmAirLift * (airC[box] - zonalC[row]) + fit.warmWaterLift * tropical * squash(ocean.anomalyC[box] / 3);
    const relief = leeJet * shelter.west[box] - shadow * equatorSide[box] - fit.heightStability * survey.heightKm[box];
    const onshore = squash(((beltEastMs[row] + eddyMs.east[box]) * survey.landSlope[box]) / 8);
    const capped = fit.inlandCloudBase * summer * survey.landAround[box] + fit.onshoreStability * tropical * onshore;
    const lift = zonal + flow + heat + relief - capped - fit.lowLift * eddyHpa[box];
    budget.rate[box] = (fit.rainRate * exp(4 * squash(lift / 4))) / square(budget.capacityMm[box]);
  }
}

function carryVapour({ fit, vapourGates, transport }: Setting, { beltEastMs, beltNorthMs, shear, eddyMs }: Wind): void {
  const speed = fit.vapourDrift * RADIANS_A_DAY;
  transport.carryBy({
    flow: eddyMs,
    drift: speed * fit.vapourEddyShare,
    rowEast: byRow((row) => speed * (beltEastMs[row] + fit.vapourShear * shear[row])),
    rowNorth: byRow((row) => speed * beltNorthMs[row]),
    mixing: byRow((row) => fit.vapourMixing + fit.vapourStormMixing * square(shear[row])),
    gates: vapourGates,
    piling: fit.piling,
  });
}

function newtonStep({ transport }: Setting, { supply, loss, rate }: Budget, vapourMm: Field): void {
  const { decay, source } = transport;
  for (let box = 0; box < BOXES; box++) {
    const falling = rate[box] * vapourMm[box] * vapourMm[box];
    decay[box] = loss[box] + 3 * falling;
    source[box] = supply[box] + 2 * falling * vapourMm[box];
  }
  transport.solve(vapourMm, 2);
}

function collectRain({ capacityMm, rate }: Budget, vapourMm: Field, rain: Field, cloud: Field, fit: Constants): void {
  for (let box = 0; box < BOXES; box++) {
    const formed = rate[box] * vapourMm[box] * vapourMm[box] * vapourMm[box];
    rain[box] = (formed * formed) / (formed + (fit.virga * capacityMm[box]) / 60);
    cloud[box] = rain[box] / (rain[box] + fit.halfCloudRain);
  }
}

/** Updates one month's vapour, rain and cloud. */
export function makeRain(setting: Setting, year: Year, ocean: Ocean, budget: Budget, month: number): void {
  for (let row = 0; row < ROWS; row++) evaporate(setting, year, budget, month, row);
  for (let row = 0; row < ROWS; row++) liftAir(setting, year, ocean, budget, month, row);
  carryVapour(setting, year.wind[month]);
  // Newton's method must start close: from far above, it leaves rain that nothing supplied.
  const vapourMm = (year.vapourMm[month] ??= byBox((box) => cbrt(year.rain[month][box] / budget.rate[box])));
  newtonStep(setting, budget, vapourMm);
  newtonStep(setting, budget, vapourMm);
  collectRain(budget, vapourMm, year.rain[month], year.cloud[month], setting.fit);
}
