import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chance } from "../../src/math/hash.js";
import { allCells, madePlanet, planetWithBiomes } from "../support/water.js";

const SEA_M = -3000;
const fromMiddle = (lat, lon) => Math.hypot(lat, lon);
const island = (profile) => (lat, lon, cell) => (fromMiddle(lat, lon) > 30 ? SEA_M : profile(fromMiddle(lat, lon), cell));
const crater = island((out) => (out < 15 ? 200 + 4 * out * out : 1100 - 70 * (out - 15)));
const weightOf = (planet, place, key) =>
  planet.describe(planet.cellAt(place)).biomes.find(({ biome }) => biome === key)?.weight ?? 0;
const MIDDLE = { lat: 0, lon: 0 };

function faultsOf(planet, cell) {
  const { Terrain, Biome } = planet.components;
  const { water, surfaceM, elevationM, downstream, dischargeM3s } = Terrain;
  const below = downstream[cell];
  return Object.entries({
    "drains to a stranger": below !== 0 && !planet.grid.neighbours.subarray(6 * cell, 6 * cell + 6).includes(below),
    "runs uphill": below !== 0 && surfaceM[below] > surfaceM[cell],
    "is dry under water": water[cell] === 0 && surfaceM[cell] !== elevationM[cell],
    "is a lake with no depth": water[cell] === 1 && surfaceM[cell] <= elevationM[cell],
    "swallows a river": water[cell] === 0 && below === 0 && dischargeM3s[cell] >= 100,
    "has no true flow": !(dischargeM3s[cell] >= 0 && dischargeM3s[cell] < Infinity),
    "has no whole blend": Biome.weights.subarray(4 * cell, 4 * cell + 4).reduce((sum, weight) => sum + weight) !== 255,
  }).flatMap(([fault, isTrue]) => (isTrue ? [`${cell} ${fault}`] : []));
}

function expectSound(planet) {
  expect(allCells(planet).flatMap((cell) => faultsOf(planet, cell))).toEqual([]);
  const { runoffM3s, toOceanM3s, fromChannelsM3s, fromLakesM3s } = planet.waterBudget;
  expect(Math.abs(toOceanM3s + fromChannelsM3s + fromLakesM3s - runoffM3s)).toBeLessThanOrEqual(1e-5 * runoffM3s);
  const mouths = planet.rivers({ minDischargeM3s: 0 }).filter(({ endsIn }) => endsIn === "ocean");
  expect(mouths.reduce((sum, river) => sum + river.dischargeM3s, 0)).toBeCloseTo(toOceanM3s, 0);
}

