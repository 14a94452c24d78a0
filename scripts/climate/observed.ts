// Reads a folder of observations of Earth. docs/climate.md lists its files and their sources.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { KOPPEN_CLASSES, type KoppenClass } from "../../src/ecology/koppen.js";
import type { Place } from "../../src/sphere/place.js";

const [WIDTH, HEIGHT] = [720, 360];
const [GLOBAL_WIDTH, GLOBAL_HEIGHT] = [144, 72];
const GAP = -9999;
/** The classes by their numbers in the observed map, from 1. The last is As, which counts as Aw. */
const OBSERVED_CLASSES: KoppenClass[] = [...KOPPEN_CLASSES, "Aw"];

/** A half-degree square of land. Antarctica has a class but no months. */
export interface LandSquare extends Place {
  koppen: KoppenClass;
  months?: { temperatureC: number[]; precipitationMm: number[] };
}

export interface AirSquare extends Place {
  temperatureC: number[];
}

export interface Observations {
  relief: { width: number; height: number; metres: Int16Array };
  land: LandSquare[];
  /** The air over the whole planet, the sea included. */
  air: AirSquare[];
}

const centreOf = (at: number, width: number): Place => ({
  lat: 90 - ((Math.floor(at / width) + 0.5) * 360) / width,
  lon: -180 + (((at % width) + 0.5) * 360) / width,
});

const monthsOf = (maps: Int16Array, at: number, scale: number): number[] =>
  Array.from({ length: 12 }, (_, month) => maps[(month * maps.length) / 12 + at] * scale);

export function readObservations(folder: string): Observations {
  const bytes = (name: string): Uint8Array => new Uint8Array(gunzipSync(readFileSync(join(folder, name))));
  const shorts = (name: string): Int16Array => new Int16Array(bytes(`${name}.i16.gz`).buffer);
  const [metres, classes] = [shorts("elevation-720x360"), bytes("koppen-720x360.u8.gz")];
  const [deciC, rainMm] = [shorts("temperature-12x720x360"), shorts("precipitation-12x720x360")];
  const globalDeciC = shorts("temperature-global-12x144x72");
  const land: LandSquare[] = [];
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    if (classes[at] === 0 || metres[at] <= 0) continue;
    const isMeasured = deciC[at] !== GAP && rainMm[at] !== GAP;
    const months = isMeasured ? { temperatureC: monthsOf(deciC, at, 0.1), precipitationMm: monthsOf(rainMm, at, 1) } : undefined;
    land.push({ ...centreOf(at, WIDTH), koppen: OBSERVED_CLASSES[classes[at] - 1], months });
  }
  const air = Array.from({ length: GLOBAL_WIDTH * GLOBAL_HEIGHT }, (_, at) => ({
    ...centreOf(at, GLOBAL_WIDTH),
    temperatureC: monthsOf(globalDeciC, at, 0.1),
  }));
  return { relief: { width: WIDTH, height: HEIGHT, metres }, land, air };
}

/** A square's area beside one on the equator. */
export const areaOf = ({ lat }: Place): number => Math.cos((lat * Math.PI) / 180);

const bandOf = ({ lon }: Place): number => Math.floor((lon + 180) / 30);

/** What a fit may see: everything, or alternate 30° bands of longitude. */
export const REGIONS = {
  all: (): boolean => true,
  even: (place: Place): boolean => bandOf(place) % 2 === 0,
  odd: (place: Place): boolean => bandOf(place) % 2 === 1,
};
