// Retakes docs/images/geology-sheet.jpg: Earth and seeds 1 to 8, as maps and from both poles. Run it with npx tsx.
import { earthRelief } from "../../src/earth.js";
import { barePlanet } from "./planets.js";
import { mapView, poleView, shade } from "./shade.js";

const MAP_WIDTH = 640;
const COLUMNS = 3;
const { launchChromium } = (await import(new URL("../chromium.mjs", import.meta.url).href)) as {
  launchChromium: () => Promise<import("playwright-core").Browser>;
};

const views = [mapView(2 * MAP_WIDTH), poleView(MAP_WIDTH, 1), poleView(MAP_WIDTH, -1)];
const figures: string[] = [];
for (let seed = 0; seed <= 8; seed++) {
  const planet = await barePlanet(seed === 0 ? { relief: earthRelief() } : { seed });
  const images = views.map((view) => {
    const png = Buffer.from(shade(planet, view)).toString("base64");
    return `<img width="${view.width / 2}" style="float: left" src="data:image/png;base64,${png}">`;
  });
  figures.push(`<div>${seed === 0 ? "Earth" : `Seed ${seed}`}<br>${images.join("")}</div>`);
}

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: COLUMNS * (MAP_WIDTH + 8), height: 100 } });
const layout = `display: grid; grid-template-columns: repeat(${COLUMNS}, ${MAP_WIDTH}px); gap: 8px; margin: 4px`;
await page.setContent(`<body style="${layout}; font: 18px sans-serif">${figures.join("")}</body>`);
await page.screenshot({ path: "docs/images/geology-sheet.jpg", quality: 72, fullPage: true });
await browser.close();
