import { FIRE_ZONES } from "../../src/components/living.js";
import { expect, test } from "vitest";
import {
  advanceToDay,
  beside,
  daysUntil,
  deepWood,
  fellAll,
  find,
  freshEarth,
  isAlive,
  isGrown,
  isLivingTree,
  REGIONS,
  somewhereNear,
} from "../support/ground.js";

const isPond = ({ profile }) => profile === "pond";
const treeWhere = (planet, place, test) =>
  find(planet, place, (one) => one.type === "tree" && test(planet.profile(one.profile))).profile;

test("a ditch empties a pond, and the rain fills it again once the ditch is filled", async () => {
  const planet = await freshEarth();
  const pond = find(planet, REGIONS.temperate, isPond);
  const ditch = planet.drain(pond.id);
  expect(planet.resource(pond.id).quantity).toBe(pond.quantity);
  planet.advance({ years: 5 });
  expect(planet.resource(pond.id).quantity).toBe(0);
  expect(planet.explain(pond.id)).toContain("Drained by a ditch");
  expect(planet.watch(pond.place, { radiusM: 5 }).patches()[0].pondLevels).toContain(0);
  expect(planet.fill(ditch.id).ok).toBe(true);
  expect(planet.resource(pond.id).quantity).toBe(0);
  expect(daysUntil(planet, () => planet.resource(pond.id).quantity > 0.8 * pond.quantity)).toBeLessThan(730);
});

test("a filled pond stays dry for ever, until it is dug out", async () => {
  const planet = await freshEarth();
  const pond = find(planet, REGIONS.temperate, isPond);
  planet.fill(pond.id);
  planet.advance({ years: 60 });
  expect(planet.resource(pond.id).quantity).toBe(0);
  expect(planet.dig(pond.place).ok).toBe(true);
  planet.advance({ years: 1 });
  expect(planet.resource(pond.id).quantity).toBeGreaterThan(0);
});

test("a pit dug in wet ground fills with water", async () => {
  const planet = await freshEarth();
  const isDugPond = (outcome) => (outcome.ok && planet.resource(outcome.id).profile === "dug-pond" ? outcome : { ok: false });
  const pit = somewhereNear(planet, find(planet, REGIONS.temperate, isPond).place, (place) => isDugPond(planet.dig(place)));
  expect(pit).toMatchObject({ type: "water", origin: "player", quantity: 0 });
  planet.advance({ years: 1 });
  expect(planet.harvest(pit.id).items).toEqual([{ item: "water", count: 2 }]);
});

test("a tree planted in a clearing in spring, and tended, grows up", async () => {
  const planet = await freshEarth();
  const centre = deepWood(planet, REGIONS.temperate, 40);
  const [{ profile }] = fellAll(planet, centre, 40);
  advanceToDay(planet, 110);
  const sapling = somewhereNear(planet, centre, (place) => planet.plant(profile, place));
  expect(sapling).toMatchObject({ profile, stage: "seedling", origin: "planted", ageYears: 0 });
  for (let visit = 0; visit < 12; visit++) {
    planet.advance({ days: 20 });
    expect(planet.tend(sapling.id).ok).toBe(true);
  }
  planet.advance({ years: planet.profile(profile).matureYears });
  expect(planet.resource(sapling.id).stage).toBe("mature");
});

test("a light-demanding tree planted under a closed canopy fails, and says why", async () => {
  const planet = await freshEarth();
  const pioneer = treeWhere(planet, REGIONS.temperate, ({ shadeTolerance }) => shadeTolerance <= 0.25);
  const causes = [];
  planet.on("died", ({ cause }) => causes.push(cause));
  advanceToDay(planet, 110);
  const giant = find(
    planet,
    deepWood(planet, REGIONS.temperate, 40),
    (one) => one.type === "tree" && isGrown(one) && one.scale > 0.9,
  );
  const sapling = somewhereNear(planet, giant.place, (place) => planet.plant(pioneer, place));
  planet.advance({ years: 1 });
  expect(planet.resource(sapling.id).stage).toBe("deadwood");
  expect([planet.explain(sapling.id), causes]).toEqual(["The planting failed: the shade was too deep.", ["shade"]]);
});

test("a planting at the end of the rains dries out unless it is watered", async () => {
  const planet = await freshEarth();
  const tree = treeWhere(planet, REGIONS.savanna, () => true);
  advanceToDay(planet, 225);
  const [left, watered] = [0, 300].map((eastM) =>
    somewhereNear(planet, beside(REGIONS.savanna, eastM), (place) => planet.plant(tree, place)),
  );
  for (let visit = 0; visit < 18; visit++) {
    planet.advance({ days: 20 });
    planet.tend(watered.id);
  }
  expect(isAlive(planet.resource(watered.id))).toBe(true);
  expect(planet.explain(left.id)).toBe("The planting failed: it dried out.");
});