describe("rivers", () => {
  it("run downhill, end well and conserve water on any relief", async () => {
    const worlds = fc.record({
      salt: fc.integer(),
      roughM: fc.nat(3000),
      rain: fc.nat(3000),
      seaShare: fc.constantFrom(0, 0.02, 0.5),
    });
    const holds = async ({ salt, roughM, rain, seaShare }) => {
      const heightM = (_lat, _lon, cell) => (chance(salt + 1, cell) < seaShare ? SEA_M : roughM * chance(salt, cell) - 100);
      expectSound((await madePlanet({ level: 4, heightM, rainMm: (lat) => (rain * Math.abs(lat)) / 90 })).planet);
    };
    await fc.assert(fc.asyncProperty(worlds, holds), { seed: 4, numRuns: 30 });
  });

  it.each([
    { level: 3 },
    { level: 6 },
    { landFraction: 0 },
    { landFraction: 1 },
    { axialTiltDeg: 90 },
    { warmthC: -30 },
    { wetness: 0 },
    { wetness: 5 },
  ])(
    "are sound on a generated planet with %o",
    async (settings) => {
      expectSound(await planetWithBiomes({ level: 4, ...settings }));
    },
    60_000,
  );

  it("carry all the rain to the sea when nothing evaporates, and leave a sloping land as it was", async () => {
    const { planet, givenM } = await madePlanet({ heightM: island((out) => 3100 - 100 * out), rainMm: () => 1000, demandMm: 0 });
    const land = allCells(planet).filter((cell) => givenM[cell] > SEA_M);
    const rainM3s = land.reduce((sum, cell) => sum + planet.grid.areaKm2[cell] * 1e6, 0) / (365 * 86400);
    expect(planet.waterBudget.toOceanM3s / rainM3s).toBeCloseTo(1, 2);
    expect(land.filter((cell) => planet.components.Terrain.elevationM[cell] !== givenM[cell])).toEqual([]);
  });

  it("dwindle as they cross a desert", async () => {
    const rainMm = (lat, lon) => (fromMiddle(lat, lon) < 5 ? 1200 : 0);
    const { planet } = await madePlanet({ heightM: island((out) => 3100 - 100 * out), rainMm, demandMm: 1800 });
    const flows = planet.downstreamOf(planet.cellAt({ lat: 3, lon: 0 })).map((cell) => planet.describe(cell).dischargeM3s);
    expect(flows.at(-2)).toBeLessThan(0.8 * Math.max(...flows));
  });

  it("cut a gorge through a narrow ridge, and do not drown the basin behind it", async () => {
    const heightM = island((out) => 640 - 20 * out + (Math.abs(out - 20) < 1.2 ? 300 : 0));
    const { planet, givenM } = await madePlanet({ level: 6, heightM, rainMm: () => 2000 });
    const { elevationM, water } = planet.components.Terrain;
    const basin = allCells(planet).filter((cell) => fromMiddle(planet.grid.lat[cell], planet.grid.lon[cell]) < 22);
    expect(planet.describe(planet.downstreamOf(planet.cellAt(MIDDLE)).at(-1)!).water).toBe("ocean");
    expect(basin.filter((cell) => water[cell] === 1).length).toBeLessThan(0.02 * basin.length);
    const ridge = allCells(planet).filter(
      (cell) => Math.abs(fromMiddle(planet.grid.lat[cell], planet.grid.lon[cell]) - 20) < 1.2,
    );
    expect(ridge.filter((cell) => elevationM[cell] < givenM[cell] - 100).length).toBeLessThan(0.05 * ridge.length);
  });

  it.each([0, 300])("favour no compass direction on a plain that is %i m rough", async (roughM) => {
    const heightM = (_lat, _lon, cell) => (chance(7, cell) < 0.01 ? SEA_M : 50 + roughM * chance(8, cell));
    const { planet } = await madePlanet({ level: 6, heightM });
    const { lat, lon } = planet.grid;
    const quarters = [0, 0, 0, 0];
    for (const cell of allCells(planet)) {
      const below = planet.components.Terrain.downstream[cell];
      const [north, east] = [lat[below] - lat[cell], ((lon[below] - lon[cell] + 540) % 360) - 180];
      if (below !== 0 && north !== 0 && east !== 0) quarters[(north > 0 ? 2 : 0) + (east > 0 ? 1 : 0)]++;
    }
    expect(Math.max(...quarters) / Math.min(...quarters)).toBeLessThan(1.08);
  });

  it("are listed from source to mouth, the greatest first", async () => {
    const { planet } = await madePlanet({ heightM: crater, rainMm: () => 2000 });
    const [first, second] = planet.rivers();
    expect(first.dischargeM3s).toBeGreaterThan(second.dischargeM3s);
    expect(planet.downstreamOf(first.cells[0]).slice(0, -1)).toEqual(first.cells);
    expect(first.basinKm2).toBeGreaterThan(6e6);
    expect(() => planet.rivers({ minDischargeM3s: -1 })).toThrow(/minDischargeM3s/);
    expect(() => planet.downstreamOf(0)).toThrow(/A cell must be/);
  });
});

describe("a basin", () => {
  const pit = island((out) => (out < 3 ? -600 : 900 - 29 * out));

  it("holds a fresh lake that spills, in a wet climate", async () => {
    const { planet } = await madePlanet({ heightM: pit });
    expect(planet.lakes).toMatchObject([{ isSalt: false }]);
    expect(planet.lakes[0].outflowM3s).toBeGreaterThan(0);
    expect(weightOf(planet, MIDDLE, "lake")).toBe(1);
  });

  it("holds a salt lake in a dry climate, as wide as its inflow can keep", async () => {
    const lakeWith = async (rain) =>
      (await madePlanet({ level: 6, heightM: crater, rainMm: () => rain, demandMm: 1500 })).planet.lakes[0];
    const [small, large] = [await lakeWith(350), await lakeWith(500)];
    expect(large).toMatchObject({ isSalt: true, outflowM3s: 0 });
    expect(large.areaKm2).toBeGreaterThan(2 * small.areaKm2);
    const evaporatedMm = (large.inflowM3s * 365 * 86400) / (1000 * large.areaKm2);
    expect(evaporatedMm).toBeGreaterThan(1000);
    expect(evaporatedMm).toBeLessThan(1500);
  });

  it("holds only a salt pan in a desert", async () => {
    const { planet } = await madePlanet({ level: 7, heightM: crater, rainMm: () => 40, demandMm: 1800, meanC: 25 });
    expect(planet.lakes).toEqual([]);
    const bottom = planet.describe(planet.downstreamOf(planet.cellAt({ lat: 8, lon: 0 })).at(-1)!);
    expect(weightOf(planet, bottom, "salt-pan")).toBeGreaterThan(0.2);
    expect(bottom.soil.type).toBe("saline");
  });
});

it("makes wetland of flat wet ground, and not of steep or dry ground", async () => {
  const marshWith = async (fallM, rain) => {
    const { planet } = await madePlanet({ heightM: island((out) => fallM * (31 - out)), rainMm: () => rain });
    return weightOf(planet, { lat: 10, lon: 5 }, "marsh");
  };
  expect(await marshWith(2, 1800)).toBeGreaterThan(0.3);
  expect(await marshWith(100, 1800)).toBe(0);
  expect(await marshWith(2, 200)).toBe(0);
});
