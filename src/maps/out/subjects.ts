// What can be exported, and the checks of what each export is asked for.
import * as v from "valibot";
import { checked, integerIn, numberIn, oneOf, record, text } from "../../catalogue/check.js";
import { checkRegionWidth, MAP_LIMITS, refuse, REGION_FIELDS, type RegionOptions } from "../options.js";

/** How to export. An option that means nothing to a subject is refused. */
export interface ExportOptions extends RegionOptions {
  /** One of the subject's formats. The default is its first. */
  format?: string;
  /** What the files' names begin with. The default is the subject. */
  name?: string;
  /** A heightmap's pixels, or a Tiled map's tiles, along a side. */
  width?: number;
  /** The least flow of a river. The default is 300. */
  minDischargeM3s?: number;
}

/** One thing that can be exported. */
export interface ExportKind {
  about: string;
  /** Each is also the extension of the file. */
  formats: readonly string[];
  /** Which of the other options it takes. */
  takes: readonly (keyof ExportOptions)[];
}

const REGION = ["at", "spanKm"] as const;
const geoJson = (about: string, ...takes: (keyof ExportOptions)[]): ExportKind => ({ about, formats: ["geojson"], takes });

/** Everything that `exportPlanet` can write. */
export const EXPORTS = {
  heightmap: { about: "16-bit heights of the planet or of a region", formats: ["png", "tif"], takes: [...REGION, "width"] },
  coasts: geoJson("The outline of each landmass"),
  islets: geoJson("A point for each speck of land in the open sea"),
  lakes: geoJson("The outline of each lake"),
  rivers: geoJson("Rivers from junction to junction, with their flow", "minDischargeM3s"),
  biomes: geoJson("The areas of each biome, which cover the planet"),
  roads: geoJson("Roads, by their rank"),
  settlements: geoJson("Settlements, with their names"),
  tiled: { about: "A Tiled map of a piece of ground, with its objects", formats: ["tmj", "tmx"], takes: [...REGION, "width"] },
  cells: { about: "A row for each cell: relief, climate, biome, life and people", formats: ["csv"], takes: REGION },
  organisms: { about: "A row for each taxon in each cell", formats: ["csv"], takes: REGION },
} as const satisfies Record<string, ExportKind>;

/** A key of `EXPORTS`. */
export type ExportSubject = keyof typeof EXPORTS;

/** Refuses what `exportPlanet` would refuse, without needing a planet, and fills in the format and the name. */
export function checkExportOptions(
  subject: ExportSubject,
  given: ExportOptions,
): ExportOptions & { format: string; name: string } {
  checked(oneOf(Object.keys(EXPORTS)), subject, "What to export", "invalid-argument");
  const { formats, takes }: ExportKind = EXPORTS[subject];
  const isTiled = subject === "tiled";
  const schema = record({
    ...REGION_FIELDS,
    ...(isTiled && { spanKm: v.optional(numberIn(0.01, MAP_LIMITS.tiledSpanKm)) }),
    format: v.optional(oneOf(formats), formats[0]),
    name: v.optional(text(), subject),
    width: v.optional(isTiled ? integerIn(4, MAP_LIMITS.tiles) : integerIn(16, MAP_LIMITS.width)),
    minDischargeM3s: v.optional(numberIn(0, 1e9)),
  });
  const options = checked(schema, given, `The export of ${subject}`, "invalid-argument");
  for (const name of ["at", "spanKm", "width", "minDischargeM3s"] as const) {
    if (options[name] !== undefined && !takes.includes(name))
      refuse(`The export of ${subject} has no use for the option "${name}".`);
  }
  if (!isTiled && options.at && options.spanKm === undefined) refuse("A region needs spanKm as well as its middle.");
  if (subject === "heightmap") checkRegionWidth(options);
  return options;
}
