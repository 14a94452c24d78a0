// The commands that draw pictures.
import type { Command } from "commander";
import { generatePlanet, type Planet, resolveSettings } from "../index.js";
import { checkMapOptions, contactSheetPng, type MapOptions, mapPng, SHEET_LIMITS } from "../maps/index.js";
import { checkOutput } from "./files.js";
import { type OutputFlags, toNumber, toPlace, withExamples, withLook, withOutput } from "./flags.js";
import { Refusal } from "./refusal.js";
import { findSource, type SourceFlags, withSource } from "./source.js";
import { stagesOf } from "./summary.js";
import { checkPngName, type Desk, SAVE_ARGUMENT, written } from "./task.js";

type MapFlags = MapOptions & SourceFlags & OutputFlags;

const SHEET = { count: 12, level: 5, width: 512 };

function mapOptionsIn({
  layer,
  projection,
  width,
  month,
  taxon,
  at,
  spanKm,
  legend,
}: MapFlags): ReturnType<typeof checkMapOptions> {
  return checkMapOptions({ layer, projection, width, month, taxon, at, spanKm, legend });
}

export function addMap(program: Command, desk: Desk): void {
  const command = withLook(
    program
      .command("map")
      .description("draw a map as a PNG")
      .argument(...SAVE_ARGUMENT),
  )
    .option("--width <pixels>", "2048 unless given, or 1024 for a globe or a region", toNumber)
    .option("--at <lat,lon>", "the middle of the map", toPlace)
    .option("--span-km <n>", "draw a square of the ground this wide, and not the whole planet", toNumber)
    .option("--no-legend", "leave out the title and the key");
  withExamples(withSource(withOutput(command, "SEED-LAYER.png")), [
    "map --seed tern",
    "map tern.ecosphere --layer rain --month july --projection equal-earth",
    "map --earth --projection globe --at 20,80",
    "map tern.ecosphere --span-km 200 --out landfall.png",
  ]).action(async (save: string | undefined, flags: MapFlags) => {
    const options = mapOptionsIn(flags);
    const source = await findSource(save, flags, desk.show);
    const path = checkPngName(flags.out ?? `${source.stem}-${options.layer}.png`);
    await checkOutput(path, flags.force);
    const planet = await source.open();
    desk.show("Drawing the map");
    desk.report(source.reading, stagesOf(planet), await written([{ path, chunks: [mapPng(planet, options)] }], flags.force));
  });
}

function seedsOf(named: string[], count: number | undefined, stem: string | number | undefined): string[] {
  if (named.length > 0 && count !== undefined) throw new Refusal("Give seeds or --count, not both.");
  const length = named.length || (count ?? SHEET.count);
  if (!Number.isInteger(length) || length < 1 || length > SHEET_LIMITS.planets) {
    throw new Refusal(`A contact sheet holds from 1 to ${SHEET_LIMITS.planets} planets, not ${length}.`);
  }
  return named.length > 0 ? named : Array.from({ length }, (_, at) => `${stem === undefined ? "" : `${stem}-`}${at + 1}`);
}

export function addSheet(program: Command, desk: Desk): void {
  const command = program
    .command("sheet")
    .description(`draw a contact sheet for picking a seed, at level ${SHEET.level} unless given`)
    .argument("[seeds...]", "the seeds to show; without any, they are numbered: SEED-1, SEED-2…")
    .option("--count <n>", `how many numbered seeds (default: ${SHEET.count})`, toNumber)
    .option("--width <pixels>", `of each map (default: ${SHEET.width})`, toNumber);
  withExamples(withSource(withOutput(withLook(command), "sheet.png")), [
    "sheet",
    "sheet tern heron otter --projection globe",
    "sheet --seed isles --count 20 --land-fraction 0.15 --continents 12",
  ]).action(async (named: string[], flags: MapFlags & { count?: number }) => {
    const options = mapOptionsIn({ width: SHEET.width, ...flags });
    const { settings, reading } = await findSource(undefined, flags, desk.show);
    const seeds = seedsOf(named, flags.count, settings.seed);
    for (const seed of seeds) resolveSettings({ seed });
    const path = checkPngName(flags.out ?? "sheet.png");
    await checkOutput(path, flags.force);
    async function* planets(): AsyncIterable<Planet> {
      for (const [at, seed] of seeds.entries()) {
        yield await generatePlanet(
          { level: SHEET.level, ...settings, seed },
          { onProgress: ({ fraction }) => desk.show(`Seed ${seed}`, (at + fraction) / seeds.length) },
        );
      }
    }
    const files = await written([{ path, chunks: [await contactSheetPng(planets(), options)] }], flags.force);
    desk.report(reading, { json: { seeds }, lines: [`Seeds, row by row: ${seeds.join(", ")}`] }, files);
  });
}
