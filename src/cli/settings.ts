// Gathers a planet's settings from a file and from flags. The flags come from the published schema.
import { type Command, InvalidArgumentError, Option } from "commander";
import schema from "../../assets/settings.schema.json" with { type: "json" };
import { type PlanetSettings, resolveSettings } from "../index.js";
import { readInput } from "./files.js";
import { toNumber } from "./flags.js";
import { about, Refusal } from "./refusal.js";

interface Property {
  type?: string;
  description?: string;
  default?: unknown;
}

const MOST_SETTINGS_BYTES = 64 * 2 ** 20;

/** The settings that are one number, text or switch. The rest need a file. */
const PLAIN_SETTINGS = Object.entries(schema.properties as Record<string, Property>).filter(([, property]) =>
  ["number", "string", "boolean"].includes(typeof property.default),
);

function toBoolean(text: string): boolean {
  if (text !== "true" && text !== "false") throw new InvalidArgumentError("It must be true or false.");
  return text === "true";
}

function flagOf(name: string, { description = "", default: usual }: Property): Option {
  const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const help = `${description} (default: ${String(usual)})`;
  if (typeof usual === "string") return new Option(`${flag} <text>`, help);
  if (typeof usual === "number") return new Option(`${flag} <n>`, help).argParser(toNumber);
  return new Option(`${flag} <true|false>`, help).argParser(toBoolean);
}

export function withSettings(command: Command): Command {
  command.optionsGroup("Settings of a new planet:").option("--settings <file>", "A JSON file of settings. Flags override it.");
  for (const [name, property] of PLAIN_SETTINGS) command.addOption(flagOf(name, property));
  return command;
}

export const settingsInFlags = (flags: object): PlanetSettings =>
  Object.fromEntries(Object.entries(flags).filter(([name]) => PLAIN_SETTINGS.some(([setting]) => setting === name)));

/** Windows writes UTF-16 with a byte-order mark, and UTF-8 with or without one. */
function textOf(path: string, bytes: Uint8Array): string {
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // It is refused below.
  }
  throw new Refusal(`${path} is not text in UTF-8, or in UTF-16 with a byte-order mark. Save it as UTF-8.`, "invalid-settings");
}

function parsed(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const lineAt = (_: string, position: string): string => `on line ${text.slice(0, Number(position)).split("\n").length}`;
    const cause = (error as Error).message.replace(/(?:in JSON )?at position (\d+).*/, lineAt).replace(/\s+/g, " ");
    throw new Refusal(`${path} is not valid JSON: ${cause}.`, "invalid-settings");
  }
}

export async function settingsInFile(path: string): Promise<PlanetSettings> {
  const content = parsed(path, textOf(path, await readInput(path, MOST_SETTINGS_BYTES)));
  if (typeof content !== "object" || content === null || Array.isArray(content)) {
    throw new Refusal(`${path} must hold one object, such as { "seed": "tern" }.`, "invalid-settings");
  }
  const settings = Object.fromEntries(Object.entries(content).filter(([name]) => name !== "$schema"));
  await about(path, () => resolveSettings(settings));
  return settings;
}
