// Retakes the game's pictures in docs/images/: `npm run gallery`, or `npm run gallery -- savanna globe` for some. See docs/gallery.md.
import { mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { launchChromium } from "./chromium.mjs";
import { serveGame } from "./serve-game.mjs";
import { takeGlobe } from "./gallery/globe.mjs";
import { GROUND_PICTURES, takeScene } from "./gallery/ground.mjs";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const PICTURES = { globe: takeGlobe, ...GROUND_PICTURES };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "tern" }, out: { type: "string", default: fromRoot("docs/images") } },
});

/** A picture is asked for by its name, or as `name?address` with an address of the preview page. */
function takerOf(request) {
  const [name, query] = request.split("?");
  if (query !== undefined) return takeScene(name, query);
  if (Object.hasOwn(PICTURES, name)) return PICTURES[name];
  console.error(`There is no picture "${name}". There are: ${Object.keys(PICTURES).join(", ")}.`);
  return process.exit(1);
}

const takers = positionals.length > 0 ? positionals.map(takerOf) : Object.values(PICTURES);
mkdirSync(values.out, { recursive: true });
const server = await serveGame();
const browser = await launchChromium();

async function open(path, options) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.setDefaultTimeout(600_000);
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await page.goto(server.resolvedUrls.local[0] + path);
  return page;
}

async function write(image, file) {
  const path = join(values.out, file);
  const { size } = await image.toFile(path);
  console.log(`${relative("", path)}: ${Math.round(size / 1000)} kB`);
}

let preview;
const studio = {
  seed: values.seed,
  open,
  preview: () => (preview ??= open(`preview.html?${new URLSearchParams({ seed: values.seed, still: "" })}`)),
  save: (name, picture) => write(sharp(picture).jpeg({ quality: 78, mozjpeg: true }), `${name}.jpg`),
  saveFilm: (name, frames, delay) =>
    write(sharp(frames, { join: { animated: true } }).webp({ quality: 60, delay, loop: 0 }), `${name}.webp`),
};

try {
  for (const take of takers) await take(studio);
} finally {
  await browser.close();
  await server.close();
}
