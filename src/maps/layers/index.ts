// Every layer, in the order that a menu lists them.
import { CURRENTS, KOPPEN, RAIN, TEMPERATURE, WIND } from "./climate.js";
import { PLATES, RELIEF, RIVERS, SOIL } from "./land.js";
import type { MapLayer } from "./layer.js";
import { BIOMES, CARNIVORES, FAUNA, FLORA, FUNGA, HERBIVORES, RANGE } from "./life.js";
import { AGRICULTURE, FARMLAND, PEOPLE, TRADE, TRAVEL } from "./people.js";

/** Every layer of the map. */
// prettier-ignore
export const MAP_LAYERS: readonly MapLayer[] = [
  RELIEF, PLATES, RIVERS, SOIL,
  TEMPERATURE, RAIN, WIND, CURRENTS, KOPPEN,
  BIOMES, FLORA, FAUNA, FUNGA, HERBIVORES, CARNIVORES, RANGE,
  PEOPLE, AGRICULTURE, FARMLAND, TRADE, TRAVEL,
];
