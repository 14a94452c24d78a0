// Planets with extreme settings, visited in odd places.
import { defaultSchedule, generatePlanet, loadPlanet, localFrame, type Place, type Planet, removeSystem } from "ecosphere";
import { exportPlanet, mapPng, pictureLayers } from "ecosphere/maps";
import { expect, test } from "vitest";

const relief = (heightM: (column: number, row: number) => number) => ({
  width: 32,
  height: 16,
  metres: Float32Array.from({ length: 512 }, (_, at) => heightM(at % 32, Math.floor(at / 32))),
});
const NOTHING = { slots: 0, points: 0, leastPoints: 0 };
const SETTINGS = {
  "no land": { landFraction: 0, isletDensity: 0 },
  "no sea, on its side": { landFraction: 1, axialTiltDeg: 90 },
  "upright and rainless": { axialTiltDeg: 0, wetness: 0 },
  frozen: { warmthC: -30 },
  scorching: { warmthC: 30, axialTiltDeg: 70 },
  "drenched, cratered and crowded": { wetness: 5, craters: 500, mountains: 2, settlementDensity: 3 },
  "flat and lifeless": { relief: relief(() => 1), species: [], settlementDensity: 0 },
  "spiky, with no budgets": {
    relief: relief((column, row) => ((column + row) % 2 ? 9000 : -11000)),
    floraBudget: NOTHING,
    faunaBudget: NOTHING,
    fungaBudget: NOTHING,
  },
};
type Name = keyof typeof SETTINGS;

const saves = new Map<Name, Promise<Uint8Array>>();
async function planetOf(name: Name): Promise<Planet> {
  if (!saves.has(name))
    saves.set(
      name,
      generatePlanet({ seed: "odd", level: 3, ...SETTINGS[name] }).then((planet) => planet.serialize()),
    );
  return loadPlanet(await saves.get(name)!);
}

const cellsOf = (planet: Planet) =>
  Array.from({ length: planet.cellCount }, (_, at) => ({ cell: at + 1, ...planet.describe(at + 1) }));

/** The paths of every number that is not finite, and of every text that shows one. */
function faultsIn(value: unknown, path = ""): string[] {
  if (typeof value === "number") return Number.isFinite(value) ? [] : [path];
  if (typeof value === "string") return /NaN|undefined|Infinity|null/.test(value) ? [`${path}: ${value}`] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => faultsIn(inner, `${path}.${key}`));
}

function oddPlaces(planet: Planet): Place[] {
  const peak = cellsOf(planet).reduce((one, other) => (other.elevationM > one.elevationM ? other : one));
  const cubeCorner = { lat: 35.264389682754654, lon: 45 };
  const fixed = [{ lat: 90, lon: 0 }, { lat: -90, lon: 77 }, { lat: 10, lon: 180 }, cubeCorner];
  const found = [peak, planet.findLandfall(), planet.islets[0], planet.lakes[0], planet.settlements[0]];
  return [...fixed, ...found.filter(Boolean)].map(({ lat, lon }) => ({ lat, lon }));
}

/** Reads all that can be read at a place, walks across it, and does all that can be done there. */
function visit(planet: Planet, place: Place) {
  const frame = localFrame(place);
  const area = planet.watch(frame.toPlace({ eastM: 0, northM: -6 }), { radiusM: 10 });
  area.moveTo(frame.toPlace({ eastM: 0, northM: 6 }));
  const wildlife = planet.watchAnimals(place, { radiusM: 20 });
  wildlife.step(1, { threat: place });
  const [objects, animals] = [area.resources(), wildlife.animals()];
  const actions = ["harvest", "tend", "drain", "fill", "remove"] as const;
  const seen = {
    read: (["sample", "explainBiome", "describeTile", "weatherAt", "sunAt", "windAt"] as const).map((call) =>
      planet[call](place),
    ),
    chunk: planet.terrainChunk({ frame, column: 0, row: 0, segments: 2 }),
    objects,
    animals,
    used: [...new Map(objects.map(({ type, id }) => [type, id])).values()].map((id) =>
      actions.map((action) => [planet[action](id), planet.explain(id), planet.readyAt(id)]),
    ),
    made: [
      planet.plant("oak", place),
      planet.dig(place),
      planet.build("campfire", place),
      animals[0] && planet.hunt(animals[0].id),
    ],
  };
  area.close();
  wildlife.close();
  return seen;
}

test.each(Object.keys(SETTINGS) as Name[])(
  "%s: the planet can be visited, lived on, saved and mapped",
  { timeout: 180_000 },
  async (name) => {
    const planet = await planetOf(name);
    expect(faultsIn(oddPlaces(planet).map((place) => visit(planet, place)))).toEqual([]);
    planet.advance({ years: 5 });
    expect(faultsIn([cellsOf(planet), planet.history(), planet.report(), planet.taxonomy()])).toEqual([]);
    expect((await loadPlanet(await planet.serialize())).stateHash()).toBe(planet.stateHash());

    for (const layer of pictureLayers()) {
      const png = mapPng(planet, { layer, width: 64, legend: false, ...(layer === "range" && { taxon: "fauna" }) });
      expect(new DataView(png.buffer, png.byteOffset).getUint32(16)).toBe(64);
    }
    for (const subject of ["coasts", "islets", "lakes", "rivers", "biomes", "roads", "settlements"] as const) {
      const { files } = await exportPlanet(planet, subject);
      expect(Buffer.concat([...files[0].chunks]).toString()).not.toMatch(/NaN|null/);
    }
  },
);

