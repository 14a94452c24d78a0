// Exports one subject of a planet as files in memory, for a command line and a game alike.
import { distanceM, localFrame, type Place, type Planet, RADIUS_M } from "../../index.js";
import { FEATURES, geoJsonOf } from "./geojson.js";
import { heightsPng, planetHeights, regionHeights, scaleOf, usualWidthOf } from "./heights.js";
import { checkExportOptions, type ExportOptions, type ExportSubject } from "./subjects.js";
import { tiledMapOf } from "./tiled.js";
import { tmxOf } from "./tmx.js";

/** A file. A table's chunks are made as they are read, and only once: read them before the planet changes. */
export interface ExportedFile {
  name: string;
  chunks: Iterable<Uint8Array>;
}

/** An export. The first file is the one to open, and any others must stay beside it. */
export interface Exported {
  files: ExportedFile[];
  /** Its size and scale, for programs. */
  facts: Record<string, number | Place>;
  /** The same in a sentence. */
  summary: string;
}

type Options = ReturnType<typeof checkExportOptions>;

/** A side of 2ⁿ + 1 is what terrain engines ask for. */
const USUAL = { regionWidth: 1025, tiledSpanKm: 0.128, tiles: 128 };

const fileOf = ({ name, format }: Options, chunks: Iterable<Uint8Array>): ExportedFile => ({ name: `${name}.${format}`, chunks });
const textFile = (options: Options, text: string): ExportedFile => fileOf(options, [new TextEncoder().encode(text)]);
const placeText = ({ lat, lon }: Place): string => `${lat.toFixed(5)}, ${lon.toFixed(5)}`;

async function exportHeightmap(planet: Planet, options: Options): Promise<Exported> {
  const { spanKm, width, at } = options;
  const heights =
    spanKm === undefined
      ? planetHeights(planet, width ?? usualWidthOf(planet))
      : regionHeights(
          planet,
          width ?? Math.min(USUAL.regionWidth, Math.floor(10_000 * spanKm)),
          at ?? planet.findLandfall(),
          spanKm,
        );
  const isPng = options.format === "png";
  const scale = { ...scaleOf(heights), ...(!isPng && { seaLevel: 0, metresPerStep: 1 }) };
  const metresPerPixel = +((spanKm === undefined ? 2 * Math.PI * RADIUS_M : 1000 * spanKm) / heights.width).toPrecision(6);
  const where = heights.region ? `around ${placeText(heights.region.at)}` : "at the equator";
  const meaning = isPng ? `Metres = (value − ${scale.seaLevel}) × ${scale.metresPerStep}` : "Values are metres";
  return {
    files: [fileOf(options, isPng ? [heightsPng(heights, scale)] : (await import("./geotiff.js")).heightsTiff(heights))],
    facts: { width: heights.width, height: heights.height, metresPerPixel, ...scale, ...heights.region },
    summary: `${heights.width} × ${heights.height} pixels, ${metresPerPixel} m apart ${where}. ${meaning.replace("− -", "+ ")}, from ${scale.lowestM} to ${scale.highestM}.`,
  };
}

function exportTiled(planet: Planet, options: Options): Exported {
  const { at = planet.findLandfall(), spanKm = USUAL.tiledSpanKm, width: tiles = USUAL.tiles, name } = options;
  const { map, pictures } = tiledMapOf(planet, { at, spanM: 1000 * spanKm, tiles, name });
  const [objects, tileM] = [map.nextobjectid - 1, +((1000 * spanKm) / tiles).toPrecision(6)];
  return {
    files: [
      textFile(options, options.format === "tmx" ? tmxOf(map) : JSON.stringify(map)),
      ...pictures.map((picture) => ({ name: picture.name, chunks: [picture.png] })),
    ],
    facts: { at, spanKm, width: tiles, tileM, objects },
    summary: `${tiles} × ${tiles} tiles of ${tileM} m around ${placeText(at)}, with ${objects} objects.`,
  };
}

/** The cells in a square, and at least the one at its middle. */
function cellsIn(planet: Planet, { at, spanKm }: Options): number[] {
  const all = Array.from({ length: planet.cellCount }, (_, index) => index + 1);
  if (spanKm === undefined) return all;
  const frame = localFrame(at ?? planet.findLandfall());
  const middle = planet.cellAt(frame.origin);
  return all.filter((cell) => {
    const place = { lat: planet.grid.lat[cell], lon: planet.grid.lon[cell] };
    if (distanceM(place, frame.origin) > 1000 * spanKm) return cell === middle;
    const { eastM, northM } = frame.toLocal(place);
    return cell === middle || Math.max(Math.abs(eastM), Math.abs(northM)) <= 500 * spanKm;
  });
}

async function exportTable(planet: Planet, subject: "cells" | "organisms", options: Options): Promise<Exported> {
  const cells = cellsIn(planet, options);
  const { csvOf } = await import("./csv.js");
  const summary = subject === "cells" ? `Rows: ${cells.length}.` : `Cells searched: ${cells.length}.`;
  return { files: [fileOf(options, csvOf(planet, subject, cells))], facts: { cells: cells.length }, summary };
}

function exportFeatures(planet: Planet, subject: keyof typeof FEATURES, options: Options): Exported {
  const collection = geoJsonOf(planet, subject, options.minDischargeM3s);
  const features = collection.features.length;
  return { files: [textFile(options, JSON.stringify(collection))], facts: { features }, summary: `Features: ${features}.` };
}

/** Exports one of `EXPORTS`. It does not pause, so in a page run it in a worker. */
export async function exportPlanet(planet: Planet, subject: ExportSubject, given: ExportOptions = {}): Promise<Exported> {
  const options = checkExportOptions(subject, given);
  if (subject === "heightmap") return exportHeightmap(planet, options);
  if (subject === "tiled") return exportTiled(planet, options);
  if (subject === "cells" || subject === "organisms") return exportTable(planet, subject, options);
  return exportFeatures(planet, subject, options);
}
