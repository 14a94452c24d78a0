// Vapour evaporates, rides the wind, and falls where the air is moist and rising. Water is in mm, and time in days.
// The balance of the vapour W is: supply = loss·W + (1 − recycled)·rate·W³ + transport.
import { cbrt, exp } from "../../math/portable.js";
import { square, squash } from "../../math/scalar.js";
import { RADIUS_M } from "../../sphere/place.js";
import {
  bell,
  byBox,
  byRow,
  COLUMNS,
  COS_LAT,
  eachRow,
  type Field,
  LATITUDE,
  newField,
  type Profile,
  ramp,
  SIN_LAT,
} from "./boxes.js";
import type { Constants, Ocean, Setting, Wind, Year } from "./model.js";
import type { SeaAir, Shelter } from "./survey.js";
import { DEEP_TROPICS_DEG } from "./wind.js";

const RADIANS_A_DAY = 86400 / RADIUS_M;
/** A saturated column holds this much at this temperature. */
const COLUMN = { mm: 60, atC: 25 };
/** Energy, not vapour, limits a planet's rain, which so feels only this share of the `warmthC` setting: about 2% a degree. */
const WARMTH_FELT = 0.35;
/** The lift levels off at this many natural logarithms. */
const MOST_LIFT = 4;
/** The lift where the wind blows from the west near the equator, against the trades. */
const WESTERLY_LIFT = byRow((row) => 0.5 * bell(LATITUDE[row], DEEP_TROPICS_DEG));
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
  /** The lift that is the same in every month, and that on the flanks of the oceans' summer highs at their fullest. */
  steadyLift: Field;
  flankLift: Field;
}

/** The lift behind ranges. Storms sink there, most of all behind the first range off the sea, but moist jets hug a tropical one. */
export function liftInLees(shelter: Shelter, seaAir: SeaAir, fit: Constants): Setting["lee"] {
  const descent = SIN_LAT.map((sine) => fit.stormShadow * square(sine) - fit.leeJetLift * (1 - square(sine)));
  const { north, south, west } = shelter;
  return {
    steady: byBox((box, row) => -fit.equatorSideShadow * Math.abs(SIN_LAT[row]) * (SIN_LAT[row] > 0 ? south : north)[box]),
    perShear: byBox((box, row) => -descent[row] * west[box] - fit.marineShadow * seaAir.unblocked[box] * squash(2 * west[box])),
  };
}

export function newBudget({ survey, seaAir, lee, fit }: Setting, ocean: Ocean): Budget {
  const underHighs = LATITUDE.map((lat) => bell(Math.abs(lat) - SUMMER_HIGHS.latDeg, SUMMER_HIGHS.widthDeg));
  const steadyLift = byBox((box, row) => {
    const warmWater = square(COS_LAT[row]) * fit.warmWaterLift * squash(ocean.anomalyC[box] / 3);
    return warmWater + lee.steady[box] - fit.heightStability * survey.heightKm[box];
  });
  const flankLift = byBox(
    (box, row) => underHighs[row] * (fit.summerHighLift * seaAir.east[box] - fit.summerHighSinking * seaAir.west[box]),
  );
  const terms = { capacityMm: newField(), supply: newField(), loss: newField(), rate: newField(), recycled: newField() };
  return { ...terms, steadyLift, flankLift };
}

/** The sea evaporates towards a share of its own capacity, faster in a strong wind. */
function evaporateSea({ survey, forcing, fit }: Setting, year: Year, budget: Budget, month: number, row: number): void {
  const { seaEvaporation, windEvaporation, columnFollowsZone, columnLapse, capacityGrowth } = fit;
  const { beltEastMs, beltNorthMs, eddyMs, zonalC } = year.wind[month];
  const airC = year.airC[month];
  const seaC = year.seaC[month];
  const fullAtC = COLUMN.atC + (1 - WARMTH_FELT) * forcing.warmthC;
  const overSeaMm = fit.seaHumidity * COLUMN.mm;
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const eastMs = beltEastMs[row] + eddyMs.east[box];
    const northMs = beltNorthMs[row] + eddyMs.north[box];
    const windiness = squash((eastMs * eastMs + northMs * northMs) / 60);
    const uptake = (1 - survey.land[box]) * seaEvaporation * (1 + windEvaporation * windiness);
    const columnC = airC[box] + columnFollowsZone * (zonalC[row] - airC[box]) - columnLapse * survey.heightKm[box];
    budget.capacityMm[box] = COLUMN.mm * exp(capacityGrowth * (columnC - fullAtC));
    budget.loss[box] = uptake;
    budget.supply[box] = uptake * overSeaMm * exp(capacityGrowth * (seaC[box] - fullAtC));
  }
}

