// Reads a heightmap from a PNG of any kind: brighter is higher.
import { decode, type DecodedPng, hasPngSignature } from "fast-png";
import { readScaleNote, SCALE_KEYWORD } from "../scale-note.js";
import {
  checkHeightmapOptions,
  checkHeightmapSize,
  invalidMap,
  type Heightmap,
  type HeightmapOptions,
  scaleHeights,
} from "./heightmap.js";

const HEADER = { bytes: 33, widthAt: 16, heightAt: 20, colourTypeAt: 25 };
const COLOUR_TYPES: Record<number, string> = { 0: "grey", 2: "RGB", 3: "palette", 4: "grey", 6: "RGB" };
/** Rec. 601's weights. They sum to 1, so a grey keeps its value. */
const brightness = (red: number, green: number, blue: number): number => Math.round(0.299 * red + 0.587 * green + 0.114 * blue);

function decoded(bytes: Uint8Array): DecodedPng {
  try {
    const png = decode(bytes, { checkCrc: true });
    if (png.width * png.height === 0) throw new Error("it has no pixels");
    return png;
  } catch (cause) {
    throw invalidMap(`The heightmap is a damaged PNG: ${(cause as Error).message}.`, cause);
  }
}

/** One number for each pixel of a picture that packs several into a byte. */
function unpacked({ width, height, depth, data }: DecodedPng): Uint8Array {
  const samples = new Uint8Array(width * height);
  const rowBytes = Math.ceil((width * depth) / 8);
  for (let at = 0; at < samples.length; at++) {
    const bit = (at % width) * depth;
    samples[at] = (data[Math.floor(at / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  }
  return samples;
}

/** A wholly clear pixel counts as the lowest, which is how maps of land alone mark the sea. */
function valuesOf(png: DecodedPng, kind: string): Uint16Array {
  const { width, height, channels, palette = [] } = png;
  const samples = png.depth < 8 ? unpacked(png) : png.data;
  const shades = palette.map(([red, green, blue, alpha]) => (alpha === 0 ? 0 : brightness(red, green, blue)));
  const values = new Uint16Array(width * height);
  for (let pixel = 0, at = 0; pixel < values.length; pixel++, at += channels) {
    if (channels % 2 === 0 && samples[at + channels - 1] === 0) continue;
    if (kind === "palette") values[pixel] = shades[samples[at]];
    else values[pixel] = kind === "RGB" ? brightness(samples[at], samples[at + 1], samples[at + 2]) : samples[at];
  }
  return values;
}

/**
 * Reads a PNG of the whole planet, north at the top: 1 to 16 bits, grey, RGB or palette, in any aspect.
 * One that is too large is refused from its header.
 */
export function readHeightmapPng(bytes: Uint8Array, options: HeightmapOptions = {}): Heightmap {
  if (!(bytes instanceof Uint8Array) || bytes.length < HEADER.bytes || !hasPngSignature(bytes)) {
    throw invalidMap("The heightmap is not a PNG file.");
  }
  checkHeightmapOptions(options);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  checkHeightmapSize(header.getUint32(HEADER.widthAt), header.getUint32(HEADER.heightAt));
  const png = decoded(bytes);
  const kind = COLOUR_TYPES[bytes[HEADER.colourTypeAt]];
  const { width, height, depth } = png;
  // An editor may keep the note while it changes the depth.
  const note = depth === 16 ? readScaleNote(png.text[SCALE_KEYWORD]) : undefined;
  if (note?.spanKm !== undefined && !options.stretch) {
    throw invalidMap(`The heightmap is of a region ${note.spanKm} km across. Set stretch to spread it over the whole planet.`);
  }
  const scale = note && { seaLevel: note.seaLevel, metresEach: note.metresPerStep };
  return scaleHeights({ width, height, format: `${depth}-bit ${kind} PNG`, values: valuesOf(png, kind), scale }, options);
}
