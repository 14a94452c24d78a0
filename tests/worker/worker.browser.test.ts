import { generatePlanet } from "ecosphere";
import { beforeAll, expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";

const browser = useBrowser();
let page;
beforeAll(async () => {
  ({ page } = await browser.open());
  const content = `
    import { generatePlanet } from "/src/index.ts";
    import { generatePlanetInWorker } from "/src/worker.ts";
    Object.assign(globalThis, { generatePlanet, generatePlanetInWorker });`;
  await page.addScriptTag({ type: "module", content });
  await page.waitForFunction(() => "generatePlanet" in globalThis);
});

test("the same settings give the same planet in Node, in Chromium and in its worker", async () => {
  const settings = { seed: "tern", level: 5, axialTiltDeg: 31 };
  const made = await page.evaluate(async (settings) => {
    const fractions = [];
    const fromWorker = await generatePlanetInWorker(settings, { onProgress: ({ fraction }) => fractions.push(fraction) });
    const hashes = [fromWorker.stateHash(), (await globalThis.generatePlanet(settings)).stateHash()];
    fromWorker.advance({ years: 3 });
    return { fractions, hashes: [...hashes, fromWorker.stateHash()], stages: fromWorker.stages.map(({ name }) => name) };
  }, settings);
  const planet = await generatePlanet(settings);
  const fresh = planet.stateHash();
  planet.advance({ years: 3 });
  expect(made.hashes).toEqual([fresh, fresh, planet.stateHash()]);
  expect(made.stages).toEqual(planet.stages.map(({ name }) => name));
  expect(made.fractions).toEqual(made.fractions.toSorted((first, second) => first - second));
  expect(made.fractions.at(-1)).toBe(1);
});

test("a refusal keeps its code, and a signal ends the worker", async () => {
  const reasons = await page.evaluate(async () => {
    const stop = new AbortController();
    const calls = [
      () => generatePlanetInWorker({ levle: 4 }),
      () => generatePlanetInWorker({ seed: () => 1 }),
      () => generatePlanetInWorker({}, { schedule: { genesis: [], live: [] } }),
      () => generatePlanetInWorker({}, { signal: stop.signal, onProgress: () => stop.abort("enough") }),
    ];
    return Promise.all(calls.map((call) => call().catch((error) => error.code ?? error)));
  });
  expect(reasons).toEqual(["invalid-settings", "invalid-settings", "invalid-argument", "enough"]);
  await expect.poll(() => page.workers(), { timeout: 30_000 }).toEqual([]);
});
