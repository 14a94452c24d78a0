// Measures saves at level 7: their size, the cost of a touched patch, a load, and how long an autosave holds a page's thread.
// `npm run bench -- saves` runs it.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { generatePlanet, loadPlanet } from "../dist/index.js";
import { launchChromium } from "../scripts/chromium.mjs";
import { inFreshProcess, median, timed } from "./measure.mjs";
import { yardstickMs } from "./yardstick.mjs";

const PATCHES = 100;

export async function load(path) {
  const bytes = readFileSync(path);
  const [ms, planet] = await timed(() => loadPlanet(bytes));
  return {
    ms: {
      load: ms,
      serialize: (await timed(() => planet.serialize()))[0],
      stateHash: (await timed(() => planet.stateHash()))[0],
    },
  };
}

async function bytesAPatch(planet) {
  const [before, { lat, lon }] = [(await planet.serialize()).length, planet.findLandfall()];
  for (let spot = 0; spot < PATCHES; spot++) {
    planet.resourcesNear({ lat: lat + spot / 500, lon }, 20).find(({ id }) => planet.remove(id).ok);
  }
  return Math.round(((await planet.serialize()).length - before) / planet.touchedPlaces().length);
}

/** Runs in the page. A message that is always waiting its turn finds the longest time for which the thread was held. */
async function autosaves(file) {
  const [{ loadPlanet }, { openSaves }] = await Promise.all([import("/dist/index.js"), import("/dist/storage.js")]);
  const slot = await openSaves().create("Bench", await loadPlanet(file));
  const { planet } = slot;
  async function longestHoldMs() {
    const { port1, port2 } = new MessageChannel();
    let [last, longest] = [performance.now(), 0];
    port1.onmessage = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      port2.postMessage(0);
    };
    port2.postMessage(0);
    await slot.save();
    port1.close();
    return longest;
  }
  const holds = { "the first save": [await longestHoldMs()], "a save after one action": [], "a save after a month": [] };
  for (const { id } of planet.resourcesNear(planet.findLandfall(), 30).slice(0, 21)) {
    if (planet.remove(id).ok) holds["a save after one action"].push(await longestHoldMs());
  }
  for (let month = 0; month < 3; month++) {
    planet.advance({ days: 31 });
    holds["a save after a month"].push(await longestHoldMs());
  }
  return holds;
}

async function inChromium(file) {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const server = { host: "127.0.0.1", port: 0, hmr: false, watch: null };
  const site = await createServer({
    configFile: false,
    root,
    server,
    logLevel: "error",
    optimizeDeps: { entries: ["dist/{index,storage}.js"] },
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${(await site.listen()).resolvedUrls.local[0]}tests/support/blank.html`);
    return await page.evaluate(autosaves, file);
  } finally {
    await browser.close();
    await site.close();
  }
}

const report = (name, ms, yardstick) => console.log(`${name}: ${ms.toFixed(1)} ms, ${(ms / yardstick).toFixed(2)} yardsticks`);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const planet = await generatePlanet({ seed: "tern", level: 7 });
  console.log(`A new planet: ${(await planet.serialize()).length} bytes`);
  planet.advance({ years: 100 });
  const file = await planet.serialize();
  console.log(`After a century: ${file.length} bytes\nEach touched patch: ${await bytesAPatch(planet)} bytes`);

  const folder = mkdtempSync(join(tmpdir(), "ecosphere-bench-"));
  writeFileSync(join(folder, "tern.eco"), file);
  const cold = inFreshProcess("saves.mjs", "load", join(folder, "tern.eco"));
  rmSync(folder, { recursive: true });
  for (const [name, ms] of Object.entries(cold.ms)) report(name, ms, cold.yardstickMs);
  for (const [name, holds] of Object.entries(await inChromium(file)))
    report(`Longest hold in ${name}`, median(holds), yardstickMs());
}
