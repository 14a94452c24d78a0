import { expect, test } from "vitest";
import { advanceToDay, daysUntil, find, isGrown, REGIONS, steadyEarth } from "../support/ground.js";

const isHay = (one) => one.type === "grass" && one.quantity >= 2;
const isBerryBush = (one) => one.type === "shrub" && one.item === "berries" && one.stage === "mature";

function daysToRecover(planet, place, dayOfYear) {
  advanceToDay(planet, dayOfYear);
  const { id } = find(planet, place, isHay);
  let isBack = false;
  const stop = planet.on("recovered", (event) => (isBack ||= event.id === id));
  expect(planet.harvest(id).ok).toBe(true);
  expect(planet.resource(id).quantity).toBe(0);
  const days = daysUntil(planet, () => isBack);
  stop();
  return days;
}

test("cut grass is back in two to four weeks of fast growth, and not until spring if cut in winter", async () => {
  const planet = await steadyEarth();
  const inWinter = daysToRecover(planet, REGIONS.temperate, 0);
  const inJune = daysToRecover(planet, REGIONS.temperate, 155);
  expect(inWinter).toBeGreaterThan(80);
  expect(inJune).toBeGreaterThanOrEqual(14);
  expect(inJune).toBeLessThanOrEqual(30);
});

test("drought and heavy grazing each slow the grass", async () => {
  const [usual, dry, grazed] = await Promise.all([{}, { drought: 200 }, { overgrazing: 200 }].map(steadyEarth));
  const days = (planet) => daysToRecover(planet, REGIONS.temperate, 155);
  const usualDays = days(usual);
  expect(days(dry)).toBeGreaterThan(2 * usualDays);
  expect(days(grazed)).toBeGreaterThan(1.7 * usualDays);
});

test("savanna grass returns in the wet season and waits through the dry", async () => {
  const planet = await steadyEarth();
  expect(daysToRecover(planet, REGIONS.savanna, 5)).toBeGreaterThan(2 * daysToRecover(planet, REGIONS.savanna, 210));
});

function fruitingMonths(planet, id) {
  const months = new Set();
  for (let week = 0; week < 52; week++) {
    if (planet.resource(id).quantity > 0) months.add(planet.date.month);
    planet.advance({ days: 7 });
  }
  return [...months];
}

test("berries ripen in late summer, which is half a year later in the south, and unpicked ones fall", async () => {
  const planet = await steadyEarth();
  const north = fruitingMonths(planet, find(planet, REGIONS.temperate, isBerryBush).id);
  const south = fruitingMonths(
    planet,
    find(planet, REGIONS.southern, (one) => isGrown(one) && ["berries", "fruit"].includes(one.item)).id,
  );
  expect(north.length).toBeGreaterThan(0);
  expect(north.filter((month) => month < 6 || month > 9)).toEqual([]);
  expect(south.length).toBeGreaterThan(0);
  expect(south.filter((month) => north.includes(month))).toEqual([]);
});

test("picked berries do not return until next year, and picking does not reduce that crop", async () => {
  const [planet, twin] = [await steadyEarth(), await steadyEarth()];
  const { id } = find(planet, REGIONS.temperate, isBerryBush);
  expect(planet.explain(id)).toMatch(/^Dormant: too cold\. Fruits around (July|August)\.$/);
  expect(planet.harvest(id)).toEqual({ ok: false, code: "nothing-to-take", reason: planet.explain(id) });
  planet.advance({ minutes: planet.readyAt(id) });
  expect(planet.harvest(id).items).toEqual([{ item: "berries", count: expect.any(Number) }]);
  expect(daysUntil(planet, () => planet.resource(id).quantity > 0)).toBeGreaterThan(350);
  planet.advance({ days: 10 });
  twin.advance({ minutes: planet.minutes });
  expect(planet.resource(id).quantity).toBe(twin.resource(id).quantity);
});

test("growth is never banked: ten idle years give no more grass than one", async () => {
  const planet = await steadyEarth();
  advanceToDay(planet, 180);
  const { id, quantity } = find(planet, REGIONS.temperate, isHay);
  planet.harvest(id);
  planet.advance({ years: 10 });
  expect(planet.resource(id).quantity).toBe(quantity);
});

test("repeated cutting weakens a plant, and rest restores it", async () => {
  const planet = await steadyEarth();
  advanceToDay(planet, 125);
  const { id } = find(planet, REGIONS.temperate, isHay);
  for (let cut = 0; cut < 10; cut++) {
    planet.harvest(id);
    planet.advance({ days: 10 });
  }
  expect(planet.resource(id).health).toBeLessThan(0.6);
  planet.harvest(id);
  expect(planet.explain(id)).toContain("weakened by cutting");
  planet.advance({ years: 3 });
  expect(planet.resource(id).health).toBe(1);
});

test("mushrooms come up in their season only", async () => {
  const planet = await steadyEarth();
  const months = fruitingMonths(planet, find(planet, REGIONS.temperate, ({ type }) => type === "fungus").id);
  expect(months).toContain(8);
  expect(months).not.toContain(0);
});

test("on the first day each plant stands as it will a year later: bare in the north and in leaf in the south", async () => {
  const planet = await steadyEarth();
  const { Growth, Taxonomy } = planet.components;
  const leafiness = (area) => {
    const deciduous = area.entities().filter((entity) => planet.profiles[Taxonomy.profile[entity]].evergreen === false);
    const herbs = deciduous.filter(
      (entity) => Growth.fate[entity] === 0 && planet.profiles[Taxonomy.profile[entity]].form !== "grass",
    );
    return herbs.reduce((sum, entity) => sum + Growth.foliage[entity], 0) / herbs.length;
  };
  const areas = [REGIONS.boreal, REGIONS.southern].map((place) => planet.watch(place, { radiusM: 80 }));
  const first = areas.map(leafiness);
  expect(first[0]).toBeLessThan(0.15);
  expect(first[1]).toBeGreaterThan(0.5);
  planet.advance({ years: 1 });
  areas.forEach((area, index) => expect(leafiness(area)).toBeCloseTo(first[index], 1));
});
