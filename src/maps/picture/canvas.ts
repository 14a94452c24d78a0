// A picture in memory, and the few marks that maps make on it.
import { encode } from "fast-png";
import { clamp01 } from "../../math/scalar.js";
import { type Rgb, rgbOf } from "../layers/colours.js";

/** Rows from the top, with three bytes a pixel, or four where it can be clear. */
export interface Canvas {
  width: number;
  height: number;
  channels: 3 | 4;
  data: Uint8ClampedArray;
}

export const PAPER = rgbOf("#f7f2e6");
export const INK = rgbOf("#2b2a33");

export function createCanvas(width: number, height: number): Canvas {
  const data = new Uint8ClampedArray(3 * width * height);
  data.set(PAPER);
  for (let filled = 3; filled < data.length; filled *= 2) data.copyWithin(filled, 0, filled);
  return { width, height, channels: 3, data };
}

/** Lays a share of a colour over one pixel. Anything off the canvas is dropped. */
export function dab({ width, height, channels, data }: Canvas, x: number, y: number, colour: Rgb, share: number): void {
  if (share <= 0 || x < 0 || y < 0 || x >= width || y >= height) return;
  const at = channels * (y * width + x);
  const under = (channels === 4 ? data[at + 3] / 255 : 1) * (1 - share);
  for (let channel = 0; channel < 3; channel++) {
    data[at + channel] = (colour[channel] * share + data[at + channel] * under) / (share + under);
  }
  if (channels === 4) data[at + 3] = 255 * (share + under);
}

export function fillBox(canvas: Canvas, left: number, top: number, width: number, height: number, colour: Rgb): void {
  for (let y = Math.round(top); y < Math.round(top + height); y++) {
    for (let x = Math.round(left); x < Math.round(left + width); x++) dab(canvas, x, y, colour, 1);
  }
}

export function fillDisc(canvas: Canvas, middleX: number, middleY: number, radius: number, colour: Rgb, opacity = 1): void {
  for (let y = Math.floor(middleY - radius - 1); y <= middleY + radius; y++) {
    for (let x = Math.floor(middleX - radius - 1); x <= middleX + radius; x++) {
      dab(canvas, x, y, colour, opacity * clamp01(radius + 0.5 - Math.hypot(x + 0.5 - middleX, y + 0.5 - middleY)));
    }
  }
}

export function paste(canvas: Canvas, { width, height, data }: Canvas, left: number, top: number): void {
  for (let row = 0; row < height; row++) {
    canvas.data.set(data.subarray(3 * row * width, 3 * (row + 1) * width), 3 * ((top + row) * canvas.width + left));
  }
}

/** Packing is a large part of the time that a map takes, so it uses the quickest level. */
export const pngOf = (canvas: Canvas): Uint8Array => encode(canvas, { zlib: { level: 1, mem: 6 } });
