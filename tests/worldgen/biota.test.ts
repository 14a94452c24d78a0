import { builtInSpecies, generatePlanet, KINDS, preysOn } from "ecosphere";
import { earthRelief } from "ecosphere/earth";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { communityAt, listHomes } from "../../src/ecology/community.js";
import { cellsOf, jaccard, labelsIn, mean, measureTurnover, scheduleToLife, surveyLand } from "../support/life.js";

const make = (settings, without) => generatePlanet(settings, { schedule: scheduleToLife(without) });
const recordsIn = (planet, cell) => planet.organismsIn(cell).map(({ taxon }) => planet.tables.species[taxon]);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const shareOf = (values, test) => values.filter(test).length / values.length;
const isTree = ({ form }) => form === "tree";

/** The rules that a cell breaks. */
function faultsIn(planet, cell) {
  const { capacity, water, biomes } = planet.describe(cell);
  const organisms = planet.organismsIn(cell);
  const records = recordsIn(planet, cell);
  const animals = records.filter(({ kind }) => kind === "fauna");
  const hunters = animals.filter(({ diet }) => diet === "Carnivore");
  const isIce = planet.components.Climate.ice[cell] >= 128;
  const faults = {
    "capacity out of bounds": Object.values(capacity).some((value) => !(value >= 0 && value <= 1)),
    "capacity on water or ice": (water !== "none" || isIce) && sum(Object.values(capacity)) > 0,
    "life at sea or on ice": (water === "ocean" || isIce) && organisms.length > 0,
    "a taxon twice": new Set(records).size < records.length,
    "a carnivore without prey": hunters.some((hunter) => !animals.some((prey) => preysOn(hunter, prey))),
    "a carnivore without capacity": water === "none" && hunters.length > 0 && capacity.carnivores === 0,
    "a canopy in a desert":
      biomes[0].biome.endsWith("desert") && biomes[0].weight > 0.95 && records.some(({ layer }) => layer === "canopy"),
    "land life in a lake":
      water === "lake" && records.some(({ terrain, form }) => !terrain.startsWith("water") || form === "tree"),
    "a partner without a host":
      records.some(({ habit }) => habit === "partner") && !records.some(({ form }) => /tree|shrub|bush/.test(form)),
    "fantastic life that is turned off": !planet.settings.fantasticLife && records.some(({ fantastic }) => fantastic),
  };
  for (const kind of KINDS) {
    const own = organisms.filter((organism) => organism.kind === kind);
    const { slots, points, leastPoints } = planet.settings[`${kind}Budget`];
    const allowed =
      water === "none" ? Math.min(points, Math.max(leastPoints, Math.round(points * capacity[kind] + 1e-6))) : points;
    faults[`${kind} over its slots`] = sum(own.map(({ count }) => count)) > slots;
    faults[`${kind} over its points`] = sum(own.map((organism) => organism.count * organism.points)) > allowed;
  }
  return Object.keys(faults)
    .filter((fault) => faults[fault])
    .map((fault) => `cell ${cell}: ${fault}`);
}

function expectRulesHeld(planet) {
  expect(
    cellsOf(planet)
      .flatMap((cell) => faultsIn(planet, cell))
      .slice(0, 5),
  ).toEqual([]);
  for (const { key } of planet.tables.species.filter(({ rarity }) => rarity === "Unique")) {
    const { cells, islets } = planet.rangeOf(key);
    expect(cells.length + islets.length).toBeLessThanOrEqual(1);
  }
}

