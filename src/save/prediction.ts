// Makes a column easy to compress, without loss: each value becomes its difference from a guess, and the bytes go into planes.
import type { Column } from "../components/fields.js";
import { inSpans, type Steps } from "../math/steps.js";
import type { Mesh } from "../sphere/icosphere.js";
import { bytesOf } from "./digest.js";

/**
 * What a value is guessed from: nothing, the value before it, its cell's first parent, the mean of both parents, or that mean
 * corrected by its error in the cell's previous slot (last month's, in a column of months).
 */
export const GUESSES = ["none", "previous", "parent", "mean", "trend"] as const;
export type Guess = (typeof GUESSES)[number];

/** The two cells between which each cell was made, from index 2 × cell. The first twelve have none. */
export type Parents = Int32Array;

/** A column's bits as integers. Arithmetic on them wraps, so signs and floats need no case of their own. */
type Words = Uint8Array | Uint16Array | Int32Array;

/** A column as rows of `stride` words: one row a cell, or one a word where the guess knows nothing of cells. */
interface Rows {
  values: Words;
  codes: Words;
  stride: number;
  /** The bits of an int32 that a word leaves unused. */
  spare: number;
  guess: Guess;
  parents: Parents;
}

const SAMPLE = { runs: 24, rows: 96 };
const WORDS_A_STEP = 1 << 16;

export function* parentsOf(meshes: readonly Pick<Mesh, "count" | "neighbours">[]): Steps<Parents> {
  const parents = new Int32Array(2 * (meshes[meshes.length - 1].count + 1));
  for (let level = 1; level < meshes.length; level++) {
    const [{ count, neighbours }, older] = [meshes[level], meshes[level - 1].count];
    yield* inSpans(count - older, (first, end) => {
      for (let cell = older + first; cell < older + end; cell++) {
        parents[2 * cell] = neighbours[6 * cell];
        parents[2 * cell + 1] = neighbours[6 * cell + 3];
      }
    });
  }
  return parents;
}

function wordsOf({ buffer, byteOffset, length, BYTES_PER_ELEMENT }: Column): Words {
  const Type = BYTES_PER_ELEMENT === 1 ? Uint8Array : BYTES_PER_ELEMENT === 2 ? Uint16Array : Int32Array;
  return new Type(buffer as ArrayBuffer, byteOffset, length);
}

/** Small differences of either sign become small codes. */
const zigzag = (difference: number, spare: number): number => (difference << 1) ^ ((difference << spare) >> 31);
const unzigzag = (code: number): number => (code >>> 1) ^ -(code & 1);
const midway = (from: number, to: number, spare: number): number => (from + (((to - from) << spare) >> (spare + 1))) | 0;

function encodeRows({ values, codes, stride, spare, guess, parents }: Rows, first: number, end: number): void {
  if (guess === "previous") {
    for (let at = first; at < end; at++) codes[at] = zigzag((values[at] - values[at - 1]) | 0, spare);
    return;
  }
  const [second, carried] = [guess === "parent" ? 0 : 1, guess === "trend" ? -1 : 0];
  for (let cell = first; cell < end; cell++) {
    const from = stride * parents[2 * cell];
    const to = stride * parents[2 * cell + second];
    for (let slot = 0, lastError = 0; slot < stride; slot++) {
      const error = (values[stride * cell + slot] - midway(values[from + slot], values[to + slot], spare)) | 0;
      codes[stride * cell + slot] = zigzag((error - (lastError & carried)) | 0, spare);
      lastError = error;
    }
  }
}

/** Works in place: a cell's parents always come before it. */
function decodeRows({ values, stride, spare, guess, parents }: Rows, first: number, end: number): void {
  if (guess === "previous") {
    for (let at = first; at < end; at++) values[at] = values[at - 1] + unzigzag(values[at]);
    return;
  }
  const [second, carried] = [guess === "parent" ? 0 : 1, guess === "trend" ? -1 : 0];
  for (let cell = first; cell < end; cell++) {
    const from = stride * parents[2 * cell];
    const to = stride * parents[2 * cell + second];
    for (let slot = 0, error = 0; slot < stride; slot++) {
      error = (unzigzag(values[stride * cell + slot]) + (error & carried)) | 0;
      values[stride * cell + slot] = midway(values[from + slot], values[to + slot], spare) + error;
    }
  }
}

