import { generatePlanet, loadPlanet } from "ecosphere";
import { beforeAll, expect, test } from "vitest";
import { randomStream } from "../../src/math/random.js";
import { finish } from "../../src/math/steps.js";
import { createPace } from "../../src/planet/pace.js";
import { isPacked, packSnapshot, takeSnapshot } from "../../src/planet/snapshot.js";
import { VERSION, writeFile } from "../../src/save/file.js";

let bytes;
let landfall;
beforeAll(async () => {
  const planet = await generatePlanet({ seed: "tern", level: 3 });
  landfall = planet.findLandfall();
  bytes = await planet.serialize();
});

async function reloaded(planet, snapshot) {
  return loadPlanet(writeFile({ version: VERSION, sections: await packSnapshot(planet, snapshot, createPace(99)) }));
}

test("a snapshot is of one moment, though the world is changed at its every pause", async () => {
  const planet = await loadPlanet(bytes);
  const { Terrain, Climate, Biome } = planet.components;
  const random = randomStream("snapshot", "writes");
  const objects = planet.resourcesNear(landfall, 60);
  let snapshot = new Map();
  for (const restlessness of [1, 0.1, 0.01, 0.003, 1]) {
    let hash;
    const steps = takeSnapshot(planet, snapshot, () => (planet.hostData = hash = planet.stateHash()));
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      if (random() >= restlessness) continue;
      for (const column of [Terrain.dischargeM3s, Climate.yearlyRainMm, Biome.soilDepthCm])
        column[1 + Math.floor(600 * random())]++;
      if (random() < 0.05) planet.remove(objects[Math.floor(random() * objects.length)].id);
      planet.advanceToward(planet.minutes + 1440, 0);
    }
    snapshot = step.value;
    const loaded = await reloaded(planet, snapshot);
    expect([loaded.stateHash(), loaded.hostData]).toEqual([hash, hash]);
  }
});

test("pages that are kept from save to save stay true through years of harvests, regrowth and decay", async () => {
  const planet = await loadPlanet(bytes);
  const random = randomStream("snapshot", "play");
  let snapshot = new Map();
  for (let turn = 0; turn < 40; turn++) {
    const objects = planet.resourcesNear(landfall, 40);
    const { id } = objects[Math.floor(random() * objects.length)];
    if (turn % 4 === 0) planet[["harvest", "remove", "tend"][turn % 3]](id);
    planet.advance({ days: Math.floor(2 ** (10 * random())) });
    snapshot = finish(takeSnapshot(planet, snapshot, () => {}));
    expect((await reloaded(planet, snapshot)).stateHash(), `turn ${turn}`).toBe(planet.stateHash());
  }
  expect(planet.touchedPlaces()).not.toEqual([]);
});

test("walking adds nothing to a save, and an action adds only its patch and what it debits", async () => {
  const planet = await loadPlanet(bytes);
  const before = finish(takeSnapshot(planet, new Map(), () => {}));
  await packSnapshot(planet, before, createPace(99));
  const area = planet.watch(landfall, { radiusM: 80 });
  for (let step = 5; step >= 0; step--) area.moveTo({ ...landfall, lat: landfall.lat + step / 1000 });
  expect(Buffer.compare(await planet.serialize(), bytes)).toBe(0);
  area.resources().find(({ id }) => planet.remove(id).ok);
  const changed = [...finish(takeSnapshot(planet, before, () => {}))].filter(([, { held }]) => !isPacked(held));
  expect(changed.map(([name]) => name.split("/")[0])).toContain("ledger");
  expect(changed.filter(([name]) => !/^(ledger|cells\/Life|stores\/populations)\//.test(name))).toEqual([]);
});
