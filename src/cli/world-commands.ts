// The commands that make, describe and age a world.
import type { Command } from "commander";
import type { Place, Span } from "../index.js";
import { checkOutput } from "./files.js";
import { type OutputFlags, toNumber, toPlace, withExamples, withOutput } from "./flags.js";
import { Refusal } from "./refusal.js";
import { findSource, openSave, type SourceFlags, withSource } from "./source.js";
import { dateText, placeSummaryOf, stagesOf, summaryOf } from "./summary.js";
import { type Desk, SAVE_ARGUMENT, written } from "./task.js";

export function addGenerate(program: Command, desk: Desk): void {
  const command = program.command("generate").description("make a planet and save it");
  withExamples(withSource(withOutput(command, "SEED.ecosphere")), [
    "generate --seed tern",
    "generate --settings cold.json --level 8 --out cold.ecosphere",
    "generate --heightmap mars.tif --sea-level -2000",
  ]).action(async (flags: SourceFlags & OutputFlags) => {
    const source = await findSource(undefined, flags, desk.show);
    const { out: path = `${source.stem}.ecosphere`, force } = flags;
    await checkOutput(path, force);
    const planet = await source.open();
    desk.show("Saving");
    const files = await written([{ path, chunks: [await planet.serialize()] }], force);
    desk.report(source.reading, stagesOf(planet), summaryOf(planet), files);
  });
}

export function addInspect(program: Command, desk: Desk): void {
  const command = program
    .command("inspect")
    .description("describe a planet, or one place on it")
    .argument(...SAVE_ARGUMENT)
    .option("--at <lat,lon>", "describe this place", toPlace)
    .option("--find <wish>", 'describe a place such as "temperate coast with a river"');
  withExamples(withSource(command), [
    "inspect tern.ecosphere",
    "inspect --earth --at 47.4,8.5 --json",
    'inspect tern.ecosphere --find "hot desert"',
  ]).action(async (save: string | undefined, flags: SourceFlags & { at?: Place; find?: string }) => {
    if (flags.at && flags.find !== undefined) throw new Refusal("Give --at or --find, not both.");
    const source = await findSource(save, flags, desk.show);
    const planet = await source.open();
    const place = flags.find === undefined ? flags.at : planet.findPlace(flags.find);
    if (flags.find !== undefined && !place) throw new Refusal(`No place on this planet is "${flags.find}".`, "not-found");
    desk.report(source.reading, place ? placeSummaryOf(planet, place) : summaryOf(planet));
  });
}

export function addAdvance(program: Command, desk: Desk): void {
  const command = program.command("advance").description("let time pass in a saved world").argument("<save>", "a save file");
  for (const unit of ["years", "days", "hours", "minutes"]) command.option(`--${unit} <n>`, `${unit} to add`, toNumber);
  withExamples(withOutput(command, "the save itself, which needs --force"), [
    "advance tern.ecosphere --years 100 --out later.ecosphere",
    "advance tern.ecosphere --days 30 --force",
  ]).action(async (save: string, { out: path = save, force, years, days, hours, minutes }: Span & OutputFlags) => {
    if ((years ?? days ?? hours ?? minutes) === undefined)
      throw new Refusal("Say how long: --years, --days, --hours or --minutes.");
    await checkOutput(path, force);
    const planet = await openSave(save, desk.show);
    const [from, fromText] = [planet.date, dateText(planet)];
    await planet.advanceAsync(
      { years, days, hours, minutes },
      { onProgress: (fraction) => desk.show(`Year ${planet.date.year + 1}`, fraction) },
    );
    desk.show("Saving");
    const files = await written([{ path, chunks: [await planet.serialize()] }], force);
    const json = { from, to: planet.date, stateHash: planet.stateHash() };
    desk.report({ json, lines: [`Advanced from ${fromText} to ${dateText(planet)}`] }, files);
  });
}
