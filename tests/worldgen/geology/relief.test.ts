// The settings shape the relief, and erosion wears it.
import { describe, expect, test } from "vitest";
import { barePlanet, geologySchedule } from "../../../scripts/geology/planets.js";
import { measureShape } from "../../../scripts/geology/shape.js";
import { generatePlanet, insertSystem, LANDFORMS, removeSystem, ROCKS } from "../../../src/index.js";
import { cellsAround } from "../../../src/sphere/fields.js";
import { neighboursOf } from "../../../src/sphere/icosphere.js";
import { strike } from "../../../src/worldgen/geology/craters.js";

const share = (column, holds) => column.subarray(1).filter(holds).length / (column.length - 1);
const shapeOf = async (settings) => measureShape(await barePlanet({ level: 5, ...settings }));
const [fine, middling] = [await barePlanet({ seed: 1 }), await barePlanet({ seed: 1, level: 5 })];

function without(name, settings) {
  const schedule = geologySchedule();
  removeSystem(schedule.genesis, name);
  return generatePlanet(settings, { schedule });
}

test("the default planet has heights and coasts like Earth's", () => {
  const shape = measureShape(fine);
  const ranges = {
    landPercent: [26, 32],
    landMedianM: [280, 630],
    land95M: [2000, 4500],
    seaMedianM: [-4900, -3300],
    coastRatio: [23, 44],
  };
  for (const [name, [low, high]] of Object.entries(ranges)) {
    expect(shape[name], name).toBeGreaterThan(low);
    expect(shape[name], name).toBeLessThan(high);
  }
});

test("a seed gives the same continents and plates on coarser and finer grids", async () => {
  const wanted = fine.components.Terrain;
  for (const planet of [middling, await barePlanet({ seed: 1, level: 8 })]) {
    const { water, plate } = planet.components.Terrain;
    const shared = water.subarray(0, middling.cellCount + 1);
    expect(share(shared, (kind, at) => kind === wanted.water[at + 1])).toBeGreaterThan(0.96);
    expect(plate.subarray(1, shared.length)).toEqual(wanted.plate.subarray(1, shared.length));
  }
});

describe("settings", () => {
  test.each([0.05, 0.6, 0.9])("a landFraction of %d is met", async (landFraction) => {
    const { water } = (await barePlanet({ level: 5, landFraction })).components.Terrain;
    expect(Math.abs(share(water, (kind) => kind === 0) - landFraction)).toBeLessThan(0.03);
  });

  test.each([0, 1])("a landFraction of %d is met exactly, on the coarsest grid", async (landFraction) => {
    const { water, elevationM } = (await barePlanet({ level: 3, landFraction })).components.Terrain;
    expect(share(water, (kind) => kind === 0)).toBe(landFraction);
    expect(share(elevationM, (metres) => metres > 0)).toBe(landFraction);
  });

  test.each([
    { plates: 2, continents: 12 },
    { plates: 20, continents: 1 },
    { plates: 20, landFraction: 0.95 },
  ])("%o ends with that many plates", async (settings) => {
    const planet = await barePlanet({ level: 5, ...settings });
    expect(planet.plates.filter(({ areaKm2 }) => areaKm2 > 0)).toHaveLength(settings.plates);
  });

  test("continents runs from a supercontinent to many", async () => {
    expect((await shapeOf({ continents: 1 })).largestMassPercent).toBeGreaterThan(80);
    expect((await shapeOf({ continents: 12 })).landMasses).toBeGreaterThan(5);
  });

  test("mountains raises the heights, and age wears them down", async () => {
    const usual = measureShape(middling).land95M;
    expect((await shapeOf({ seed: 1, mountains: 0 })).land95M).toBeLessThan(0.5 * usual);
    expect((await shapeOf({ seed: 1, mountains: 2 })).land95M).toBeGreaterThan(1.3 * usual);
    expect((await shapeOf({ seed: 1, ageGyr: 10 })).land95M).toBeLessThan(0.95 * usual);
  });
});

describe("erosion", () => {
  test("it drains small pits, keeps large basins and leaves sediment in valleys", async () => {
    const pits = ({ grid, components: { Terrain } }) =>
      share(
        Terrain.elevationM,
        (metres, at) => !Terrain.water[at + 1] && neighboursOf(grid, at + 1).every((next) => Terrain.elevationM[next] > metres),
      );
    const raw = await without("erosion", { seed: 1 });
    expect(pits(fine)).toBeLessThan(pits(raw) / 3);
    expect(measureShape(fine).closedBasins).toBeGreaterThan(70);
    const { landform, rock, water, elevationM } = fine.components.Terrain;
    const deltas = [...landform.keys()].filter((cell) => LANDFORMS[landform[cell]] === "delta");
    expect(deltas.length).toBeGreaterThan(10);
    for (const cell of deltas) {
      expect([raw.components.Terrain.water[cell], water[cell], ROCKS[rock[cell]]]).toEqual([2, 0, "alluvium"]);
      expect(elevationM[cell]).toBeLessThan(5);
    }
  });

  test("it works on the heights that a host's own system leaves", async () => {
    const schedule = geologySchedule();
    const sinkNorth = ({ state: { grid, components } }) =>
      grid.lat.forEach((lat, cell) => lat > 0 && (components.Terrain.elevationM[cell] = -500));
    insertSystem(schedule.genesis, { before: "erosion" }, { name: "deluge", run: sinkNorth });
    const planet = await generatePlanet({ level: 4 }, { schedule });
    expect(share(planet.components.Terrain.water, (kind, at) => kind === 0 && planet.grid.lat[at + 1] > 0)).toBe(0);
  });
});

describe("craters", () => {
  const { grid } = fine;
  const impact = { crater: { lat: 0, lon: 0, radiusKm: 300 }, freshness: 1 };
  const heightsAlongEquator = (heightM, lons) => lons.map((lon) => heightM[fine.cellAt({ lat: 0, lon })]);

  test("one on a plain has a dry floor inside a raised rim", () => {
    const heightM = new Float32Array(grid.count + 1).fill(600);
    strike(grid, heightM, impact);
    const [floorM, rimM, beyondM] = heightsAlongEquator(heightM, [1.2, 2.7, 6]);
    expect(floorM).toBeGreaterThan(0);
    expect(floorM).toBeLessThan(300);
    expect(rimM).toBeGreaterThan(1000);
    expect(beyondM).toBe(600);
  });

  test("one on a coast is a bay, open to the sea", () => {
    const heightM = grid.lon.map((lon) => (lon > -1 ? 300 : -100));
    strike(grid, heightM, impact);
    expect(Math.max(...heightsAlongEquator(heightM, [-4, -3, -2.5, -2, -1, 1]))).toBeLessThan(0);
    expect(heightsAlongEquator(heightM, [2.7])[0]).toBeGreaterThan(600);
  });

  test("the setting gives their number, and their cells say so", async () => {
    const planet = await barePlanet({ level: 6, craters: 40 });
    expect(planet.craters).toHaveLength(40);
    for (const crater of planet.craters) {
      const landforms = cellsAround(planet.grid, planet.cellAt(crater), 150).map(
        (cell) => planet.describe(cell).geology.landform,
      );
      expect(landforms).toContain("crater");
    }
  });
});
