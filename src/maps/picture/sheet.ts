// A contact sheet: small maps of many planets, for picking a seed.
import type { Planet } from "../../index.js";
import { type MapOptions, refuse } from "../options.js";
import { type Canvas, createCanvas, paste, pngOf } from "./canvas.js";
import { createPen, fitted } from "./lettering.js";
import { drawMap } from "./map.js";

/** The most planets on a contact sheet, and the widest that each may be drawn. */
export const SHEET_LIMITS = { planets: 100, width: 1024 } as const;
const SHEET = { widthPx: 512, gapPx: 14, textPx: 20 };

/** A PNG of small maps, named by their seeds. Given a generator, it holds one planet at a time. */
export async function contactSheetPng(
  planets: Iterable<Planet> | AsyncIterable<Planet>,
  { width = SHEET.widthPx, ...options }: MapOptions = {},
): Promise<Uint8Array> {
  if (width > SHEET_LIMITS.width) refuse(`A map on a contact sheet may be at most ${SHEET_LIMITS.width} wide, not ${width}.`);
  const maps: { seed: string; map: Canvas }[] = [];
  for await (const planet of planets) {
    if (maps.length === SHEET_LIMITS.planets) refuse(`A contact sheet holds at most ${SHEET_LIMITS.planets} planets.`);
    maps.push({ seed: planet.settings.seed, map: drawMap(planet, { ...options, width, legend: false }) });
  }
  if (maps.length === 0) refuse("A contact sheet needs at least one planet.");
  const { gapPx, textPx } = SHEET;
  const { height } = maps[0].map;
  const columns = Math.min(maps.length, Math.ceil(Math.sqrt((1.3 * maps.length * height) / width)));
  const [stepX, stepY] = [width + gapPx, height + gapPx + 1.5 * textPx];
  const sheet = createCanvas(gapPx + columns * stepX, gapPx + Math.ceil(maps.length / columns) * stepY);
  const write = createPen(sheet);
  maps.forEach(({ seed, map }, index) => {
    const [left, top] = [gapPx + (index % columns) * stepX, gapPx + Math.floor(index / columns) * stepY];
    paste(sheet, map, left, top);
    write(fitted(`Seed ${seed}`, textPx, width), left + width / 2, top + height + 1.1 * textPx, textPx, 0.5);
  });
  return pngOf(sheet);
}
