// Turns the raw values of a heightmap, from any format, into metres, and reports what it found.
import { EcosphereError } from "../index.js";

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
}

/** What was read, and what was assumed. */
export interface HeightmapReport {
  width: number;
  height: number;
  /** Such as "16-bit grey PNG". */
  format: string;
  /** The least and the greatest raw value. */
  range: [low: number, high: number];
  seaLevel: number;
  /** Where the sea level came from: the option, a sea of one value, or a guess that gives Earth's share of land. */
  seaLevelFrom: "option" | "flat-sea" | "guess";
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
}

const USUAL = {
  landFraction: 0.29,
  highestM: 6500,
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

function checkOptions(options: HeightmapOptions): void {
  const limits = { seaLevel: [-1, 65_535], highestM: [1, USUAL.mostM], deepestM: [1, USUAL.mostM] };
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(limits, name)) {
      throw new EcosphereError("invalid-argument", `"${name}" is not an option. They are ${Object.keys(limits).join(", ")}.`);
    }
    const [low, high] = limits[name as keyof HeightmapOptions];
    if (value === undefined || (typeof value === "number" && value >= low && value <= high)) continue;
    throw new EcosphereError("invalid-argument", `${name} must be a number from ${low} to ${high}, not ${value}.`);
  }
}

/** The share of the globe that each raw value covers. */
function sharesOf({ width, height, values }: RawHeights): Float64Array {
  const shares = new Float64Array(65_536);
  for (let row = 0; row < height; row++) {
    const band = (Math.cos((row / height) * Math.PI) - Math.cos(((row + 1) / height) * Math.PI)) / 2;
    for (let at = row * width; at < (row + 1) * width; at++) shares[values[at]] += band / width;
  }
  return shares;
}

function findSeaLevel(shares: Float64Array, low: number, high: number): Pick<HeightmapReport, "seaLevel" | "seaLevelFrom"> {
  if (shares[low] >= USUAL.flatSeaShare) return { seaLevel: low, seaLevelFrom: "flat-sea" };
  let seaLevel = low;
  for (let sea = shares[low]; sea < 1 - USUAL.landFraction && seaLevel < high - 1;) sea += shares[++seaLevel];
  return { seaLevel, seaLevelFrom: "guess" };
}

function notesOn({ width, height, seaLevel, seaLevelFrom, landFraction }: Omit<HeightmapReport, "notes">): string[] {
  const notes = {
    [`The file does not say where the sea is, so it was put at ${seaLevel} to leave about as much land as Earth has. Set seaLevel to move it.`]:
      seaLevelFrom === "guess",
    [`The lowest value, ${seaLevel}, covers much of the map and was taken for a sea with no depths. Set seaLevel if that is wrong.`]:
      seaLevelFrom === "flat-sea",
    "The map is not twice as wide as it is high, so it is stretched to cover the globe.": Math.abs(width / height - 2) > 0.02,
    "At this seaLevel there is no land.": landFraction === 0,
  };
  return Object.keys(notes).filter((note) => notes[note]);
}

export function scaleHeights(raw: RawHeights, options: HeightmapOptions): Heightmap {
  checkOptions(options);
  const { width, height, format, values } = raw;
  const shares = sharesOf(raw);
  const [low, high] = [shares.findIndex((share) => share > 0), shares.findLastIndex((share) => share > 0)];
  if (low === high) throw new EcosphereError("invalid-map", "The heightmap is one flat tone, so it holds no relief.");
  const sea =
    options.seaLevel === undefined
      ? findSeaLevel(shares, low, high)
      : { seaLevel: options.seaLevel, seaLevelFrom: "option" as const };
  const [stepsUp, stepsDown] = [Math.max(1, high - sea.seaLevel), sea.seaLevel - low];
  const isInMetres = high - low >= USUAL.metreSpans[0] && high - low <= USUAL.metreSpans[1];
  const highestM = options.highestM ?? (isInMetres ? stepsUp : USUAL.highestM);
  const scaledDepthM = Math.min(11_000, Math.round((stepsDown * highestM) / stepsUp));
  const deepestM = options.deepestM ?? (stepsDown > 0 ? scaledDepthM : USUAL.flatSeaDepthM);
  const metresOf = Int16Array.from(shares, (_, value) => {
    const above = value - sea.seaLevel;
    if (above > 0) return Math.max(1, Math.round((above / stepsUp) * highestM));
    return stepsDown > 0 ? Math.min(-1, Math.round((above / stepsDown) * deepestM)) : -deepestM;
  });
  const metres = new Int16Array(values.length);
  for (let at = 0; at < values.length; at++) metres[at] = metresOf[values[at]];
  const landFraction = shares.reduce((land, share, value) => (value > sea.seaLevel ? land + share : land), 0);
  const report = { width, height, format, range: [low, high] as [number, number], ...sea, highestM, deepestM, landFraction };
  return { relief: { width, height, metres }, report: { ...report, notes: notesOn(report) } };
}
