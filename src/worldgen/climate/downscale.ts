// From the coarse grid to one place: lapse rate, mild coasts, windward rain and lee shadow.
import { DAYS_A_YEAR } from "../../math/calendar.js";
import { square, squash } from "../../math/scalar.js";
import { AWAY_FROM_POLE, BOXES, COLUMNS, MONTHS, ROW_OF, ROWS } from "./boxes.js";
import type { Atmosphere, Constants } from "./model.js";
import { pixelOf, type Survey, type View } from "./survey.js";

// A box's record holds twelve months of each quantity side by side, so that a place reads only four short runs of memory.
// The sea needs the first two quantities, and land all but the first.
const AIR = 0;
const ROOT_RAIN = 12;
const LAND_AIR = 24;
const SEA = 36;
const WIND_EAST = 48;
const WIND_NORTH = 60;
const RECORD = 72;

function packMonth(records: Float64Array, atmosphere: Atmosphere, month: number): void {
  const { fit } = atmosphere.setting;
  const [airC, landC, seaC, rain] = [
    atmosphere.airC[month],
    atmosphere.landC[month],
    atmosphere.seaC[month],
    atmosphere.rain[month],
  ];
  const { east, north } = atmosphere.surfaceWindMs[month];
  for (let box = 0; box < BOXES; box++) {
    const at = box * RECORD + month;
    const steadiness = AWAY_FROM_POLE[ROW_OF[box]] / Math.sqrt(square(east[box]) + square(north[box]) + square(fit.gustSpeed));
    records[at + AIR] = airC[box];
    records[at + ROOT_RAIN] = Math.sqrt((DAYS_A_YEAR / 12) * rain[box]);
    records[at + LAND_AIR] = airC[box] + fit.groundShare * (landC[box] - airC[box]);
    records[at + SEA] = Math.max(seaC[box], fit.coldestCoastC);
    records[at + WIND_EAST] = steadiness * east[box];
    records[at + WIND_NORTH] = steadiness * north[box];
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
  /** The year's rain over what level ground would get. */
  reliefRain = 1;
  /** The range whose lee the place lies in, or 0. */
  crestKm = 0;
  private readonly records = new Float64Array(BOXES * RECORD);
  private readonly local = new Float64Array(RECORD);
  private readonly fit: Constants;
  private readonly views: Survey["views"];

  constructor(atmosphere: Atmosphere) {
    this.fit = atmosphere.setting.fit;
    this.views = atmosphere.setting.survey.views;
    for (const month of MONTHS) packMonth(this.records, atmosphere, month);
  }

  atSea(lat: number, lon: number): void {
    this.interpolate(lat, lon, AIR, LAND_AIR);
    for (let month = 0; month < 12; month++) {
      this.temperatureC[month] = this.local[AIR + month];
      this.precipitationMm[month] = square(this.local[ROOT_RAIN + month]);
    }
    this.reliefRain = 1;
    this.crestKm = 0;
  }

  onLand(lat: number, lon: number, heightKm: number): void {
    this.interpolate(lat, lon, ROOT_RAIN, RECORD);
    this.warm(pixelOf(lat, lon), heightKm);
    this.water(pixelOf(lat, lon), heightKm);
  }

  private interpolate(lat: number, lon: number, first: number, end: number): void {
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
    for (let at = first; at < end; at++) {
      const lower = (1 - right) * records[southWest + at] + right * records[southEast + at];
      const upper = (1 - right) * records[northWest + at] + right * records[northEast + at];
      local[at] = lower + (y - row) * (upper - lower);
    }
  }

  private warm(pixel: number, heightKm: number): void {
    const { fit, local, views } = this;
    const maritime =
      (fit.coastMildness * (views.east.sea[pixel] + views.west.sea[pixel] + views.north.sea[pixel] + views.south.sea[pixel])) / 4;
    for (let month = 0; month < 12; month++) {
      const airC = local[LAND_AIR + month];
      const lapse = fit.lapseRate + fit.lapseWarming * (airC - 15);
      this.temperatureC[month] = airC + maritime * (local[SEA + month] - airC) - lapse * heightKm;
    }
  }

  /** How much wetter a wind from one side makes a place: it climbs from lower ground, lies behind a crest, or comes off the sea. */
  private exposure(view: View, pixel: number, heightKm: number, windward: number, lee: number): number {
    const shadow = lee * squash(2 * Math.max(view.crestKm[pixel] - heightKm, 0));
    return windward * (heightKm - view.nearKm[pixel]) - shadow + this.fit.onshoreRain * view.sea[pixel];
  }

  private water(pixel: number, heightKm: number): void {
    const { fit, local, views } = this;
    const fromEast = this.exposure(views.east, pixel, heightKm, fit.windwardRain, fit.leeShadow);
    const fromWest = this.exposure(views.west, pixel, heightKm, fit.westWindwardRain, fit.westLeeShadow);
    const fromNorth = this.exposure(views.north, pixel, heightKm, fit.windwardRain, fit.leeShadow);
    const fromSouth = this.exposure(views.south, pixel, heightKm, fit.windwardRain, fit.leeShadow);
    let levelMm = 1e-9;
    let totalMm = 1e-9;
    let eastward = 0;
    let northward = 0;
    for (let month = 0; month < 12; month++) {
      const east = local[WIND_EAST + month];
      const north = local[WIND_NORTH + month];
      const wetter = (east > 0 ? east * fromWest : -east * fromEast) + (north > 0 ? north * fromSouth : -north * fromNorth);
      const rainMm = square(local[ROOT_RAIN + month]);
      levelMm += rainMm;
      totalMm += this.precipitationMm[month] = rainMm * gain(wetter);
      eastward += rainMm * east;
      northward += rainMm * north;
    }
    const isZonal = Math.abs(eastward) > Math.abs(northward);
    const upwind = isZonal ? (eastward > 0 ? views.west : views.east) : northward > 0 ? views.south : views.north;
    this.crestKm = upwind.crestKm[pixel] > heightKm + 0.3 ? upwind.crestKm[pixel] : 0;
    this.reliefRain = totalMm / levelMm;
  }
}
