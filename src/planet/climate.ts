// What a planet tells of its climate.
import { OCEAN } from "../components/water.js";
import { currentWarmthC, type Flow, normalCurrent, normalPressureHpa, normalWind } from "../ecology/atmosphere.js";
import { KOPPEN_CLASSES, type KoppenClass } from "../ecology/koppen.js";
import { checkRange } from "../errors.js";
import { atan2, DEGREES, hypot } from "../math/portable.js";
import { wrap } from "../math/scalar.js";
import { nearestCell } from "../sphere/grid.js";
import { type Place, pointOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";

/** A wind or a current. */
export interface Velocity extends Flow {
  speedMs: number;
  /** The way that it is going, clockwise from north: a west wind has 90. */
  towardsDeg: number;
}

/** A current at the sea's surface. */
export interface Current extends Velocity {
  /** How much warmer the water is than other seas of its latitude. It is negative in a cold current. */
  warmthC: number;
}

/** A planet's winds, pressure and currents. These are normals, not the day's weather. */
export interface ClimateApi {
  /** The mean wind near the ground in a month, from 0 for January. A fraction blends towards the next. Leave it out for the year. */
  windAt(place: Place, month?: number): Velocity;
  /** The mean pressure at sea level in hectopascals, with the month as for `windAt`. */
  pressureAt(place: Place, month?: number): number;
  /** The year's mean current, or undefined where there is no ocean. */
  currentAt(place: Place): Current | undefined;
}

function velocityOf({ eastMs, northMs }: Flow): Velocity {
  return { eastMs, northMs, speedMs: hypot(eastMs, northMs), towardsDeg: wrap(atan2(eastMs, northMs) * DEGREES, 360) };
}

/** Checks a place and a month, then reads that month or the mean of all twelve. */
function normalOf(place: Place, month: number | undefined, read: (month: number) => number): number {
  pointOf(place);
  if (month !== undefined) return read(checkRange("month", month, 0, 12));
  let total = 0;
  for (let each = 0; each < 12; each++) total += read(each);
  return total / 12;
}

export function climateApi({ grid, stores, components }: PlanetState): ClimateApi {
  return {
    windAt(place, month) {
      const wind = (each: number): Flow => normalWind(stores.atmosphere, place.lat, place.lon, each);
      return velocityOf({
        eastMs: normalOf(place, month, (each) => wind(each).eastMs),
        northMs: normalOf(place, month, (each) => wind(each).northMs),
      });
    },
    pressureAt: (place, month) =>
      normalOf(place, month, (each) => normalPressureHpa(stores.atmosphere, place.lat, place.lon, each)),
    currentAt(place) {
      if (components.Terrain.water[nearestCell(grid, ...pointOf(place))] !== OCEAN) return undefined;
      const flow = normalCurrent(stores.atmosphere, place.lat, place.lon);
      return { ...velocityOf(flow), warmthC: currentWarmthC(stores.atmosphere, place.lat, place.lon) };
    },
  };
}

export function describeKoppen({ components }: PlanetState, cell: number): KoppenClass {
  return KOPPEN_CLASSES[components.Climate.koppen[cell]];
}
