// The air over a place at one moment: the normals, plus the region's spell, plus the passing high or low.
import { MINUTES_A_DAY } from "../../math/calendar.js";
import { cos, hypot, RADIANS, TAU } from "../../math/portable.js";
import { clamp, clamp01, linearStep, mix, smoothstep, squash, wrap } from "../../math/scalar.js";
import { add, dot, type Vector } from "../../math/vector.js";
import { localFrame } from "../../sphere/frame.js";
import { placeOf } from "../../sphere/place.js";
import type { PlanetState } from "../../state.js";
import { normalPressureHpa, normalWind, polarShare } from "../atmosphere.js";
import { dayLengthHours } from "../sun.js";
import { frontsOf, rankOf, unrestAt } from "./fronts.js";
import { anomalyNow, betweenMonths, daysInMonth, type Locality, monthsAtDay, normalTemperatureC } from "./locality.js";
import { rainFactorOf, spellsOf, storminess, warmth, warmthSpreadC, wetness } from "./spells.js";
import { localHourAt } from "./sun-position.js";

const AIR = {
  /** The share of hours with rain is this times the root of the month's millimetres, within limits. */
  wetHours: 0.016,
  wetHoursRange: [0.04, 0.33],
  /** Cloud gathers over this many times the share of wet hours, plus a little that even a desert has. */
  cloudyHours: 2.4,
  leastCloudyHours: 0.1,
  /** A low's depth for each standard deviation, at the equator and from `stormTrackDeg` poleward. */
  depthHpa: [1.5, 9],
  stormTrackDeg: 50,
  /** The wind round a system, for each standard deviation over a degree of arc, and what a stormy month adds. */
  whirlMs: 22,
  stormGain: 0.22,
  /** A system's air is this many times the spread of a month's temperature warmer ahead of it, and colder behind. */
  airMass: 9,
  /** Half of the range from night to day: at sea, on wet land and in a desert. */
  dailyC: { sea: 0.5, wet: 3.5, dry: 7.5 },
  warmestHour: 15,
  /** All snow below the first, and all rain above the second. */
  snowC: [0, 2],
  /** What counts as a downpour or a blizzard. */
  heaviestMmPerHour: 2.5,
} as const;

/** The air at a place and a moment. */
export interface Air {
  temperatureC: number;
  /** The share of the sky that is covered. */
  cloud: number;
  /** The wind's velocity towards the east and the north, and its speed. */
  windEastMs: number;
  windNorthMs: number;
  windMs: number;
  /** At sea level. */
  pressureHpa: number;
  /** Rain and snow together, as water. */
  precipitationMmPerHour: number;
  /** How hard it rains and snows, from 0 to 1 in a downpour or a blizzard. */
  rain: number;
  snowfall: number;
}

/** The share of hours with rain, in a month that brings some millimetres. */
export const wetShareOf = (monthMm: number): number =>
  clamp(AIR.wetHours * Math.sqrt(monthMm), AIR.wetHoursRange[0], AIR.wetHoursRange[1]);

export function cloudOf(rank: number, wetShare: number): number {
  return smoothstep(1 - AIR.leastCloudyHours - (AIR.cloudyHours + 1) * wetShare, 1 - 0.8 * wetShare, rank);
}

/** Rain falls in the most unsettled hours, and rises with their rank so that its mean is the month's amount. */
export function rainMmPerHour(rank: number, wetShare: number, monthMm: number, month: number): number {
  return (2 * Math.max(0, rank - 1 + wetShare) * monthMm) / (wetShare * wetShare * 24 * daysInMonth(month));
}

/** From 0 to 1 in a downpour. */
export const intensityOf = (mmPerHour: number): number => Math.sqrt(clamp01(mmPerHour / AIR.heaviestMmPerHour));

