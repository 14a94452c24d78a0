// Every release leaves a save in golden/, written by scripts/make-golden-save.ts. None is ever changed or removed.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { loadPlanet } from "ecosphere";
import { expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };

const FOLDER = new URL("golden/", import.meta.url);
const releases = readdirSync(FOLDER).flatMap((name) => (name.endsWith(".eco") ? [name.slice(0, -4)] : []));

test("this release has a golden save", () => {
  expect(releases).toContain(project.version);
});

test.each(releases)("the save of release %s opens whole, and lives on", async (release) => {
  const expected = JSON.parse(readFileSync(new URL(`${release}.json`, FOLDER), "utf8"));
  const planet = await loadPlanet(readFileSync(new URL(`${release}.eco`, FOLDER)));
  expect(planet.settings).toMatchObject(expected.settings);
  expect([planet.minutes, planet.hostData, planet.touchedPlaces()]).toEqual([
    expected.minutes,
    expected.hostData,
    expected.touchedPlaces,
  ]);
  expect(planet.state.extensions.get("golden")).toEqual({ visits: 3, marks: Float32Array.of(0.5, -2) });
  expect(expected.objects.map(({ deed, record }) => [deed, record.origin])).toEqual([
    ["felled", "natural"],
    ["planted", "planted"],
    ["built", "player"],
  ]);
  for (const { record } of expected.objects) expect(planet.resource(record.id)).toMatchObject(record);
  for (const { cell, record, families } of expected.cells) {
    expect(planet.describe(cell)).toMatchObject(record);
    expect(new Set(planet.organismsIn(cell).map(({ family }) => family))).toEqual(new Set(families));
  }

  const again = await loadPlanet(await planet.serialize());
  for (const each of [planet, again]) each.advance({ years: 5 });
  expect(again.stateHash()).toBe(planet.stateHash());
});

// A change to this figure moves the untouched ground of every saved planet, and the changelog must then say so.
test("the untouched ground of the first release's save is as it was", async () => {
  const planet = await loadPlanet(readFileSync(new URL("0.1.0.eco", FOLDER)));
  const objects = planet.touchedPlaces().flatMap(({ lat, lon }) => planet.resourcesNear({ lat: lat + 0.01, lon }, 60));
  const lines = objects.map(({ id, profile, stage, place }) => [id, profile, stage, planet.sample(place).heightM].join());
  expect(lines.length).toBeGreaterThan(500);
  expect(createHash("sha256").update(lines.join()).digest("hex").slice(0, 16)).toMatchInlineSnapshot(`"434e960da3fa507e"`);
});
