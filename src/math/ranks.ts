// Ranks and quantiles of a field, from a histogram that stands in for a sort.
import { clamp, mix } from "./scalar.js";

const BINS = 1 << 15;

export interface Ranks {
  low: number;
  binsPerUnit: number;
  /** The share of the values that lie under each bin. */
  below: Float64Array;
}

function countInto({ low, binsPerUnit, below }: Ranks, field: Float32Array): void {
  for (let cell = 1; cell < field.length; cell++) below[(clamp((field[cell] - low) * binsPerUnit, 0, BINS - 1) + 1) | 0]++;
}

function accumulate(below: Float64Array, total: number): void {
  for (let bin = 1, sum = 0; bin < below.length; bin++) below[bin] = (sum += below[bin]) / total;
}

/** Ranks entries 1 and up of a field. A value outside the range counts as its nearer end. */
export function rankField(field: Float32Array, low: number, high: number): Ranks {
  const ranks = { low, binsPerUnit: BINS / (high - low), below: new Float64Array(BINS + 2) };
  countInto(ranks, field);
  accumulate(ranks.below, field.length - 1);
  return ranks;
}

/** The share of the field that lies under a value. */
export function rankOf({ low, binsPerUnit, below }: Ranks, value: number): number {
  const position = clamp((value - low) * binsPerUnit, 0, BINS);
  const bin = position | 0;
  return mix(below[bin], below[bin + 1], position - bin);
}

/** The value under which a share of the field lies. Shares of 0 and 1 give values just outside the whole field. */
export function valueAtRank({ low, binsPerUnit, below }: Ranks, rank: number): number {
  let bin = 0;
  for (let leap = BINS / 2; leap >= 1; leap /= 2) if (below[bin + leap] === 0 || below[bin + leap] < rank) bin += leap;
  return low + (bin + (rank - below[bin]) / (below[bin + 1] - below[bin])) / binsPerUnit;
}
