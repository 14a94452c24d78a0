import { readFileSync } from "node:fs";
import { generatePlanet, loadPlanet, SAVE_LIMITS } from "ecosphere";
import { deflateSync, inflateSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { randomStream } from "../../src/math/random.js";
import { finish } from "../../src/math/steps.js";
import { createPace } from "../../src/planet/pace.js";
import { cellParents } from "../../src/planet/parts.js";
import { contentOf } from "../../src/save/content.js";
import { digestOf, encodeText, viewOf } from "../../src/save/digest.js";
import { readFile, VERSION, writeFile } from "../../src/save/file.js";
import { joined, packSection, sealSection } from "../../src/save/section.js";

let planet;
let file;
let sections;
beforeAll(async () => {
  planet = await generatePlanet({ seed: "tern", level: 3, axialTiltDeg: 31 });
  planet.advance({ days: 150 });
  const objects = planet.resourcesNear(planet.findLandfall(), 20);
  expect(objects.some(({ id }) => planet.remove(id).ok)).toBe(true);
  file = await planet.serialize();
  ({ sections } = finish(readFile(file)));
});

const without = (pattern) => sections.filter(({ name }) => !pattern.test(name));
const fileOf = (own, version = VERSION) => writeFile({ version, sections: own });
const fileWith = (section) => fileOf(sections.map((other) => (other.name === section.name ? section : other)));
const packed = (name, fields) =>
  packSection(name, contentOf(name, fields, false), finish(cellParents(planet.state)), createPace(99));
const refusalOf = (bytes) =>
  loadPlanet(bytes).then(
    () => "no refusal",
    ({ code, message }) => `${code}: ${message}`,
  );

test("a save names the release that wrote it", () => {
  expect(VERSION.slice(1).join(".")).toBe(JSON.parse(readFileSync("package.json", "utf8")).version.split("-")[0]);
});

test("a refusal says that it is the save file, and why", async () => {
  const flipped = (at) => file.with(at, file.at(at) ^ 4);
  const cases = [
    [new Uint8Array(0), /^save-damaged: The save file is damaged: it is empty/],
    [encodeText('{"seed":"tern"}'), /^save-foreign: This is not an Ecosphere save file/],
    [file.subarray(0, 30), /^save-damaged: .*cut short inside its header/],
    [file.subarray(0, 9000), /^save-damaged: .*cut short, at 9000 of its \d+ bytes/],
    [joined([file, Uint8Array.of(10)]), /^save-damaged: .*1 bytes have been added/],
    [flipped(10), /^save-damaged: .*header fails its checksum/],
    [flipped(-1), /^save-damaged: .*section "thumbnail" fails its checksum/],
    [joined([file.subarray(0, 52), ...sections.toReversed().map(({ bytes }) => bytes)]), /^save-damaged: .*not the ones/],
    [fileOf([]), /^save-damaged: .*no sections/],
    [fileOf(sections, VERSION.with(0, VERSION[0] + 1)), /^save-too-new: The save file is from a newer Ecosphere/],
    [fileOf(sections, VERSION.with(3, VERSION[3] + 1)), /^save-too-new/],
    [fileWith(await packed("settings", { level: 30 })), /^save-damaged: .*level must be/],
    [fileWith(await packed("clock", { minutes: -1 })), /^save-damaged: .*clock reads -1/],
    [fileWith(await packed("tables/species", { species: 4 })), /^save-damaged: .*table of species/],
    [fileWith(await packed("cells/Biome/soil", { soil: new Uint8Array(5) })), /^save-damaged: .*"cells\/Biome\/soil"/],
  ];
  for (const [bytes, refusal] of cases) expect(await refusalOf(bytes)).toMatch(refusal);
});

test("a declared size past the limit, or one that lies, is refused before it is allocated", async () => {
  const before = process.memoryUsage().arrayBuffers;
  const declaring = (bytes, deflated) => fileWith({ ...sealSection("clock", bytes, [deflated]), unpackedBytes: 0 });
  const zeros = deflateSync(new Uint8Array(4_000_000));
  expect(await refusalOf(declaring(SAVE_LIMITS.unpackedBytes, zeros))).toMatch(/^limit-exceeded: The save file is too large/);
  expect(await refusalOf(declaring(1e9, zeros))).toMatch(/^save-damaged: .*the size that it declares/);
  expect(await refusalOf(declaring(100, zeros))).toMatch(/^save-damaged: .*the size that it declares/);
  const long = file.slice();
  viewOf(long).setUint32(16, SAVE_LIMITS.fileBytes + 1, true);
  long.set(encodeText(digestOf(long.subarray(0, 36))), 36);
  expect(await refusalOf(long)).toMatch(/^limit-exceeded/);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(50e6);
});

test("a missing setting, column or table takes its default, and a column of another type is converted", async () => {
  const { axialTiltDeg: _, ...settings } = planet.settings;
  const { elevationM } = planet.components.Terrain;
  const older = [
    ...without(/^(settings|tables\/items|cells\/Biome\/fertility|cells\/Terrain\/elevationM)$/),
    await packed("settings", { ...settings, retired: true }),
    await packed("cells/Terrain/elevationM", { elevationM: Float32Array.from(elevationM) }),
    await packed("stores/retired/count", { count: 1 }),
  ];
  const loaded = await loadPlanet(fileOf(older, [1, 0, 0, 9]));
  const defaults = await generatePlanet({ seed: "tern", level: 3 }, { schedule: { genesis: [], live: [] } });
  expect(loaded.settings).toEqual(defaults.settings);
  expect(loaded.tables).toEqual(planet.tables);
  expect(loaded.components.Biome.fertility).toEqual(defaults.components.Biome.fertility);
  expect(loaded.components.Terrain.elevationM).toEqual(elevationM);
});

test("a planet still loads and lives with any one section missing", async () => {
  for (const missing of sections.filter(({ name }) => name !== "settings")) {
    const loaded = await loadPlanet(fileOf(sections.filter((section) => section !== missing)));
    expect(
      () => (loaded.advance({ days: 32 }), loaded.describe(loaded.cellAt(planet.touchedPlaces()[0]))),
      missing.name,
    ).not.toThrow();
  }
});

test("a save without life loads with an empty population", async () => {
  const loaded = await loadPlanet(fileOf(without(/^(cells\/Life|stores\/(rosters|populations)|ledger)\//)));
  const cell = planet.cellAt(planet.touchedPlaces()[0]);
  expect(planet.organismsIn(cell)).not.toEqual([]);
  loaded.advance({ years: 1 });
  expect(loaded.organismsIn(cell)).toEqual([]);
  expect(loaded.describe(cell).living).toMatchObject({ flora: 0, fauna: 0, funga: 0 });
});

test("species and items that the catalogue lacks still load", async () => {
  const own = await loadPlanet(file);
  const renamed = (record) => ({ ...record, key: `lost-${record.key}` });
  own.state.tables = {
    ...own.tables,
    species: own.tables.species.map(renamed),
    items: [...own.tables.items, renamed(own.tables.items[0])],
  };
  const loaded = await loadPlanet(await own.serialize());
  expect(loaded.tables).toEqual(own.tables);
  expect(loaded.resourcesNear(planet.touchedPlaces()[0], 20).some(({ profile }) => profile.startsWith("lost-"))).toBe(true);
});

/** The ways in which disks, networks and editors spoil a file. */
function spoil(bytes, random) {
  const below = (limit) => Math.floor(random() * limit);
  const at = below(random() < 0.25 ? Math.min(bytes.length, 120) : bytes.length);
  const [end, other] = [Math.min(bytes.length, at + 1 + below(2 ** below(13))), below(bytes.length)];
  const [head, span, tail] = [bytes.subarray(0, at), bytes.subarray(at, end), bytes.subarray(end)];
  const ways = [
    () => bytes.with(at, bytes[at] ^ (1 << below(8))),
    () => head,
    () => joined([head, tail]),
    () => joined([head, span, span, tail]),
    () => bytes.slice().fill(0, at, end),
    () => bytes.slice().fill(255, at, end),
    () => bytes.slice().copyWithin(other, at, end),
    () => joined([head, span.map(() => below(256)), tail]),
  ];
  return ways[below(ways.length)]();
}

/** Loads each file in turn under a cap on memory. The test's own timeout is the cap on time. */
async function fuzz(count, makeFile, checkLoaded) {
  const before = process.memoryUsage.rss();
  const codes = new Set();
  for (let turn = 0; turn < count; turn++) {
    const outcome = await loadPlanet(makeFile()).catch((error) => error);
    if (!(outcome instanceof Error)) checkLoaded(outcome);
    else if (outcome.name === "EcosphereError" && outcome.message.includes("save file")) codes.add(outcome.code);
    else throw outcome;
    if (turn % 20 === 0) expect(process.memoryUsage.rss() - before).toBeLessThan(400e6);
  }
  return codes;
}

test("each of 10,000 damaged files gives a clear refusal or the identical planet", async () => {
  const [random, hash] = [randomStream("fuzz", "files"), planet.stateHash()];
  const codes = await fuzz(
    10_000,
    () => spoil(file, random),
    (loaded) => expect(loaded.stateHash()).toBe(hash),
  );
  expect(codes).toEqual(new Set(["save-damaged", "save-foreign"]));
});

test("damage that comes with right checksums is refused as clearly, if it is refused", async () => {
  const random = randomStream("fuzz", "sections");
  const kept = sections.filter(({ name }) =>
    /^(settings|clock|tables|ledger|cells\/Terrain\/elevationM|stores\/water)/.test(name),
  );
  function makeFile() {
    const chosen = kept[Math.floor(random() * kept.length)];
    const deflated = chosen.bytes.subarray(28 + chosen.name.length);
    const unpacked = spoil(inflateSync(deflated), random);
    const resealed =
      random() < 0.2
        ? sealSection(chosen.name, chosen.unpackedBytes, [spoil(deflated, random)])
        : sealSection(chosen.name, unpacked.length, [deflateSync(unpacked, { level: 0 })]);
    return fileOf(kept.with(kept.indexOf(chosen), resealed));
  }
  expect(await fuzz(400, makeFile, (loaded) => expect(loaded.cellCount).toBeGreaterThan(0))).toEqual(new Set(["save-damaged"]));
});
