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

test("the clock makes up a short lag, but no more than a quarter of a second", async () => {
  const days = await page.evaluate(async () => {
    let now = 0;
    const planet = await loadPlanet(file);
    const clock = new WorldClockSystem(planet, { speed: 60 * 1440 * 100, now: () => now });
    const after = (ms, budgetMs) => ((now += ms), (clock.budgetMs = budgetMs), frame(), Math.round(clock.minutes / 1440));
    world.add(clock);
    const days = [after(0, Infinity), after(100, 0), after(100, Infinity), after(2000, 0), after(0, Infinity)];
    world.remove(clock);
    return days;
  });
  expect(days[1]).toBeLessThan(10);
  expect(days[2]).toBe(20);
  expect(days[4] - days[3]).toBe(25);
});

test("over its budget the clock lags, a pause ends the lag, and a bad speed is refused", async () => {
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

test("the land follows the camera with the host's graphics and actors, and leaves only the host's own behind", async () => {
  const result = await page.evaluate(async () => {
    const planet = await loadPlanet(file);
    const [full, bare] = [4, 2].map((radius) => new ex.Circle({ radius }));
    const own = new ex.Actor();
    scene.add(own);
    const land = new LandSystem(planet, {
      radiusM: 25,
      speed: 0,
      budgetMs: Infinity,
      graphic: ({ type, quantity }) => (type === "herb" ? undefined : quantity > 0 ? full : bare),
      actor: ({ type }) => (type === "grass" ? undefined : new ex.Actor({ radius: 5 })),
    });
    world.add(land);
    const shown = () => world.entities.filter((entity) => entity.has(ResourceComponent));
    const differences = [ex.vec(0, 0), ex.vec(500, -300)].map((position) => {
      scene.camera.pos = position;
      frame();
      const near = planet.resourcesNear(land.placeAt(position), 25).filter(({ type }) => type !== "herb");
      const wrong = near.filter(({ id, type, place }) => {
        const entity = land.entityOf(id);
        return (
          entity instanceof ex.Actor === (type === "grass") ||
          !entity.get(ex.TransformComponent).pos.equals(land.positionOf(place))
        );
      });
      return [near.length > 20, shown().length - near.length, wrong.length];
    });
    const grass = shown().find((entity) => !(entity instanceof ex.Actor) && entity.get(ex.GraphicsComponent).current === full);
    planet.harvest(grass.get(ResourceComponent).resource.id);
    const isCut = grass.get(ex.GraphicsComponent).current === bare && grass.get(ResourceComponent).resource.quantity === 0;
    const north = land.placeAt(ex.vec(0, -1600)).lat > land.frame.origin.lat;
    world.remove(land);
    frame();
    const left = world.entities.map((entity) => entity === own);
    own.kill();
    return { differences, isCut, north, left };
  });
  expect(result).toEqual({
    differences: [
      [true, 0, 0],
      [true, 0, 0],
    ],
    isCut: true,
    north: true,
    left: [true],
  });
});

test("tiles of ground show the same pixels where they meet", async () => {
  const edges = await page.evaluate(async () => {
    const land = new LandSystem(await loadPlanet(file), {
      graphic: () => undefined,
      pixelsPerMetre: 2,
      radiusM: 1,
      budgetMs: Infinity,
    });
    scene.camera.pos = ex.vec(0, 0);
    world.add(land);
    frame();
    frame();
    const pixelsOf = (position, ...box) => {
      const tile = world.entities.find(
        (entity) => entity.name === "ground" && entity.get(ex.TransformComponent).pos.equals(position),
      );
      return [
        ...tile
          .get(ex.GraphicsComponent)
          .current.canvas.getContext("2d")
          .getImageData(...box).data,
      ];
    };
    const across = [pixelsOf(ex.vec(0, 0), 33, 2, 2, 32), pixelsOf(ex.vec(256, 0), 1, 2, 2, 32)];
    const down = [pixelsOf(ex.vec(0, 0), 2, 33, 32, 2), pixelsOf(ex.vec(0, 256), 2, 1, 32, 2)];
    world.remove(land);
    return [across, down];
  });
  for (const [first, second] of edges) {
    expect(first).toEqual(second);
    expect(new Set(first).size).toBeGreaterThan(8);
  }
});

test("bad options for the land are refused by name", async () => {
  const messages = await page.evaluate(async () => {
    const planet = await loadPlanet(file);
    const graphic = () => undefined;
    const attempts = [{}, { graphic, pixelsPerMetre: 0 }, { graphic, radiusM: 5000 }].map(
      async (options) => new LandSystem(planet, options),
    );
    return Promise.all(attempts.map((attempt) => attempt.catch(({ code, message }) => `${code} ${message.split(" ")[0]}`)));
  });
  expect(messages).toEqual(["graphic", "pixelsPerMetre", "radiusM"].map((name) => `invalid-argument ${name}`));
});
