// Scores the great rivers on Earth's relief and retakes docs/images/earth-biomes.jpg.
// Usage: npx tsx scripts/earth-water.mjs [a module that exports another `relief`, to score it and draw nothing]
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { earthRelief } from "../src/earth.js";
import { generatePlanet } from "../src/index.js";
import { launchChromium } from "./chromium.mjs";
import { scoreRivers } from "./great-rivers.js";

const WIDTH = 1600;
const HEIGHT = 800;
const LEAST_DRAWN_M3S = 700;

function paintCells(planet) {
  const colours = new Map(planet.tables.biomes.map(({ key, colours }) => [key, Buffer.from(colours.map.slice(1), "hex")]));
  const ofCells = Array.from({ length: planet.cellCount }, (_, index) => {
    const { biomes } = planet.describe(index + 1);
    return [0, 1, 2].reduce((packed, channel) => {
      const level = biomes.reduce((sum, { biome, weight }) => sum + weight * colours.get(biome)[channel], 0);
      return packed | (Math.round(level) << (8 * channel));
    }, 255 << 24);
  });
  return Array.from({ length: WIDTH * HEIGHT }, (_, at) => {
    const place = { lat: 90 - (180 * (Math.floor(at / WIDTH) + 0.5)) / HEIGHT, lon: (360 * ((at % WIDTH) + 0.5)) / WIDTH - 180 };
    return ofCells[planet.cellAt(place) - 1];
  });
}

function drawRivers({ grid, components: { Terrain } }) {
  const pointOf = (cell) => `${((grid.lon[cell] + 180) * WIDTH) / 360} ${((90 - grid.lat[cell]) * HEIGHT) / 180}`;
  return Array.from(Terrain.downstream).flatMap((below, cell) => {
    const flowM3s = Terrain.dischargeM3s[cell];
    if (below === 0 || flowM3s < LEAST_DRAWN_M3S || Math.abs(grid.lon[cell] - grid.lon[below]) > 90) return [];
    return `<path d="M${pointOf(cell)}L${pointOf(below)}" stroke-width="${0.5 + Math.sqrt(flowM3s) / 150}"/>`;
  });
}

async function retakeMap(planet) {
  const legend = planet.tables.biomes.map(({ name, colours }) => `<div><b style="color:${colours.map}">██</b> ${name}</div>`);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await page.setContent(`<body style="margin:0;font:16px sans-serif;background:#222;color:#eee">
    <canvas width="${WIDTH}" height="${HEIGHT}"></canvas>
    <svg width="${WIDTH}" height="${HEIGHT}" style="position:absolute;left:0" stroke="#1c4fa8">${drawRivers(planet).join("")}</svg>
    <div style="columns:6;padding:10px">${legend.join("")}</div>`);
  const pixels = Buffer.from(Int32Array.from(paintCells(planet)).buffer).toString("base64");
  await page.evaluate((base64) => {
    const canvas = document.querySelector("canvas");
    const bytes = Uint8ClampedArray.from(atob(base64), (letter) => letter.charCodeAt(0));
    canvas.getContext("2d").putImageData(new ImageData(bytes, canvas.width), 0, 0);
  }, pixels);
  writeFileSync("docs/images/earth-biomes.jpg", await page.screenshot({ type: "jpeg", quality: 80, fullPage: true }));
  await browser.close();
}

const [otherRelief] = process.argv.slice(2);
const planet = await generatePlanet({
  relief: otherRelief ? (await import(pathToFileURL(otherRelief).href)).relief : earthRelief(),
});
const scores = scoreRivers(planet);
for (const { name, missKm, km3AYear, trueKm3AYear, isRight } of scores) {
  console.log(`| ${name} | ${Math.round(missKm)} | ${Math.round(km3AYear)} | ${trueKm3AYear} | ${isRight ? "yes" : "no"} |`);
}
const [near, right] = [scores.filter(({ isNear }) => isNear), scores.filter(({ isRight }) => isRight)];
console.log(
  `Of ${scores.length} rivers, ${near.length} end near their mouths, and ${right.length} of those have about their true flow.`,
);
console.log(planet.waterBudget);
if (!otherRelief) await retakeMap(planet);
