import { describe, expect, it } from "vitest";
import { dayLengthHours } from "../../src/ecology/sun.js";
import { distanceM, generatePlanet } from "../../src/index.js";
import { freshEarth } from "../support/ground.js";
import { allLand, earth, landscape, meanOf, samplesAround, weightOf } from "./places.js";

const planet = await earth();
const kindsAround = (place, sizeM) => new Set(samplesAround(planet, place, sizeM, 24).map(({ water }) => water.kind));

function expectFooting(world, place) {
  const { water, slope } = world.sample(place);
  expect(water.kind).toBe("none");
  expect(slope).toBeLessThan(0.5);
}

describe("a landfall", () => {
  it.each(["1", "2"])("on seed %s is a mild glade by a wood, with water in sight", async (seed) => {
    const world = await landscape({ seed, level: 5 });
    const place = world.findLandfall();
    expectFooting(world, place);
    const screen = samplesAround(world, place, 70, 20);
    expect(world.sample(place).wooded).toBeLessThan(0.3);
    expect(meanOf(screen, ({ wooded }) => wooded)).toBeGreaterThan(0.15);
    expect(screen.some(({ water }) => water.kind !== "none")).toBe(true);
    expect(Math.abs(world.describeTile(place).temperatureC[0] - 19)).toBeLessThan(8);
  });

  it("has trees, shrubs, grass and rocks within 100 m", async () => {
    const world = await freshEarth();
    const types = new Set(world.resourcesNear(world.findLandfall(), 100).map(({ type }) => type));
    expect([...types]).toEqual(expect.arrayContaining(["tree", "shrub", "grass", "rock"]));
  });

  it("is the same when sought without freezing, though the ground is read meanwhile", async () => {
    const seeking = planet.findLandfallAsync({ biome: "savanna" });
    planet.sample({ lat: 60, lon: 100 });
    expect(await seeking).toEqual(planet.findLandfall({ biome: "savanna" }));
    await expect(planet.findLandfallAsync({ biome: "savana" })).rejects.toThrow("savanna");
  });

  it("follows the summer from one hemisphere to the other", async () => {
    const world = await earth(4);
    expect(world.findLandfall().lat).toBeLessThan(0);
    world.advance({ days: 170 });
    expect(world.findLandfall().lat).toBeGreaterThan(0);
  });

  it("is not in the polar night, though that is where a hot, tilted planet is mildest", async () => {
    const settings = { warmthC: 15, wetness: 0.2, landFraction: 0.9, mountains: 2, axialTiltDeg: 60, continents: 1 };
    const world = await generatePlanet({ seed: "x", level: 5, ...settings });
    expect(dayLengthHours(0, world.findLandfall().lat, 60)).toBeGreaterThan(4);
  });

  it("is found in every land biome that covers much of the planet", () => {
    const land = planet.tables.biomes.filter(({ realm }) => realm === "land").map(({ key }) => key);
    const common = planet.biomeAreas().filter(({ biome, areaKm2 }) => land.includes(biome) && areaKm2 > 200_000);
    expect(common.length).toBeGreaterThan(15);
    for (const { biome } of common) {
      const place = planet.findLandfall({ biome });
      expectFooting(planet, place);
      expect(weightOf(planet.sample(place).biomes, biome), biome).toBeGreaterThan(0.39);
    }
  });

  it("stays by a given place on land, and comes ashore from one at sea", () => {
    const [kansas, biscay] = [
      { lat: 38.5, lon: -98 },
      { lat: 45.5, lon: -5 },
    ];
    expect(distanceM(planet.findLandfall({ near: kansas }), kansas)).toBeLessThan(300);
    expectFooting(planet, planet.findLandfall({ near: biscay }));
    expect(distanceM(planet.findLandfall({ near: biscay }), biscay)).toBeLessThan(450_000);
    const { lat, lon, radiusM } = planet.islets[0];
    expect(distanceM(planet.findLandfall({ near: { lat: lat + 0.5, lon } }), { lat, lon })).toBeLessThan(3 * radiusM);
  });

  it("is dry on a planet with no sea, and on one with only islets", async () => {
    for (const world of [await allLand(), await landscape({ seed: "1", level: 4, landFraction: 0 })]) {
      expectFooting(world, world.findLandfall());
    }
  });

  it("refuses an unknown biome, and one that the planet lacks", async () => {
    expect(() => planet.findLandfall({ biome: "tiaga" })).toThrow(/Did you mean "taiga"/);
    const world = await allLand();
    expect(() => world.findLandfall({ biome: "mangrove" })).toThrow(/nowhere to stand in mangrove/);
    expect(world.findPlace("coast")).toBeUndefined();
  });
});