describe.each([
  { seed: "tern", level: 4 },
  { seed: "heron", level: 3 },
  { seed: "ibis", level: 4, axialTiltDeg: 50 },
])("life on $seed", (settings) => {
  let planet;
  beforeAll(async () => void (planet = await make(settings)), 120_000);

  it("leaves no land without a plant and an animal, unless it is ice", () => {
    const land = cellsOf(planet).filter(
      (cell) => planet.components.Terrain.water[cell] === 0 && planet.components.Climate.ice[cell] < 128,
    );
    const kindsIn = (cell) => planet.organismsIn(cell).map(({ kind }) => kind);
    expect(land.length).toBeGreaterThan(50);
    expect(land.filter((cell) => !kindsIn(cell).includes("flora") || !kindsIn(cell).includes("fauna"))).toEqual([]);
  });

  it("keeps its bounds, budgets, prey and layers under any settings", { timeout: 120_000 }, () => {
    const costs = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 5, maxLength: 5 });
    const budget = fc.record({ slots: fc.nat(20), points: fc.nat(50), leastPoints: fc.nat(6), costs });
    const share = fc.integer({ min: 5, max: 95 }).map((percent) => percent / 100);
    const capacity = fc.record({ fullMoisture: share, herbivoreShare: share, carnivoreThreshold: share, faunaShare: share });
    const changes = fc.record({
      lifeSeed: fc.nat(),
      fantasticLife: fc.boolean(),
      capacity,
      floraBudget: budget,
      faunaBudget: budget,
      fungaBudget: budget,
    });
    expectRulesHeld(planet);
    const property = fc.property(changes, (change) => {
      planet.regenerateLife(change);
      expectRulesHeld(planet);
    });
    fc.assert(property, { seed: planet.cellCount + settings.seed.length, numRuns: 6 });
  });
});

