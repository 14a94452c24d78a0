// Reads a heightmap in any format, which it tells from the first bytes and never from a name.
import { EcosphereError } from "../../index.js";
import {
  checkHeightmapOptions,
  type Heightmap,
  HEIGHTMAP_LIMITS,
  type HeightmapOptions,
  invalidMap,
  scaleHeights,
} from "./heightmap.js";
import { readHeightmapPng } from "./png.js";
import { readRaw } from "./raw.js";

const TIFF_STARTS = ["II*\0", "MM\0*", "II+\0", "MM\0+"];
/** Formats that people bring, and that would else be taken for raw heights. */
const FOREIGN_STARTS = {
  "a JPEG": ["\xff\xd8\xff\xe0", "\xff\xd8\xff\xe1", "\xff\xd8\xff\xdb", "\xff\xd8\xff\xee"],
  "a GIF": ["GIF8"],
  "a WebP picture": ["RIFF"],
  "an OpenEXR picture": ["v/1\x01"],
  "a NetCDF or HDF file": ["CDF\x01", "CDF\x02", "\x89HDF"],
  "a packed archive": ["PK\x03\x04", "\x1f\x8b\x08"],
};

/**
 * Reads a PNG, a GeoTIFF or a raw 16-bit file as a planet's relief, and reports what it found and assumed.
 * One that is too large is refused from its header.
 */
export async function readHeightmap(bytes: Uint8Array, options: HeightmapOptions = {}): Promise<Heightmap> {
  if (!(bytes instanceof Uint8Array))
    throw new EcosphereError("invalid-argument", "A heightmap must be a Uint8Array of a file's bytes.");
  checkHeightmapOptions(options);
  if (bytes.length > HEIGHTMAP_LIMITS.fileBytes) {
    throw new EcosphereError("limit-exceeded", `A heightmap may be at most ${HEIGHTMAP_LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "\x89PNG") return readHeightmapPng(bytes, options);
  if (TIFF_STARTS.includes(start)) return scaleHeights(await (await import("./tiff.js")).readTiff(bytes, options), options);
  const foreign = Object.entries(FOREIGN_STARTS).find(([, starts]) => starts.some((each) => start.startsWith(each)));
  if (foreign && options.rawWidth === undefined) {
    throw invalidMap(`The heightmap is ${foreign[0]}. It must be a PNG, a GeoTIFF or raw 16-bit values.`);
  }
  return scaleHeights(readRaw(bytes, options), options);
}
