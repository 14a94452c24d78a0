// The sun and the weather at any place and moment, and a map of the clouds.
import { OCEAN } from "../components/water.js";
import { type Air, airAt, cloudOf, intensityOf, rainMmPerHour, wetShareOf } from "../ecology/weather/air.js";
import { frontsOf, rankOf, unrestAt } from "../ecology/weather/fronts.js";
import { anomalyNow, betweenMonths, type Locality, monthsAtDay } from "../ecology/weather/locality.js";
import { findNodes, rainFactorOf, spellsOf, wetness } from "../ecology/weather/spells.js";
import { type Sun, sunAt } from "../ecology/weather/sun-position.js";
import { type Surface, surfaceAt } from "../ecology/weather/surface.js";
import { checkRange, EcosphereError, shown } from "../errors.js";
import { aim, createProbe, findCells, monthsAt } from "../ground/probe.js";
import { MINUTES_A_DAY, MINUTES_A_YEAR } from "../math/calendar.js";
import { wrap } from "../math/scalar.js";
import { cellNear, createTriangle } from "../sphere/locate.js";
import { type Place, pointOf } from "../sphere/place.js";
import { derived, type PlanetState } from "../state.js";
import { TIME_LIMITS } from "./time.js";

/** The weather at a place and a moment. */
export interface Weather extends Air, Surface {}

/** Which map of the clouds to make. */
export interface CloudRequest {
  /** From 1 to 4,096 pixels each. */
  width: number;
  height: number;
  /** The moment, if not now. */
  minutes?: number;
  /** The first row to fill and one past the last, to spread the work over frames. */
  rows?: [first: number, end: number];
}

/** A planet's calls about its sky. Each is a pure function of place and time, so `minutes` may be past, future or a fraction. */
export interface WeatherApi {
  /** Where the sun stands, how long the day is and what the local hour is. */
  sunAt(place: Place, minutes?: number): Sun;
  /** The air, and what past weather has left on the ground. It is cheap enough for every frame. */
  weatherAt(place: Place, minutes?: number): Weather;
  /**
   * Two bytes a pixel, cloud and then how hard it rains or snows, from north to south and from longitude −180 to 180.
   * Pass an earlier result as `into` to fill it again.
   */
  cloudMap(request: CloudRequest, into?: Uint8Array): Uint8Array;
}

const MOST_PIXELS_A_SIDE = 4096;

export function localityAt(state: PlanetState, place: Place): Locality {
  const { Climate, Terrain } = state.components;
  const [point, probe, nodes] = [pointOf(place), derived(state, createProbe), createTriangle()];
  aim(probe.point, ...point, 0);
  findCells(probe);
  findNodes(spellsOf(state), ...point, nodes);
  const [temperatureC, precipitationMm] = [
    monthsAt(probe, Climate.temperatureDeciC),
    monthsAt(probe, Climate.precipitationDeciMm),
  ];
  const { cells } = probe.triangle;
  return {
    lat: place.lat,
    lon: wrap(place.lon + 180, 360) - 180,
    temperatureC,
    precipitationMm,
    yearlyRainMm: precipitationMm.reduce((sum, mm) => sum + mm),
    seasonsC: Math.max(...temperatureC) - Math.min(...temperatureC),
    landShare: probe.lifeWeights.reduce((sum, weight, corner) => sum + (Terrain.water[cells[corner]] === OCEAN ? 0 : weight), 0),
    nodes,
  };
}

function paintClouds(
  state: PlanetState,
  { width, height }: CloudRequest,
  minutes: number,
  row: number,
  pixels: Uint8Array,
): void {
  const { precipitationDeciMm, yearlyRainMm } = state.components.Climate;
  const [spells, fronts, nodes] = [spellsOf(state), frontsOf(state), createTriangle()];
  const days = minutes / MINUTES_A_DAY;
  const months = monthsAtDay(days);
  const lat = 90 - (180 * (row + 0.5)) / height;
  for (let column = 0; column < width; column++) {
    const lon = (360 * (column + 0.5)) / width - 180;
    const [x, y, z] = pointOf({ lat, lon });
    const cell = cellNear(state.grid.locator, x, y, z);
    findNodes(spells, x, y, z, nodes);
    const factor = rainFactorOf(anomalyNow(spells, nodes, wetness, months), yearlyRainMm[cell]);
    const monthMm = (factor * betweenMonths(months, (month) => precipitationDeciMm[12 * cell + wrap(month, 12)])) / 10;
    const [rank, wetShare] = [rankOf(unrestAt(fronts, lat, lon, days)), wetShareOf(monthMm)];
    pixels[2 * (row * width + column)] = 255 * cloudOf(rank, wetShare);
    pixels[2 * (row * width + column) + 1] = 255 * intensityOf(rainMmPerHour(rank, wetShare, monthMm, Math.floor(months)));
  }
}

function checkWhole(name: string, value: unknown, low: number, high: number): number {
  if (Number.isInteger(checkRange(name, value, low, high))) return value as number;
  throw new EcosphereError("invalid-argument", `${name} must be a whole number, not ${shown(value)}.`);
}

export function weatherApi(state: PlanetState): WeatherApi {
  const momentOf = (minutes = state.minutes): number => checkRange("minutes", minutes, 0, TIME_LIMITS.ageYears * MINUTES_A_YEAR);
  return {
    sunAt(place, minutes) {
      pointOf(place);
      return sunAt(place, momentOf(minutes), state.settings.axialTiltDeg);
    },
    weatherAt(place, minutes) {
      const [locality, moment] = [localityAt(state, place), momentOf(minutes)];
      return Object.assign(airAt(state, locality, moment), surfaceAt(state, locality, moment));
    },
    cloudMap(request, into) {
      const width = checkWhole("width", request?.width, 1, MOST_PIXELS_A_SIDE);
      const height = checkWhole("height", request.height, 1, MOST_PIXELS_A_SIDE);
      const first = checkWhole("The first row", request.rows?.[0] ?? 0, 0, height);
      const end = checkWhole("The end of the rows", request.rows?.[1] ?? height, first, height);
      const [moment, pixels] = [momentOf(request.minutes), into ?? new Uint8Array(2 * width * height)];
      if (pixels.length !== 2 * width * height) {
        throw new EcosphereError("invalid-argument", `into must hold ${2 * width * height} bytes, not ${shown(pixels.length)}.`);
      }
      for (let row = first; row < end; row++) paintClouds(state, request, moment, row, pixels);
      return pixels;
    },
  };
}
