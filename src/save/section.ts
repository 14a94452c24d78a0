// A section: one named, deflated and checksummed piece of a save. Files and IndexedDB hold the very same bytes.
import type { Fields } from "../components/fields.js";
import { shown } from "../errors.js";
import type { Steps } from "../math/steps.js";
import { type Content, decodeContent, encodeContent } from "./content.js";
import { decodeText, DIGEST_BYTES, digestOf, digestSteps, encodeText, viewOf } from "./digest.js";
import type { Parents } from "./prediction.js";
import { damaged } from "./refusals.js";

export interface Section {
  name: string;
  /** The checksum that it declares, which also tells it from any other section. */
  digest: string;
  unpackedBytes: number;
  /** All of it, header included. */
  bytes: Uint8Array;
}

/** Shares the thread with whatever else wants it. */
export interface Pace {
  /** Lets other tasks run, if this work has had its turn. */
  pause(): Promise<void>;
  run<Result>(steps: Steps<Result>): Promise<Result>;
}

/** Where the header's numbers stand, after the digest. */
const AT = { length: 16, unpacked: 20, nameLength: 24, name: 28 };

/** Browsers deflate and inflate on the calling thread, so it is fed a little at a time. */
const CHUNK_BYTES = { deflate: 1 << 14, inflate: 1 << 16 };

/** Deflate's format cannot shrink anything further than this. */
const BEST_RATIO = 1032;

export const lengthOf = (runs: readonly Uint8Array[]): number => runs.reduce((sum, run) => sum + run.length, 0);

export function joined(runs: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(lengthOf(runs));
  let at = 0;
  for (const run of runs) {
    whole.set(run, at);
    at += run.length;
  }
  return whole;
}

async function pipe(
  runs: readonly Uint8Array[],
  stream: CompressionStream | DecompressionStream,
  chunkBytes: number,
  pace: Pace,
  take: (chunk: Uint8Array) => void,
): Promise<void> {
  const [writer, reader] = [stream.writable.getWriter(), stream.readable.getReader()];
  async function feed(): Promise<void> {
    for (const run of runs) {
      for (let at = 0; at < run.length; at += chunkBytes) {
        await writer.write(run.subarray(at, at + chunkBytes) as Uint8Array<ArrayBuffer>);
        await pace.pause();
      }
    }
    await writer.close();
  }
  async function drain(): Promise<void> {
    for (let read = await reader.read(); !read.done; read = await reader.read()) take(read.value);
  }
  await Promise.all([feed(), drain()]);
}

/** Puts the header on content that has been deflated. */
export function sealSection(name: string, unpackedBytes: number, deflated: readonly Uint8Array[]): Section {
  const nameBytes = encodeText(name);
  const bytes = joined([new Uint8Array(AT.name), nameBytes, ...deflated]);
  const view = viewOf(bytes);
  view.setUint32(AT.length, bytes.length, true);
  view.setUint32(AT.unpacked, unpackedBytes, true);
  view.setUint32(AT.nameLength, nameBytes.length, true);
  const digest = digestOf(bytes.subarray(DIGEST_BYTES));
  bytes.set(encodeText(digest));
  return { name, digest, unpackedBytes, bytes };
}

export async function packSection(name: string, content: Content, parents: Parents, pace: Pace): Promise<Section> {
  const runs = await pace.run(encodeContent(content, parents));
  const deflated: Uint8Array[] = [];
  // A write to the stream costs more than a copy of a short column.
  await pipe(runs.length > 2 ? [joined(runs)] : runs, new CompressionStream("deflate-raw"), CHUNK_BYTES.deflate, pace, (chunk) =>
    deflated.push(chunk),
  );
  return sealSection(name, lengthOf(runs), deflated);
}

/** The section that some bytes start with, once its checksum has been found right. */
export function* readSection(from: Uint8Array): Steps<Section> {
  const view = viewOf(from);
  const length = from.length < AT.name ? Infinity : view.getUint32(AT.length, true);
  if (length < AT.name || length > from.length) throw damaged("a section is missing or cut short");
  const bytes = from.subarray(0, length);
  const name = decodeText(bytes.subarray(AT.name, AT.name + view.getUint32(AT.nameLength, true)));
  const digest = decodeText(bytes.subarray(0, DIGEST_BYTES));
  if (digest !== (yield* digestSteps([bytes.subarray(DIGEST_BYTES)]))) throw damaged(`section ${shown(name)} fails its checksum`);
  return { name, digest, unpackedBytes: view.getUint32(AT.unpacked, true), bytes };
}

export async function unpackSection({ name, unpackedBytes, bytes }: Section, parents: Parents, pace: Pace): Promise<Fields> {
  const deflated = bytes.subarray(AT.name + viewOf(bytes).getUint32(AT.nameLength, true));
  const refusal = `section ${shown(name)} does not unpack to the size that it declares`;
  if (unpackedBytes > BEST_RATIO * deflated.length) throw damaged(refusal);
  const unpacked = new Uint8Array(unpackedBytes);
  let filled = 0;
  try {
    await pipe([deflated], new DecompressionStream("deflate-raw"), CHUNK_BYTES.inflate, pace, (chunk) => {
      // This throws at the first byte too many, which stops the stream.
      unpacked.set(chunk, filled);
      filled += chunk.length;
    });
  } catch (cause) {
    // If it was the caller who stopped the work, this throws their reason instead.
    await pace.pause();
    throw damaged(refusal, cause);
  }
  if (filled !== unpackedBytes) throw damaged(refusal);
  return pace.run(decodeContent(name, unpacked, parents));
}
