// Cases that play the built game in Chromium, at 1280 × 720 with no GPU. `npm run bench -- game` runs them.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { launchChromium } from "../scripts/chromium.mjs";
import { median } from "./measure.mjs";

const configFile = fileURLToPath(new URL("../vite.config.ts", import.meta.url));
const SPEEDS = ["real time", "a minute a second", "an hour a second", "a day a second", "a month a second", "a year in 3 s"];
const FORESTS = ["temperate-forest", "tropical-rainforest"];
/** Beside the frames that are timed with no drawing: those that warm up first, and those that are drawn. */
const WARM_UP_SHARE = 0.1;
const DRAWN_SHARE = 0.05;

/** Builds the site afresh, and opens it at a query. `?sharp` keeps the full resolution however slow the frames are. */
async function onSite(query, play, isDrawn = true) {
  const site = { configFile, logLevel: "error", build: { outDir: mkdtempSync(join(tmpdir(), "live-world-")) } };
  await build(site);
  const server = await preview({ ...site, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(900_000);
    await page.addInitScript(watchTasks);
    if (!isDrawn) await page.addInitScript(dropDrawCalls);
    await page.goto(`${server.resolvedUrls.local[0]}?${query}`);
    await page.getByRole("button", { name: "Make this world" }).click();
    await page.getByRole("button", { name: "Go down" }).waitFor();
    return await play(page);
  } finally {
    await browser.close();
    await server.close();
    rmSync(site.build.outDir, { recursive: true });
  }
}

/** Runs in the page. The browser reports only tasks of over 50 ms. */
function watchTasks() {
  window.longestTaskMs = 50;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) window.longestTaskMs = Math.max(window.longestTaskMs, duration);
  }).observe({ type: "longtask", buffered: true });
}

const until = (page, holds) => page.waitForFunction(holds, null, { polling: 50 });
const landed = (page) =>
  until(page, () => liveWorld.screen.value.ground?.play.view.isReady && !liveWorld.prompts.isCurtainDown.value);

export function opening(seed, isDrawn, level = 7) {
  const how = isDrawn ? "drawn in software" : "with its draw calls dropped";
  const walk = async (page) => {
    const inOrbit = await page.evaluate(() => performance.now());
    await page.keyboard.press("o");
    await landed(page);
    await page.keyboard.down("s");
    await until(page, () => liveWorld.screen.value.ground.play.walker.isMoving);
    const [walking, longest] = await page.evaluate(() => [performance.now(), window.longestTaskMs]);
    return {
      ms: {
        [`From opening the game to a level ${level} planet in orbit`]: inOrbit,
        [`From opening the game to walking, ${how}`]: walking,
        "The longest task on the way": longest,
      },
    };
  };
  return onSite(`seed=${seed}&level=${level}`, walk, isDrawn);
}

/** Runs in the page: goes to the most wooded of some spots around a forest's landfall. */
function enterForest(biome) {
  const { planet } = liveWorld.session;
  const { lat, lon } = planet.findLandfall({ biome });
  const spots = Array.from({ length: 25 }, (_, at) => ({ lat: lat + 0.002 * (at % 5), lon: lon + 0.002 * Math.floor(at / 5) }));
  const dry = spots.filter((spot) => planet.sample(spot).water.kind === "none");
  const trees = dry.map((spot) => planet.resourcesNear(spot, 60).filter(({ type }) => type === "tree").length);
  return liveWorld.land(dry[trees.indexOf(Math.max(...trees))]);
}

/** Runs in the page. A frame's JavaScript is the engine's frame and the rendering of the HUD that it sets off. */
function timeFrames(count) {
  const { engine } = liveWorld.stage;
  const [scriptMs, wholeMs] = [[], []];
  let began;
  return new Promise((resolve) => {
    const beginning = engine.on("preframe", () => {
      if (began) wholeMs.push(performance.now() - began);
      began = performance.now();
    });
    const ending = engine.on("postframe", () =>
      queueMicrotask(() => {
        if (scriptMs.push(performance.now() - began) <= count) return;
        beginning.close();
        ending.close();
        resolve({ scriptMs, wholeMs });
      }),
    );
  });
}

/** Runs in the page. Frames then come as quickly as with a GPU, so each carries a player's share of the streaming and the ticks. */
function dropDrawCalls() {
  const gl = WebGL2RenderingContext.prototype;
  gl.drawElements = gl.drawArrays = () => {};
}

/** Walks a side of a square at each speed, from the slowest up, and leaves the clock at the slowest again. */
async function atEachSpeed(page, frames) {
  const times = [];
  for (const index of SPEEDS.keys()) {
    const key = "dwas"[index % 4];
    await page.keyboard.down(key);
    await page.evaluate(timeFrames, Math.ceil(frames * WARM_UP_SHARE));
    times.push(await page.evaluate(timeFrames, frames));
    await page.keyboard.up(key);
    await page.keyboard.press(".");
  }
  for (const _ of SPEEDS) await page.keyboard.press(",");
  return times;
}

export function walking(seed, frames = 600, level = 7) {
  return onSite(`seed=${seed}&level=${level}&sharp`, async (page) => {
    await page.evaluate(enterForest, FORESTS);
    await landed(page);
    await page.keyboard.press(",");
    const drawn = await atEachSpeed(page, Math.ceil(frames * DRAWN_SHARE));
    await page.evaluate(dropDrawCalls);
    await page.evaluate(timeFrames, Math.ceil(frames * WARM_UP_SHARE));
    const undrawn = await atEachSpeed(page, frames);
    const rows = SPEEDS.flatMap((speed, index) => {
      const scriptMs = undrawn[index].scriptMs.toSorted((a, b) => a - b);
      return [
        [`Walking in forest at ${speed}: a frame's JavaScript with its draw calls dropped, median`, median(scriptMs)],
        [`The same at ${speed}, 99th percentile`, scriptMs[Math.floor(0.99 * frames)]],
        [`Its JavaScript at ${speed} when drawn in software, median`, median(drawn[index].scriptMs)],
        [`The whole frame at ${speed} when drawn in software, median`, median(drawn[index].wholeMs)],
      ];
    });
    return { ms: Object.fromEntries(rows) };
  });
}
