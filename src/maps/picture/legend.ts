// Sets a map's title and key on a strip beneath it.
import { clamp } from "../../math/scalar.js";
import { rgbOf } from "../layers/colours.js";
import { type ClassLegend, type Legend, paletteOf, type RampLegend } from "../layers/layer.js";
import { type Canvas, createCanvas, fillBox, INK, paste } from "./canvas.js";
import { createPen, fitted, type Pen, widthOfText } from "./lettering.js";

export interface Caption {
  title: string;
  detail: string;
  legend: Legend;
}

/** Lengths are in multiples of the size of the key's text. */
const LAYOUT = { margin: 1.2, titleBaseline: 2.2, titleSize: 1.45, keyTop: 3.2, line: 1.45, swatch: 1.5, rampWidth: 44 };

function columnsOf({ classes }: ClassLegend, em: number, roomPx: number): { columnPx: number; rows: number } {
  const widest = Math.max(0, ...classes.map(({ name }) => widthOfText(name, em)));
  const columnPx = Math.min(roomPx, widest + (LAYOUT.swatch + 1.5) * em);
  return { columnPx, rows: Math.ceil(classes.length / Math.floor(roomPx / columnPx)) };
}

function drawClasses(canvas: Canvas, write: Pen, legend: ClassLegend, em: number, top: number): void {
  const { columnPx, rows } = columnsOf(legend, em, canvas.width - 2 * LAYOUT.margin * em);
  legend.classes.forEach(({ name, colour }, index) => {
    const x = Math.round(LAYOUT.margin * em + Math.floor(index / rows) * columnPx);
    const y = Math.round(top + (index % rows) * LAYOUT.line * em);
    fillBox(canvas, x, y, 1.15 * em, em, INK);
    fillBox(canvas, x + 1, y + 1, 1.15 * em - 2, em - 2, rgbOf(colour));
    write(fitted(name, em, columnPx - LAYOUT.swatch * em), x + LAYOUT.swatch * em, y + 0.8 * em, em);
  });
}

function drawRamp(canvas: Canvas, write: Pen, legend: RampLegend, em: number, top: number): void {
  const left = Math.round(2 * LAYOUT.margin * em);
  const width = Math.max(2, Math.min(LAYOUT.rampWidth * em, canvas.width - 2 * left));
  const palette = paletteOf(legend);
  fillBox(canvas, left - 1, top - 1, width + 2, em + 2, INK);
  for (let x = 0; x < width; x++) fillBox(canvas, left + x, top, 1, em, palette[Math.floor((x / width) * palette.length)]);
  legend.ticks.forEach((tick, index) => {
    const x = left + (index / (legend.ticks.length - 1)) * (width - 1);
    fillBox(canvas, x, top + em, 1, 0.35 * em, INK);
    write(tick.toLocaleString("en").replace("-", "−"), x, top + 2.3 * em, em, 0.5);
  });
}

export function withLegend(map: Canvas, { title, detail, legend }: Caption): Canvas {
  const em = Math.round(clamp(map.width / 64, 11, Math.max(20, map.width / 100)));
  const roomPx = map.width - 2 * LAYOUT.margin * em;
  const rows = legend.kind === "ramp" ? 2 : columnsOf(legend, em, roomPx).rows;
  const canvas = createCanvas(map.width, map.height + Math.round((LAYOUT.keyTop + rows * LAYOUT.line + 0.7) * em));
  paste(canvas, map, 0, 0);
  const write = createPen(canvas);
  const [baseline, titlePx] = [map.height + LAYOUT.titleBaseline * em, LAYOUT.titleSize * em];
  const heading = fitted(legend.kind === "ramp" ? `${title}, ${legend.units}` : title, titlePx, roomPx);
  write(heading, LAYOUT.margin * em, baseline, titlePx);
  const sparePx = roomPx - widthOfText(heading, titlePx) - em;
  if (sparePx > 4 * em) write(fitted(detail, em, sparePx), map.width - LAYOUT.margin * em, baseline, em, 1);
  const top = Math.round(map.height + LAYOUT.keyTop * em);
  if (legend.kind === "ramp") drawRamp(canvas, write, legend, em, top);
  else drawClasses(canvas, write, legend, em, top);
  return canvas;
}
