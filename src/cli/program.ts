// Reads the command line, runs one command, and turns whatever happens into output and an exit code.
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { addExport } from "./export-command.js";
import { withExamples } from "./flags.js";
import { addMap, addSheet } from "./map-commands.js";
import { EXIT, isRefusal } from "./refusal.js";
import { inFlags } from "./source.js";
import type { Desk } from "./task.js";
import { createProgress, printable, type Result, type Streams } from "./terminal.js";
import { addAdvance, addGenerate, addInspect } from "./world-commands.js";

const COMMANDS = [addGenerate, addInspect, addMap, addExport, addAdvance, addSheet];

function createProgram({ stdout, stderr }: Streams, desk: Desk): Command {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as { version: string };
  const program = new Command("ecosphere")
    .description("Makes living planets, draws them and exports them.")
    .version(version)
    .option("--json", "print the result, or the error, as one JSON object")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text), outputError() {} })
    .exitOverride();
  for (const add of COMMANDS) add(program, desk);
  return withExamples(program, ["map --seed tern", "sheet --count 12", "generate --seed tern", "map --help"]).addHelpText(
    "after",
    "\nExit codes: 0 done, 1 failed, 2 refused (bad flags, bad input, or a file in the way).",
  );
}

/** Runs the command line, and returns its exit code. */
export async function run(words: string[], streams: Streams): Promise<number> {
  const progress = createProgress(streams);
  const results: Result[] = [];
  const program = createProgram(streams, { show: progress.show, report: (...more) => results.push(...more) });
  const printJson = (value: object): unknown => streams.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
  try {
    await program.parseAsync(words.length > 0 ? words : ["--help"], { from: "user" }).finally(() => progress.clear());
    if (program.opts().json) printJson(Object.assign({ ok: true }, ...results.map(({ json }) => json)));
    else streams.stdout.write(`${results.flatMap(({ lines }) => lines.map(printable)).join("\n")}\n`);
    return EXIT.done;
  } catch (error) {
    const isOfUsage = error instanceof CommanderError;
    if (isOfUsage && error.exitCode === 0) return EXIT.done;
    const { code = "failed", message: said } = error as Error & { code?: string };
    const message = code === "commander.help" ? "Name a command." : inFlags(said.replace(/^error: /, ""));
    if (words.includes("--json")) printJson({ ok: false, error: { code: isOfUsage ? "invalid-argument" : code, message } });
    streams.stderr.write(`ecosphere: ${printable(message)}\n`);
    return isOfUsage || isRefusal(error) ? EXIT.refused : EXIT.failed;
  }
}
