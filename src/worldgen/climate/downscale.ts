// From the coarse grid to one place: lapse rate, mild coasts, windward rain and lee shadow.
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { exp } from "../../math/portable.js";
import { square, squash } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { AWAY_FROM_POLE, BOXES, COLUMNS, eachRow, MONTHS, ROWS } from "./boxes.js";
import type { Atmosphere, Constants } from "./model.js";
import { findCrestKm, HEIGHT, type Pixels, WIDTH } from "./pixels.js";
import type { Survey } from "./survey.js";

/** A wind slower than this shifts about too much to favour one slope. */
const GUST_MS = 6;
/** A frozen sea makes its coast no colder than this. */
const COLDEST_COAST_C = -15;
const USUAL_CLOUD = 0.4;
/** A place counts as lying in a lee when relief leaves it less than this share of its rain. */
const LEE_BELOW = 0.95;

// A box's record holds twelve months of each quantity side by side, so that a place reads only four short runs of memory.
// The sea needs what comes before `GROUND_C`, and land what comes after `AIR_C`. The last is one value for the year.
const AIR_C = 0;
const ROOT_RAIN = 12;
const GROUND_C = 24;
const SEA_C = 36;
const STEER_EAST = 48;
const STEER_NORTH = 60;
const STORMS = 72;
const LEE_LIFT = 84;
const RECORD = 85;

function packHeat(records: Float32Array, atmosphere: Atmosphere, month: number, row: number): void {
  const { groundShare, snowGroundShare, cloudChill } = atmosphere.setting.fit;
  const airC = atmosphere.airC[month];
  const landC = atmosphere.landC[month];
  const seaC = atmosphere.seaC[month];
  const snow = atmosphere.snow[month];
  const cloud = atmosphere.cloud[month];
  for (let box = row * COLUMNS, end = box + COLUMNS, at = box * RECORD + month; box < end; box++, at += RECORD) {
    const boxC = (records[at + AIR_C] = airC[box]);
    const nearGroundC =
      (groundShare + snowGroundShare * snow[box]) * (landC[box] - boxC) - cloudChill * (cloud[box] - USUAL_CLOUD);
    records[at + GROUND_C] = boxC + nearGroundC;
    records[at + SEA_C] = Math.max(seaC[box], COLDEST_COAST_C);
  }
}

function packRain(records: Float32Array, atmosphere: Atmosphere, month: number, row: number): void {
  const { fit, forcing, lee } = atmosphere.setting;
  const { east, north } = atmosphere.surfaceWindMs[month];
  const rain = atmosphere.rain[month];
  const shear = atmosphere.wind[month].shear[row];
  const aloftMs = fit.steeringShear * shear;
  const storms = AWAY_FROM_POLE[row] * Math.max(shear, 0);
  const days = (DAYS_A_YEAR / 12) * forcing.wetness;
  for (let box = row * COLUMNS, end = box + COLUMNS, at = box * RECORD + month; box < end; box++, at += RECORD) {
    const eastMs = east[box] + aloftMs;
    const northMs = north[box];
    const steadiness = AWAY_FROM_POLE[row] / Math.sqrt(eastMs * eastMs + northMs * northMs + GUST_MS * GUST_MS);
    records[at + ROOT_RAIN] = Math.sqrt(days * rain[box]);
    records[at + STEER_EAST] = steadiness * eastMs;
    records[at + STEER_NORTH] = steadiness * northMs;
    records[at + STORMS] = storms;
    records[box * RECORD + LEE_LIFT] += Math.min(lee.steady[box] + shear * lee.perShear[box], 0) / 12;
  }
}

/** Beyond the last row, the next one lies across the pole. */
function recordAt(column: number, row: number): number {
  if (row >= 0 && row < ROWS) return (row * COLUMNS + (column % COLUMNS)) * RECORD;
  return ((row < 0 ? 0 : ROWS - 1) * COLUMNS + ((column + (COLUMNS >> 1)) % COLUMNS)) * RECORD;
}

/** Like exp near 0, and gentler far from it. */
const gain = (value: number): number => value + Math.sqrt(1 + value * value);

/** Works out one place at a time, and holds the answer until the next. */
export class Downscaler {
  readonly temperatureC = new Float64Array(12);
  readonly precipitationMm = new Float64Array(12);
  /** On land, an estimate of the year's rain over what open, level ground would get. */
  reliefRain = 1;
  /** The way that the year's rain comes over the land, of no set length. */
  private rainEast = 0;
  private rainNorth = 0;
  private readonly local = new Float64Array(RECORD);
  /** For winds from the west, east, south and north: the extra rain from climbing, and from coming off the sea. */
  private readonly climb = new Float64Array(4);
  private readonly onshore = new Float64Array(4);
  /** The four pixels around the place, and their weights. */
  private readonly pixels = new Int32Array(4);
  private readonly weights = new Float64Array(4);
  private readonly records: Float32Array;
  private readonly survey: Survey;
  private readonly fit: Constants;

  private constructor(records: Float32Array, survey: Survey, fit: Constants) {
    this.records = records;
    this.survey = survey;
    this.fit = fit;
  }

  static *of(atmosphere: Atmosphere): Steps<Downscaler> {
    const records = new Float32Array(BOXES * RECORD);
    for (const month of MONTHS) {
      eachRow((row) => packHeat(records, atmosphere, month, row));
      eachRow((row) => packRain(records, atmosphere, month, row));
      yield;
    }
    return new Downscaler(records, atmosphere.setting.survey, atmosphere.setting.fit);
  }

