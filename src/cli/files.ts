// Reads and writes the command's files. A file appears whole or not at all, and replaces another only when told to.
import { randomUUID } from "node:crypto";
import { constants, createReadStream, existsSync, lstatSync, realpathSync, rmSync, statSync } from "node:fs";
import { access, link, open, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Refusal } from "./refusal.js";

/** A file to write. */
export interface Output {
  path: string;
  chunks: Iterable<Uint8Array>;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";
const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? (error as Error).message;
const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
const taken = (path: string): Refusal =>
  new Refusal(`${path} already exists. Add --force to replace it, or name another with --out.`, "file-exists");

export async function readInput(path: string, mostBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  const tooLarge = new Refusal(`${path} is larger than the limit of ${Math.round(mostBytes / 2 ** 20)} MB.`, "limit-exceeded");
  try {
    if (statSync(path).size > mostBytes) throw tooLarge;
    // A pipe has no size, so reading stops one byte past the limit.
    const bytes = Buffer.concat(await createReadStream(path, { end: mostBytes, highWaterMark: 2 ** 22 }).toArray());
    if (bytes.length > mostBytes) throw tooLarge;
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`Cannot read ${path}: ${causeOf(error)}.`, "file-unreadable");
  }
}

/** Refuses a path that could not be written, before any time is spent on its content. */
export async function checkOutput(path: string, force = false): Promise<void> {
  const unwritable = (cause: string): Refusal => new Refusal(`Cannot write ${path}: ${cause}.`, "file-unwritable");
  await access(join(dirname(path), "/"), constants.W_OK).catch((error: unknown) => Promise.reject(unwritable(causeOf(error))));
  if (/^$|[\\/]$/.test(path) || (existsSync(path) && !statSync(path).isFile())) throw unwritable("it is not the name of a file");
  if (!force && isTaken(path)) throw taken(path);
}

async function writeDraft(draft: string, { path, chunks }: Output): Promise<number> {
  const file = await open(draft, "wx", statSync(path, { throwIfNoEntry: false })?.mode);
  try {
    for (const chunk of chunks) await file.appendFile(chunk);
    await file.sync();
    return (await file.stat()).size;
  } finally {
    await file.close();
  }
}

/** A link, unlike a renaming, fails if another program has taken the name meanwhile. Some disks have no links. */
async function publishNew(draft: string, path: string): Promise<void> {
  await link(draft, path).catch(() => (isTaken(path) ? Promise.reject(taken(path)) : rename(draft, path)));
}

/** Writes every file under a passing name, and only then gives each its own. */
export async function writeOutputs(outputs: Output[], force = false): Promise<{ path: string; bytes: number }[]> {
  for (const { path } of outputs) await checkOutput(path, force);
  const targets = outputs.map(({ path }) => (existsSync(path) ? realpathSync(path) : path));
  const drafts = targets.map((path) => join(dirname(path), `.ecosphere-${randomUUID()}.part`));
  function tidy(): void {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    for (const draft of drafts) rmSync(draft, { force: true });
  }
  function interrupt(signal: NodeJS.Signals): void {
    tidy();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const written = [];
    for (const [at, output] of outputs.entries())
      written.push({ path: output.path, bytes: await writeDraft(drafts[at], output) });
    for (const [at, target] of targets.entries()) await (force ? rename : publishNew)(drafts[at], target);
    return written;
  } finally {
    tidy();
  }
}

/** A seed as the start of a file's name. */
export const stemOf = (seed: string): string =>
  (seed.match(/[\p{L}\p{N}]+/gu) ?? ["planet"]).join("-").toLowerCase().slice(0, 50);
