// The atmosphere's coarse grid of latitude and longitude, and sums and slopes on it. Distances are radians.
import { AIR_BOXES, AIR_COLUMNS, AIR_ROWS } from "../../components/climate.js";
import { cos, exp, RADIANS, sin } from "../../math/portable.js";

export const COLUMNS = AIR_COLUMNS;
export const ROWS = AIR_ROWS;
export const BOXES = AIR_BOXES;
export const STEP = Math.PI / ROWS;
export const MONTHS: readonly number[] = Array.from({ length: 12 }, (_, month) => month);

/** One value for each box. */
export type Field = Float64Array;
/** One value for each row. */
export type Profile = Float64Array;

/** A velocity in each box. */
export interface FlowField {
  east: Field;
  north: Field;
}

export const newField = (): Field => new Float64Array(BOXES);
export const newMonths = (value = 0): Field[] => MONTHS.map(() => newField().fill(value));

export function byRow(valueOf: (row: number) => number): Profile {
  const profile = new Float64Array(ROWS);
  for (let row = 0; row < ROWS; row++) profile[row] = valueOf(row);
  return profile;
}

/** Kernels take one row at a time. The engine compiles a short call once, and a long one twice: while it runs, and for the next. */
export function eachRow(kernel: (row: number) => void): void {
  for (let row = 0; row < ROWS; row++) kernel(row);
}

export function byBox(valueOf: (box: number, row: number) => number): Field {
  const field = newField();
  for (let box = 0; box < BOXES; box++) field[box] = valueOf(box, ROW_OF[box]);
  return field;
}

export const LATITUDE = byRow((row) => -90 + ((row + 0.5) * 180) / ROWS);
export const SIN_LAT = byRow((row) => sin(LATITUDE[row] * RADIANS));
export const COS_LAT = byRow((row) => cos(LATITUDE[row] * RADIANS));
/** Fades out whatever depends on a compass direction, which would otherwise draw spokes round the poles. */
export const AWAY_FROM_POLE = byRow((row) => Math.min(1, 9 * COS_LAT[row] * COS_LAT[row]));
/** The length of each row's northern edge over that of the equator. */
export const NORTH_EDGE = byRow((row) => (row === ROWS - 1 ? 0 : cos(LATITUDE[row] * RADIANS + STEP / 2)));

const indexBoxes = (indexOf: (box: number) => number): Int32Array => new Int32Array(BOXES).map((_, box) => indexOf(box));
const acrossPole = (box: number): number => box - (box % COLUMNS) + ((box + COLUMNS / 2) % COLUMNS);
export const ROW_OF = indexBoxes((box) => Math.floor(box / COLUMNS));
export const EAST_OF = indexBoxes((box) => (box % COLUMNS === COLUMNS - 1 ? box - COLUMNS + 1 : box + 1));
export const WEST_OF = indexBoxes((box) => (box % COLUMNS === 0 ? box + COLUMNS - 1 : box - 1));
export const NORTH_OF = indexBoxes((box) => (box + COLUMNS < BOXES ? box + COLUMNS : acrossPole(box)));
export const SOUTH_OF = indexBoxes((box) => (box >= COLUMNS ? box - COLUMNS : acrossPole(box)));

/** A Gaussian that is 1 at no distance. */
export const bell = (distance: number, width: number): number => exp((-distance * distance) / (width * width));
/** A soft step from 0 to 1. */
export const softStep = (value: number): number => 0.5 + (0.5 * value) / Math.sqrt(1 + value * value);
/** A soft max(value, 0). */
export const ramp = (value: number, softness: number): number => 0.5 * (value + Math.sqrt(value * value + softness * softness));

export const eastSlope = (field: Field, box: number): number =>
  (field[EAST_OF[box]] - field[WEST_OF[box]]) / (2 * STEP * COS_LAT[ROW_OF[box]]);
export const northSlope = (field: Field, box: number): number => (field[NORTH_OF[box]] - field[SOUTH_OF[box]]) / (2 * STEP);
export const rowSlope = (profile: Profile, row: number): number =>
  (profile[Math.min(row + 1, ROWS - 1)] - profile[Math.max(row - 1, 0)]) / (2 * STEP);

export function divergence({ east, north }: FlowField, box: number): number {
  const row = ROW_OF[box];
  const outNorth = (north[box] + north[NORTH_OF[box]]) * NORTH_EDGE[row];
  const inSouth = row === 0 ? 0 : (north[box] + north[SOUTH_OF[box]]) * NORTH_EDGE[row - 1];
  return eastSlope(east, box) + (outNorth - inSouth) / (2 * STEP * COS_LAT[row]);
}

export function zonalMean(field: Field): Profile {
  const means = new Float64Array(ROWS);
  for (let row = 0; row < ROWS; row++) {
    let total = 0;
    for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) total += field[box];
    means[row] = total / COLUMNS;
  }
  return means;
}

export const planetMean = (field: Field): number =>
  zonalMean(field).reduce((total, mean, row) => total + (mean * COS_LAT[row] * STEP) / 2, 0);

/** Adds a profile to every column of a field, in place. */
export function addRows(field: Field, profile: Profile, weight = 1): Field {
  for (let row = 0; row < ROWS; row++) {
    const added = weight * profile[row];
    for (let box = row * COLUMNS; box < (row + 1) * COLUMNS; box++) field[box] += added;
  }
  return field;
}

function addScaled(total: Float64Array, values: Float64Array, weight: number): void {
  for (let at = 0; at < total.length; at++) total[at] += weight * values[at];
}

function weightedSum(terms: Float64Array[], weights: number[]): Float64Array {
  const total = new Float64Array(terms[0].length);
  for (let term = 0; term < terms.length; term++) addScaled(total, terms[term], weights[term]);
  return total;
}

export const yearlyMean = (months: Float64Array[]): Float64Array => weightedSum(months, new Array<number>(12).fill(1 / 12));

/** Twelve months seen through a fading memory: the periodic solution of memory·dy/dt = x − y, so nothing spins up. */
export function remembered(months: Float64Array[], memoryMonths: number): Float64Array[] {
  const kept = exp(-1 / memoryMonths);
  const weights = MONTHS.map((month) => ((1 - kept) * exp(-((12 - month) % 12) / memoryMonths)) / (1 - exp(-12 / memoryMonths)));
  const result = [weightedSum(months, weights)];
  for (let month = 1; month < 12; month++) result.push(weightedSum([result[month - 1], months[month]], [kept, 1 - kept]));
  return result;
}
