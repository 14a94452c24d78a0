// The layers of rock, water and soil.
import { interpolateBlues } from "d3-scale-chromatic";
import { type Planet, SOILS } from "../../index.js";
import { stopsOf } from "./colours.js";
import { type MapLayer, onLand } from "./layer.js";

/** Paul Tol's muted and light schemes, which stay apart under colour blindness. */
// prettier-ignore
const PLATE_COLOURS = [
  "#88ccee", "#cc6677", "#ddcc77", "#44aa99", "#aa4499", "#ee8866", "#999933", "#77aadd", "#ffaabb", "#117733",
  "#882255", "#99ddff", "#bbcc33", "#332288", "#eedd88", "#dddddd",
];

const SOIL_LOOKS: Record<(typeof SOILS)[number], [name: string, colour: string]> = {
  none: ["Under ice", "#f2f6fa"],
  stony: ["Thin and stony", "#9a9aa2"],
  frozen: ["Frozen", "#b8dcf0"],
  peat: ["Peat", "#40305c"],
  gley: ["Waterlogged gley", "#4477aa"],
  saline: ["Saline", "#ffd0dc"],
  desert: ["Desert", "#f3dfa2"],
  alluvial: ["Alluvial", "#44bb99"],
  volcanic: ["Volcanic", "#aa4499"],
  podzol: ["Podzol", "#8fa6c8"],
  "black-earth": ["Black earth", "#2e2a28"],
  "brown-earth": ["Brown earth", "#94703c"],
  "red-earth": ["Red earth", "#ee9a5c"],
  laterite: ["Laterite", "#a8342a"],
};

export const RELIEF: MapLayer = {
  key: "relief",
  name: "Relief",
  group: "Land",
  about: "The height of the land and the depth of the sea.",
  coversSea: true,
  legend: () => ({
    kind: "ramp",
    units: "m",
    ticks: [-8000, -4000, -200, 0, 500, 2000, 5000],
    // prettier-ignore
    colours: [
      "#0c1c48", "#112a5c", "#173870", "#1c4684", "#225498", "#3068a8", "#407cb8", "#5292c6", "#66a8d4", "#7cbade", "#94cce6", "#b0dcec",
      "#58905c", "#6c9e60", "#88ae68", "#a8bc74", "#c8c884", "#d4c07c", "#d0ac6c", "#c0905c", "#a87450", "#a88068", "#c0a898", "#e0d4cc",
      "#fcfaf8",
    ],
  }),
  reader: (planet) => (cell) => planet.components.Terrain.elevationM[cell],
};

const plateCount = ({ components }: Planet): number =>
  1 + components.Terrain.plate.reduce((most, plate) => Math.max(most, plate));

export const PLATES: MapLayer = {
  key: "plates",
  name: "Plates",
  group: "Land",
  about: "The plates of the crust, where their drift has left them.",
  coversSea: true,
  legend: (planet) => ({
    kind: "classes",
    classes: Array.from({ length: plateCount(planet) }, (_, plate) => ({
      name: `Plate ${plate + 1}`,
      colour: PLATE_COLOURS[plate % PLATE_COLOURS.length],
    })),
  }),
  reader: (planet) => (cell) => planet.components.Terrain.plate[cell],
};

export const RIVERS: MapLayer = {
  key: "rivers",
  name: "Rivers",
  group: "Land",
  about: "How much water flows out of each place, on average.",
  coversSea: false,
  legend: () => ({ kind: "ramp", units: "m³/s", ticks: [0, 100, 1000, 10_000, 100_000], colours: stopsOf(interpolateBlues) }),
  reader: (planet) => onLand(planet, (cell) => planet.components.Terrain.dischargeM3s[cell]),
};

export const SOIL: MapLayer = {
  key: "soil",
  name: "Soil",
  group: "Land",
  about: "What climate, rock and water have made of the ground.",
  coversSea: false,
  legend: () => ({ kind: "classes", classes: SOILS.map((soil) => ({ name: SOIL_LOOKS[soil][0], colour: SOIL_LOOKS[soil][1] })) }),
  reader: (planet) => onLand(planet, (cell) => planet.components.Biome.soil[cell]),
};