describe("life on Earth", () => {
  let earth;
  let land;
  const cellsLedBy = (...keys) => [...land].filter(([, { biome }]) => keys.includes(biome)).map(([cell]) => cell);
  const at = (lat, lon) => recordsIn(earth, earth.cellAt({ lat, lon }));
  beforeAll(async () => {
    earth = await make({ level: 6, relief: earthRelief() });
    land = surveyLand(earth);
  }, 120_000);

  it("is varied, alike between neighbours and unlike between continents", () => {
    const { labels, neighbours, continents } = measureTurnover(earth);
    expect(labels).toBeGreaterThanOrEqual(180);
    expect(neighbours).toBeGreaterThanOrEqual(0.6);
    expect(continents).toBeLessThan(neighbours - 0.25);
  });

  it("has ranges that are regions: few cells of any stand alone", () => {
    const alone = [...land.values()].flatMap(({ labels, neighbours }) =>
      [...labels].map((label) => !neighbours.some((cell) => land.get(cell)?.labels.has(label))),
    );
    expect(shareOf(alone, Boolean)).toBeLessThan(0.05);
  });

  it("reads as rainforest, desert, taiga and high plateau in their places", () => {
    expect(at(-7, -68).filter((plant) => plant.layer === "canopy" && plant.needs.winterC[0] > 5).length).toBeGreaterThan(1);
    expect(at(24, 10).every(({ biomes }) => biomes["hot-desert"] > 0)).toBe(true);
    expect(at(60, 100).some(({ group }) => group === "conifer")).toBe(true);
    expect(at(33, 88).some(isTree)).toBe(false);
    expect(earth.describe(earth.cellAt({ lat: 24, lon: 10 })).capacity.flora).toBeLessThan(0.15);
    expect(earth.describe(earth.cellAt({ lat: -4, lon: -63 })).capacity.flora).toBeGreaterThan(0.6);
  });

  it.each([
    ["two kinds of tree", (plants) => plants.filter(isTree).length >= 2],
    ["a pioneer", (plants) => plants.some((plant) => isTree(plant) && plant.shadeTolerance < 0.3)],
    ["a shrub", (plants) => plants.some(({ form }) => form === "shrub" || form === "bush")],
    ["a grass", (plants) => plants.some(({ form }) => form === "grass")],
    ["a shade herb", (plants) => plants.some(({ form, shadeTolerance }) => /fern|herb/.test(form) && shadeTolerance > 0.6)],
    ["a flower", (plants) => plants.some(({ group }) => group === "flower")],
  ])("gives nearly every forest %s", (_, test) => {
    const forests = cellsLedBy("temperate-forest", "tropical-rainforest", "subtropical-forest", "taiga");
    expect(shareOf(forests, (cell) => test(recordsIn(earth, cell)))).toBeGreaterThan(0.9);
  });

  it("gives most temperate forests a slow tree, and one that does not coppice", () => {
    const woods = cellsLedBy("temperate-forest").map((cell) => recordsIn(earth, cell).filter(isTree));
    expect(shareOf(woods, (trees) => trees.some(({ coppices }) => !coppices))).toBeGreaterThan(0.8);
    expect(shareOf(woods, (trees) => trees.some(({ lifespanYears }) => lifespanYears >= 200))).toBeGreaterThan(0.9);
  });

  it("gives grassland several grasses", () => {
    const grasses = cellsLedBy("prairie", "savanna").map((cell) => recordsIn(earth, cell).filter(({ form }) => form === "grass"));
    expect(shareOf(grasses, ({ length }) => length >= 2)).toBeGreaterThan(0.9);
  });

  it("lines rivers with waterside plants and coasts with shore plants", () => {
    const { dischargeM3s, water } = earth.components.Terrain;
    const green = [...land.keys()].filter((cell) => earth.components.Life.floraCapacity[cell] > 100);
    const has = (terrain) => (cell) =>
      recordsIn(earth, cell).some((taxon) => taxon.kind === "flora" && taxon.terrain === terrain);
    expect(
      shareOf(
        green.filter((cell) => dischargeM3s[cell] > 1000),
        has("waterside"),
      ),
    ).toBeGreaterThan(0.9);
    expect(
      shareOf(
        green.filter((cell) => land.get(cell).neighbours.some((next) => water[next] === 2)),
        has("shore"),
      ),
    ).toBeGreaterThan(0.9);
  });

  it("stocks lakes with fish and water plants", () => {
    const lakes = cellsOf(earth)
      .filter((cell) => earth.components.Terrain.water[cell] === 1)
      .map((cell) => recordsIn(earth, cell));
    expect(shareOf(lakes, (records) => records.some(({ look }) => look.body === "fish"))).toBeGreaterThan(0.8);
    expect(shareOf(lakes, (records) => records.some(({ layer }) => layer === "aquatic"))).toBeGreaterThan(0.8);
  });

  it("shows rare taxa in few cells", () => {
    const sizesOf = (rarity) =>
      earth.tables.species.filter((taxon) => taxon.rarity === rarity).map(({ key }) => earth.rangeOf(key).cells.length);
    expect(mean(sizesOf("Rare"))).toBeGreaterThan(5);
    expect(mean(sizesOf("Rare"))).toBeLessThan(mean(sizesOf("Common")) / 4);
    expect(sizesOf("Unique")).toContain(1);
  });

  it("grows more and larger plants on fertile soil", () => {
    const stockWith = (fertility) => {
      earth.components.Biome.fertility.fill(fertility);
      earth.regenerateLife();
      const plants = cellsLedBy("temperate-forest").flatMap((cell) =>
        earth.organismsIn(cell).filter(({ kind }) => kind === "flora"),
      );
      return {
        points: sum(plants.map(({ points, count }) => points * count)),
        big: shareOf(plants, ({ size }) => size === "Big"),
      };
    };
    const [poor, rich] = [stockWith(30), stockWith(230)];
    expect(rich.points).toBeGreaterThan(1.05 * poor.points);
    expect(rich.big).toBeGreaterThan(poor.big);
  });
});

