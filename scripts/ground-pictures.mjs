// Retakes docs/images/ground.jpg: places on Earth, picked by wish, each seen from above at four widths.
import { mkdirSync, writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { earthRelief } from "../src/earth.js";
import { generatePlanet, localFrame } from "../src/index.js";
import { launchChromium } from "./chromium.mjs";

const WISHES = ["temperate forest", "tropical coast with a river", "prairie pond", "taiga brook", "dry river", "mountain lake"];
const WIDTHS_M = [100, 1_000, 20_000, 300_000];
const SIDE = 240;

/** Lights the surface from the north-west. Wide views are made steeper, as maps are. */
function shadedPng({ heightM, depthM, colours }, spacingM) {
  const surfaceAt = (at, fallback) => heightM[at] + depthM[at] || heightM[fallback] + depthM[fallback];
  const steepening = spacingM > 500 ? 4 : 1.5;
  const data = colours.map((value, index) => {
    const at = index >> 2;
    if (index % 4 === 3 || at % SIDE === SIDE - 1) return value;
    const slope = (steepening * (surfaceAt(at + SIDE + 1, at) - surfaceAt(at, at))) / spacingM;
    return value * (1 + (0.55 * slope) / Math.hypot(1, slope));
  });
  return `data:image/png;base64,${Buffer.from(encode({ width: SIDE, height: SIDE, data })).toString("base64")}`;
}

const planet = await generatePlanet({ seed: "tern", relief: earthRelief() });
const rows = WIDTHS_M.map((widthM) =>
  WISHES.map((wish) => {
    const place = planet.findPlace(wish);
    if (place === undefined) throw new Error(`Earth has no ${wish}.`);
    const spacingM = widthM / SIDE;
    const grid = planet.sampleGrid({ frame: localFrame(place), spacingM, columns: SIDE, rows: SIDE });
    const width = widthM < 1000 ? `${widthM} m` : `${widthM / 1000} km`;
    return `<div style="height:${SIDE}px;background:url(${shadedPng(grid, spacingM)})"><span>${wish}, ${width}</span></div>`;
  }),
);

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: WISHES.length * (SIDE + 2), height: WIDTHS_M.length * (SIDE + 2) } });
await page.setContent(`<style>
  body { margin: 1px; display: grid; grid-template-columns: repeat(${WISHES.length}, ${SIDE}px); gap: 2px; font: 12px sans-serif }
  span { padding: 1px 4px; color: white; background: #0008 }
</style>${rows.flat().join("")}`);
mkdirSync("docs/images", { recursive: true });
writeFileSync("docs/images/ground.jpg", await page.screenshot({ type: "jpeg", quality: 72 }));
await browser.close();
