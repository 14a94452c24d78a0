// Brings numbers of any kind, with gaps, into the 16-bit values that heightmaps are scaled from.
import type { RawHeights } from "./heightmap.js";

/** Numbers are taken for metres if they span this much, lie within this much of 0, and have a sea below or beside them. */
const METRES = { leastSpan: 100, most: 30_000 };
/** Fills often go undeclared: these, and floats such as −3.4 × 10³⁸. */
const USUAL_FILLS = [-32_768, -32_767, -9999];
const BEYOND_ANY_HEIGHT = 1e30;
const MOST_VALUE = 65_535;

export interface Samples {
  numbers: ArrayLike<number> & { includes(value: number): boolean };
  noData?: number;
  /** Whether the kind of number can be negative, as heights in metres need. */
  isSigned: boolean;
  /** A region may lie wholly above the sea. */
  isRegion?: boolean;
  /** How the file says to turn its numbers into metres. */
  toMetres?: { scale: number; offset: number };
}

export function toValues(samples: Samples): Pick<RawHeights, "values" | "units" | "scale" | "hasGaps"> & { notes: string[] } {
  const { numbers, isSigned, toMetres: { scale, offset } = { scale: 1, offset: 0 } } = samples;
  const { noData = USUAL_FILLS.find((fill) => numbers.includes(fill)) } = samples;
  const heightAt = (at: number): number =>
    numbers[at] === noData || !(Math.abs(numbers[at]) < BEYOND_ANY_HEIGHT) ? NaN : numbers[at] * scale + offset;
  let [low, high, gaps, isWhole] = [Infinity, -Infinity, 0, true];
  for (let at = 0; at < numbers.length; at++) {
    const height = heightAt(at);
    if (Number.isNaN(height)) gaps++;
    else if (isWhole) isWhole = Number.isInteger(height);
    if (height < low) low = height;
    if (height > high) high = height;
  }
  const fits = Math.max(-low, high) <= METRES.most;
  const hasSea = samples.isRegion || gaps > 0 || (isSigned && low <= 0);
  const looksLikeMetres = hasSea && high - low >= METRES.leastSpan && (isSigned || high > 255);
  const isMetres = fits && (samples.toMetres !== undefined || looksLikeMetres);
  const step = isMetres || (isWhole && high - low < MOST_VALUE) || low === high ? 1 : (high - low) / (MOST_VALUE - 2);
  // A whole number of steps from 0, and rounding up, keep whatever is above the sea above it.
  const start = step * (Math.ceil(low / step) - 1);
  const values = new Uint16Array(numbers.length);
  for (let at = 0; at < values.length; at++) values[at] = Math.ceil(heightAt(at) / step) - Math.round(start / step);
  const notes = {
    "The values were taken for metres over the sea. Set seaLevel or highestM if they are not.": isMetres && !samples.toMetres,
    [`${((100 * gaps) / numbers.length).toFixed(1)}% of the pixels have no data, and became sea.`]: gaps > 0,
  };
  return {
    values,
    units: { start, step },
    scale: isMetres ? { seaLevel: 0, metresEach: 1 } : undefined,
    hasGaps: gaps > 0,
    notes: Object.keys(notes).filter((note) => notes[note]),
  };
}
