import { beforeAll, expect, test } from "vitest";
import { defaultSchedule, generatePlanet, insertSystem, loadPlanet, savedFields } from "ecosphere";

const PIXEL = "data:image/png;base64,iVBORw0KGgo=";
let bytes;
let original;
beforeAll(async () => {
  original = await generatePlanet({ seed: "tern", level: 3 });
  original.advance({ days: 40, minutes: 7 });
  bytes = await original.serialize();
});

const tallyOf = (state) => savedFields(state, "my/tally", () => ({ days: 0, marks: new Float32Array(3) }));

function withTally() {
  const schedule = defaultSchedule();
  function* run(state) {
    tallyOf(state).days++;
    yield;
    tallyOf(state).marks[1]++;
  }
  insertSystem(schedule.live, { after: schedule.live[0].name }, { name: "tally", every: "day", run });
  return { schedule };
}

test("a loaded planet is the one that was saved, and lives on as it would have", async () => {
  const [loaded, stayed] = [await loadPlanet(bytes), await generatePlanet({ seed: "tern", level: 3 })];
  expect(loaded.stateHash()).toBe(original.stateHash());
  for (const name of ["Terrain", "Climate", "Biome", "Life"]) expect(loaded.components[name]).toEqual(original.components[name]);
  for (const name of ["settings", "tables", "stores", "minutes"]) expect(loaded.state[name]).toEqual(original.state[name]);
  expect(loaded.describe(100)).toEqual(original.describe(100));
  loaded.advance({ years: 2 });
  stayed.advance({ years: 2, days: 40, minutes: 7 });
  expect(loaded.stateHash()).toBe(stayed.stateHash());
});

test("a save loads from a Buffer, an ArrayBuffer or a Blob, and from nothing else", async () => {
  for (const file of [Buffer.concat([Buffer.of(1), bytes]).subarray(1), bytes.buffer, new Blob([bytes])]) {
    expect((await loadPlanet(file)).stateHash()).toBe(original.stateHash());
  }
  await expect(loadPlanet("world.eco")).rejects.toMatchObject({ code: "invalid-argument" });
});

test("any change to the world changes its hash, and is saved", async () => {
  const planet = await loadPlanet(bytes);
  const hashes = new Set([planet.stateHash()]);
  const changes = [
    () => planet.components.Terrain.elevationM[planet.cellCount]++,
    () => planet.components.Climate.temperatureDeciC[0]++,
    () => planet.advance({ minutes: 1 }),
    () => planet.state.stores.water.lakes.push({ cell: 1, areaKm2: 2, surfaceM: 3, isSalt: true }),
    () => (planet.tables.items[0] = { ...planet.tables.items[0], name: "Żółć 🌲" }),
    () => tallyOf(planet.state),
    () => (tallyOf(planet.state).marks[2] = 0.1),
  ];
  for (const change of changes) {
    change();
    hashes.add(planet.stateHash());
  }
  expect(hashes.size).toBe(changes.length + 1);
  expect((await loadPlanet(await planet.serialize())).stateHash()).toBe(planet.stateHash());
});

test("a save is of the moment of the call, however the world moves on", async () => {
  const planet = await loadPlanet(bytes);
  planet.hostData = { at: [1] };
  const saving = planet.serialize();
  planet.hostData.at[0] = 2;
  planet.components.Biome.soil.fill(1);
  planet.advance({ years: 1 });
  const loaded = await loadPlanet(await saving);
  expect([loaded.stateHash(), loaded.hostData]).toEqual([original.stateHash(), { at: [1] }]);
});

test("an open tick is finished first, and a host's system goes on after a load", async () => {
  const planet = await loadPlanet(bytes, withTally());
  while (tallyOf(planet.state).days === 0) planet.advanceToward(planet.minutes + 1440, 0);
  expect(tallyOf(planet.state).marks[1]).toBe(0);
  const loaded = await loadPlanet(await planet.serialize(), withTally());
  loaded.advance({ days: 2 });
  expect(tallyOf(loaded.state)).toEqual({ days: 3, marks: Float32Array.of(0, 3, 0) });
});

test("a live system cannot save half a tick", async () => {
  const planet = await loadPlanet(bytes, {
    schedule: { live: [{ name: "hash", every: "day", run: () => void planet.stateHash() }] },
  });
  expect(() => planet.advance({ days: 1 })).toThrow(/inside a live system/);
});

test("the host's data and the thumbnail travel with the world, outside its hash", async () => {
  const planet = await loadPlanet(bytes);
  expect(planet.hostData).toBeUndefined();
  Object.assign(planet, { hostData: { player: { lat: 1.5 }, bag: ["axe", null] }, thumbnail: PIXEL });
  const loaded = await loadPlanet(await planet.serialize());
  expect([loaded.hostData, loaded.thumbnail, loaded.stateHash()]).toEqual([planet.hostData, PIXEL, original.stateHash()]);
  expect(() => (planet.thumbnail = "pictures/world.png")).toThrow(/data: URL/);
});

test("data that JSON would lose is refused by name", async () => {
  const planet = await loadPlanet(bytes);
  planet.hostData = { bag: new Map([["axe", 1]]) };
  await expect(planet.serialize()).rejects.toThrow(/"host" cannot be saved: "bag" is a Map/);
});

test("a load tells its progress and can be cancelled", async () => {
  const fractions = [];
  await loadPlanet(bytes, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions).toEqual(fractions.toSorted((first, second) => first - second));
  expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
  const stop = new AbortController();
  const onProgress = (fraction) => fraction > 0.5 && stop.abort("enough");
  await expect(loadPlanet(bytes, { signal: stop.signal, onProgress })).rejects.toBe("enough");
});
