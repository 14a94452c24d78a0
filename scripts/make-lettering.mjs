// Bakes the game's typeface into assets/lettering.json, so that maps can be lettered with no browser and no native code.
import { readFileSync, writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { launchChromium } from "./chromium.mjs";

const METRICS = { sizePx: 48, boxPx: 64, leftPx: 6, baselinePx: 48 };
const span = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
const letters = `${span(32, 126)}${span(161, 172)}${span(174, 255)}−–’…`;
const font = readFileSync("src/game/fonts/alegreya-sans-latin-500-normal.woff2").toString("base64");

async function bake({ font, letters, sizePx, boxPx, leftPx, baselinePx }) {
  document.fonts.add(await new FontFace("Baked", `url(data:font/woff2;base64,${font})`, { featureSettings: '"lnum"' }).load());
  const context = new OffscreenCanvas(boxPx, boxPx * letters.length).getContext("2d");
  context.font = `${sizePx}px Baked`;
  const advances = Array.from(letters, (letter, at) => {
    context.fillText(letter, leftPx, at * boxPx + baselinePx);
    return Math.round(context.measureText(letter).width);
  });
  const { data } = context.getImageData(0, 0, boxPx, boxPx * letters.length);
  return { advances, ink: Array.from({ length: data.length / 4 }, (_, at) => 51 * Math.round(data[4 * at + 3] / 51)) };
}

const browser = await launchChromium();
const { advances, ink } = await (await browser.newPage()).evaluate(bake, { font, letters, ...METRICS });
await browser.close();
const picture = { width: METRICS.boxPx, height: METRICS.boxPx * letters.length, channels: 1, data: Uint8Array.from(ink) };
const png = Buffer.from(encode(picture, { zlib: { level: 9 } })).toString("base64");
const licence = readFileSync("src/game/fonts/OFL.txt", "utf8");
const credit = "Pictures of the letters of Alegreya Sans.";
writeFileSync("assets/lettering.json", JSON.stringify({ credit, licence, ...METRICS, letters, advances, png }));
