// The scales on which needs are measured. Each is cut into steps, so that a taxon's fit to a place is a few look-ups.
import type { Needs, Taxon } from "../../catalogue/species.js";
import { clamp, clamp01 } from "../../math/scalar.js";

/** Each need's scale, and the margin beyond a taxon's tolerance over which it fades out. */
const SCALES: { need: keyof Needs; from: number; to: number; margin: number }[] = [
  { need: "summerC", from: -12, to: 51, margin: 4 },
  { need: "winterC", from: -58, to: 36.5, margin: 5 },
  { need: "moisture", from: 0, to: 1, margin: 0.14 },
  { need: "dryMonths", from: 0, to: 12, margin: 3 },
  { need: "sunlight", from: 0, to: 1, margin: 0.25 },
  { need: "fertility", from: 0, to: 1, margin: 0.3 },
  { need: "elevationM", from: 0, to: 6300, margin: 500 },
];
const STEPS = 64;
const STARTS = Float64Array.from(SCALES, ({ from }) => from);
const STEPS_A_UNIT = Float64Array.from(SCALES, ({ from, to }) => (STEPS - 1) / (to - from));

export const NEED_COUNT = SCALES.length;
/** The place of each need among a habitat's rows. */
export const NEED = Object.fromEntries(SCALES.map(({ need }, index) => [need, index])) as Record<keyof Needs, number>;

/** Writes the row of a table of fits that stands for each of a place's values, which are in the order of `NEED`. */
export function fileNeeds(values: Float64Array, rows: Uint16Array, first: number): void {
  for (let need = 0; need < NEED_COUNT; need++) {
    rows[first + need] = need * STEPS + clamp(((values[need] - STARTS[need]) * STEPS_A_UNIT[need] + 0.5) | 0, 0, STEPS - 1);
  }
}

/** Lowers a column's fits at the steps that lie outside a tolerance. */
function tabulateNeed(fits: Uint8Array, stride: number, column: number, need: number, low: number, high: number): void {
  const { from, to, margin } = SCALES[need];
  if (low <= from && high >= to) return;
  for (let step = 0; step < STEPS; step++) {
    const value = from + ((to - from) * step) / (STEPS - 1);
    fits[(need * STEPS + step) * stride + column] = 255 * clamp01(1 + Math.min(value - low, high - value) / margin);
  }
}

/** A row for each step of each need, with a column for each taxon: how well that step suits it, out of 255. */
export function tabulateFits(taxa: readonly Taxon[]): Uint8Array {
  const fits = new Uint8Array(NEED_COUNT * STEPS * taxa.length).fill(255);
  taxa.forEach(({ needs }, column) => {
    SCALES.forEach(({ need }, index) => tabulateNeed(fits, taxa.length, column, index, needs[need][0], needs[need][1]));
  });
  return fits;
}
