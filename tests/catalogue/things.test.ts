import { builtInSpecies, generatePlanet, loadPlanet } from "ecosphere";
import { expect, test } from "vitest";
import { resolveTables } from "../../src/catalogue/tables.js";
import { somewhereNear } from "../support/ground.js";

const amber = { key: "amber", name: "Amber" };
const shrine = {
  key: "shrine",
  type: "building",
  plain: "shrine",
  radiusM: 1,
  cost: [{ item: "amber", count: 3 }],
};

test("a host's thing can be built, survives a save and gives back a host's item", async () => {
  const planet = await generatePlanet({ seed: "tern", level: 3, items: [amber], things: [shrine] });
  const { id } = somewhereNear(planet, planet.findLandfall(), (place) => planet.build("shrine", place));
  const loaded = await loadPlanet(await planet.serialize());
  expect(loaded.resource(id).profile).toBe("shrine");
  expect(loaded.remove(id).items).toEqual([{ item: "amber", count: 3 }]);
});

test("a record with a known key takes its place, and a plant's crop may be a host's item", () => {
  const oak = { ...builtInSpecies().find(({ key }) => key === "oak"), crop: { item: "galls", amount: 2 } };
  const items = [
    { key: "wood", name: "Timber" },
    { key: "galls", name: "Galls", part: "fruit" },
  ];
  const tables = resolveTables({ items, extraSpecies: [oak] });
  expect(tables.items.map(({ name }) => name)).toEqual([
    "Timber",
    ...resolveTables({})
      .items.slice(1)
      .map(({ name }) => name),
    "Galls",
  ]);
  expect(tables.species.find(({ key }) => key === "oak").crop.item).toBe("galls");
});

test.each([
  [{ items: [{ key: "amber" }] }, /Item "amber": name must be given/],
  [{ items: [null] }, /Item .* must be an object/],
  [{ things: [shrine] }, /Thing "shrine": "amber" is no item/],
  [{ items: [amber], things: [{ ...shrine, key: "pond" }] }, /Thing "pond": type must stay "water"/],
  [{ items: [amber], things: [{ ...shrine, key: "oak" }] }, /"oak" is the key of both/],
])("a bad record is refused by name: %#", async (settings, message) => {
  await expect(generatePlanet(settings)).rejects.toMatchObject({
    code: "invalid-catalogue",
    message: expect.stringMatching(message),
  });
});
