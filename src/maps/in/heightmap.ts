// Turns the raw values of a heightmap, from any format, into metres, and reports what it found.
import * as v from "valibot";
import { checked, flag, integerIn, numberIn, record } from "../../catalogue/check.js";
import { EcosphereError } from "../../index.js";
import { clamp } from "../../math/scalar.js";

/** The largest heightmap that is read. */
export const HEIGHTMAP_LIMITS = { pixels: 134_217_728, side: 65_536, fileBytes: 512 * 2 ** 20 } as const;

/** How to read a heightmap's values. */
export interface HeightmapOptions {
  /** The raw value of the sea's surface. Whatever is no higher is sea. Without it, it is worked out and reported. */
  seaLevel?: number;
  /** The height of the greatest value. The default is one metre a step where the values span thousands and fit Earth, else 6,500. */
  highestM?: number;
  /** The depth of the least value, as a positive number. The default keeps the land's scale, or 3,800 for a flat sea. */
  deepestM?: number;
  /** The width of a raw file. Without it, the file must be square or twice as wide as it is high. */
  rawWidth?: number;
  /** Stretches the map over the whole planet, wherever the file says that it lies. */
  stretch?: boolean;
}

/** What was read, and what was assumed. */
export interface HeightmapReport {
  width: number;
  height: number;
  /** Such as "16-bit grey PNG". */
  format: string;
  /** For a map of a region, its longitudes and latitudes in words. `width` and `height` are then those of the planet's grid. */
  covers?: string;
  /** The least and the greatest raw value. */
  range: [low: number, high: number];
  seaLevel: number;
  /** Where the sea level came from: the option, the file's own scale, a sea of one value, or a guess that gives Earth's share of land. */
  seaLevelFrom: "option" | "file" | "flat-sea" | "guess";
  highestM: number;
  deepestM: number;
  /** By area on the globe. */
  landFraction: number;
  /** What a person should know, in plain words. */
  notes: string[];
}

/** A relief for the `relief` setting, with its report. */
export interface Heightmap {
  relief: { width: number; height: number; metres: Int16Array };
  report: HeightmapReport;
}

/** Whole numbers from 0 to 65,535, in rows from north to south. */
export interface RawHeights {
  width: number;
  height: number;
  format: string;
  values: Uint16Array;
  /** The file's own value is `start + step × value`. Without this they are the same. */
  units?: { start: number; step: number };
  /** Where the file tells them: the sea's level in its own values, and the metres in each of those. */
  scale?: { seaLevel: number; metresEach: number };
  /** Whether 0 marks the places that have no height, which become sea. */
  hasGaps?: boolean;
  covers?: string;
  notes?: string[];
}

const USUAL = {
  landFraction: 0.29,
  highestM: 6500,
  deepestM: 11_000,
  flatSeaDepthM: 3800,
  /** The least value is the sea when it covers this share of the globe. */
  flatSeaShare: 0.15,
  /** Values that span this much may be metres already. */
  metreSpans: [3000, 22_000],
  mostM: 30_000,
};

/** Refuses a size before anything is allocated for it. */
export function checkHeightmapSize(width: number, height: number): void {
  const { pixels, side } = HEIGHTMAP_LIMITS;
  if (width * height <= pixels && Math.max(width, height) <= side) return;
  throw new EcosphereError(
    "limit-exceeded",
    `The heightmap is ${width} × ${height}, and the most is ${pixels} pixels (16,384 × 8,192) and ${side} along a side. Scale it down.`,
  );
}

const OPTIONS = record({
  seaLevel: v.optional(numberIn(-1e9, 1e9)),
  highestM: v.optional(numberIn(1, USUAL.mostM)),
  deepestM: v.optional(numberIn(1, USUAL.mostM)),
  rawWidth: v.optional(integerIn(2, HEIGHTMAP_LIMITS.side)),
  stretch: v.optional(flag()),
});

export const checkHeightmapOptions = (options: HeightmapOptions): HeightmapOptions =>
  checked(OPTIONS, options, "The heightmap's options", "invalid-argument");

export const invalidMap = (message: string, cause?: unknown): EcosphereError =>
  new EcosphereError("invalid-map", message, { cause });

/** The share of the globe that each raw value covers. */
function sharesOf({ width, height, values }: RawHeights): Float64Array {
  const shares = new Float64Array(65_536);
  for (let row = 0; row < height; row++) {
    const band = (Math.cos((row / height) * Math.PI) - Math.cos(((row + 1) / height) * Math.PI)) / 2;
    for (let at = row * width; at < (row + 1) * width; at++) shares[values[at]] += band / width;
  }
  return shares;
}

interface Sea {
  /** Among the 16-bit values, though not always a whole one. */
  level: number;
  from: HeightmapReport["seaLevelFrom"];
}

