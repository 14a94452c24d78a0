// The layers of heat, rain, wind and currents, and Köppen's classes.
import { interpolateRdYlBu, interpolateViridis, interpolateYlGnBu } from "d3-scale-chromatic";
import { KOPPEN_CLASSES, type KoppenClass, WATERS } from "../../index.js";
import { stopsOf } from "./colours.js";
import { type MapLayer, onLand } from "./layer.js";

const BRISK = { windMs: 6, currentMs: 0.12 };
const OCEAN = WATERS.indexOf("ocean");
/** Dark in the middle, so that pale streamlines show everywhere. */
const CURRENT_COLOURS = ["#7cc8f4", "#2f7fc0", "#243850", "#b8602c", "#f8b860"];

/** Each group keeps one hue, and its classes differ in lightness. */
const KOPPEN_LOOKS: Record<KoppenClass, [name: string, colour: string]> = {
  Af: ["Rainforest", "#10307c"],
  Am: ["Monsoon", "#2a62b8"],
  Aw: ["Savanna", "#68a4e4"],
  BWh: ["Hot desert", "#d4541c"],
  BWk: ["Cold desert", "#f0a088"],
  BSh: ["Hot steppe", "#eca030"],
  BSk: ["Cold steppe", "#f8d890"],
  Csa: ["Hot Mediterranean", "#f4ec48"],
  Csb: ["Warm Mediterranean", "#c8c030"],
  Csc: ["Cool Mediterranean", "#908c28"],
  Cwa: ["Subtropical, dry winter", "#b0ecc8"],
  Cwb: ["Highland, dry winter", "#6cc49c"],
  Cwc: ["Cool highland", "#3c9470"],
  Cfa: ["Humid subtropical", "#a8d878"],
  Cfb: ["Oceanic", "#48a858"],
  Cfc: ["Subpolar oceanic", "#1c6c38"],
  Dsa: ["Hot continental, dry summer", "#f0a8dc"],
  Dsb: ["Warm continental, dry summer", "#d070b8"],
  Dsc: ["Subarctic, dry summer", "#a04490"],
  Dsd: ["Severe subarctic, dry summer", "#6c2860"],
  Dwa: ["Hot continental, dry winter", "#ccc0f4"],
  Dwb: ["Warm continental, dry winter", "#9c8cdc"],
  Dwc: ["Subarctic, dry winter", "#6c58b0"],
  Dwd: ["Severe subarctic, dry winter", "#402c78"],
  Dfa: ["Hot continental", "#a4ecf0"],
  Dfb: ["Warm continental", "#50bcd0"],
  Dfc: ["Subarctic", "#1c8090"],
  Dfd: ["Severe subarctic", "#0c4854"],
  ET: ["Tundra", "#b4b4b4"],
  EF: ["Ice cap", "#f0f2f4"],
};

/** What one of Köppen's codes means, in a few words. */
export const koppenName = (code: KoppenClass): string => KOPPEN_LOOKS[code][0];

export const TEMPERATURE: MapLayer = {
  key: "temperature",
  name: "Temperature",
  group: "Climate",
  about: "The usual warmth of the air.",
  coversSea: true,
  isMonthly: true,
  legend: () => ({ kind: "ramp", units: "°C", ticks: [-40, -20, 0, 10, 20, 28, 36], colours: stopsOf(interpolateRdYlBu, 1, 0) }),
  reader({ components: { Climate } }, { month }) {
    if (month !== undefined) return (cell) => Climate.temperatureDeciC[12 * cell + month] / 10;
    return (cell) => {
      let total = 0;
      for (let at = 12 * cell; at < 12 * cell + 12; at++) total += Climate.temperatureDeciC[at];
      return total / 120;
    };
  },
};

export const RAIN: MapLayer = {
  key: "rain",
  name: "Rain",
  group: "Climate",
  about: "The usual rain and snow.",
  coversSea: true,
  isMonthly: true,
  legend: (_, { month }) => ({
    kind: "ramp",
    units: month === undefined ? "mm a year" : "mm in the month",
    ticks: month === undefined ? [0, 250, 500, 1000, 2000, 4000] : [0, 20, 50, 100, 200, 400],
    colours: stopsOf(interpolateYlGnBu),
  }),
  reader({ components: { Climate } }, { month }) {
    return (cell) => (month === undefined ? Climate.yearlyRainMm[cell] : Climate.precipitationDeciMm[12 * cell + month] / 10);
  },
};

export const WIND: MapLayer = {
  key: "wind",
  name: "Wind",
  group: "Climate",
  about: "The prevailing wind near the ground.",
  coversSea: true,
  isMonthly: true,
  legend: () => ({ kind: "ramp", units: "m/s", ticks: [0, 2, 4, 6, 8, 10], colours: stopsOf(interpolateViridis, 0.08, 0.85) }),
  reader(planet, { month }) {
    const { lat, lon } = planet.grid;
    const { windEastDeciMs, windNorthDeciMs } = planet.components.Climate;
    if (month !== undefined) return (cell) => planet.windAt({ lat: lat[cell], lon: lon[cell] }, month).speedMs;
    return (cell) => Math.hypot(windEastDeciMs[cell], windNorthDeciMs[cell]) / 10;
  },
  flow(planet, { month }, place) {
    const { eastMs, northMs } = planet.windAt(place, month);
    return { east: eastMs / BRISK.windMs, north: northMs / BRISK.windMs };
  },
};

export const CURRENTS: MapLayer = {
  key: "currents",
  name: "Currents",
  group: "Climate",
  about: "The sea's currents, and how much warmer or colder they make it than others of its latitude.",
  coversSea: true,
  legend: () => ({ kind: "ramp", units: "°C", ticks: [-6, -2, 0, 2, 6], colours: CURRENT_COLOURS }),
  reader({ components: { Climate, Terrain } }) {
    return (cell) => (Terrain.water[cell] === OCEAN ? Climate.currentWarmthDeciC[cell] / 10 : NaN);
  },
  flow(planet, _, place) {
    const current = planet.currentAt(place);
    return current && { east: current.eastMs / BRISK.currentMs, north: current.northMs / BRISK.currentMs };
  },
};

export const KOPPEN: MapLayer = {
  key: "koppen",
  name: "Köppen",
  group: "Climate",
  about: "The climate's class, from its twelve months of heat and rain.",
  coversSea: false,
  legend: () => ({
    kind: "classes",
    classes: KOPPEN_CLASSES.map((code) => ({ name: `${code} ${koppenName(code)}`, colour: KOPPEN_LOOKS[code][1] })),
  }),
  reader: (planet) => onLand(planet, (cell) => planet.components.Climate.koppen[cell]),
};