function rowsOf(values: Column, codes: Column, guess: Guess, parents: Parents): Rows {
  const stride = guess === "none" || guess === "previous" ? 1 : (2 * values.length) / parents.length;
  return { values: wordsOf(values), codes: wordsOf(codes), stride, spare: 32 - 8 * values.BYTES_PER_ELEMENT, guess, parents };
}

/** Row 0 has nothing to be guessed from, and stays as it is. */
function* overRows(rows: Rows, kernel: typeof encodeRows): Steps {
  const [count, rowsAStep] = [rows.values.length / rows.stride, Math.ceil(WORDS_A_STEP / rows.stride)];
  for (let first = 1; first < count; first += rowsAStep) {
    kernel(rows, first, Math.min(first + rowsAStep, count));
    yield;
  }
}

/** The guesses that a column's shape allows. */
export function guessesFor(column: Column, parents: Parents): readonly Guess[] {
  if (column.BYTES_PER_ELEMENT === 8 || column.length < 2) return ["none"];
  const stride = (2 * column.length) / parents.length;
  return GUESSES.slice(0, !Number.isInteger(stride) ? 2 : stride === 1 ? 4 : 5);
}

/** The bits that a word would take under a guess: the entropy of each byte plane, over a sample of the rows. */
function bitsAWord(rows: Rows): number {
  const { values, codes, stride, guess } = rows;
  const [count, width] = [values.length / stride, values.BYTES_PER_ELEMENT];
  const sampled = bytesOf(guess === "none" ? values : codes);
  const tally = new Uint32Array(256 * width);
  let words = 0;
  for (let first = 1; first < count; first += Math.max(SAMPLE.rows, Math.ceil(count / SAMPLE.runs))) {
    const end = Math.min(first + SAMPLE.rows, count);
    if (guess !== "none") encodeRows(rows, first, end);
    for (let at = first * stride * width; at < end * stride * width; at++) tally[256 * (at & (width - 1)) + sampled[at]]++;
    words += (end - first) * stride;
  }
  let bits = 0;
  for (let at = 0; at < tally.length; at++) if (tally[at] > 0) bits -= (tally[at] / words) * Math.log2(tally[at] / words);
  return bits;
}

function copyEvery(target: Uint8Array, targetStep: number, source: Uint8Array, sourceStep: number, count: number): void {
  for (let word = 0; word < count; word++) target[word * targetStep] = source[word * sourceStep];
}

/** Moves bytes between a column and its planes: every word's lowest byte, then every word's next. */
function* transpose(column: Column, planes: Uint8Array, into: "planes" | "column"): Steps {
  const [bytes, width] = [bytesOf(column), column.BYTES_PER_ELEMENT];
  if (width === 1) return into === "planes" ? planes.set(bytes) : bytes.set(planes);
  for (let first = 0; first < column.length; first += WORDS_A_STEP) {
    const count = Math.min(WORDS_A_STEP, column.length - first);
    for (let plane = 0; plane < width; plane++) {
      const [woven, flat] = [bytes.subarray(width * first + plane), planes.subarray(plane * column.length + first)];
      if (into === "planes") copyEvery(flat, 1, woven, width, count);
      else copyEvery(woven, width, flat, 1, count);
    }
    yield;
  }
}

const emptyLike = (column: Column): Column => new (column.constructor as new (length: number) => Column)(column.length);

/** Fills `planes` from a column, and returns the guess that suited it best. */
export function* encodeColumn(column: Column, parents: Parents, planes: Uint8Array): Steps<Guess> {
  const guesses = guessesFor(column, parents).slice(0, column.length < SAMPLE.rows ? 1 : undefined);
  const codes = emptyLike(column);
  const bits: number[] = [];
  for (const guess of guesses) {
    bits.push(guesses.length > 1 ? bitsAWord(rowsOf(column, codes, guess, parents)) : 0);
    yield;
  }
  const guess = guesses[bits.indexOf(Math.min(...bits))];
  if (guess !== "none") {
    const rows = rowsOf(column, codes, guess, parents);
    rows.codes.set(rows.values.subarray(0, rows.stride));
    yield* overRows(rows, encodeRows);
  }
  yield* transpose(guess === "none" ? column : codes, planes, "planes");
  return guess;
}

/** Fills a column from its planes. */
export function* decodeColumn(column: Column, parents: Parents, planes: Uint8Array, guess: Guess): Steps {
  yield* transpose(column, planes, "column");
  if (guess !== "none") yield* overRows(rowsOf(column, column, guess, parents), decodeRows);
}
