import { describe, expect, test } from "vitest";
import { beside, deepWood, find, freshEarth, isGrown, isLivingTree, REGIONS, steadyEarth } from "../support/ground.js";

const planet = await freshEarth();
const HECTARE_RADIUS_M = 56.42;

test("a record has every field of the design", () => {
  const fields = "id type profile place heading scale stage health ageYears quantity depletedAt origin regrowth simulatedAt";
  const resources = planet.resourcesNear(REGIONS.temperate, 40);
  for (const record of resources) expect(Object.keys(record)).toEqual(expect.arrayContaining(fields.split(" ")));
  expect(new Set(resources.map(({ id }) => id)).size).toBe(resources.length);
});

test.each([
  ["rainforest", [425, 600]],
  ["temperate", [270, 590]],
])("a closed %s stand has a real number of trees, seedlings aside, to the hectare", (region, [least, most]) => {
  const trees = planet.resourcesNear(deepWood(planet, REGIONS[region], HECTARE_RADIUS_M), HECTARE_RADIUS_M).filter(isLivingTree);
  const count = trees.filter(({ stage }) => stage !== "seedling").length;
  expect(count).toBeGreaterThanOrEqual(least);
  expect(count).toBeLessThanOrEqual(most);
});

describe("the floor", () => {
  const { Terrain } = planet.components;
  const inland = [];
  for (let cell = 1; cell <= planet.cellCount; cell++) {
    if (Terrain.water[cell] === 0 && Math.abs(planet.grid.lat[cell]) < 60) inland.push(planet.describe(cell));
  }

  test("has the ores of its cell's geology, and no others", () => {
    const oresAt = (cell) =>
      planet.resourcesNear(cell, 200).filter(({ type, profile }) => type === "ore" && profile !== "salt-ore");
    const found = inland
      .filter(({ geology, elevationM }) => geology.ores.length > 0 && elevationM > 1500)
      .slice(0, 8)
      .flatMap((cell) => oresAt(cell).map(({ item }) => ({ item, ores: cell.geology.ores })));
    expect(found.length).toBeGreaterThan(8);
    for (const { item, ores } of found) expect(ores).toContain(item);
    const barren = inland.filter(({ geology, elevationM }) => geology.ores.length === 0 && elevationM > 1500).slice(0, 4);
    expect(barren.map(oresAt)).toEqual([[], [], [], []]);
  });

  test("has clay by the water, sand in the desert and puddles on wet ground", () => {
    const sampleUnder = (place, profile) => planet.sample(find(planet, place, (one) => one.profile === profile).place);
    const clay = find(planet, REGIONS.temperate, ({ type }) => type === "clay").place;
    const around = Array.from({ length: 200 }, (_, at) =>
      beside(clay, 0.04 * at * Math.cos(2.4 * at), 0.04 * at * Math.sin(2.4 * at)),
    );
    expect(around.some((place) => planet.sample(place).water.kind !== "none")).toBe(true);
    expect(sampleUnder(REGIONS.desert, "sand-drift").sand).toBeGreaterThan(0.1);
    expect(sampleUnder(REGIONS.temperate, "puddle").wetness).toBeGreaterThan(0.45);
  });
});

test("a drought empties a pond, and it fills again when the drought ends", async () => {
  const weather = { drought: 255 };
  const own = await steadyEarth(weather);
  const pond = find(own, REGIONS.prairie, ({ profile }) => profile === "pond");
  own.advance({ days: 230 });
  expect(own.resource(pond.id).quantity).toBe(0);
  weather.drought = 0;
  own.advance({ years: 1 });
  expect(own.resource(pond.id).quantity).toBeGreaterThan(0);
});

test("a wild berry crop varies about threefold between years", async () => {
  const own = await steadyEarth();
  const isBush = (one) => one.type === "shrub" && one.item === "berries" && isGrown(one);
  const { place } = find(own, REGIONS.boreal, isBush);
  const crops = Array.from({ length: 30 }, () => {
    let best = 0;
    own.advance({ days: 185 });
    for (let week = 0; week < 9; week++) {
      const bushes = own.resourcesNear(place, 60).filter(isBush);
      best = Math.max(best, bushes.reduce((sum, { quantity }) => sum + quantity, 0) / bushes.length);
      own.advance({ days: 10 });
    }
    own.advance({ days: 90 });
    return best;
  });
  expect(Math.max(...crops) / Math.min(...crops)).toBeGreaterThan(2.2);
  expect(Math.max(...crops) / Math.min(...crops)).toBeLessThan(4.5);
});

test.each([
  ["spreading oak", [20, 50]],
  ["dark spruce", [25, 60]],
  ["quick trumpet tree", [3, 5]],
  ["berry bramble", [3, 8]],
])("a %s first bears seed at a real age", (plain, [least, most]) => {
  const { key } = planet.profiles.find((profile) => profile.plain === plain);
  const home = planet.describe(planet.rangeOf(key).cells[0]);
  const { place } = find(planet, home, ({ profile }) => profile === key);
  const ages = planet
    .resourcesNear(place, 200)
    .filter((one) => one.profile === key && isGrown(one))
    .map(({ ageYears }) => ageYears);
  expect(Math.min(...ages)).toBeGreaterThanOrEqual(least);
  expect(Math.min(...ages)).toBeLessThanOrEqual(most);
});