  atSea(lat: number, lon: number): void {
    this.blendBoxes(lat, lon, AIR_C, GROUND_C);
    for (let month = 0; month < 12; month++) {
      this.temperatureC[month] = this.local[AIR_C + month];
      this.precipitationMm[month] = square(this.local[ROOT_RAIN + month]);
    }
  }

  onLand(lat: number, lon: number, heightKm: number): void {
    const {
      fit,
      survey: { upwind },
    } = this;
    this.blendBoxes(lat, lon, ROOT_RAIN, RECORD);
    this.findPixels(lat, lon);
    let prominenceKm = 0;
    let seaAround = 0;
    for (let side = 0; side < 4; side++) {
      const riseKm = heightKm - this.read(upwind.heightKm[side]);
      const sea = this.read(upwind.sea[side]);
      this.climb[side] = fit.windwardRain * riseKm;
      this.onshore[side] = fit.onshoreRain * sea;
      prominenceKm += riseKm / 4;
      seaAround += sea / 4;
    }
    this.warm(heightKm, prominenceKm, seaAround);
    this.water(fit.marineLee * this.read(upwind.marine) * squash(3 * Math.max(this.read(upwind.crestKm) - heightKm, 0)));
  }

  /** The height of the range whose lee the last place on land lies in, or 0. */
  crestKm(lat: number, lon: number, heightKm: number): number {
    return this.reliefRain < LEE_BELOW ? findCrestKm(this.survey.map, lat, lon, heightKm, this.rainEast, this.rainNorth) : 0;
  }

  private blendBoxes(lat: number, lon: number, first: number, end: number): void {
    const { records, local } = this;
    const x = ((lon + 180) * COLUMNS) / 360 + COLUMNS - 0.5;
    const y = ((lat + 90) * ROWS) / 180 - 0.5;
    const column = x | 0;
    const row = ((y + 1) | 0) - 1;
    const southWest = recordAt(column, row);
    const southEast = recordAt(column + 1, row);
    const northWest = recordAt(column, row + 1);
    const northEast = recordAt(column + 1, row + 1);
    const right = x - column;
    const up = y - row;
    for (let at = first; at < end; at++) {
      const lower = (1 - right) * records[southWest + at] + right * records[southEast + at];
      const upper = (1 - right) * records[northWest + at] + right * records[northEast + at];
      local[at] = lower + up * (upper - lower);
    }
  }

  private findPixels(lat: number, lon: number): void {
    const x = lon + 179.5 + WIDTH;
    const y = Math.min(Math.max(lat + 89.5, 0), HEIGHT - 1.001);
    for (let corner = 0; corner < 4; corner++) {
      const column = (x | 0) + (corner & 1);
      const row = (y | 0) + (corner >> 1);
      this.pixels[corner] = row * WIDTH + (column % WIDTH);
      this.weights[corner] = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
    }
  }

  private read(map: Pixels): number {
    const { pixels, weights } = this;
    return weights[0] * map[pixels[0]] + weights[1] * map[pixels[1]] + weights[2] * map[pixels[2]] + weights[3] * map[pixels[3]];
  }

  /** A plateau warms its own air, so it is milder than a peak of the same height. Cold air is layered, and cools little upwards. */
  private warm(heightKm: number, prominenceKm: number, seaAround: number): void {
    const { fit, local } = this;
    for (let month = 0; month < 12; month++) {
      const groundC = local[GROUND_C + month];
      const coastC = fit.coastMildness * seaAround * (local[SEA_C + month] - groundC);
      const lapse = Math.max(fit.lapseRate + fit.lapseWarming * (groundC - 15), 0);
      this.temperatureC[month] = groundC + coastC - lapse * heightKm - fit.peakLapse * prominenceKm;
    }
  }

  /** Each month's wind weighs the four sides. `lee` is the rain lost for each unit of storminess. */
  private water(lee: number): void {
    const { local, climb, onshore } = this;
    let levelMm = 1e-9;
    let totalMm = 1e-9;
    let rainEast = 0;
    let rainNorth = 0;
    for (let month = 0; month < 12; month++) {
      const east = local[STEER_EAST + month];
      const north = local[STEER_NORTH + month];
      const zonalSide = east > 0 ? 0 : 1;
      const otherSide = north > 0 ? 2 : 3;
      const offSea = Math.abs(east) * onshore[zonalSide] + Math.abs(north) * onshore[otherSide];
      const wetter =
        offSea + Math.abs(east) * climb[zonalSide] + Math.abs(north) * climb[otherSide] - lee * local[STORMS + month];
      const boxMm = square(local[ROOT_RAIN + month]);
      this.precipitationMm[month] = boxMm * gain(wetter);
      this.temperatureC[month] -= this.fit.wetSlopeChill * squash(wetter);
      totalMm += this.precipitationMm[month];
      levelMm += boxMm * gain(offSea);
      rainEast += boxMm * (east + local[STORMS + month]);
      rainNorth += boxMm * north;
    }
    this.reliefRain = (exp(local[LEE_LIFT]) * totalMm) / levelMm;
    this.rainEast = rainEast;
    this.rainNorth = rainNorth;
  }
}
