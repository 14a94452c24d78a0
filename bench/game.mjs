// Cases that play the built game in Chromium, at 1280 × 720 with no GPU. `npm run bench -- game` runs them.
import { median } from "./measure.mjs";
import { dropDrawCalls, landed, makeWorld, onSite } from "./site.mjs";

const SPEEDS = ["real time", "a minute a second", "an hour a second", "a day a second", "a month a second", "a year in 3 s"];
const FORESTS = ["temperate-forest", "tropical-rainforest"];
/** Beside the frames that are timed with no drawing: those that warm up first, and those that are drawn. */
const WARM_UP_SHARE = 0.1;
const DRAWN_SHARE = 0.05;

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

/** `?sharp` keeps the full resolution however slow the frames are. */
export function walking(seed, frames = 600, level = 7) {
  return onSite(`seed=${seed}&level=${level}&sharp`, async (page) => {
    await makeWorld(page);
    await page.evaluate(enterForest, FORESTS);
    await landed(page);
    // A new world's first save is packed between frames, and is no part of them.
    await page.getByText("Saved", { exact: true }).waitFor();
    await page.keyboard.press(",");
    const drawn = await atEachSpeed(page, Math.ceil(frames * DRAWN_SHARE));
    await page.evaluate(dropDrawCalls);
    // Putting the HUD on the page in software, 60 times a second, would still take both cores from the script.
    await page.addStyleTag({ content: "body { opacity: 0 }" });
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
