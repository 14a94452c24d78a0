import { beforeAll, describe, expect, test } from "vitest";
import { deepWood, fellAll, find, freshEarth, isAlive, isGrown, isLivingTree, REGIONS, within } from "../support/ground.js";

const sprouts = (planet, resource) => planet.profile(resource.profile).coppices;
const matureTree = (planet, place, test) =>
  find(planet, place, (one) => one.type === "tree" && one.stage === "mature" && test(one));

test("a felled tree gives wood and leaves a stump, which stays a stump until it has rotted", async () => {
  const planet = await freshEarth();
  const tree = matureTree(planet, REGIONS.temperate, () => true);
  planet.advance({ hours: 5 });
  expect(planet.remove(tree.id).items).toContainEqual({ item: "wood", count: expect.any(Number) });
  expect(planet.resource(tree.id)).toMatchObject({
    stage: "stump",
    quantity: 0,
    depletedAt: 300,
    regrowth: "decay",
    place: tree.place,
  });
  const stages = new Set();
  for (let year = 0; year < 80; year++) {
    stages.add(planet.resource(tree.id)?.stage);
    planet.advance({ years: 1 });
  }
  expect([...stages]).toEqual(["stump", undefined]);
  expect(planet.remove(tree.id)).toMatchObject({ ok: false, code: "gone" });
  expect(() => planet.remove(tree)).toThrow("An id is the text");
});

test.each([
  ["a temperate hardwood", REGIONS.temperate, false, [6, 14]],
  ["a boreal conifer", REGIONS.boreal, true, [18, 45]],
  ["a tropical tree", REGIONS.rainforest, false, [2.5, 5.5]],
])("the stump of %s loses half its wood in a real half-life", async (_, place, isConifer, [least, most]) => {
  const planet = await freshEarth();
  const tree = matureTree(
    planet,
    place,
    (one) => one.scale > 0.85 && (planet.profile(one.profile).class === "Pinopsida") === isConifer,
  );
  planet.remove(tree.id);
  let years = 0;
  for (; planet.resource(tree.id).health > 0.5; years += 0.5) planet.advance({ years: 0.5 });
  expect(years).toBeGreaterThanOrEqual(least);
  expect(years).toBeLessThanOrEqual(most);
});

test("a coppicing stump sprouts as a new young tree, unless it is dug out; other stumps never do", async () => {
  const planet = await freshEarth();
  const kept = matureTree(planet, REGIONS.temperate, (one) => sprouts(planet, one));
  const grubbed = matureTree(planet, REGIONS.temperate, (one) => sprouts(planet, one) && one.id !== kept.id);
  const conifer = matureTree(planet, REGIONS.boreal, (one) => !sprouts(planet, one));
  for (const { id } of [kept, grubbed, conifer, grubbed]) expect(planet.remove(id).ok).toBe(true);
  expect(planet.explain(kept.id)).toMatch(/^Felled\. It sprouts around (March|April|May)\.$/);
  planet.advance({ days: 250 });
  const shootsAt = ({ place }) => planet.resourcesNear(place, 0.45).filter(isLivingTree);
  expect(shootsAt(kept)).toMatchObject([{ profile: kept.profile, stage: "seedling", origin: "natural" }]);
  expect(shootsAt(kept)[0].id).not.toBe(kept.id);
  expect(planet.resource(grubbed.id)).toBeUndefined();
  for (const tree of [grubbed, conifer]) expect(shootsAt(tree).filter((shoot) => shoot.profile === tree.profile)).toEqual([]);
});

test("a grubbed shrub is gone, and leaves disturbed ground that heals", async () => {
  const planet = await freshEarth();
  const shrub = find(planet, REGIONS.temperate, (one) => one.type === "shrub" && isGrown(one));
  planet.remove(shrub.id);
  const [scar] = planet.resourcesNear(shrub.place, 0.1);
  expect([planet.resource(shrub.id), scar.profile]).toEqual([undefined, "disturbed-ground"]);
  planet.advance({ years: 3 });
  expect([planet.resource(shrub.id), planet.resource(scar.id)]).toEqual([undefined, undefined]);
});

test("a rock is mined by parts and never returns", async () => {
  const planet = await freshEarth();
  const rock = find(planet, REGIONS.boreal, (one) => one.profile === "boulder");
  const first = planet.harvest(rock.id).items[0].count;
  planet.advance({ years: 50 });
  expect(planet.resource(rock.id)).toMatchObject({ quantity: rock.quantity - first, regrowth: "never" });
  let rest = 0;
  while (planet.resource(rock.id)) rest += planet.harvest(rock.id).items[0].count;
  expect(first + rest).toBe(rock.quantity);
  planet.advance({ years: 50 });
  expect(planet.resourcesNear(rock.place, 0.5).filter(({ type }) => type === "rock")).toEqual([]);
});

