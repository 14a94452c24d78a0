import { query } from "bitecs";
import { beginPlanet, defaultSchedule, generatePlanet, insertSystem, removeSystem, replaceSystem } from "ecosphere";
import { expect, test } from "vitest";

const SMALL = { seed: "tern", level: 3 };
const planet = await generatePlanet(SMALL);

test("cells are the entities from 1 up, each with the four components", () => {
  const { Terrain, Climate, Biome, Life } = planet.components;
  const cells = [...query(planet.world, [Terrain, Climate, Biome, Life])].sort((a, b) => a - b);
  expect(cells).toEqual(Array.from({ length: 642 }, (_, index) => index + 1));
  const cell = planet.cellAt({ lat: 47, lon: 8 });
  Terrain.elevationM[cell] += 1;
  expect(planet.describe(cell).elevationM).toBe(Terrain.elevationM[cell]--);
  expect(() => planet.describe(643)).toThrow("from 1 to 642");
});

test("a step at a time gives the same planet as one call, with progress that only rises", () => {
  const seen = [];
  const genesis = beginPlanet(SMALL, { onProgress: (progress) => seen.push(progress) });
  let stepped;
  while (!stepped) stepped = genesis.step(0);
  expect(stepped.stateHash()).toBe(planet.stateHash());
  const fractions = seen.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
  expect([...new Set(seen.map(({ stage }) => stage))]).toEqual(["cells", ...defaultSchedule().genesis.map(({ name }) => name)]);
});

test("a signal cancels it at once", async () => {
  const controller = new AbortController();
  const stages = [];
  const onProgress = ({ stage }) => stages.push(stage) && stage === "drift" && controller.abort();
  await expect(generatePlanet(SMALL, { signal: controller.signal, onProgress })).rejects.toMatchObject({ name: "AbortError" });
  expect(stages.at(-1)).toBe("drift");
});

test("a host can insert, replace and remove systems by name", async () => {
  const schedule = defaultSchedule();
  const raise = ({ state }) => void state.components.Terrain.elevationM.fill(777);
  replaceSystem(schedule.genesis, "erosion", { name: "plateau", run: raise });
  insertSystem(schedule.genesis, { after: "plateau" }, { name: "report", run: () => "all level" });
  removeSystem(schedule.genesis, "islets");
  const made = await generatePlanet(SMALL, { schedule });
  expect(made.describe(1).elevationM).toBe(777);
  expect(made.stages.slice(4, 7)).toMatchObject([{ name: "plateau" }, { summary: "all level" }, { name: "atmosphere" }]);
  expect(() => removeSystem(schedule.genesis, "river")).toThrow('Did you mean "rivers"?');
});

test.each(defaultSchedule().genesis.map(({ name }) => name))("a planet without its %s stage still runs", async (name) => {
  const schedule = defaultSchedule();
  removeSystem(schedule.genesis, name);
  const made = await generatePlanet(SMALL, { schedule });
  made.watch(made.findLandfall(), { radiusM: 20 });
  made.advance({ years: 1 });
  expect(JSON.stringify(made.describe(100).temperatureC)).not.toContain("null");
});

test.each([
  [{ sed: "x" }, '"sed" is not a known name. Did you mean "seed"?'],
  [{ level: 10 }, "level must be a whole number from 3 to 9, not 10"],
  [{ level: "7" }, 'level must be a whole number from 3 to 9, not "7"'],
  [{ landFraction: NaN }, "landFraction must be a number from 0 to 1, not NaN"],
  [{ seed: {} }, "seed must be text"],
  [{ relief: { width: 2, height: 2, metres: [1, 2, 3] } }, "relief must be a map with 4 values in metres, not 3"],
  [{ relief: { width: 2, height: 1, metres: [1, NaN] } }, "in metres[1], not NaN"],
  ["tern", "Settings must be an object"],
])("the settings %j are refused by name", async (settings, message) => {
  await expect(generatePlanet(settings)).rejects.toMatchObject({
    code: "invalid-settings",
    message: expect.stringContaining(message),
  });
});
