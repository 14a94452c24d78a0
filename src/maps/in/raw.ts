// Reads 16-bit heights that have no header. Ground is smooth, so the smoothest reading gives the byte order and the sign.
import { checkHeightmapSize, type HeightmapOptions, invalidMap, type RawHeights } from "./heightmap.js";
import { toValues } from "./samples.js";

interface Reading {
  isSigned: boolean;
  isLittleEndian: boolean;
}

/** The commonest first, since it wins a tie. */
const READINGS: Reading[] = [true, false].flatMap((isLittleEndian) =>
  [false, true].map((isSigned) => ({ isSigned, isLittleEndian })),
);
/** The void of SRTM and its kin. */
const NO_DATA = -32_768;
const MOST_PAIRS_TRIED = 200_000;
/** The mean step between neighbours, as a share of the values' range, past which a file is not ground. Noise has a third. */
const ROUGHEST = 0.12;

function widthOf(count: number, rawWidth: number | undefined): number {
  if (rawWidth !== undefined) {
    if (Number.isInteger(count / rawWidth) && count > rawWidth) return rawWidth;
    throw invalidMap(`The heightmap's ${2 * count} bytes are not whole rows of ${rawWidth} 16-bit values. Check rawWidth.`);
  }
  const [side, half] = [Math.sqrt(count), Math.round(Math.sqrt(count / 2))];
  const width = Number.isInteger(side) ? side : [2 * half, 2 * half - 1].find((each) => each * half === count);
  if (width !== undefined && width > 2) return width;
  throw invalidMap(
    `The heightmap is not a PNG or a GeoTIFF, and as raw 16-bit values its ${2 * count} bytes make neither a square nor a map twice as wide as high. If it is raw, set rawWidth.`,
  );
}

const numberAt = (view: DataView, at: number, { isSigned, isLittleEndian }: Reading): number =>
  isSigned ? view.getInt16(2 * at, isLittleEndian) : view.getUint16(2 * at, isLittleEndian);

function roughnessOf(view: DataView, reading: Reading): { step: number; range: number } {
  const count = view.byteLength / 2;
  let [sum, pairs, low, high] = [0, 0, Infinity, -Infinity];
  for (let at = 1; at < count; at += 2 * Math.floor(count / MOST_PAIRS_TRIED / 2) + 1) {
    const [before, here] = [numberAt(view, at - 1, reading), numberAt(view, at, reading)];
    if (before === NO_DATA || here === NO_DATA) continue;
    [sum, pairs, low, high] = [sum + Math.abs(here - before), pairs + 1, Math.min(low, here), Math.max(high, here)];
  }
  return { step: sum / Math.max(1, pairs), range: high - low };
}

export function readRaw(bytes: Uint8Array, { rawWidth }: HeightmapOptions): RawHeights {
  const count = bytes.length / 2;
  const width = widthOf(count, rawWidth);
  checkHeightmapSize(width, count / width);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const tried = READINGS.map((reading) => ({ ...reading, ...roughnessOf(view, reading) })).sort(
    (one, other) => one.step - other.step,
  );
  const [best] = tried;
  // Pairs of 8-bit heights are as smooth in either order. So are 8-bit heights widened to 16, whose two bytes are equal.
  const swapped = tried.find(({ isLittleEndian }) => isLittleEndian !== best.isLittleEndian)!;
  const isEightBit = swapped.step < 1.2 * best.step && bytes.some((byte, at) => at % 2 === 1 && byte !== bytes[at - 1]);
  if (best.step > ROUGHEST * Math.max(1, best.range) || (isEightBit && rawWidth === undefined)) {
    throw invalidMap(
      "The heightmap is not a PNG or a GeoTIFF, and does not read as raw 16-bit heights. It may hold 8 or 32 bits.",
    );
  }
  const numbers = best.isSigned ? new Int16Array(count) : new Uint16Array(count);
  for (let at = 0; at < count; at++) numbers[at] = numberAt(view, at, best);
  const format = `raw 16-bit, ${best.isSigned ? "signed" : "unsigned"}, ${best.isLittleEndian ? "little" : "big"}-endian`;
  const heights = numbers instanceof Uint16Array ? { values: numbers } : toValues({ numbers, isSigned: true });
  return { width, height: count / width, format, ...heights };
}