describe("a wish", () => {
  it("finds a temperate coast with a river, by words or by fields", () => {
    const place = planet.findPlace("A temperate coast, with a river");
    expect(planet.findPlace({ climate: "temperate", beside: ["coast", "river"] })).toEqual(place);
    expectFooting(planet, place);
    expect([...kindsAround(place, 200)]).toEqual(expect.arrayContaining(["ocean", "river"]));
    expect(Math.abs(meanOf(planet.describeTile(place).temperatureC, (warmth) => warmth) - 11)).toBeLessThan(7);
  });

  it("understands biomes' names, relief and small waters", () => {
    expect(planet.sample(planet.findPlace("cold desert")).biomes[0].biome).toBe("cold-desert");
    expect(planet.sample(planet.findPlace("wooded mountains")).heightM).toBeGreaterThan(1000);
    expect(kindsAround(planet.findPlace("savanna waterhole"), 100)).toContain("pond");
  });

  it("refuses what it cannot honour", () => {
    expect(() => planet.findPlace("temperate caost")).toThrow(/Did you mean "coast"/);
    expect(() => planet.findPlace("forest without a river")).toThrow(/"without"/);
    expect(() => planet.findPlace("hot and polar")).toThrow(/one climate/);
    expect(() => planet.findPlace({ climat: "hot" })).toThrow(/Did you mean "climate"/);
    expect(() => planet.findPlace({ near: { lat: 100, lon: 0 } })).toThrow(/lat must be/);
  });
});

describe("a tile", () => {
  const tileOf = (wish) => planet.describeTile(planet.findPlace(wish));
  const [coast, prairie, boreal, valley] = ["beach", "prairie", "taiga", "dry river"].map(tileOf);

  it("has three blends that each sum to 1, heaviest first", () => {
    for (const blend of [coast, prairie, boreal, valley].flatMap(({ biomes }) => Object.values(biomes))) {
      const weights = blend.map(({ weight }) => weight);
      expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 9);
      expect(weights).toEqual(weights.toSorted((one, other) => other - one));
    }
  });

  it("differs between a coast, a prairie, a boreal forest and a river valley", () => {
    expect(coast.water.ocean).toBeGreaterThan(0.01);
    expect(weightOf(coast.biomes.local, "beach")).toBeGreaterThan(weightOf(coast.biomes.regional, "beach"));
    expect([prairie.biomes.local[0].biome, boreal.biomes.local[0].biome]).toEqual(["prairie", "taiga"]);
    expect(boreal.wooded).toBeGreaterThan(prairie.wooded + 0.3);
    expect(weightOf(valley.biomes.local, "riparian-woodland")).toBeGreaterThan(
      2 * weightOf(valley.biomes.regional, "riparian-woodland"),
    );
  });

  it("is the same from anywhere in it", () => {
    expect(planet.describeTile(prairie.centre)).toEqual(prairie);
  });

  it("has the hardships of its climate", () => {
    const places = [
      { lat: 23, lon: 10 },
      { lat: -2, lon: -66 },
      { lat: -80, lon: 60 },
      { lat: 50, lon: 10 },
    ];
    const [desert, jungle, ice, mild] = places.map((place) => planet.describeTile(place).pressures);
    expect(Math.min(ice.cold, ice.hunger, desert.thirst, desert.hunger, jungle.disease)).toBeGreaterThan(0.55);
    expect(Math.max(ice.heat, ice.disease, jungle.cold, jungle.thirst, mild.heat, mild.thirst)).toBeLessThan(0.3);
    expect(desert.heat).toBeGreaterThan(mild.heat + 0.1);
  });

  it("has its biome explained", () => {
    expect(planet.explainBiome({ lat: 23, lon: 10 })).toMatch(/^Hot desert.*: .*rain/);
    expect(planet.explainBiome(planet.findPlace("riparian woodland"))).toMatch(/^Riparian.*beside a river/);
  });
});
