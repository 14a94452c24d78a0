import { query } from "bitecs";
import { defaultSchedule, generatePlanet, loadPlanet, removeSystem } from "ecosphere";
import { expect, test } from "vitest";
import { advanceToDay, daysUntil, find, freshEarth, REGIONS } from "../support/ground.js";
import { cellsOf, LIFE_SYSTEMS, mean, surveyLand } from "../support/life.js";
import { animalsIn, heartOfRange, livelyEarth, measureStability } from "../support/living.js";

const around = (place, radiusKm) => ({ ...place, radiusKm });
const abundanceOf = (planet, cell, key) => planet.organismsIn(cell).find((one) => one.key === key)?.abundance ?? 0;
const recordOf = (planet, { taxon }) => planet.tables.species[taxon];

/** Twelve readings, January's first, of the next whole year. */
function overAYear(planet, read) {
  advanceToDay(planet, 15);
  return Array.from({ length: 12 }, () => [read(), planet.advance({ days: 365 / 12 })][0]);
}

const peakOf = (months) => months.indexOf(Math.max(...months));

test("left alone, the world is stable but never still", async () => {
  const planet = await generatePlanet({ seed: "tern", level: 4 });
  const { drift, survival } = measureStability(planet, 100);
  for (const share of Object.values(drift)) expect(share).toSatisfy((value) => value > 0.005 && value < 0.25);
  expect(survival).toBeGreaterThanOrEqual(0.95);
  for (const { living, capacity } of cellsOf(planet).map((cell) => planet.describe(cell))) {
    expect(Object.keys(living).every((guild) => living[guild] >= 0 && living[guild] <= capacity[guild] + 1e-12)).toBe(true);
  }
});

test("biomass forms a pyramid, with about a hundred times more prey than carnivores", async () => {
  const planet = await freshEarth();
  for (const region of ["temperate", "savanna", "rainforest"]) {
    const { flora, herbivores, carnivores } = planet.biomassIn(planet.cellAt(REGIONS[region]));
    expect(flora).toBeGreaterThan(100 * herbivores);
    expect(herbivores / carnivores).toSatisfy((ratio) => ratio > 50 && ratio < 200);
  }
});

test("vegetation peaks in the north's summer and half a year later in the south", async () => {
  const planet = await freshEarth();
  const floraAt = (place) => overAYear(planet, () => planet.describe(planet.cellAt(place)).living.flora);
  expect([5, 6, 7, 8]).toContain(peakOf(floraAt(REGIONS.boreal)));
  expect([11, 0, 1, 2, 3]).toContain(peakOf(floraAt({ lat: -45, lon: -72 })));
});

test("without predators herbivores rise, the green crop falls, and cut grass comes back more slowly", async () => {
  const [wild, culled] = [await freshEarth(), await freshEarth()];
  expect(culled.cull("Carnivore", around(REGIONS.temperate, 2500)).ok).toBe(true);
  const [before, after] = [wild, culled].map((planet) => {
    planet.advance({ years: 8, days: 155 });
    const { living } = planet.describe(planet.cellAt(REGIONS.temperate));
    const { id } = find(planet, REGIONS.temperate, (one) => one.type === "grass" && one.quantity >= 2);
    planet.harvest(id);
    let isBack = false;
    planet.on("recovered", () => (isBack = true));
    return { ...living, days: daysUntil(planet, () => isBack) };
  });
  expect(after.carnivores).toBe(0);
  expect(after.herbivores).toBeGreaterThan(1.25 * before.herbivores);
  expect(after.flora).toBeLessThan(0.95 * before.flora);
  expect(after.days).toBeGreaterThan(1.25 * before.days);
});

test("a small animal recovers from a cull long before a large one", async () => {
  const planet = await freshEarth();
  const cell = planet.cellAt(REGIONS.savanna);
  const byMass = animalsIn(planet, cell)
    .filter((one) => recordOf(planet, one).diet !== "Carnivore")
    .sort((one, other) => recordOf(planet, one).massKg - recordOf(planet, other).massKg);
  const [small, large] = [byMass[0], byMass.at(-1)];
  for (const { key } of [small, large]) planet.cull(key, [cell], 0.9);
  expect(abundanceOf(planet, cell, large.key)).toBeCloseTo(0.1);
  planet.advance({ years: 4 });
  const level = ({ key }) => mean(overAYear(planet, () => abundanceOf(planet, cell, key)));
  expect(level(small)).toBeGreaterThan(2 * level(large));
});

