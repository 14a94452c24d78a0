// Lays a map that states its own longitudes and latitudes on the whole planet's grid.
import { wrap } from "../../math/scalar.js";
import { invalidMap, type RawHeights } from "./heightmap.js";

/** The outer corner of a map's first pixel, and the degrees from each pixel to the next. */
export interface Footing {
  lon: number;
  lat: number;
  lonStep: number;
  latStep: number;
}

/** A region is not laid on a finer grid than this. The finest cells are 3 of its pixels apart. */
const MOST_COLUMNS = 8192;
/** A smaller region would be a speck, in square degrees. */
const LEAST_REGION = 25;

export const coversPlanet = (width: number, height: number, { lonStep, latStep }: Footing): boolean =>
  Math.abs((width + 1.01) * lonStep) > 360 && Math.abs((height + 2.02) * latStep) > 180;

export function placeOnPlanet(raw: RawHeights, footing: Footing): RawHeights {
  const { lon, lat, lonStep, latStep } = footing;
  const [lonSpan, latSpan] = [Math.abs(raw.width * lonStep), Math.abs(raw.height * latStep)];
  const ends = (from: number, span: number): string =>
    [from, from + span]
      .map((end) => +end.toFixed(2))
      .sort((a, b) => a - b)
      .join(" to ");
  const extent = `longitudes ${ends(lon, raw.width * lonStep)} and latitudes ${ends(lat, raw.height * latStep)}`;
  const [lonSlack, latSlack] = [1.01 * Math.abs(lonStep), 1.01 * Math.abs(latStep)];
  if (!(lonSpan <= 360 + 2 * lonSlack && Math.abs(lat + (raw.height * latStep) / 2) + latSpan / 2 <= 90 + latSlack)) {
    throw invalidMap(`The heightmap claims ${extent}, which are not degrees. Set stretch to take it for the whole planet.`);
  }
  if (lonSpan * latSpan < LEAST_REGION) {
    throw invalidMap(`The heightmap covers only ${extent}, a speck on a planet. Set stretch to spread it over the whole planet.`);
  }
  const isRound = lonSpan > 360 - lonSlack;
  const isWhole = coversPlanet(raw.width, raw.height, footing);
  const width = isWhole ? Math.round(360 / Math.abs(lonStep)) : Math.min(MOST_COLUMNS, 2 * Math.round(180 / Math.abs(lonStep)));
  const height = isWhole ? Math.round(180 / Math.abs(latStep)) : width / 2;
  const columns = Int32Array.from({ length: width }, (_, column) => {
    const past = Math.sign(lonStep) * (((column + 0.5) * 360) / width - 180 - lon);
    const source = Math.floor(wrap(past, 360) / Math.abs(lonStep) + 1e-6);
    return isRound ? Math.min(source, raw.width - 1) : source;
  });
  const values = new Uint16Array(width * height);
  for (let row = 0; row < height; row++) {
    const nearest = Math.floor((90 - ((row + 0.5) * 180) / height - lat) / latStep + 1e-6);
    const source = isWhole ? Math.max(0, Math.min(raw.height - 1, nearest)) : nearest;
    for (let column = 0; column < width && source >= 0 && source < raw.height; column++) {
      if (columns[column] < raw.width) values[row * width + column] = raw.values[source * raw.width + columns[column]];
    }
  }
  if (isWhole) return { ...raw, width, height, values };
  const note = `The file's ${raw.width} × ${raw.height} pixels cover ${extent}, and the rest of the planet became sea. Set stretch to spread them over all of it.`;
  return { ...raw, width, height, values, hasGaps: true, covers: extent, notes: [...(raw.notes ?? []), note] };
}
