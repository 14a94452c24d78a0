import { addComponent, addEntity, hasComponent, query } from "bitecs";
import { defaultSchedule, distanceM, loadPlanet, savedFields, STAGES } from "ecosphere";
import fc from "fast-check";
import { expect, test } from "vitest";
import { advanceToDay, beside, deepWood, find, freshEarth, isAlive, isLivingTree, REGIONS } from "../support/ground.js";

const byId = (resources) => resources.toSorted((a, b) => (a.id < b.id ? -1 : 1));
const objectEntities = ({ world, components: { Taxonomy, Size, Growth, Depletion } }) =>
  query(world, [Taxonomy, Size, Growth, Depletion]);
const entityOf = (planet, id) => objectEntities(planet).find((entity) => planet.idOf(entity) === id);

test("an area's objects are entities whose components agree with their records, and they go when it closes", async () => {
  const planet = await freshEarth();
  const before = planet.stateHash();
  const area = planet.watch(REGIONS.temperate, { radiusM: 60 });
  const resources = area.resources();
  expect(new Set(resources.map(({ id }) => id)).size).toBe(objectEntities(planet).length);
  expect(Math.max(...resources.map(({ place }) => distanceM(place, REGIONS.temperate)))).toBeLessThan(60.001);
  for (const entity of area.entities()) {
    const { stage, quantity } = planet.resource(planet.idOf(entity));
    expect([STAGES[planet.components.Growth.stage[entity]], planet.components.Depletion.quantity[entity]]).toEqual([
      stage,
      quantity,
    ]);
  }
  area.close();
  expect([objectEntities(planet).length, planet.stateHash()]).toEqual([0, before]);
  expect(() => area.moveTo(REGIONS.boreal)).toThrow("closed");
});

test("overlapping areas share entities, and a touched object stays one when no one watches", async () => {
  const planet = await freshEarth();
  const [first, second] = [0, 30].map((eastM) => planet.watch(beside(REGIONS.temperate, eastM), { radiusM: 40 }));
  const kept = byId(second.resources());
  expect(objectEntities(planet).length).toBe(new Set([...first.entities(), ...second.entities()]).size);
  first.close();
  expect([byId(second.resources()), objectEntities(planet).length]).toEqual([kept, kept.length]);
  const { id } = kept.find(({ type, quantity }) => type === "grass" && quantity > 0);
  planet.harvest(id);
  second.close();
  expect([...objectEntities(planet)].map((entity) => planet.idOf(entity))).toEqual([id]);
});

test("a host's own entities are left alone while ours come and go", async () => {
  const planet = await freshEarth();
  const [Player, area] = [{}, planet.watch(REGIONS.temperate, { radiusM: 30 })];
  area.moveTo(REGIONS.boreal);
  const player = addEntity(planet.world);
  addComponent(planet.world, player, Player);
  area.moveTo(REGIONS.savanna);
  planet.advance({ years: 2 });
  area.close();
  expect([hasComponent(planet.world, player, Player), planet.idOf(player)]).toEqual([true, undefined]);
});

test("what a host writes to the components takes effect, regrows and is saved", async () => {
  const planet = await freshEarth();
  advanceToDay(planet, 160);
  const area = planet.watch(deepWood(planet, REGIONS.temperate, 40), { radiusM: 40 });
  const grass = area.resources().find(({ type, quantity }) => type === "grass" && quantity > 1);
  const [blighted, aged] = area.resources().filter((one) => one.type === "tree" && one.stage === "young");
  const { Depletion, Growth } = planet.components;
  Depletion.quantity[entityOf(planet, grass.id)] = 0;
  Growth.health[entityOf(planet, blighted.id)] = 0;
  Growth.bornDay[entityOf(planet, aged.id)] -= 365 * planet.profile(aged.profile).matureYears;
  area.close();
  const again = await loadPlanet(await planet.serialize());
  expect([again.resource(grass.id).quantity, again.resource(blighted.id).stage]).toEqual([0, "deadwood"]);
  expect(["mature", "old"]).toContain(again.resource(aged.id).stage);
  again.advance({ days: 60 });
  expect(again.resource(grass.id).quantity).toBeGreaterThan(0);
});

test("a host's live system can graze objects in the middle of a jump, and keeps its own saved fields", async () => {
  const schedule = defaultSchedule();
  const graze = (state) => {
    const { Depletion, Touched } = state.components;
    for (const entity of query(state.world, [Touched])) {
      savedFields(state, "goat", () => ({ eaten: 0 })).eaten += Depletion.quantity[entity];
      Depletion.quantity[entity] = 0;
    }
  };
  schedule.live.push({ name: "goat", every: "month", run: graze });
  const [jumped, stepped] = [await freshEarth({ schedule }), await freshEarth({ schedule })];
  for (const planet of [jumped, stepped])
    planet.harvest(find(planet, REGIONS.temperate, (one) => one.type === "grass" && one.quantity > 0).id);
  jumped.advance({ years: 1 });
  for (let day = 0; day < 365; day++) stepped.advance({ days: 1 });
  expect(jumped.stateHash()).toBe(stepped.stateHash());
  const again = await loadPlanet(await jumped.serialize(), { schedule });
  expect(savedFields(again.state, "goat", () => ({ eaten: 0 })).eaten).toBeGreaterThan(5);
});