test("an animal returns to emptied land from its edge, and is remembered as an arrival", async () => {
  const planet = await freshEarth();
  const range = new Set(planet.rangeOf("wolf").cells);
  planet.cull("wolf", around(heartOfRange(planet, "wolf"), 700));
  let held = new Set(planet.rangeOf("wolf").cells);
  expect(held.size).toBeLessThan(range.size - 10);
  for (let halfYear = 0; halfYear < 160; halfYear++) {
    planet.advance({ years: 0.5 });
    const now = new Set(planet.rangeOf("wolf").cells);
    for (const cell of now)
      if (!held.has(cell)) expect(planet.describe(cell).neighbours.some((other) => held.has(other))).toBe(true);
    held = now;
    if (halfYear === 10)
      expect(planet.history().events).toContainEqual(expect.objectContaining({ kind: "arrival", taxon: "wolf" }));
  }
  expect(held).toEqual(range);
});

test("an island that is hunted out stays empty until someone restocks it", async () => {
  const planet = await freshEarth();
  const land = surveyLand(planet);
  const madagascar = land.get(planet.cellAt({ lat: -19, lon: 47 })).landmass;
  const island = [...land.keys()].filter((cell) => land.get(cell).landmass === madagascar);
  expect(island.length).toBeLessThan(30);
  const [{ key }] = animalsIn(planet, island[0]);
  planet.cull("fauna", island);
  planet.advance({ years: 100 });
  expect(island.flatMap((cell) => animalsIn(planet, cell))).toEqual([]);
  expect(planet.describe(island[0]).living).toMatchObject({ fauna: 0, herbivores: 0, carnivores: 0 });
  expect(planet.watchAnimals(planet.describe(island[0])).animals()).toEqual([]);
  expect(planet.introduce(key, [island[0]]).ok).toBe(true);
  expect(animalsIn(planet, island[0]).map((one) => one.key)).toEqual([key]);
});

test("a taxon that is gone everywhere stays gone, and spreads again from where it is set free", async () => {
  const planet = await freshEarth();
  const heart = heartOfRange(planet, "wolf");
  planet.cull("wolf", around(heart, Infinity));
  expect(planet.history().events).toMatchObject([{ kind: "extinction", taxon: "wolf" }]);
  planet.advance({ years: 30 });
  expect(planet.rangeOf("wolf").cells).toEqual([]);
  planet.introduce("wolf", around(heart, 1));
  planet.advance({ years: 40 });
  expect(planet.rangeOf("wolf").cells.length).toBeGreaterThan(3);
});

test("an animal set free in a new land spreads through what suits it, and a save carries on the same", async () => {
  const planet = await freshEarth();
  const cell = planet.cellAt(REGIONS.temperate);
  const strangers = planet.tables.species.filter(
    ({ kind, key, look }) => kind === "fauna" && look.body === "songbird" && abundanceOf(planet, cell, key) === 0,
  );
  const native = new Map(strangers.map(({ key }) => [key, planet.rangeOf(key).cells.length]));
  const { key } = strangers.find((one) => planet.introduce(one.key, [cell]).ok);
  planet.advance({ years: 30 });
  expect(planet.rangeOf(key).cells.length).toBeGreaterThan(native.get(key) + 3);
  const copy = await loadPlanet(await planet.serialize());
  for (const each of [planet, copy]) each.advance({ years: 5 });
  expect(copy.stateHash()).toBe(planet.stateHash());
  expect(planet.introduce("elephant", around({ lat: 70, lon: 100 }, 300))).toMatchObject({ ok: false, code: "wrong-ground" });
});

test("protection bars a cull and raises the stock", async () => {
  const [open, reserve] = [await freshEarth(), await freshEarth()];
  const cell = open.cellAt(REGIONS.temperate);
  const { key } = animalsIn(open, cell)[0];
  reserve.protect(key, [cell]);
  expect(reserve.cull(key, [cell])).toMatchObject({ ok: false, code: "protected" });
  for (const planet of [open, reserve]) planet.advance({ years: 15 });
  expect(abundanceOf(reserve, cell, key)).toBeGreaterThan(1.05 * abundanceOf(open, cell, key));
  reserve.protect(key, [cell], false);
  expect(reserve.cull(key, [cell]).ok).toBe(true);
});

