// Reads the normal winds, pressure and currents at any place, from the atmosphere's coarse grid.
import { AIR_BOXES, AIR_COLUMNS, AIR_ROWS, type AtmosphereStore } from "../components/climate.js";
import { clamp, linearStep, mix, wrap } from "../math/scalar.js";

const STANDARD_PRESSURE_HPA = 1013.25;

/** A velocity over the ground, towards the east and the north. */
export interface Flow {
  eastMs: number;
  northMs: number;
}

/** From 0 at the middle of the outermost boxes to 1 at the pole, where east and north mean nothing. */
export const polarShare = (lat: number): number => linearStep(90 - 90 / AIR_ROWS, 90, Math.abs(lat));

function meanOfRow(field: Int16Array, first: number): number {
  return field.subarray(first, first + AIR_COLUMNS).reduce((sum, value) => sum + value, 0) / AIR_COLUMNS;
}

/** One grid of a field at a place, blended from the four boxes around it. `layer` is the month of a monthly field. */
export function sampleBoxes(field: Int16Array, layer: number, lat: number, lon: number): number {
  const x = wrap(((lon + 180) * AIR_COLUMNS) / 360 - 0.5, AIR_COLUMNS);
  const y = clamp(((lat + 90) * AIR_ROWS) / 180 - 0.5, 0, AIR_ROWS - 1);
  const row = Math.min(y | 0, AIR_ROWS - 2);
  const column = x | 0;
  const west = layer * AIR_BOXES + row * AIR_COLUMNS + (column % AIR_COLUMNS);
  const east = layer * AIR_BOXES + row * AIR_COLUMNS + ((column + 1) % AIR_COLUMNS);
  const below = mix(field[west], field[east], x - column);
  const value = mix(below, mix(field[west + AIR_COLUMNS], field[east + AIR_COLUMNS], x - column), y - row);
  const polar = polarShare(lat);
  return polar === 0 ? value : mix(value, meanOfRow(field, layer * AIR_BOXES + y * AIR_COLUMNS), polar);
}

/** A monthly field at a place. A whole month means its middle, and a fraction blends towards the next. */
function sampleMonths(field: Int16Array, month: number, lat: number, lon: number): number {
  const whole = Math.floor(month);
  const value = sampleBoxes(field, wrap(whole, 12), lat, lon);
  return whole === month ? value : mix(value, sampleBoxes(field, wrap(whole + 1, 12), lat, lon), month - whole);
}

/** The mean wind near the ground in a month, which may have a fraction. */
export function normalWind(store: AtmosphereStore, lat: number, lon: number, month: number): Flow {
  const perCms = (1 - polarShare(lat)) / 100;
  return {
    eastMs: perCms * sampleMonths(store.windEastCms, month, lat, lon),
    northMs: perCms * sampleMonths(store.windNorthCms, month, lat, lon),
  };
}

/** The mean pressure at sea level in a month, which may have a fraction. */
export function normalPressureHpa(store: AtmosphereStore, lat: number, lon: number, month: number): number {
  return STANDARD_PRESSURE_HPA + sampleMonths(store.pressureDeciHpa, month, lat, lon) / 10;
}

/** The year's mean current at the sea's surface. */
export function normalCurrent(store: AtmosphereStore, lat: number, lon: number): Flow {
  const perMms = (1 - polarShare(lat)) / 1000;
  return {
    eastMs: perMms * sampleBoxes(store.currentEastMms, 0, lat, lon),
    northMs: perMms * sampleBoxes(store.currentNorthMms, 0, lat, lon),
  };
}

/** How much warmer currents make the sea at or near a place than others of its latitude. It fades inland. */
export function currentWarmthC(store: AtmosphereStore, lat: number, lon: number): number {
  return sampleBoxes(store.currentWarmthCentiC, 0, lat, lon) / 100;
}