test("a planet with no soil, biomes or live systems can be visited", async () => {
  const schedule = { ...defaultSchedule(), live: [] };
  for (const name of ["erosion", "soil", "biomes", "fauna"]) removeSystem(schedule.genesis, name);
  const planet = await generatePlanet({ seed: "odd", level: 3 }, { schedule });
  planet.advance({ years: 1 });
  expect(faultsIn(visit(planet, planet.findLandfall()))).toEqual([]);
});

test("nothing lives where the summer scorches, however much it rains, and life goes on where it does not", async () => {
  const planet = await planetOf("scorching");
  const land = cellsOf(planet).filter(({ water }) => water === "none");
  const scorched = land.filter(({ temperatureC }) => Math.max(...temperatureC) >= 55);
  expect(scorched.length).toBeGreaterThan(5);
  for (const { cell, capacity } of scorched) expect([capacity.flora, planet.organismsIn(cell)]).toEqual([0, []]);
  expect(planet.explainBiome(scorched[0])).toMatch(/^Hot desert.*too hot for most plants, at \d\d °C/);
  expect(land.some(({ capacity }) => capacity.flora > 0.5)).toBe(true);
});

test("nobody farms or settles where the summer is past bearing", async () => {
  const planet = await planetOf("scorching");
  const unbearable = cellsOf(planet).filter(({ water, temperatureC }) => water === "none" && Math.max(...temperatureC) >= 48);
  expect(unbearable.length).toBeGreaterThan(5);
  for (const { human } of unbearable) expect(human).toMatchObject({ agriculture: 0, farmland: 0, settlement: null });
});

test("a desert that scorches and then freezes is explained by both", async () => {
  const planet = await planetOf("no sea, on its side");
  const words = cellsOf(planet).map((place) => planet.explainBiome(place));
  expect(
    words.some((text) => /too hot for most plants, at \d+ °C in the warmest month, after a winter at −\d+ °C/.test(text)),
  ).toBe(true);
});

test("land that never thaws is ice or, with no snow at all, cold desert, and has no running water", async () => {
  const planet = await generatePlanet({ seed: "tern", level: 5, warmthC: -30 });
  const frozen = cellsOf(planet).filter(({ water, temperatureC }) => water !== "ocean" && Math.max(...temperatureC) < -5);
  expect(new Set(frozen.map(({ biomes }) => biomes[0].biome))).toEqual(new Set(["ice-sheet", "cold-desert"]));
  expect(frozen.filter(({ dischargeM3s }) => dischargeM3s > 0)).toEqual([]);
});

test.each([90, -90, 89.99999])("at latitude %d the air is the same whatever the longitude", async (lat) => {
  const planet = await planetOf("drenched, cratered and crowded");
  const readings = [0, 90, 180, 270].map((lon) => {
    const { windMs, pressureHpa, temperatureC } = planet.weatherAt({ lat, lon }, 919_187);
    return [windMs, pressureHpa, temperatureC, planet.windAt({ lat, lon }, 6).speedMs];
  });
  for (const reading of readings) reading.forEach((value, at) => expect(value).toBeCloseTo(readings[0][at], 1));
  expect(readings[0][0]).toBeGreaterThan(0);
});

test("an ice sheet cannot be dug or planted, and its water stays frozen", async () => {
  const planet = await planetOf("frozen");
  const place = planet.findLandfall();
  const refusal = { ok: false, code: "wrong-ground", reason: "There is only ice here." };
  expect([planet.dig(place), planet.plant("oak", place)]).toEqual([refusal, refusal]);
  expect(planet.weatherAt(place).frozen).toBe(1);
});

test("a rainless, upright planet has no droughts, no snow and no seasons to tell of", async () => {
  const planet = await planetOf("upright and rainless");
  planet.advance({ years: 20 });
  expect(planet.totals().droughts).toBe(0);
  const words = cellsOf(planet).map((place) => planet.explainBiome(place));
  expect(words.filter((text) => /snow falls|between (\S+ °C) and \1/.test(text))).toEqual([]);
  expect(words.some((text) => /at \S+ °C all year/.test(text))).toBe(true);
});

test("at sea it is the water that bars a planting", async () => {
  const planet = await planetOf("no land");
  expect(planet.plant("oak", { lat: 0, lon: 0 })).toMatchObject({ reason: "There is water here." });
});

test("an ice sheet has no puddles", async () => {
  const metres = new Int16Array(32).map((_, at) => (at % 8 < 3 ? 400 : -3000));
  const planet = await generatePlanet({ level: 3, relief: { width: 8, height: 4, metres }, warmthC: -15, wetness: 5 });
  const snowy = Array.from({ length: planet.cellCount }, (_, index) => planet.describe(index + 1)).filter(
    ({ water, temperatureC, precipitationMm }) =>
      water === "none" && Math.max(...temperatureC) < -3 && Math.max(...precipitationMm) > 60,
  );
  expect(snowy.length).toBeGreaterThan(3);
  expect(
    snowy.slice(0, 10).flatMap((cell) => planet.resourcesNear(cell, 150).filter(({ profile }) => profile === "puddle")),
  ).toEqual([]);
});
