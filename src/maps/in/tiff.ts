// Reads a heightmap from a GeoTIFF or a plain TIFF. It is loaded only when one is met.
import { fromArrayBuffer, type GeoTIFFImage } from "geotiff";
import { EcosphereError } from "../../index.js";
import { checkHeightmapSize, type HeightmapOptions, invalidMap, type RawHeights } from "./heightmap.js";
import { coversPlanet, type Footing, placeOnPlanet } from "./placing.js";
import { type Samples, toValues } from "./samples.js";

/** Codes of the TIFF and GeoTIFF standards. */
const CODES = { projectedModel: 1, pixelIsPoint: 2, unsigned: 1, float: 3, palette: 3 };
const METRES_IN: [RegExp, number][] = [
  [/^(m|met(re|er)s?)$/i, 1],
  [/^(km|kilomet(re|er)s?)$/i, 1000],
  [/^(ft|f(oo|ee)t|US survey foot)$/i, 0.3048],
];

/** Where the file lies in degrees, or undefined if it does not say. */
function footingOf(image: GeoTIFFImage): Footing | undefined {
  const [keys, directory] = [image.getGeoKeys(), image.getFileDirectory()];
  if (keys?.GTModelTypeGeoKey === CODES.projectedModel) {
    const name = String(keys.GTCitationGeoKey ?? `EPSG:${keys.ProjectedCSTypeGeoKey}`);
    throw invalidMap(
      `The GeoTIFF is in a map projection (${name}), and not in longitude and latitude. Convert it with "gdalwarp -t_srs EPSG:4326". Set stretch to take it for the whole planet as it is.`,
    );
  }
  const matrix = directory.getValue("ModelTransformation");
  const [tie, scale] = [directory.getValue("ModelTiepoint"), directory.getValue("ModelPixelScale")];
  if ((matrix && (matrix[1] !== 0 || matrix[4] !== 0)) || (tie && !scale)) {
    throw invalidMap('The GeoTIFF is rotated or tied by control points. Straighten it with "gdalwarp -t_srs EPSG:4326".');
  }
  const shift = keys?.GTRasterTypeGeoKey === CODES.pixelIsPoint ? 0.5 : 0;
  if (matrix)
    return { lon: matrix[3] - shift * matrix[0], lat: matrix[7] - shift * matrix[5], lonStep: matrix[0], latStep: matrix[5] };
  if (!tie || !scale) return undefined;
  return {
    lon: tie[3] - (tie[0] + shift) * scale[0],
    lat: tie[4] + (tie[1] + shift) * scale[1],
    lonStep: scale[0],
    latStep: -scale[1],
  };
}

async function metresOf(image: GeoTIFFImage): Promise<Samples["toMetres"]> {
  const { SCALE, OFFSET, UNITTYPE } = (await image.getGDALMetadata(0)) ?? {};
  const unit = METRES_IN.find(([name]) => name.test(String(UNITTYPE)))?.[1];
  if (SCALE === undefined && OFFSET === undefined && unit === undefined) return undefined;
  return { scale: Number(SCALE ?? 1) * (unit ?? 1), offset: Number(OFFSET ?? 0) * (unit ?? 1) };
}

/** The library reads a block past the end of a file as zeros, which would pass for sea. */
async function checkWhole(image: GeoTIFFImage, fileBytes: number): Promise<void> {
  const directory = image.getFileDirectory();
  const offsets = await directory.loadValue(image.isTiled ? "TileOffsets" : "StripOffsets");
  const lengths = await directory.loadValue(image.isTiled ? "TileByteCounts" : "StripByteCounts");
  if (Array.from(offsets ?? []).some((offset, at) => Number(offset) + Number(lengths![at]) > fileBytes))
    throw new Error("it is cut short");
}

async function readImage(bytes: Uint8Array, { stretch }: HeightmapOptions): Promise<RawHeights> {
  const image = await (await fromArrayBuffer(new Uint8Array(bytes).buffer)).getImage();
  const [width, height, bands] = [image.getWidth(), image.getHeight(), image.getSamplesPerPixel()];
  checkHeightmapSize(width, height);
  checkHeightmapSize(image.getTileWidth(), image.getTileHeight());
  if (image.getFileDirectory().getValue("PhotometricInterpretation") === CODES.palette) {
    throw invalidMap("The TIFF holds a palette of colours, and not heights. Save it as grey.");
  }
  // The library undoes a predictor before it swaps the bytes, which gives noise.
  if (!image.littleEndian && image.getBitsPerSample() > 8 && ((await image.getFileDirectory().loadValue("Predictor")) ?? 1) > 1) {
    throw invalidMap('The TIFF is big-endian and uses a predictor, which cannot be read. Rewrite it with "gdal_translate".');
  }
  const footing = stretch ? undefined : footingOf(image);
  await checkWhole(image, bytes.length);
  const numbers = await image.readRasters({ samples: [0], interleave: true });
  const stated = image.getGDALNoData() ?? undefined;
  const noData = numbers instanceof Float32Array && stated !== undefined ? Math.fround(stated) : stated;
  const kind = image.getSampleFormat();
  const isRegion = footing !== undefined && !coversPlanet(width, height, footing);
  const heights = toValues({ numbers, noData, isRegion, isSigned: kind !== CODES.unsigned, toMetres: await metresOf(image) });
  if (bands > 1) heights.notes.push(`The file has ${bands} bands, and the first was read.`);
  const kindName = kind === CODES.float ? "float" : kind === CODES.unsigned ? "unsigned" : "signed";
  const raw = {
    width,
    height,
    format: `${image.getBitsPerSample()}-bit ${kindName} ${image.getGeoKeys() ? "GeoTIFF" : "TIFF"}`,
    ...heights,
  };
  return footing ? placeOnPlanet(raw, footing) : raw;
}

export async function readTiff(bytes: Uint8Array, options: HeightmapOptions): Promise<RawHeights> {
  try {
    return await readImage(bytes, options);
  } catch (cause) {
    if (cause instanceof EcosphereError) throw cause;
    const why = cause instanceof Error ? cause.message : String(cause);
    throw invalidMap(`The heightmap is a TIFF that is damaged, or of a kind that cannot be read: ${why}.`, cause);
  }
}
