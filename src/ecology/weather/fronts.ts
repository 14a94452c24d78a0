// Highs and lows: two sheets of noise that drift with each latitude's prevailing wind, one forming as the other fades.
import { AIR_BOXES, AIR_COLUMNS, AIR_ROWS } from "../../components/climate.js";
import { chance, fold, saltOf } from "../../math/hash.js";
import { cos, exp, RADIANS, sin } from "../../math/portable.js";
import type { NoiseFunction3D } from "../../math/random.js";
import { clamp, mix } from "../../math/scalar.js";
import { RADIUS_M } from "../../sphere/place.js";
import { derived, type PlanetState } from "../../state.js";
import { spellsOf } from "./spells.js";

const FRONTS = {
  lifeDays: 8,
  /** Systems move this much faster than the wind at the ground. */
  steering: 1.6,
  /** Waves a radian, for systems and for the bands of cloud within them, and the weights that give a variance of 1. */
  broad: { frequency: 3.2, weight: 2.08 },
  fine: { frequency: 10, weight: 1.1 },
} as const;

export interface Fronts {
  readonly noise: NoiseFunction3D;
  readonly salt: number;
  /** Radians a day towards the east, for each row of the atmosphere. */
  readonly drift: Float64Array;
}

function driftOfRow(windEastCms: Int16Array, row: number): number {
  let sum = 0;
  for (let month = 0; month < 12; month++) {
    for (let column = 0; column < AIR_COLUMNS; column++) sum += windEastCms[month * AIR_BOXES + row * AIR_COLUMNS + column];
  }
  const circleM = RADIUS_M * Math.max(0.4, cos((((row + 0.5) * 180) / AIR_ROWS - 90) * RADIANS));
  return (FRONTS.steering * 864 * sum) / (12 * AIR_COLUMNS * circleM);
}

function createFronts(state: PlanetState): Fronts {
  const rows = new Float64Array(AIR_ROWS).map((_, row) => driftOfRow(state.stores.atmosphere.windEastCms, row));
  const drift = rows.map((own, row) => (rows[Math.max(0, row - 1)] + own + rows[Math.min(AIR_ROWS - 1, row + 1)]) / 3);
  return { noise: spellsOf(state).noise, salt: saltOf(state.settings.seed, "fronts"), drift };
}

export const frontsOf = (state: PlanetState): Fronts => derived(state, createFronts);

function driftAt({ drift }: Fronts, lat: number): number {
  const position = clamp(((lat + 90) * AIR_ROWS) / 180 - 0.5, 0, AIR_ROWS - 1);
  const row = Math.min(position | 0, AIR_ROWS - 2);
  return mix(drift[row], drift[row + 1], position - row);
}

function sheetAt({ noise }: Fronts, salt: number, x: number, y: number, z: number, detail: number): number {
  const { broad, fine } = FRONTS;
  const [shiftX, shiftY, shiftZ] = [200 * chance(salt, 0), 200 * chance(salt, 1), 200 * chance(salt, 2)];
  const system = broad.weight * noise(broad.frequency * x + shiftX, broad.frequency * y + shiftY, broad.frequency * z + shiftZ);
  if (detail === 0) return system;
  return system + fine.weight * noise(fine.frequency * x + shiftY, fine.frequency * y + shiftZ, fine.frequency * z + shiftX);
}

/** How unsettled the air is, in standard deviations: positive in a low. With a `detail` of 0, only the broad systems count. */
export function unrestAt(fronts: Fronts, lat: number, lon: number, days: number, detail: 0 | 1 = 1): number {
  const [z, ring, drift] = [sin(lat * RADIANS), cos(lat * RADIANS), driftAt(fronts, lat)];
  let unrest = 0;
  for (let sheet = 0; sheet < 2; sheet++) {
    const lives = days / FRONTS.lifeDays + sheet / 2;
    const life = Math.floor(lives);
    const source = lon * RADIANS - drift * FRONTS.lifeDays * (lives - life - 0.5);
    const salt = fold(fronts.salt, 2 * life + sheet);
    unrest += sin(Math.PI * (lives - life)) * sheetAt(fronts, salt, ring * cos(source), ring * sin(source), z, detail);
  }
  return unrest;
}

/** The share of the time for which the air is calmer than this. The curve is fitted to the noise. */
export const rankOf = (unrest: number): number => 1 / (1 + exp(-unrest * (1.5 + 0.115 * unrest * unrest)));
