// Writes text on a canvas, from pictures of letters that scripts/make-lettering.mjs bakes.
import { decode } from "fast-png";
import font from "../../../assets/lettering.json" with { type: "json" };
import type { Rgb } from "../layers/colours.js";
import { type Canvas, dab, INK } from "./canvas.js";

/** A letter that the font lacks loses its accents, or else becomes a question mark. */
function glyphsOf(text: string): number[] {
  return Array.from(text.normalize("NFC"), (letter) => {
    const known = [letter, letter.normalize("NFKD")[0], "?"].find((form) => font.letters.includes(form))!;
    return font.letters.indexOf(known);
  });
}

export const widthOfText = (text: string, sizePx: number): number =>
  (glyphsOf(text).reduce((sum, glyph) => sum + font.advances[glyph], 0) * sizePx) / font.sizePx;

/** As much of a text as fits a width. */
export function fitted(text: string, sizePx: number, widthPx: number): string {
  let fitting = text;
  for (let end = text.length - 1; end > 0 && widthOfText(fitting, sizePx) > widthPx; end--) fitting = `${text.slice(0, end)}…`;
  return fitting;
}

/** Writes from a point on the baseline. `anchor` is the share of the text that lies left of it. */
export type Pen = (text: string, x: number, y: number, sizePx: number, anchor?: number, colour?: Rgb) => void;

export function createPen(canvas: Canvas): Pen {
  const { boxPx } = font;
  const ink = decode(Uint8Array.from(atob(font.png), (letter) => letter.charCodeAt(0))).data;

  /** The mean ink of a square of a glyph's picture. */
  function inkIn(glyph: number, left: number, top: number, side: number): number {
    let sum = 0;
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(boxPx, top + side); y++) {
      const tall = Math.min(y + 1, top + side) - Math.max(y, top);
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(boxPx, left + side); x++) {
        sum += ink[(glyph * boxPx + y) * boxPx + x] * tall * (Math.min(x + 1, left + side) - Math.max(x, left));
      }
    }
    return sum / (255 * side * side);
  }

  return (text, startX, baseline, sizePx, anchor = 0, colour = INK) => {
    const scale = sizePx / font.sizePx;
    const top = Math.round(baseline) - font.baselinePx * scale;
    let left = startX - anchor * widthOfText(text, sizePx) - font.leftPx * scale;
    for (const glyph of glyphsOf(text)) {
      for (let y = Math.floor(top); y < top + boxPx * scale; y++) {
        for (let x = Math.floor(left); x < left + boxPx * scale; x++) {
          dab(canvas, x, y, colour, inkIn(glyph, (x - left) / scale, (y - top) / scale, 1 / scale));
        }
      }
      left += font.advances[glyph] * scale;
    }
  };
}
