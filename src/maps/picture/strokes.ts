// Gathers smooth lines of varying width, and lays them on a map, or on its land alone, in one colour.
import { geoPath, type GeoContext } from "d3-geo";
import type { Position } from "geojson";
import { clamp01 } from "../../math/scalar.js";
import type { Rgb } from "../layers/colours.js";
import { type Canvas, dab } from "./canvas.js";
import type { View } from "./views.js";

/** A line in longitudes and latitudes. One that is thinner than a pixel is drawn fainter. */
export interface Stroke {
  positions: Position[];
  widthPx: number;
}

export function drawStrokes(
  { canvas, land }: { canvas: Canvas; land?: Uint8Array },
  { projection, width, height }: View,
  strokes: Iterable<Stroke>,
  colour: Rgb,
): void {
  // Keeping the greatest cover, and not the sum, leaves no beads where lines join.
  const cover = new Uint8Array(width * height);
  let [fromX, fromY, widthPx] = [0, 0, 0];
  function lineTo(toX: number, toY: number): void {
    const [alongX, alongY, reach] = [toX - fromX, toY - fromY, Math.max(1, widthPx) / 2 + 0.5];
    const [left, right] = [Math.max(0, Math.min(fromX, toX) - reach), Math.min(width, Math.max(fromX, toX) + reach)];
    for (let y = Math.max(0, Math.floor(Math.min(fromY, toY) - reach)); y < Math.min(height, Math.max(fromY, toY) + reach); y++) {
      for (let x = Math.floor(left); x < right; x++) {
        const [offX, offY] = [x + 0.5 - fromX, y + 0.5 - fromY];
        const share = clamp01((offX * alongX + offY * alongY) / (alongX * alongX + alongY * alongY + 1e-9));
        const gap = Math.sqrt((offX - share * alongX) ** 2 + (offY - share * alongY) ** 2);
        cover[y * width + x] = Math.max(cover[y * width + x], 255 * Math.min(1, widthPx) * clamp01(reach - gap));
      }
    }
    [fromX, fromY] = [toX, toY];
  }
  const moveTo = (x: number, y: number): void => void ([fromX, fromY] = [x, y]);
  const trace = geoPath(projection, { moveTo, lineTo } as GeoContext);
  for (const stroke of strokes) {
    widthPx = stroke.widthPx;
    trace({ type: "LineString", coordinates: stroke.positions });
  }
  for (let pixel = 0; pixel < cover.length; pixel++) {
    if (cover[pixel] > 0)
      dab(canvas, pixel % width, Math.floor(pixel / width), colour, (cover[pixel] * (land?.[pixel] ?? 255)) / 255 ** 2);
  }
}
