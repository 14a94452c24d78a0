// The layers of biomes and of what lives in them.
import { interpolateBuPu, interpolateOrRd, interpolateYlGn, interpolateYlOrBr } from "d3-scale-chromatic";
import { BIOME_SLOTS, type CellDescription, describeLiving } from "../../index.js";
import { stopsOf } from "./colours.js";
import { type MapLayer, onLand } from "./layer.js";

export const BIOMES: MapLayer = {
  key: "biomes",
  name: "Biomes",
  group: "Life",
  about: "The biome that weighs most in each place's blend.",
  coversSea: true,
  legend: ({ tables }) => ({
    kind: "classes",
    classes: tables.biomes.map(({ name, colours }) => ({ name, colour: colours.map })),
  }),
  reader: (planet) => (cell) => planet.components.Biome.biomes[BIOME_SLOTS * cell],
};

function abundanceLayer(
  key: keyof CellDescription["living"],
  name: string,
  about: string,
  scheme: (share: number) => string,
): MapLayer {
  return {
    key,
    name,
    group: "Life",
    about,
    coversSea: false,
    isLive: true,
    legend: () => ({
      kind: "ramp",
      units: "% of the richest land",
      ticks: [0, 25, 50, 75, 100],
      colours: stopsOf(scheme, 0.04, 0.92),
    }),
    reader: (planet) => onLand(planet, (cell) => 100 * describeLiving(planet.state, cell)[key]),
  };
}

export const FLORA = abundanceLayer("flora", "Flora", "How much plant life there is now.", interpolateYlGn);
export const FAUNA = abundanceLayer("fauna", "Fauna", "How much animal life there is now.", interpolateYlOrBr);
export const FUNGA = abundanceLayer("funga", "Funga", "How much fungal life there is now.", interpolateBuPu);
export const HERBIVORES = abundanceLayer("herbivores", "Herbivores", "How many plant-eaters there are now.", interpolateYlOrBr);
export const CARNIVORES = abundanceLayer("carnivores", "Carnivores", "How many hunters there are now.", interpolateOrRd);

export const RANGE: MapLayer = {
  key: "range",
  name: "Range",
  group: "Life",
  about: "Where a taxon, or a whole family, order or class, lives now.",
  coversSea: false,
  isLive: true,
  legend: () => ({ kind: "classes", classes: [{ name: "Lives here", colour: "#d9482c" }] }),
  reader(planet, { taxon = "" }) {
    const values = new Float32Array(planet.cellCount + 1).fill(NaN);
    for (const cell of planet.rangeOf(taxon).cells) values[cell] = 0;
    return (cell) => values[cell];
  },
};
