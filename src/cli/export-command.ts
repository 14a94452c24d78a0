// The command that exports a planet for other programs.
import { join, parse } from "node:path";
import { Argument, type Command } from "commander";
import { checkExportOptions, type ExportOptions, exportPlanet, EXPORTS, type ExportSubject } from "../maps/index.js";
import { checkOutput } from "./files.js";
import { type OutputFlags, toNumber, toPlace, withExamples, withOutput } from "./flags.js";
import { Refusal } from "./refusal.js";
import { findSource, type SourceFlags, withSource } from "./source.js";
import { type Desk, SAVE_ARGUMENT, written } from "./task.js";
import { aligned } from "./terminal.js";

/** Other extensions that mean a format. */
const ALIASES: Record<string, string[]> = { tif: ["tiff"], geojson: ["json"], tmj: ["json"] };

function formatOf(subject: ExportSubject, path: string): string {
  const extension = parse(path).ext.slice(1).toLowerCase();
  const { formats } = EXPORTS[subject];
  const format = formats.find((each) => each === extension || ALIASES[each]?.includes(extension));
  if (format) return format;
  throw new Refusal(`The name of an export of ${subject} must end in .${formats.join(" or .")}, which ${path} does not.`);
}

export function addExport(program: Command, desk: Desk): void {
  const subjects = Object.entries(EXPORTS).map(([name, { about, formats }]) => [name, `${about} (.${formats.join(", .")})`]);
  const command = program
    .command("export")
    .description("write a heightmap, GeoJSON, a Tiled map or CSV")
    .addArgument(new Argument("<subject>", "what to export").choices(Object.keys(EXPORTS)))
    .argument(...SAVE_ARGUMENT)
    .option("--at <lat,lon>", "the middle of a region (default: the landfall)", toPlace)
    .option("--span-km <n>", "the side of a square region", toNumber)
    .option("--width <n>", "a heightmap's pixels, or a Tiled map's tiles, along a side", toNumber)
    .option("--min-discharge-m3s <n>", "the least flow of a river (default: 300)", toNumber)
    .addHelpText("after", `\nSubjects. The extension of --out picks the format:\n${aligned(subjects).join("\n")}`);
  withExamples(withSource(withOutput(command, "SEED-SUBJECT, in the first format")), [
    "export heightmap tern.ecosphere",
    "export heightmap tern.ecosphere --at 47,8 --span-km 20 --out valley.tif",
    "export rivers --seed tern",
    "export tiled tern.ecosphere --out glade.tmx",
  ]).action(async (subject: ExportSubject, save: string | undefined, flags: ExportOptions & SourceFlags & OutputFlags) => {
    const { at, spanKm, width, minDischargeM3s, out, force } = flags;
    const options = checkExportOptions(subject, {
      at,
      spanKm,
      width,
      minDischargeM3s,
      format: out === undefined ? undefined : formatOf(subject, out),
    });
    const source = await findSource(save, flags, desk.show);
    const path = out ?? `${source.stem}-${subject}.${options.format}`;
    await checkOutput(path, force);
    const planet = await source.open();
    desk.show(`Exporting ${subject}`);
    const { dir, name } = parse(path);
    const { files, facts, summary } = await exportPlanet(planet, subject, { ...options, name });
    const outputs = files.map((file, index) => ({ path: index === 0 ? path : join(dir, file.name), chunks: file.chunks }));
    desk.report(source.reading, { json: { export: facts }, lines: [summary] }, await written(outputs, force));
  });
}