test("a sink holds exactly the area's objects through moves, actions and years", async () => {
  const planet = await freshEarth();
  const held = new Map();
  const sink = {
    spawn(resource) {
      expect(held.has(resource.id)).toBe(false);
      return held.set(resource.id, { ...resource }).get(resource.id);
    },
    change: (handle, resource) => Object.assign(handle, resource),
    despawn: (_, id) => expect(held.delete(id)).toBe(true),
  };
  const area = planet.watch(REGIONS.temperate, { radiusM: 35, sink });
  const brief = (resources) => byId(resources).map(({ id, stage, quantity }) => `${id} ${stage} ${quantity}`);
  for (const step of [
    () => area.moveTo(beside(REGIONS.temperate, 25, 10)),
    () =>
      area
        .resources()
        .filter(isLivingTree)
        .forEach(({ id }) => planet.remove(id)),
    () => planet.advance({ years: 12.5 }),
    () => area.moveTo(REGIONS.prairie),
    () => area.close(),
  ]) {
    step();
    expect(brief([...held.values()])).toEqual(brief(area.resources()));
  }
  expect(held.size).toBe(0);
});

test("a wild forest holds every age, and grows older without any object changing its place or coming back", async () => {
  const planet = await freshEarth();
  const area = planet.watch(deepWood(planet, REGIONS.temperate, 60), { radiusM: 60 });
  const trees = () => area.resources().filter(({ type }) => type === "tree");
  expect(new Set(trees().map(({ stage }) => stage))).toEqual(new Set(["seedling", "young", "mature", "old", "deadwood"]));
  const [seen, gone] = [new Map(trees().map((tree) => [tree.id, tree])), new Set()];
  for (let year = 0; year < 40; year++) {
    planet.advance({ years: 1 });
    const now = new Map(trees().map((tree) => [tree.id, tree]));
    for (const [id, was] of seen) {
      if (now.has(id))
        expect([now.get(id).place, STAGES.indexOf(now.get(id).stage) >= STAGES.indexOf(was.stage)]).toEqual([was.place, true]);
      else if (isAlive(was)) expect(was.scale, "only a small tree dies and rots within a year").toBeLessThan(0.1);
      if (!now.has(id) && seen.delete(id)) gone.add(id);
    }
    for (const [id, tree] of now) {
      if (!seen.has(id)) expect([gone.has(id), tree.ageYears <= 1]).toEqual([false, true]);
      seen.set(id, tree);
    }
  }
  expect(gone.size).toBeGreaterThan(10);
});

const spot = fc.record({ eastM: fc.integer({ min: -45, max: 45 }), northM: fc.integer({ min: -45, max: 45 }) });
const kind = fc.constantFrom("harvest", "harvest", "remove", "remove", "clear", "plant", "tend", "dig", "drain", "fill", "build");
const waitMinutes = fc.oneof(
  fc.integer({ min: 0, max: 3000 }),
  fc.integer({ min: 0, max: 300_000 }),
  fc.integer({ min: 0, max: 4_000_000 }),
);
const script = fc.array(fc.record({ kind, spot, waitMinutes, reloads: fc.boolean() }), { minLength: 5, maxLength: 12 });

function act(planet, centre, { kind, spot }) {
  const place = beside(centre, spot.eastM, spot.northM);
  const near = planet.resourcesNear(place, 12);
  if (kind === "clear") return near.map(({ id }) => planet.remove(id));
  if (kind === "plant") return planet.plant(near.find(isAlive)?.profile, place);
  if (kind === "dig") return planet.dig(place);
  if (kind === "build") return planet.build("campfire", place);
  const target =
    kind === "drain" || kind === "fill"
      ? planet.resourcesNear(place, 90).find(({ profile }) => /pond|ditch/.test(profile))
      : near[0];
  return planet[kind](target?.id);
}

test("any actions and waits give the same bits, watched or not, stepped or jumped, reloaded or not", async () => {
  const centre = beside(find(await freshEarth(), REGIONS.temperate, ({ profile }) => profile === "pond").place, 20);
  const holds = async (steps) => {
    const plain = await freshEarth();
    let busy = await freshEarth();
    let area = busy.watch(beside(centre, -400, 300), { radiusM: 50 });
    for (const step of steps) {
      area.moveToward(beside(centre, step.spot.northM, step.spot.eastM), 0);
      expect(act(busy, centre, step)).toEqual(act(plain, centre, step));
      plain.advance({ minutes: step.waitMinutes });
      busy.advance({ minutes: Math.floor(step.waitMinutes / 7) });
      for (let frame = 0; !busy.advanceToward(plain.minutes, 0); frame++) if (frame % 37 === 0) area.moveToward(centre, 0);
      if (!step.reloads) continue;
      busy = await loadPlanet(await busy.serialize());
      area = busy.watch(beside(centre, 30), { radiusM: 50 });
    }
    area.moveTo(centre);
    expect(busy.stateHash()).toBe(plain.stateHash());
    expect(byId(area.resources())).toEqual(byId(plain.resourcesNear(centre, 50)));
  };
  await fc.assert(fc.asyncProperty(script, holds), { seed: 6, numRuns: 10, endOnFailure: true });
});

test("two planets in one process do not disturb each other", async () => {
  const [first, second, alone] = [await freshEarth(), await freshEarth(), await freshEarth()];
  const play = (planet, place) => {
    for (const { id } of planet.watch(place, { radiusM: 20 }).resources()) planet.remove(id);
    planet.advance({ years: 2 });
  };
  play(first, REGIONS.temperate);
  play(second, REGIONS.temperate);
  play(second, REGIONS.savanna);
  play(first, REGIONS.boreal);
  play(alone, REGIONS.temperate);
  play(alone, REGIONS.boreal);
  expect(first.stateHash()).toBe(alone.stateHash());
  expect(first.stateHash()).not.toBe(second.stateHash());
});
