import { beforeAll, expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";

const { open } = useBrowser();
let page;
beforeAll(async () => {
  ({ page } = await open());
  await page.addScriptTag({ type: "module", url: "/tests/hosts/excalibur-page.ts" });
  await page.waitForFunction(() => globalThis.frame);
  await page.evaluate(async () => {
    globalThis.settings = { level: 3, relief: { width: 4, height: 2, metres: [-900, 400, 900, -3000, -2000, 300, -50, -4000] } };
    globalThis.file = await (await generatePlanet(settings)).serialize();
  });
});

test("a planet formed over many frames is the one that generatePlanet makes, and its system then leaves", async () => {
  const { fractions, isSame, hasLeft } = await page.evaluate(async () => {
    const fractions = [];
    const system = new FormingSystem(settings, { budgetMs: 0, onProgress: ({ fraction }) => fractions.push(fraction) });
    world.add(system);
    while (world.get(FormingSystem)) frame();
    const isSame = (await system.planet).stateHash() === (await loadPlanet(file)).stateHash();
    return { fractions, isSame, hasLeft: !world.get(FormingSystem) };
  });
  expect([isSame, hasLeft, fractions.at(-1)]).toEqual([true, true, 1]);
  expect(fractions).toEqual(fractions.toSorted((first, second) => first - second));
});

test("cancelling, or a stage that throws, rejects the planet and leaves the game running", async () => {
  const reasons = await page.evaluate(async () => {
    const broken = { genesis: [{ name: "broken", run: () => JSON.parse("{") }], live: [] };
    const systems = [new FormingSystem(settings), new FormingSystem(settings, { schedule: broken })];
    systems[0].cancel();
    for (const system of systems) world.add(system);
    const reasons = Promise.all(systems.map(({ planet }) => planet.catch((reason) => reason.name)));
    while (world.get(FormingSystem)) frame();
    return reasons;
  });
  expect(reasons).toEqual(["AbortError", "SyntaxError"]);
});

test("the clock keeps the shares of minutes, counts slow frames, and skips pauses and hidden time", async () => {
  const result = await page.evaluate(async () => {
    let now = 0;
    const planet = await loadPlanet(file);
    const clock = new WorldClockSystem(planet, { speed: 60, budgetMs: Infinity, now: () => now });
    const after = (...gapsMs) => (gapsMs.forEach((ms) => ((now += ms), frame())), planet.minutes);
    world.add(clock);
    const minutes = [after(0, ...Array(8).fill(250)), after(3000), after(600_000)];
    clock.speed = 0;
    minutes.push(after(1000, 1000));
    clock.speed = 60 * 1440 * 40;
    minutes.push(after(0, 500, 500));
    world.remove(clock);
    const jumped = await loadPlanet(file);
    jumped.advance({ minutes: planet.minutes });
    return { minutes, isSame: jumped.stateHash() === planet.stateHash() };
  });
  expect(result).toEqual({ minutes: [2, 5, 5, 5, 5 + 40 * 1440], isSame: true });
});

test("over its budget the clock lags and runs up no debt, and a bad speed is refused", async () => {
  const result = await page.evaluate(async () => {
    let now = 0;
    const planet = await loadPlanet(file);
    const clock = new WorldClockSystem(planet, { speed: 1e9, budgetMs: 0, now: () => (now += 100) });
    world.add(clock);
    frame();
    frame();
    const lagged = clock.isLagging;
    clock.speed = 0;
    for (let count = 0; count < 5; count++) frame();
    world.remove(clock);
    const code = await Promise.resolve()
      .then(() => (clock.speed = NaN))
      .catch((error) => error.code);
    return { lagged, days: planet.minutes / 1440, code };
  });
  expect(result).toEqual({ lagged: true, days: 1, code: "invalid-argument" });
});
