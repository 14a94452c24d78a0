// Retakes the figures of docs/life.md: `npx tsx scripts/life-figures.mjs` draws the range maps and prints the tables.
import { mkdirSync, writeFileSync } from "node:fs";
import { earthRelief } from "../src/earth.js";
import { generatePlanet, KINDS } from "../src/index.js";
import { measureTurnover, scheduleToLife } from "../tests/support/life.js";
import { launchChromium } from "./chromium.mjs";

const PLACES = {
  Amazon: { lat: -7, lon: -68 },
  Sahara: { lat: 24, lon: 10 },
  "Siberian taiga": { lat: 60, lon: 100 },
  "Great Plains": { lat: 38, lon: -102 },
  "Californian coast": { lat: 35.5, lon: -120.5 },
  Tibet: { lat: 33, lon: 88 },
};
const MAPPED = ["spruce", "acacia", "big-cat", "bison", "reed", "ginseng"];
const SEEDS = ["tern", "heron", "ibis"];
const MAP = { width: 520, height: 220, northDeg: 84, spanDeg: 144, columns: 2 };
const COLOURS = { sea: [214, 226, 236], land: [244, 240, 228], range: [28, 110, 70] };

function drawRange(planet, key) {
  const range = new Set(planet.rangeOf(key).cells);
  const pixels = [];
  for (let row = 0; row < MAP.height; row++) {
    for (let column = 0; column < MAP.width; column++) {
      const cell = planet.cellAt({ lat: MAP.northDeg - (MAP.spanDeg * row) / MAP.height, lon: (360 * column) / MAP.width - 180 });
      const ground = planet.components.Terrain.water[cell] === 0 ? COLOURS.land : COLOURS.sea;
      pixels.push(...(range.has(cell) ? COLOURS.range : ground), 255);
    }
  }
  const { label, plain } = planet.tables.species.find((species) => species.key === key);
  return { title: `${label}: ${plain}`, pixels: Buffer.from(pixels).toString("base64") };
}

async function saveSheet(maps, path) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  const url = await page.evaluate(
    ({ maps, size: { width, height, columns } }) => {
      const canvas = Object.assign(document.createElement("canvas"), {
        width: columns * width,
        height: (maps.length / columns) * height,
      });
      const context = canvas.getContext("2d");
      context.font = "13px sans-serif";
      maps.forEach(({ title, pixels }, at) => {
        const [left, top] = [(at % columns) * width, Math.floor(at / columns) * height];
        const bytes = Uint8ClampedArray.from(atob(pixels), (letter) => letter.charCodeAt(0));
        context.putImageData(new ImageData(bytes, width), left, top);
        context.strokeRect(left, top, width, height);
        context.fillText(title, left + 180, top + height - 7);
      });
      return canvas.toDataURL("image/webp", 0.8);
    },
    { maps, size: MAP },
  );
  await browser.close();
  writeFileSync(path, Buffer.from(url.split(",")[1], "base64"));
}

function printCommunity(planet, name, cell) {
  const { biomes, capacity } = planet.describe(cell);
  const lists = KINDS.map((kind) => planet.organismsIn(cell).filter((organism) => organism.kind === kind));
  const words = lists.map((list) => list.map(({ plain, count }) => (count > 1 ? `${plain} ×${count}` : plain)).join(", "));
  console.log(`| ${name}: ${biomes[0].biome}, ${capacity.flora.toFixed(2)} | ${words.join(" | ")} |`);
}

function printTurnover(name, planet) {
  const { labels, neighbours, continents } = measureTurnover(planet);
  console.log(`| ${name} | ${labels} | ${neighbours.toFixed(2)} | ${continents.toFixed(2)} |`);
}

const options = { schedule: scheduleToLife() };
const earth = await generatePlanet({ relief: earthRelief() }, options);
for (const [name, place] of Object.entries(PLACES)) printCommunity(earth, name, earth.cellAt(place));
mkdirSync("docs/images", { recursive: true });
await saveSheet(
  MAPPED.map((key) => drawRange(earth, key)),
  "docs/images/life-ranges.webp",
);
printTurnover("Earth", await generatePlanet({ level: 6, relief: earthRelief() }, options));
for (const seed of SEEDS) printTurnover(`Seed "${seed}"`, await generatePlanet({ seed, level: 6 }, options));
