// The layers of what the land offers people, and what they have made of it.
import { interpolateBuPu, interpolateOranges, interpolateYlGn, interpolateYlOrBr, interpolateYlOrRd } from "d3-scale-chromatic";
import { stopsOf } from "./colours.js";
import { type MapLayer, onLand } from "./layer.js";

type Column = "settlementPressure" | "agriculture" | "farmland" | "tradeValue" | "travelDifficulty";

function shareLayer(
  column: Column,
  words: Pick<MapLayer, "key" | "name" | "about">,
  units: string,
  scheme: (share: number) => string,
): MapLayer {
  return {
    ...words,
    group: "People",
    coversSea: false,
    legend: () => ({ kind: "ramp", units, ticks: [0, 25, 50, 75, 100], colours: stopsOf(scheme, 0.02, 0.9) }),
    reader: (planet) => onLand(planet, (cell) => planet.components.Life[column][cell] / 2.55),
  };
}

export const PEOPLE = shareLayer(
  "settlementPressure",
  { key: "people", name: "People", about: "How strongly the land draws people to settle." },
  "% of the greatest pressure",
  interpolateYlOrRd,
);
export const AGRICULTURE = shareLayer(
  "agriculture",
  { key: "agriculture", name: "Agriculture", about: "How well crops would grow." },
  "% of the best harvest",
  interpolateYlGn,
);
export const FARMLAND = shareLayer(
  "farmland",
  { key: "farmland", name: "Farmland", about: "How much of the land people keep in fields and pastures." },
  "% of the land",
  interpolateYlOrBr,
);
export const TRADE = shareLayer(
  "tradeValue",
  { key: "trade", name: "Trade", about: "What harbours, rivers, ores and crossroads offer a merchant." },
  "% of the richest market",
  interpolateBuPu,
);
export const TRAVEL = shareLayer(
  "travelDifficulty",
  { key: "travel", name: "Travel", about: "How hard the land is to cross with no road." },
  "% of the hardest going",
  interpolateOranges,
);
