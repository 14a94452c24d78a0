// What the commands share: how one is run, and how it tells of the files that it wrote.
import { extname } from "node:path";
import { type Output, writeOutputs } from "./files.js";
import { Refusal } from "./refusal.js";
import { type Result, type ShowProgress, whole } from "./terminal.js";

/** How a command shows its progress and hands in its results. */
export interface Desk {
  show: ShowProgress;
  report(...results: Result[]): void;
}

export const SAVE_ARGUMENT = ["[save]", "a save file; without one, a planet is made from the settings"] as const;

export async function written(outputs: Output[], force: boolean | undefined): Promise<Result> {
  const files = await writeOutputs(outputs, force);
  return { json: { files }, lines: files.map(({ path, bytes }) => `Wrote ${path} (${whole(Math.ceil(bytes / 1000))} kB)`) };
}

export function checkPngName(path: string): string {
  if (extname(path).toLowerCase() !== ".png")
    throw new Refusal(`A map is a PNG, so its name must end in .png, which ${path} does not.`);
  return path;
}
