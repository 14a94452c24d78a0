// A 64-bit checksum, quick enough to run over a whole planet. Its four lanes take the rounds of xxHash32 (Collet).
import { fold } from "../math/hash.js";
import { finish, type Steps } from "../math/steps.js";

const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const STRIPE_BYTES = 16;
const BYTES_A_STEP = 1 << 19;

function round(lane: number, word: number): number {
  const sum = (lane + Math.imul(word, PRIME_2)) | 0;
  return Math.imul((sum << 13) | (sum >>> 19), PRIME_1);
}

function mixStripes(lanes: Int32Array, view: DataView, start: number, end: number): void {
  let first = lanes[0];
  let second = lanes[1];
  let third = lanes[2];
  let fourth = lanes[3];
  for (let at = start; at < end; at += STRIPE_BYTES) {
    first = round(first, view.getInt32(at, true));
    second = round(second, view.getInt32(at + 4, true));
    third = round(third, view.getInt32(at + 8, true));
    fourth = round(fourth, view.getInt32(at + 12, true));
  }
  lanes[0] = first;
  lanes[1] = second;
  lanes[2] = third;
  lanes[3] = fourth;
}

export const viewOf = (data: ArrayBufferView): DataView => new DataView(data.buffer, data.byteOffset, data.byteLength);
export const bytesOf = (data: ArrayBufferView): Uint8Array => new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text);
export const decodeText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, "0");

/** The digest of some runs of bytes, as 16 hexadecimal digits. Where one run ends and the next begins counts too. */
export function* digestSteps(runs: readonly ArrayBufferView[]): Steps<string> {
  const lanes = Int32Array.of(1, 2, 3, 4);
  for (const run of runs) {
    const view = viewOf(run);
    const stripesEnd = run.byteLength - (run.byteLength % STRIPE_BYTES);
    for (let start = 0; start < stripesEnd; start += BYTES_A_STEP) {
      mixStripes(lanes, view, start, Math.min(start + BYTES_A_STEP, stripesEnd));
      yield;
    }
    for (let at = stripesEnd; at < run.byteLength; at++) lanes[at & 3] = round(lanes[at & 3], view.getUint8(at));
    lanes[0] = round(lanes[0], run.byteLength);
  }
  return hex(lanes.reduce(fold, 0)) + hex(lanes.reduceRight(fold, 1));
}

export const digestOf = (...runs: ArrayBufferView[]): string => finish(digestSteps(runs));
export const DIGEST_BYTES = 16;