function findSea(raw: RawHeights, options: HeightmapOptions, shares: Float64Array, low: number, high: number): Sea {
  const { start, step } = raw.units ?? { start: 0, step: 1 };
  if (options.seaLevel !== undefined) return { level: (options.seaLevel - start) / step, from: "option" };
  if (raw.scale) return { level: (raw.scale.seaLevel - start) / step, from: "file" };
  if (shares[low] >= USUAL.flatSeaShare) return { level: low, from: "flat-sea" };
  if (raw.hasGaps && shares[0] >= USUAL.flatSeaShare) return { level: low - 1, from: "file" };
  let level = low;
  for (let sea = shares[low] + (low > 0 ? shares[0] : 0); sea < 1 - USUAL.landFraction && level < high - 1;)
    sea += shares[++level];
  return { level, from: "guess" };
}

/** The metres above the sea of the greatest value, and below it of the least. */
function findRange(raw: RawHeights, options: HeightmapOptions, stepsUp: number, stepsDown: number): [number, number] {
  const step = raw.units?.step ?? 1;
  const span = (stepsUp + stepsDown) * step;
  const metresEach = raw.scale?.metresEach ?? (span >= USUAL.metreSpans[0] && span <= USUAL.metreSpans[1] ? 1 : undefined);
  const ownHighestM = metresEach === undefined ? USUAL.highestM : Math.round(stepsUp * step * metresEach);
  const highestM = options.highestM ?? clamp(ownHighestM, 1, USUAL.mostM);
  if (stepsDown <= 0) return [highestM, options.deepestM ?? USUAL.flatSeaDepthM];
  const depthM = stepsDown * (raw.scale && options.highestM === undefined ? step * raw.scale.metresEach : highestM / stepsUp);
  return [highestM, options.deepestM ?? clamp(Math.round(depthM), 1, raw.scale ? USUAL.mostM : USUAL.deepestM)];
}

function notesOn({ width, height, seaLevel, seaLevelFrom, landFraction }: Omit<HeightmapReport, "notes">): string[] {
  const level = +seaLevel.toPrecision(6);
  const notes = {
    [`The file does not say where the sea is, so it was put at ${level} to leave about as much land as Earth has. Set seaLevel to move it.`]:
      seaLevelFrom === "guess",
    [`The lowest value, ${level}, covers much of the map and was taken for a sea with no depths. Set seaLevel if that is wrong.`]:
      seaLevelFrom === "flat-sea",
    "The map is not twice as wide as it is high, so it is stretched to cover the globe.": Math.abs(width / height - 2) > 0.02,
    "At this seaLevel there is no land.": landFraction === 0,
    "At this seaLevel there is no sea.": landFraction > 1 - 1e-9,
  };
  return Object.keys(notes).filter((note) => notes[note]);
}

export function scaleHeights(raw: RawHeights, options: HeightmapOptions): Heightmap {
  const { width, height, format, values, hasGaps, units: { start, step } = { start: 0, step: 1 } } = raw;
  const shares = sharesOf(raw);
  const isUsed = (share: number, value: number): boolean => share > 0 && !(hasGaps && value === 0);
  const [low, high] = [shares.findIndex(isUsed), shares.findLastIndex(isUsed)];
  if (low < 0) throw invalidMap("The heightmap holds no heights: every pixel is marked as having no data.");
  if (low === high && !hasGaps && !raw.scale) throw invalidMap("The heightmap is one flat tone, so it holds no relief.");
  const sea = findSea(raw, options, shares, low, high);
  const [stepsUp, stepsDown] = [Math.max(1, high - sea.level), sea.level - low];
  const [highestM, deepestM] = findRange(raw, options, stepsUp, stepsDown);
  const flatSeaDepthM = options.deepestM ?? USUAL.flatSeaDepthM;
  const isFlatSea = (value: number): boolean => !isUsed(1, value) || (value === sea.level && shares[value] >= USUAL.flatSeaShare);
  const metresOf = Int16Array.from(shares, (_, value) => {
    const above = value - sea.level;
    if (isFlatSea(value)) return -flatSeaDepthM;
    if (above > 0) return Math.max(1, Math.round((above / stepsUp) * highestM));
    return stepsDown > 0 ? Math.min(-1, Math.round((above / stepsDown) * deepestM)) : -deepestM;
  });
  const metres = new Int16Array(values.length);
  for (let at = 0; at < values.length; at++) metres[at] = metresOf[values[at]];
  const report = {
    width,
    height,
    format,
    ...(raw.covers && { covers: raw.covers }),
    range: [start + step * low, start + step * high] as [number, number],
    seaLevel: options.seaLevel ?? start + step * sea.level,
    seaLevelFrom: sea.from,
    highestM,
    deepestM: hasGaps || isFlatSea(sea.level) ? Math.max(deepestM, flatSeaDepthM) : deepestM,
    landFraction: shares.reduce((land, share, value) => (share > 0 && metresOf[value] > 0 ? land + share : land), 0),
  };
  return { relief: { width, height, metres }, report: { ...report, notes: [...(raw.notes ?? []), ...notesOn(report)] } };
}
