// Reads the values of flags, and holds the flags that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { MONTH_NAMES, type Place } from "../index.js";
import { pictureLayers, PROJECTIONS } from "../maps/index.js";

export interface OutputFlags {
  out?: string;
  force?: boolean;
}

export function toNumber(text: string): number {
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("It must be a number, such as 1500 or 0.25.");
}

export function toPlace(text: string): Place {
  const parts = text.split(",");
  if (parts.length !== 2) throw new InvalidArgumentError("It must be a latitude and a longitude, such as 47.4,-8.5.");
  const [lat, lon] = parts.map(toNumber);
  if (Math.abs(lat) > 90) throw new InvalidArgumentError("The latitude comes first, and must be from -90 to 90.");
  return { lat, lon };
}

/** People count months from 1, and the API from 0. */
function toMonth(text: string): number {
  const word = text.toLowerCase();
  const month = MONTH_NAMES.findIndex(
    (name, at) => Number(word) === at + 1 || (word.length >= 3 && name.toLowerCase().startsWith(word)),
  );
  if (month < 0) throw new InvalidArgumentError("It must be a month's name, or a number from 1 to 12.");
  return month;
}

export function withOutput(command: Command, usualName: string): Command {
  return command
    .option("-o, --out <file>", `where to write it (default: ${usualName})`)
    .option("-f, --force", "replace a file that exists");
}

export function withLook(command: Command): Command {
  return command
    .addOption(new Option("--layer <name>", "what to show; atlas unless given").choices(pictureLayers()))
    .addOption(new Option("--projection <name>", "how to flatten the planet").choices(PROJECTIONS))
    .option("--month <month>", "one month of a layer of climate, by name or from 1 to 12", toMonth)
    .option("--taxon <name>", "show the range of a taxon, family, order or class");
}

export const withExamples = (command: Command, examples: string[]): Command =>
  command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ecosphere ${example}`).join("\n")}`);
