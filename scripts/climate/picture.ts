// Draws docs/images/climate-koppen.jpg: the Köppen classes that the model gives Earth's relief.
import { encode } from "fast-png";
import { earthRelief } from "../../src/earth.js";
import { KOPPEN } from "../../src/maps/layers/climate.js";
import { type ClassLegend, layerColours, paintRaster, planRaster } from "../../src/maps/index.js";
import { finish } from "../../src/math/steps.js";
// @ts-expect-error A plain script, with no types.
import { launchChromium } from "../chromium.mjs";
import { planetUpTo } from "./bench.js";

const WIDTH = 1200;

const earth = await planetUpTo("months", { relief: earthRelief() });
const plan = finish(planRaster(earth.grid, WIDTH));
const data = finish(paintRaster(plan, finish(layerColours(earth, KOPPEN)), { crisp: true }));
const png = Buffer.from(encode({ width: plan.width, height: plan.height, data })).toString("base64");
const { classes } = KOPPEN.legend(earth, {}) as ClassLegend;
const keys = classes.map(({ name, colour }) => `<div><b style="color: ${colour}">■</b> ${name}</div>`);

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: WIDTH, height: plan.height } });
await page.setContent(`<body style="margin: 0; background: #1b2733; color: #e8edf2; font: 13px sans-serif">
  <img src="data:image/png;base64,${png}"><div style="columns: 5; padding: 10px">${keys.join("")}</div>`);
await page.screenshot({ path: "docs/images/climate-koppen.jpg", quality: 80, fullPage: true });
await browser.close();
