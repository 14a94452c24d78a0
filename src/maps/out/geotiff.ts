// Writes heights as a GeoTIFF: in longitude and latitude for a planet, and on its own gnomonic plane for a region.
import { writeArrayBuffer } from "geotiff";
import { RADIUS_M } from "../../index.js";
import type { Heights } from "./heights.js";

/** The numbers that the TIFF and GeoTIFF standards give to values and to keys. */
// prettier-ignore
const CODES = {
  signed: 2, float: 3, projected: 1, geographic: 2, pixelIsArea: 1, wgs84: 4326, own: 32_767, gnomonic: 19, metre: 9001, degree: 9102,
  doubles: 34_736,
};
// prettier-ignore
const KEYS = {
  model: 1024, raster: 1025, geographic: 2048, datum: 2050, angularUnit: 2054, ellipsoid: 2056, semiMajor: 2057, semiMinor: 2058,
  projected: 3072, projection: 3074, transform: 3075, linearUnit: 3076, originLon: 3080, originLat: 3081,
};

type Keys = Partial<Record<keyof typeof KEYS, number>>;

/** The library drops the keys that it does not know, so their directory is listed here. */
function keyTags(codes: Keys, doubles: Keys = {}): object {
  const entries = [
    ...Object.entries(codes).map(([key, code]) => [KEYS[key as keyof Keys], 0, 1, code]),
    ...Object.keys(doubles).map((key, index) => [KEYS[key as keyof Keys], CODES.doubles, 1, index]),
  ].sort(([one], [other]) => one - other);
  const GeoDoubleParams = Object.values(doubles);
  return {
    GeographicTypeGeoKey: codes.geographic,
    GeoKeyDirectory: [1, 1, 0, entries.length, ...entries.flat()],
    ...(GeoDoubleParams.length > 0 && { GeoDoubleParams }),
  };
}

function geoTagsOf({ width, height, region }: Heights): object {
  const { own, pixelIsArea: raster } = CODES;
  if (!region) {
    const keys = keyTags({ model: CODES.geographic, raster, geographic: CODES.wgs84 });
    return { ...keys, ModelPixelScale: [360 / width, 180 / height, 0], ModelTiepoint: [0, 0, 0, -180, 90, 0] };
  }
  const sphere = { geographic: own, datum: own, angularUnit: CODES.degree, ellipsoid: own };
  const plane = { projected: own, projection: own, transform: CODES.gnomonic, linearUnit: CODES.metre };
  const sizes = { semiMajor: RADIUS_M, semiMinor: RADIUS_M, originLon: region.at.lon, originLat: region.at.lat };
  const spanM = 1000 * region.spanKm;
  return {
    ...keyTags({ model: CODES.projected, raster, ...sphere, ...plane }, sizes),
    ModelPixelScale: [spanM / width, spanM / height, 0],
    ModelTiepoint: [0, 0, 0, -spanM / 2, spanM / 2, 0],
  };
}

/** Metres: whole ones in 16 bits for a planet, and floats for a region, where whole metres would show as terraces. */
export function heightsTiff(heights: Heights): Uint8Array[] {
  const { width, height, metres, region } = heights;
  const sampleBytes = region ? 4 : 2;
  const samples = new DataView(new ArrayBuffer(sampleBytes * metres.length));
  for (let at = 0; at < metres.length; at++) {
    if (region) samples.setFloat32(4 * at, metres[at]);
    else samples.setInt16(2 * at, Math.round(metres[at]));
  }
  // The library cannot write signed samples, so it writes the header, for one stand-in byte, and the samples follow.
  const header = writeArrayBuffer(new Uint8Array(1), {
    width,
    height,
    SamplesPerPixel: 1,
    BitsPerSample: [8 * sampleBytes],
    SampleFormat: [region ? CODES.float : CODES.signed],
    StripByteCounts: [samples.byteLength],
    ...geoTagsOf(heights),
  });
  return [new Uint8Array(header).subarray(0, -1), new Uint8Array(samples.buffer)];
}
