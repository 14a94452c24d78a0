// Where a command's planet comes from: a save file, or settings with perhaps a heightmap.
import { type Command, Option } from "commander";
import { generatePlanet, loadPlanet, type Planet, type PlanetSettings, resolveSettings, SAVE_LIMITS } from "../index.js";
import { HEIGHTMAP_LIMITS, type HeightmapOptions, type HeightmapReport, readHeightmap } from "../maps/index.js";
import { parse } from "node:path";
import { readInput, stemOf } from "./files.js";
import { toNumber } from "./flags.js";
import { about, Refusal } from "./refusal.js";
import { settingsInFile, settingsInFlags, withSettings } from "./settings.js";
import { percent, type Result, type ShowProgress, whole } from "./terminal.js";

export interface SourceFlags extends HeightmapOptions {
  settings?: string;
  earth?: boolean;
  heightmap?: string;
}

/** A planet that is ready to be made or loaded. */
export interface Source {
  /** A start for the names of files. */
  stem: string;
  settings: PlanetSettings;
  /** What was read from a heightmap. */
  reading: Result;
  open(): Promise<Planet>;
}

const HEIGHTMAP_FLAGS = [
  ["--sea-level <value>", "The value in the file of the sea's surface.", toNumber],
  ["--highest-m <n>", "The height of the greatest value.", toNumber],
  ["--deepest-m <n>", "The depth of the least value.", toNumber],
  ["--raw-width <n>", "The width of a raw file that is neither square nor twice as wide as high.", toNumber],
  ["--stretch", "Stretch a map of a region over the whole planet.", undefined],
] as const;

export function withSource(command: Command): Command {
  withSettings(command)
    .optionsGroup("Land from a map:")
    .addOption(new Option("--earth", "Use Earth's relief.").conflicts("heightmap"))
    .option("--heightmap <file>", "Use a PNG, a GeoTIFF or a raw 16-bit file.");
  for (const [flag, help, parser] of HEIGHTMAP_FLAGS) {
    command.addOption(parser ? new Option(flag, help).argParser(parser) : new Option(flag, help));
  }
  return command;
}

function heightmapOptionsIn({ seaLevel, highestM, deepestM, rawWidth, stretch }: SourceFlags): HeightmapOptions {
  return Object.fromEntries(
    Object.entries({ seaLevel, highestM, deepestM, rawWidth, stretch }).filter(([, value]) => value !== undefined),
  );
}

function readingOf(path: string, report: HeightmapReport): Result {
  const { width, height, format, range, seaLevel, deepestM, highestM, landFraction, notes } = report;
  const lines = [
    `Read ${path}: ${width} × ${height}, ${format}, values ${range.map((value) => +value.toPrecision(6)).join(" to ")}`,
    `  Sea level at ${+seaLevel.toPrecision(6)}, ${whole(-deepestM)} to ${whole(highestM)} m, ${percent(landFraction)} land`,
    ...notes.map((note) => `  Note: ${inFlags(note)}`),
  ];
  return { json: { heightmap: report }, lines };
}

/** The library's messages name its options, which here are flags. */
export const inFlags = (message: string): string =>
  message
    .replace(
      /\b(seaLevel|highestM|deepestM|rawWidth|spanKm|minDischargeM3s)\b/g,
      (name) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
    )
    .replace(/\bSet stretch\b/, "Add --stretch");

export async function openSave(path: string, show: ShowProgress): Promise<Planet> {
  const bytes = await readInput(path, SAVE_LIMITS.fileBytes);
  return about(path, () => loadPlanet(bytes, { onProgress: (fraction) => show(`Loading ${path}`, fraction) }));
}

export async function findSource(save: string | undefined, flags: SourceFlags, show: ShowProgress): Promise<Source> {
  const [flagged, options] = [settingsInFlags(flags), heightmapOptionsIn(flags)];
  let reading: Result = { json: {}, lines: [] };
  if (flags.heightmap === undefined && Object.keys(options).length > 0) {
    throw new Refusal(`${HEIGHTMAP_FLAGS.map(([flag]) => flag.split(" ")[0]).join(", ")} apply only to a --heightmap.`);
  }
  if (save !== undefined) {
    if (Object.keys(flagged).length > 0 || (flags.settings ?? flags.earth ?? flags.heightmap) !== undefined) {
      throw new Refusal(`${save} has its own settings. Give either a save file or settings, not both.`);
    }
    return { stem: stemOf(parse(save).name), settings: {}, reading, open: () => openSave(save, show) };
  }
  const settings = { ...(flags.settings === undefined ? {} : await settingsInFile(flags.settings)), ...flagged };
  let name = resolveSettings(settings).settings.seed;
  if (flags.earth) [settings.relief, name] = [(await import("../earth.js")).earthRelief(), "earth"];
  if (flags.heightmap !== undefined) {
    show(`Reading ${flags.heightmap}`);
    const bytes = await readInput(flags.heightmap, HEIGHTMAP_LIMITS.fileBytes);
    const { relief, report } = await about(flags.heightmap, () => readHeightmap(bytes, options));
    [settings.relief, name, reading] = [relief, parse(flags.heightmap).name, readingOf(flags.heightmap, report)];
  }
  const open = (): Promise<Planet> => generatePlanet(settings, { onProgress: ({ title, fraction }) => show(title, fraction) });
  return { stem: stemOf(name), settings, reading, open };
}
