// Tables of cells and of organisms, as CSV that a spreadsheet opens without running or rewriting a name.
import { stringify } from "csv-stringify/browser/esm/sync";
import { type CellDescription, MONTH_NAMES, type Planet } from "../../index.js";

type Value = string | number;

const CELLS_A_CHUNK = 512;
const MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3));
/** What a spreadsheet would take for a formula, a number, a date, a truth or an error. */
const NOT_TEXT = new RegExp(
  `^[\\t\\r]|^\\s*([=+\\-@#＝＋－＠]|[$€£(.,]*\\d|(true|false)\\s*$|(${MONTH_NAMES.join("|")}|${MONTHS.join("|")}|sept)[\\s./-]*\\d)`,
  "i",
);

const asText = (text: string): string => (NOT_TEXT.test(text) ? `'${text}` : text);
const to = (digits: number, value: number): number => +value.toFixed(digits);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function cellRecord(cell: number, about: CellDescription): Record<string, Value> {
  const { temperatureC, precipitationMm, geology, soil, living, human, biomes } = about;
  return {
    cell,
    lat: to(4, about.lat),
    lon: to(4, about.lon),
    areaKm2: to(1, about.areaKm2),
    elevationM: about.elevationM,
    water: about.water,
    surfaceM: about.surfaceM,
    downstream: about.downstream,
    dischargeM3s: to(1, about.dischargeM3s),
    plate: geology.plate,
    rock: geology.rock,
    meanC: to(1, sum(temperatureC) / 12),
    coldestC: Math.min(...temperatureC),
    warmestC: Math.max(...temperatureC),
    rainMm: to(0, sum(precipitationMm)),
    koppen: about.koppen,
    soil: soil.type,
    fertility: to(3, soil.fertility),
    biome: biomes[0]?.biome ?? "",
    biomeWeight: to(3, biomes[0]?.weight ?? 0),
    flora: to(3, living.flora),
    fauna: to(3, living.fauna),
    funga: to(3, living.funga),
    herbivores: to(3, living.herbivores),
    carnivores: to(3, living.carnivores),
    farmland: to(3, human.farmland),
    road: human.road,
    settlement: human.settlement?.name ?? "",
  };
}

const ORGANISM_FIELDS = ["kind", "key", "plain", "class", "order", "family", "size", "role", "rarity", "count"] as const;

function organismRows(planet: Planet, cell: number): Value[][] {
  const place = [cell, to(4, planet.grid.lat[cell]), to(4, planet.grid.lon[cell])];
  return planet
    .organismsIn(cell)
    .map((organism) => [
      ...place,
      ...ORGANISM_FIELDS.map((field) => organism[field]),
      to(3, organism.abundance),
      organism.population === undefined ? "" : Math.round(organism.population),
    ]);
}

/** Chunks of UTF-8, made as they are asked for. The byte-order mark is how Excel knows the encoding. */
export function* csvOf(planet: Planet, subject: "cells" | "organisms", cells: number[]): Iterable<Uint8Array> {
  const encoder = new TextEncoder();
  const lines = (rows: Value[][]): string =>
    stringify(rows, { record_delimiter: "windows", quoted_match: /[\r\n;]/, cast: { string: asText } });
  const isOfCells = subject === "cells";
  const header = isOfCells
    ? Object.keys(cellRecord(1, planet.describe(1)))
    : ["cell", "lat", "lon", ...ORGANISM_FIELDS, "abundance", "population"];
  const rowsOf = (cell: number): Value[][] =>
    isOfCells ? [Object.values(cellRecord(cell, planet.describe(cell)))] : organismRows(planet, cell);
  yield encoder.encode(`\ufeff${lines([header])}`);
  for (let first = 0; first < cells.length; first += CELLS_A_CHUNK) {
    yield encoder.encode(lines(cells.slice(first, first + CELLS_A_CHUNK).flatMap(rowsOf)));
  }
}
