// What a newcomer gets wrong, and what they are told.
import { resolveSettings } from "ecosphere";
import { expect, test } from "vitest";
import { freshEarth, REGIONS } from "../support/ground.js";

test("a wrong word is answered with the right ones, and guessed at only if it looks like a slip", async () => {
  const planet = await freshEarth();
  expect(() => planet.advance({ months: 5 } as never)).toThrow("time. The names are minutes, hours, days, years.");
  expect(() => planet.on("felled" as never, () => {})).toThrow(/"filled"\? The names are .*removed/);
  expect(() => planet.findPlace("oak wood")).toThrow('"oak". The names are');
  expect(() => planet.describe(REGIONS.temperate as never)).toThrow("cellAt(place)");
});

test("an animal's id is not taken for an object that has gone, nor the reverse", async () => {
  const planet = await freshEarth();
  const [animal] = planet.watchAnimals(REGIONS.savanna).animals();
  const [object] = planet.resourcesNear(REGIONS.savanna, 20);
  expect([planet.remove(animal.id), planet.hunt(object.id)]).toMatchObject([{ code: "wrong-kind" }, { code: "wrong-kind" }]);
  expect(planet.explain(animal.id)).toMatch(/an animal/);
});

test("a first frame that runs backward moves no animal", async () => {
  const wildlife = (await freshEarth()).watchAnimals(REGIONS.savanna);
  const before = wildlife.animals();
  wildlife.step(-0.01);
  expect(wildlife.animals()).toEqual(before);
  expect(() => wildlife.step(NaN)).toThrow("seconds must be a number of 0 or more, not NaN.");
});

test("two settings that disagree are refused by their rule", () => {
  expect(() => resolveSettings({ capacity: { coldLimitC: 15 } })).toThrow(/fullWarmthC must be above coldLimitC\.$/);
});

test("a report covers all of history unless it is told otherwise", async () => {
  const planet = await freshEarth();
  planet.advance({ years: 1 });
  expect(planet.report()).toEqual(planet.report({ from: 0, to: planet.minutes }));
});