function dailySwingC({ lat, lon, yearlyRainMm, landShare }: Locality, minutes: number, tiltDeg: number): number {
  const daylight = dayLengthHours(minutes / MINUTES_A_DAY, lat, tiltDeg);
  const onLandC = mix(AIR.dailyC.dry, AIR.dailyC.wet, linearStep(100, 1200, yearlyRainMm));
  const sunniness = linearStep(0, 8, daylight) * Math.min(1, 2 * cos(lat * RADIANS));
  return mix(AIR.dailyC.sea, onLandC, landShare) * sunniness * cos((TAU * (localHourAt(lon, minutes) - AIR.warmestHour)) / 24);
}

/** How much more unsettled the air is a degree of arc to the east, and to the north. It is measured along the axes of space, which have no pole. */
function slopeOfUnrest(state: PlanetState, { lat, lon }: Locality, days: number): { here: number; east: number; north: number } {
  const fronts = frontsOf(state);
  const here = unrestAt(fronts, lat, lon, days, 0);
  const { up, east, north } = localFrame({ lat, lon });
  const riseAlong = (axis: Vector): number => {
    const there = placeOf(add(up, axis, RADIANS));
    return unrestAt(fronts, there.lat, there.lon, days, 0) - here;
  };
  const slope: Vector = [riseAlong([1, 0, 0]), riseAlong([0, 1, 0]), riseAlong([0, 0, 1])];
  return { here, east: dot(slope, east), north: dot(slope, north) };
}

export function airAt(state: PlanetState, locality: Locality, minutes: number): Air {
  const { lat, lon, nodes, precipitationMm } = locality;
  const [spells, days] = [spellsOf(state), minutes / MINUTES_A_DAY];
  const months = monthsAtDay(days);
  const month = Math.floor(months);
  const rainFactor = rainFactorOf(anomalyNow(spells, nodes, wetness, months), locality.yearlyRainMm);
  const wetShare = wetShareOf(rainFactor * betweenMonths(months, (other) => precipitationMm[wrap(other, 12)]));
  const rank = rankOf(unrestAt(frontsOf(state), lat, lon, days));
  const precipitationMmPerHour = rainMmPerHour(rank, wetShare, rainFactor * precipitationMm[wrap(month, 12)], month);

  const slope = slopeOfUnrest(state, locality, days);
  const storms = linearStep(0, AIR.stormTrackDeg, Math.abs(lat));
  const gain = Math.max(0.4, 1 + AIR.stormGain * anomalyNow(spells, nodes, storminess, months));
  // Air circles a low anticlockwise in the north and clockwise in the south.
  const whirl = AIR.whirlMs * gain * mix(0.5, 1, storms) * squash(lat / 8);
  const normal = normalWind(state.stores.atmosphere, lat, lon, months - 0.5);
  const [windEastMs, windNorthMs] = [normal.eastMs + whirl * slope.north, normal.northMs - whirl * slope.east];

  const anomaly = anomalyNow(spells, nodes, warmth, months) - AIR.airMass * slope.east * (1 - polarShare(lat));
  const temperatureC =
    normalTemperatureC(locality, months) +
    warmthSpreadC(locality.seasonsC) * anomaly +
    dailySwingC(locality, minutes, state.settings.axialTiltDeg);
  const rainShare = linearStep(AIR.snowC[0], AIR.snowC[1], temperatureC);
  const depthHpa = gain * mix(AIR.depthHpa[0], AIR.depthHpa[1], storms);
  return {
    temperatureC,
    cloud: cloudOf(rank, wetShare),
    windEastMs,
    windNorthMs,
    windMs: hypot(windEastMs, windNorthMs),
    pressureHpa: normalPressureHpa(state.stores.atmosphere, lat, lon, months - 0.5) - depthHpa * slope.here,
    precipitationMmPerHour,
    rain: rainShare * intensityOf(precipitationMmPerHour),
    snowfall: (1 - rainShare) * intensityOf(precipitationMmPerHour),
  };
}
