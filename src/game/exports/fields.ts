// What the export dialog asks about each subject, and the order that the answers make.
import { MONTH_NAMES, type Place, type Planet } from "ecosphere";
import { type ExportKind, EXPORTS, type ExportSubject, MAP_LAYERS, type MapOptions } from "ecosphere/maps";
import type { Order } from "./order.js";

/** A question. Its first option is its default, and "" stands for leaving it out. */
export interface Field {
  key: string;
  label: string;
  options: [value: string, name: string][];
}

export type Answers = Record<string, string | undefined>;

const SUBJECT_NAMES: Record<ExportSubject | "map", string> = {
  map: "A map with its legend (PNG)",
  heightmap: "Heightmap",
  coasts: "Coasts (GeoJSON)",
  islets: "Islets (GeoJSON)",
  lakes: "Lakes (GeoJSON)",
  rivers: "Rivers (GeoJSON)",
  biomes: "Biomes (GeoJSON)",
  roads: "Roads (GeoJSON)",
  settlements: "Settlements (GeoJSON)",
  tiled: "This ground, for Tiled",
  cells: "Cells (CSV)",
  organisms: "Organisms (CSV)",
};
const FORMAT_NAMES: Record<string, string> = { png: "16-bit PNG", tif: "GeoTIFF", tmj: "JSON (.tmj)", tmx: "XML (.tmx)" };
const PROJECTION_NAMES = { equirectangular: "Equirectangular", "equal-earth": "Equal Earth, with true areas", globe: "Globe" };

const field = (key: string, label: string, options: string[][]): Field => ({ key, label, options: options as Field["options"] });
const spans = (kms: number[]): string[][] =>
  kms.map((km) => [String(km), `${km < 1 ? `${1000 * km} m` : `${km.toLocaleString("en")} km`} around here`]);
const AREA = field("spanKm", "Area", [["", "The whole planet"], ...spans([3000, 500, 50, 5, 1])]);

export const answerTo = ({ key, options }: Field, answers: Answers): string =>
  (options.find(([value]) => value === answers[key]) ?? options[0] ?? [""])[0];

function mapFields({ tables }: Planet, answers: Answers): Field[] {
  const layer = MAP_LAYERS.find(({ key }) => key === answers.layer);
  const taxa = tables.species.map(({ key, plain }) => [key, plain]).sort(([, one], [, other]) => one.localeCompare(other));
  return [
    field("layer", "Layer", [["atlas", "Land cover and relief"], ...MAP_LAYERS.map(({ key, name }) => [key, name])]),
    layer?.isMonthly &&
      field("month", "Month", [["", "The whole year"], ...MONTH_NAMES.map((name, month) => [String(month), name])]),
    layer?.key === "range" && field("taxon", "Of", taxa),
    AREA,
    answerTo(AREA, answers) === "" && field("projection", "Projection", Object.entries(PROJECTION_NAMES)),
    field(
      "width",
      "Width",
      [2048, 1024, 4096].map((width) => [String(width), `${width.toLocaleString("en")} pixels`]),
    ),
  ].filter((each) => typeof each === "object");
}

export function fieldsOf(planet: Planet, answers: Answers): Field[] {
  const subjects = field("subject", "What", Object.entries(SUBJECT_NAMES));
  const subject = answerTo(subjects, answers) as ExportSubject | "map";
  if (subject === "map") return [subjects, ...mapFields(planet, answers)];
  const { formats, takes }: ExportKind = EXPORTS[subject];
  return [
    subjects,
    takes.includes("spanKm") && (subject === "tiled" ? field("spanKm", "Area", spans([0.128, 0.064, 0.256, 0.512])) : AREA),
    formats.length > 1 &&
      field(
        "format",
        "Format",
        formats.map((format) => [format, FORMAT_NAMES[format]]),
      ),
  ].filter((each) => typeof each === "object");
}

export function orderOf(fields: Field[], answers: Answers, worldName: string, place: Place): Order {
  const given = fields.map((each) => [each.key, answerTo(each, answers)]).filter(([, value]) => value !== "");
  const typed = given.map(([key, value]) => [key, ["month", "spanKm", "width"].includes(key) ? Number(value) : value]);
  const { subject, ...options } = Object.fromEntries(typed) as MapOptions & { subject: Order["subject"] };
  if (options.spanKm !== undefined || options.projection === "globe") options.at = { lat: place.lat, lon: place.lon };
  // A Tiled map names its pictures, so the browser must find nothing in a name to change.
  const name = [...(worldName.match(/[\p{L}\p{N}]+/gu) ?? []), options.layer ?? subject].join("-").toLowerCase();
  return { subject, options, name };
}