test("every refusal gives its reason and changes nothing", async () => {
  const planet = await freshEarth();
  const tree = find(planet, REGIONS.temperate, (one) => isLivingTree(one) && isGrown(one));
  const pond = find(planet, REGIONS.temperate, isPond);
  const palm = treeWhere(planet, REGIONS.rainforest, ({ biomes }) => !biomes["temperate-forest"] && !biomes["riparian-woodland"]);
  const conifer = treeWhere(planet, REGIONS.boreal, ({ coppices }) => !coppices);
  let changes = 0;
  planet.on("change", () => changes++);
  const refusals = (attempts) => {
    const before = planet.stateHash();
    const outcomes = attempts();
    expect(planet.stateHash()).toBe(before);
    return outcomes.map(({ code, reason }) => `${code}: ${reason}`);
  };
  expect(refusals(() => [planet.plant(tree.profile, beside(tree.place, 1))])).toEqual([
    expect.stringMatching(/^wrong-season: .*(February|March)/),
  ]);
  advanceToDay(planet, 120);
  expect(
    refusals(() => [
      planet.plant(tree.profile, beside(tree.place, 1)),
      planet.plant(tree.profile, pond.place),
      planet.plant(palm, tree.place),
      planet.plant(conifer, tree.place, { from: "cutting" }),
      planet.plant("boulder", tree.place),
      planet.build("shelter", tree.place),
      planet.build("shelter", { lat: 0, lon: -30 }),
      planet.build("castle", tree.place),
      planet.dig(tree.place),
      planet.drain(tree.id),
      planet.fill(tree.id),
      planet.remove(pond.id),
      planet.tend(pond.id),
      planet.harvest("9.9.9/9/9/9"),
      planet.harvest("no such id"),
    ]).map((line) => line.split(":")[0]),
  ).toEqual(
    "crowded wrong-ground wrong-ground wrong-kind unknown-profile crowded wrong-ground unknown-profile crowded wrong-kind wrong-kind wrong-kind wrong-kind gone gone".split(
      " ",
    ),
  );
  expect(changes).toBe(0);
});

test("nothing seeds through a building, and the ground greens again once it is dismantled", async () => {
  const planet = await freshEarth();
  const centre = deepWood(planet, REGIONS.temperate, 30);
  for (const { id } of planet.resourcesNear(centre, 30)) for (let again = 0; again < 2; again++) planet.remove(id);
  const cabin = somewhereNear(planet, centre, (place) => planet.build("cabin", place));
  const under = () => planet.resourcesNear(cabin.place, 3).filter(isAlive);
  for (let decade = 0; decade < 6; decade++) {
    planet.advance({ years: 10 });
    expect(under()).toEqual([]);
  }
  expect(planet.remove(cabin.id).items).toEqual(planet.profile("cabin").cost);
  planet.advance({ years: 20 });
  expect(under().length).toBeGreaterThan(0);
});

test.each([
  ["wild", false],
  ["touched", true],
])("a fire leaves %s forest as snags, then herbs and seedlings", async (_, isTouched) => {
  const planet = await freshEarth();
  const centre = deepWood(planet, REGIONS.boreal, 60);
  const before = planet.resourcesNear(centre, 60);
  if (isTouched) for (const { id } of before.filter(({ type }) => type === "rock" || type === "shrub")) planet.harvest(id);
  planet.advance({ days: 190 });
  const cell = planet.cellAt(centre);
  for (const burnt of [cell, ...planet.describe(cell).neighbours]) {
    for (let zone = 0; zone < FIRE_ZONES; zone++) planet.components.Life.burntMonth[2 * (FIRE_ZONES * burnt + zone)] = 7;
  }
  planet.advance({ days: 30 });
  const trees = before.filter((one) => isLivingTree(one) && isGrown(one));
  const snags = trees.filter(({ id }) => planet.explain(id).startsWith("Killed by fire"));
  expect(snags.length / trees.length).toBeGreaterThan(0.8);
  expect(snags.length).toBeLessThan(trees.length);
  planet.advance({ years: 10 });
  const after = planet.resourcesNear(centre, 60);
  const isSward = ({ type }) => type === "grass" || type === "herb";
  expect(after.filter(isSward).length).toBeGreaterThan(1.2 * before.filter(isSward).length);
  expect(after.filter((one) => isLivingTree(one) && one.ageYears < 11).length).toBeGreaterThan(0.3 * trees.length);
});

test("actions are announced with what they gave", async () => {
  const planet = await freshEarth();
  const events = [];
  const stop = planet.on("removed", (event) => events.push(event));
  const [first, second] = planet.resourcesNear(deepWood(planet, REGIONS.temperate, 30), 30).filter(isLivingTree);
  const { items } = planet.remove(first.id);
  stop();
  planet.remove(second.id);
  expect(events).toEqual([{ id: first.id, profile: first.profile, items, minutes: 0 }]);
  expect(() => planet.on("remove", () => {})).toThrow('Did you mean "removed"?');
});