/**
 * Budyko's curve: land evaporates the rain that it remembers, up to what the heat can lift. The curve's slope goes into the
 * balance, so the same water can fall several times on its way across a continent.
 */
function evaporateLand(
  { survey, fit }: Setting,
  year: Year,
  budget: Budget,
  recentRain: Field,
  month: number,
  row: number,
): void {
  const { land, heightKm } = survey;
  const airC = year.airC[month];
  const rain = year.rain[month];
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    if (land[box] === 0) continue;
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

/** The rate of rain goes as the exponential of a lift, which stands in for rising air. */
function liftAir(
  { survey, sun, lee, fit }: Setting,
  year: Year,
  budget: Budget,
  zonal: Profile,
  month: number,
  row: number,
): void {
  const { lowLift, warmAirLift, onshoreStability, rainRate } = fit;
  const { beltEastMs, eddyMs, eddyHpa, shear, zonalC } = year.wind[month];
  const { steadyLift, flankLift, capacityMm, rate } = budget;
  const airC = year.airC[month];
  const tropical = square(COS_LAT[row]);
  const summer = ramp((sun.onLand[month][row] - sun.yearly[row]) / 100, 0.3);
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const eastMs = eddyMs.east[box];
    const monsoon = WESTERLY_LIFT[row] * squash(eastMs / 3) - lowLift * eddyHpa[box];
    const warmth = warmAirLift * (airC[box] - zonalC[row]);
    const onshore = onshoreStability * squash(((beltEastMs[row] + eastMs) * survey.landSlope[box]) / 8);
    const seasonal = summer * flankLift[box] + shear[row] * lee.perShear[box];
    const lift = zonal[row] + steadyLift[box] + seasonal + monsoon + tropical * (warmth - onshore);
    rate[box] = (rainRate * exp(MOST_LIFT * squash(lift / MOST_LIFT))) / (capacityMm[box] * capacityMm[box]);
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

function linearise(
  { transport: { decay, source } }: Setting,
  { supply, loss, rate, recycled }: Budget,
  vapourMm: Field,
  row: number,
): void {
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const mm = vapourMm[box];
    const falling = (1 - recycled[box]) * rate[box] * mm * mm;
    decay[box] = loss[box] + 3 * falling;
    source[box] = supply[box] + 2 * falling * mm;
  }
}

function collectRain(
  { virga, halfCloudRain }: Constants,
  year: Year,
  { capacityMm, rate }: Budget,
  month: number,
  row: number,
): void {
  const vapourMm = year.vapourMm[month];
  const rain = year.rain[month];
  const cloud = year.cloud[month];
  for (let box = row * COLUMNS, end = box + COLUMNS; box < end; box++) {
    const mm = vapourMm[box];
    const formed = rate[box] * mm * mm * mm;
    const fallen = (rain[box] = (formed * formed) / (formed + (virga * capacityMm[box]) / COLUMN.mm));
    cloud[box] = fallen / (fallen + halfCloudRain);
  }
}

/** The vapour that would give this rain. Newton's method must start close: from far above, it leaves rain that nothing supplied. */
const vapourFor = (rain: Field, rate: Field): Field => byBox((box) => cbrt(rain[box] / rate[box]));

/** Updates one month's vapour, rain and cloud, in two steps of Newton's method. */
export function makeRain(setting: Setting, year: Year, budget: Budget, recentRain: Field, month: number): void {
  const zonal = byRow((row) => zonalLift(year.wind[month], row, setting.fit));
  eachRow((row) => {
    evaporateSea(setting, year, budget, month, row);
    evaporateLand(setting, year, budget, recentRain, month, row);
    liftAir(setting, year, budget, zonal, month, row);
  });
  carryVapour(setting, year.wind[month]);
  const vapourMm = (year.vapourMm[month] ??= vapourFor(year.rain[month], budget.rate));
  for (let step = 0; step < 2; step++) {
    eachRow((row) => linearise(setting, budget, vapourMm, row));
    setting.transport.solve(vapourMm, 2);
  }
  eachRow((row) => collectRain(setting.fit, year, budget, month, row));
}