test("migrants gather in the north in its summer, others stay, and none leaves an islet", async () => {
  const planet = await freshEarth();
  const swingOf = (read) => {
    const months = overAYear(planet, read);
    return { swing: Math.max(...months) / Math.min(...months), peak: peakOf(months) };
  };
  const isMigrant = (one) => recordOf(planet, one).migrates;
  const cell = cellsOf(planet).find((at) => {
    const { lat, lon } = planet.describe(at);
    return lat > 55 && lat < 65 && lon > 20 && lon < 60 && new Set(animalsIn(planet, at).map(isMigrant)).size === 2;
  });
  const [migrant, resident] = [true, false].map((migrates) => {
    const { key } = animalsIn(planet, cell).find((one) => isMigrant(one) === migrates);
    return swingOf(() => abundanceOf(planet, cell, key));
  });
  expect(migrant.swing).toBeGreaterThan(2.5);
  expect([5, 6, 7, 8]).toContain(migrant.peak);
  expect(resident.swing).toBeLessThan(1.6);
  const islet = planet.islets.findIndex((_, at) => planet.organismsOnIslet(at).some(isMigrant));
  expect(swingOf(() => planet.organismsOnIslet(islet).find(isMigrant).abundance).swing).toBeLessThan(1.6);
});

test("organisms and their entities show the living numbers", async () => {
  const planet = await freshEarth();
  const cell = cellsOf(planet).find((at) => animalsIn(planet, at).some(({ count }) => count > 1));
  const before = animalsIn(planet, cell).find(({ count }) => count > 1);
  expect(planet.cull(before.key, [cell], 0.9).animals / before.population).toBeCloseTo(0.9);
  expect(animalsIn(planet, cell).find(({ key }) => key === before.key)).toMatchObject({
    count: 1,
    abundance: expect.closeTo(0.1),
  });
  const { Resident, Taxonomy } = planet.components;
  planet.spawnOrganisms([cell]);
  const entity = query(planet.world, [Resident]).find((one) => Taxonomy.profile[one] === before.taxon);
  expect([Resident.count[entity], Resident.abundance[entity]]).toEqual([1, expect.closeTo(0.1)]);
});

test("bad requests and refusals change nothing", async () => {
  const planet = await freshEarth();
  const [hash, cell] = [planet.stateHash(), planet.cellAt(REGIONS.temperate)];
  expect(() => planet.cull("wolf")).toThrow("A region must be");
  expect(() => planet.cull("wolff", [cell])).toThrow('Did you mean "wolf"?');
  expect(() => planet.cull("oak", [cell])).toThrow("is not an animal");
  expect(() => planet.cull("wolf", [cell], 2)).toThrow("share must be");
  expect(() => planet.introduce("Felidae", [cell])).toThrow("names several animals");
  expect(planet.cull("elephant", [planet.cellAt({ lat: 0, lon: -30 })])).toMatchObject({ ok: false, code: "gone" });
  expect(planet.stateHash()).toBe(hash);
});

test("life that is dealt afresh starts from its usual levels, and lives on as its save does", async () => {
  const planet = await livelyEarth();
  planet.cull("fauna", around(REGIONS.temperate, 1000));
  planet.advance({ years: 3 });
  planet.regenerateLife({ lifeSeed: 2 });
  expect(new Set(animalsIn(planet, planet.cellAt(REGIONS.temperate)).map(({ abundance }) => abundance))).toEqual(new Set([1]));
  const copy = await loadPlanet(await planet.serialize());
  for (const each of [planet, copy]) each.advance({ years: 3 });
  expect(copy.stateHash()).toBe(planet.stateHash());
});

test("a planet without life still has droughts, and nothing to burn or to hunt", async () => {
  const schedule = defaultSchedule();
  for (const name of LIFE_SYSTEMS) removeSystem(schedule.genesis, name);
  const planet = await generatePlanet({ seed: "tern", level: 3 }, { schedule });
  planet.advance({ years: 20 });
  expect(planet.totals()).toMatchObject({ flora: 0, fauna: 0, funga: 0, burntKm2: 0 });
  expect(planet.totals().droughts).toBeGreaterThan(0);
  expect(planet.watchAnimals(planet.findLandfall()).animals()).toEqual([]);
});
