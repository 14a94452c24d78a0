import {
  addEntity,
  createEntityIndex,
  createWorld,
  entityExists,
  getAllEntities,
  hasComponent,
  Not,
  observe,
  onAdd,
  onRemove,
  query,
  removeEntity,
  withVersioning,
} from "bitecs";
import { bitecsSink } from "ecosphere/hosts";
import { beforeAll, describe, expect, test } from "vitest";
import { beside, freshEarth, isLivingTree, REGIONS, deepWood } from "../support/ground.js";

let planet;
let wood;
beforeAll(async () => {
  planet = await freshEarth();
  wood = deepWood(planet, planet.findLandfall({ near: REGIONS.temperate }), 40);
});

const sorted = (ids: Iterable<string>) => [...ids].sort();
const idsIn = (area) => sorted(area.resources().map(({ id }) => id));

describe.each([
  ["plain ids", () => createWorld()],
  ["versioned ids", () => createWorld(createEntityIndex(withVersioning(8)))],
])("a game with %s", (kind, makeWorld) => {
  function startGame() {
    const world = makeWorld();
    const [Name, Standing, Monster] = [{ of: new Map() }, {}, {}];
    const sink = bitecsSink(world, {
      components: (resource) => (resource.type === "grass" ? undefined : isLivingTree(resource) ? [Name, Standing] : [Name]),
      write: (entity, { id }) => Name.of.set(entity, id),
    });
    const addMonster = () => addEntity(world, Monster);
    const mirroredIds = () => sorted(Array.from(query(world, [sink.Mirrored]), (entity) => Name.of.get(entity)));
    return { world, sink, Name, Standing, Monster, addMonster, mirroredIds };
  }
  const wantedIn = (area) => idsIn(area).filter((id) => planet.resource(id).type !== "grass");

  test("keeps its own entities and its Not queries while an area moves and ids are recycled", () => {
    const { world, sink, Monster, addMonster, mirroredIds } = startGame();
    const monsters = [addMonster(), addMonster()];
    const hash = planet.stateHash();
    const area = planet.watch(wood, { radiusM: 15, sink });
    const seen = new Set();
    for (let step = 0; step < 300; step++) {
      area.moveTo(beside(wood, 20 * (step % 2)));
      monsters.push(addMonster());
      if (step % 3 > 0) removeEntity(world, monsters.splice(step % monsters.length, 1)[0]);
      for (const entity of getAllEntities(world)) seen.add(Math.sign(entity));
      expect(monsters.every((entity) => entityExists(world, entity) && hasComponent(world, entity, Monster))).toBe(true);
    }
    expect(seen.has(-1)).toBe(kind === "versioned ids");
    expect(new Set(query(world, [Not(sink.Mirrored)]))).toEqual(new Set(monsters));
    expect(mirroredIds()).toEqual(wantedIn(area));
    expect(mirroredIds().length).toBeGreaterThan(10);
    area.close();
    expect(new Set(getAllEntities(world))).toEqual(new Set(monsters));
    expect(planet.stateHash()).toBe(hash);
  });

  test("sees fields in its observers, and a felled tree changes its components", () => {
    const { world, sink, Name, Standing } = startGame();
    const [added, removed] = [[], []];
    observe(world, onAdd(Name), (entity) => added.push(Name.of.get(entity)));
    observe(world, onRemove(Name), (entity) => removed.push(sink.resourceOf(entity).id));
    const area = planet.watch(wood, { radiusM: 30, sink });
    expect(sorted(added)).toEqual(wantedIn(area));
    const { id } = area.resources().find((resource) => isLivingTree(resource) && resource.stage === "mature");
    const entity = sink.entityOf(id);
    expect(hasComponent(world, entity, Standing)).toBe(true);
    planet.remove(id);
    expect([sink.entityOf(id), sink.resourceOf(entity).stage, hasComponent(world, entity, Standing)]).toEqual([
      entity,
      "stump",
      false,
    ]);
    area.close();
    expect(sorted(removed)).toEqual(sorted(added));
    expect([sink.entityOf(id), sink.resourceOf(entity)]).toEqual([undefined, undefined]);
  });

  test("may remove one of ours and reuse its id, and the newcomer is left alone", () => {
    const { world, sink, addMonster } = startGame();
    const area = planet.watch(wood, { radiusM: 30, sink });
    const { id } = area.resources().find((resource) => isLivingTree(resource) && resource.stage === "mature");
    removeEntity(world, sink.entityOf(id));
    const monster = addMonster();
    expect([sink.entityOf(id), sink.resourceOf(monster)]).toEqual([undefined, undefined]);
    planet.remove(id);
    expect(sink.resourceOf(sink.entityOf(id)).stage).toBe("stump");
    area.close();
    expect(getAllEntities(world)).toEqual([monster]);
  });

  test("gets one entity for an object that two areas hold", () => {
    const { sink, mirroredIds } = startGame();
    const areas = [wood, beside(wood, 10)].map((place) => planet.watch(place, { radiusM: 20, sink }));
    expect(mirroredIds()).toEqual(sorted(new Set(areas.flatMap(wantedIn))));
    areas[0].close();
    expect(mirroredIds()).toEqual(wantedIn(areas[1]));
    areas[1].close();
  });
});

test("a mistyped option or half a sink is refused before anything is watched", () => {
  expect(() => planet.watch(wood, { radius: 5 })).toThrow(/Did you mean "radiusM"/);
  expect(() => planet.watch(wood, { sink: { spawn() {} } })).toThrow(/sink must be an object with the functions/);
});

test("a sink without components is refused", () => {
  expect(() => bitecsSink(createWorld(), { components: [] })).toThrow(/components must be a function/);
});