test("deadwood can be gathered until none is left", async () => {
  const planet = await freshEarth();
  const snag = find(planet, REGIONS.temperate, (one) => one.type === "tree" && one.stage === "deadwood" && one.quantity > 6);
  expect(planet.harvest(snag.id).items).toEqual([{ item: "wood", count: 6 }]);
  expect(planet.resource(snag.id).quantity).toBe(snag.quantity - 6);
  while (planet.harvest(snag.id).ok);
  expect(planet.resource(snag.id)).toBeUndefined();
});

describe.each([
  ["temperate", REGIONS.temperate],
  ["boreal", REGIONS.boreal],
])("a %s clear-cut 150 m in radius", (_, region) => {
  const census = {};
  let centre;
  let stumps;
  beforeAll(async () => {
    const planet = await freshEarth();
    centre = deepWood(planet, region);
    census.before = planet.resourcesNear(centre, 148);
    stumps = fellAll(planet, centre, 150);
    const seeded = new Set();
    planet.on("seeded", ({ id }) => seeded.add(id));
    for (const year of [0, 1, 5, 15, 120]) {
      planet.advance({ years: year - planet.date.year });
      census[year] = planet.resourcesNear(centre, 148).map((one) => ({ ...one, isSeeded: seeded.has(one.id) }));
    }
  });
  const count = (year, test) => census[year].filter(test).length;

  test("is stumps and brush at first, and has no mature tree after a year", () => {
    expect(stumps.length).toBeGreaterThan(1500);
    expect(count(0, isLivingTree)).toBe(0);
    expect(count(0, ({ profile }) => profile === "brush-pile")).toBeGreaterThan(100);
    expect(count(1, (one) => one.type === "tree" && isGrown(one))).toBe(0);
  });

  test("fills with grass, shrubs and fungi on the stumps in five years", () => {
    for (const types of [["grass", "herb"], ["shrub"], ["fungus"]]) {
      const isOfType = (one) => types.includes(one.type) && isAlive(one);
      expect(count(5, isOfType)).toBeGreaterThan(1.25 * count("before", isOfType));
    }
  });

  test("has more seeded trees at its edge than in its middle after 15 years", () => {
    const refilled = (fromM, toM) =>
      within(census[15], centre, fromM, toM).filter((one) => isLivingTree(one) && one.isSeeded).length /
      within(stumps, centre, fromM, toM).length;
    expect(refilled(0, 60)).toBeGreaterThan(0);
    expect(refilled(125, 148)).toBeGreaterThan(1.3 * refilled(0, 60));
  });

  test("has most of its trees back after 120 years, and its sward shaded out again", () => {
    const isGrownTree = (one) => one.type === "tree" && isGrown(one);
    const isSward = ({ type }) => type === "grass" || type === "herb";
    expect(count(120, isLivingTree) / count("before", isLivingTree)).toBeCloseTo(1, 0.6);
    expect(count(120, isGrownTree)).toBeGreaterThan(0.7 * count("before", isGrownTree));
    expect(count(120, isSward)).toBeLessThan(1.2 * count("before", isSward));
  });
});

/** The years until a clearing in the rainforest has nine tenths of its trees back. They depend on which trees grow there. */
async function yearsToHeal(lifeSeed) {
  const planet = await freshEarth();
  planet.regenerateLife({ lifeSeed });
  const centre = deepWood(planet, REGIONS.rainforest, 100);
  const standing = () => planet.resourcesNear(centre, 100).reduce((sum, one) => sum + (isLivingTree(one) ? one.scale : 0), 0);
  const before = standing();
  fellAll(planet, centre, 100);
  while (standing() < 0.9 * before && planet.date.year < 200) planet.advance({ years: 5 });
  return planet.date.year;
}

test("the middling rainforest of five has nine tenths of its trees back 25 to 60 years after it is cleared", async () => {
  const years = await Promise.all([0, 1, 2, 3, 4].map(yearsToHeal));
  const median = years.toSorted((one, other) => one - other)[2];
  expect(median).toBeGreaterThanOrEqual(25);
  expect(median).toBeLessThanOrEqual(60);
});

test.each(["temperate", "savanna"])(
  "ground that was only picked keeps the look of wild %s land for centuries",
  async (region) => {
    const [touched, wild] = [await freshEarth(), await freshEarth()];
    const sward = touched.resourcesNear(REGIONS[region], 120).filter((one) => one.quantity > 0 && one.type !== "rock");
    for (const { id } of sward.filter((_, index) => index % 40 === 0)) touched.harvest(id);
    const [after, without] = [touched, wild].map((planet) => {
      planet.advance({ years: 250 });
      return planet.resourcesNear(REGIONS[region], 120).filter(isAlive);
    });
    for (const type of ["tree", "shrub", "grass"]) {
      const count = (resources) => resources.filter((one) => one.type === type).length;
      expect(Math.abs(count(after) / count(without) - 1), type).toBeLessThan(0.25);
    }
  },
);
