import * as ecs from "bitecs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createCellWorld } from "../../src/components/cell-entities.js";

const COMPONENTS = ["Terrain", "Climate", "Own", "Other"].map((name) => ({ name }));
const [Terrain, Climate, Own] = COMPONENTS;
const sorted = (entities) => [...entities].sort((a, b) => a - b);

function run(world, calls) {
  return calls.map(([call, entity, component]) => {
    if (call === "addEntity") ecs.addEntity(world, COMPONENTS[component]);
    else if (ecs.entityExists(world, entity)) ecs[call](world, entity, COMPONENTS[component]);
    const all = sorted(ecs.getAllEntities(world));
    const queries = [[Terrain, Climate], [Own], [Terrain, ecs.Not(Own)]].map((terms) => sorted(ecs.query(world, terms)));
    return [all, all.length % 3 === 0 && all.map((one) => ecs.getEntityComponents(world, one)), queries];
  });
}

test("cells made in bulk behave in every call as cells that bitECS made one by one", () => {
  const call = fc.tuple(
    fc.constantFrom("addEntity", "removeEntity", "addComponent", "removeComponent"),
    fc.integer({ min: 1, max: 12 }),
    fc.nat(3),
  );
  const agrees = (calls) => {
    const plain = ecs.createWorld();
    for (let cell = 1; cell <= 8; cell++) ecs.addEntity(plain, Terrain, Climate);
    expect(run(createCellWorld(8, [Terrain, Climate]), calls)).toEqual(run(plain, calls));
  };
  fc.assert(fc.property(fc.array(call, { maxLength: 30 }), agrees), { seed: 2, numRuns: 300 });
});