describe("a continent and a far island", () => {
  const metres = Array.from({ length: 360 * 180 }, (_, at) => {
    const [lat, lon] = [89.5 - Math.floor(at / 360), (at % 360) - 179.5];
    return (Math.abs(lat) < 20 && Math.abs(lon) < 30) || (Math.abs(lat) < 3 && Math.abs(lon - 120) < 3) ? 200 : -4000;
  });
  const relief = { width: 360, height: 180, metres };
  let planet;
  beforeAll(async () => void (planet = await make({ level: 5, relief })), 120_000);

  it("leaves the island poor and peculiar, with no large mammal", () => {
    const [island, coast] = [120, 29].map((lon) => planet.cellAt({ lat: 0, lon }));
    expect(labelsIn(planet, island).size).toBeGreaterThan(5);
    expect(labelsIn(planet, island).size).toBeLessThan(0.8 * labelsIn(planet, coast).size);
    expect(jaccard(labelsIn(planet, island), labelsIn(planet, coast))).toBeLessThan(0.4);
    expect(recordsIn(planet, island).filter((taxon) => taxon.class === "Mammalia" && taxon.look.body !== "bat")).toEqual([]);
  });

  it("gives an islet a roster of its own, and its sea cell none", () => {
    const cell = planet.cellAt({ lat: 5, lon: 40 });
    const { lat, lon } = planet.describe(cell);
    const islet = planet.state.stores.geology.islets.push({ lat, lon, cell, radiusM: 2000, crestM: 60 }) - 1;
    planet.regenerateLife();
    const organisms = planet.organismsOnIslet(islet);
    expect(organisms.some(({ taxon }) => planet.tables.species[taxon].terrain === "shore")).toBe(true);
    expect(communityAt(planet.state, cell, islet)).toHaveLength(sum(organisms.map(({ count }) => count)));
    expect(planet.rangeOf(organisms[0].key).islets).toContain(islet);
    expect(planet.organismsIn(cell)).toEqual([]);
  });

  it("lists the land and the islets as homes, with or without those under ice", () => {
    const { Climate, Terrain } = planet.components;
    const land = cellsOf(planet).filter((cell) => Terrain.water[cell] !== 2);
    const { islets } = planet.state.stores.geology;
    const homeOf = (islet) => planet.cellCount + 1 + islets.indexOf(islet);
    const unfrozen = islets.filter(({ cell }) => Climate.ice[cell] < 128);
    Climate.ice[land[0]] = 255;
    expect(unfrozen.length).toBeGreaterThan(0);
    expect([...listHomes(planet.state, "all")]).toEqual([...land, ...islets.map(homeOf)]);
    expect([...listHomes(planet.state, "ice-free")]).toEqual([...land.slice(1), ...unfrozen.map(homeOf)]);
    Climate.ice[land[0]] = 0;
  });

  it("has nothing living of a kind that the catalogue lacks, whatever the land could bear", async () => {
    const empty = await generatePlanet({ level: 3, relief, species: [] });
    const cell = empty.cellAt({ lat: 0, lon: 25 });
    const none = { flora: 0, fauna: 0, funga: 0, herbivores: 0, carnivores: 0 };
    expect(empty.describe(cell).capacity.flora).toBeGreaterThan(0.5);
    expect(empty.describe(cell).living).toEqual(none);
    expect(empty.totals()).toMatchObject(none);
    empty.regenerateLife({ species: builtInSpecies().filter(({ kind }) => kind === "flora") });
    for (const { flora, funga } of [empty.describe(cell).living, empty.totals()]) expect([flora > 0, funga]).toEqual([true, 0]);
  });

  it("keeps the rules on a grid fine enough for cells to share rosters", { timeout: 120_000 }, async () => {
    const fine = await make({ level: 7, relief });
    const land = cellsOf(fine).filter((cell) => fine.components.Terrain.water[cell] === 0);
    expect(land.flatMap((cell) => faultsIn(fine, cell)).slice(0, 5)).toEqual([]);
    expect(fine.rangeOf("world-tree").cells.length).toBeLessThanOrEqual(1);
  });

  it("copes without soil, biomes or any one kind, and with a catalogue of one", { timeout: 120_000 }, async () => {
    const bare = await make({ level: 3, relief }, ["soil", "biomes", "flora"]);
    expect(bare.rangeOf("flora").cells).toEqual([]);
    expect(bare.rangeOf("fauna").cells.length).toBeGreaterThan(0);
    bare.regenerateLife({ species: builtInSpecies().filter(({ key }) => key === "forest-grass") });
    expect(new Set(cellsOf(bare).flatMap((cell) => bare.organismsIn(cell).map(({ key }) => key)))).toEqual(
      new Set(["forest-grass"]),
    );
  });
});
