// Arithmetic on whole fields. A loop that runs once ends before the engine has compiled it, so the stages share these few.
import { clamp } from "../../math/scalar.js";

/** first × firstWeight + second × secondWeight + offset. */
export function blend(
  first: Float32Array,
  firstWeight: number,
  second: Float32Array,
  secondWeight: number,
  offset = 0,
): Float32Array {
  const result = new Float32Array(first.length);
  for (let cell = 0; cell < result.length; cell++)
    result[cell] = first[cell] * firstWeight + second[cell] * secondWeight + offset;
  return result;
}

/** field × factor + offset. */
export const scaled = (field: Float32Array, factor: number, offset = 0): Float32Array => blend(field, factor, field, 0, offset);

export function product(first: Float32Array, second: Float32Array): Float32Array {
  const result = new Float32Array(first.length);
  for (let cell = 0; cell < result.length; cell++) result[cell] = first[cell] * second[cell];
  return result;
}

/** field × factor + offset, held between two limits. */
export function limited(field: Float32Array, low: number, high: number, factor = 1, offset = 0): Float32Array {
  const result = new Float32Array(field.length);
  for (let cell = 0; cell < result.length; cell++) result[cell] = clamp(field[cell] * factor + offset, low, high);
  return result;
}

/** 0 where a field is at `from`, 1 where it is at `to`, straight between and level beyond. */
export const ramp = (field: Float32Array, from: number, to: number): Float32Array =>
  limited(field, 0, 1, 1 / (to - from), from / (from - to));

/** The greater of two fields in each cell. */
export const greater = (first: Float32Array, second: Float32Array): Float32Array =>
  blend(first, 1, limited(blend(second, 1, first, -1), 0, Infinity), 1);

/** The size of a field, whatever its sign. */
export const magnitude = (field: Float32Array): Float32Array => blend(limited(field, 0, Infinity), 2, field, -1);

/** 1 where a field is over a level, and else 0. */
export function marksOver(field: Float32Array, level: number): Uint8Array {
  const marks = new Uint8Array(field.length);
  for (let cell = 1; cell < marks.length; cell++) marks[cell] = field[cell] > level ? 1 : 0;
  return marks;
}

/** For each cell, the entry of `table` that it names. */
export function lookUp(table: Float32Array, entries: Int32Array): Float32Array {
  const result = new Float32Array(entries.length);
  for (let cell = 1; cell < result.length; cell++) result[cell] = table[entries[cell]];
  return result;
}
