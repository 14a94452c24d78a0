import { loadPlanet } from "ecosphere";
import { describe, expect, test } from "vitest";
import { at, cellsOf, climateOf, continent, mean, reliefOf, SEABED_M, sum } from "../../support/climate.js";

const [JANUARY, JULY] = [0, 6];
const RANGE_LON = -13;

/** The continent, with a 3,000 m range near its north-western coast. */
function withRange(lat, lon) {
  const rangeM = lat > 30 ? 2850 * Math.exp(-(((lon - RANGE_LON) / 3) ** 2)) : 0;
  return continent(lat, lon) > 0 ? 150 + rangeM : SEABED_M;
}

const level = await climateOf({ relief: reliefOf(continent) });
const ranged = await climateOf({ relief: reliefOf(withRange), level: 6 });

describe("a level continent", () => {
  test("is warmest at the equator and colder towards each pole", () => {
    for (const side of [1, -1]) {
      const means = [5, 35, 50, 65, 85].map((lat) => at(level, side * lat, 0).meanC);
      expect(means).toEqual(means.toSorted((a, b) => b - a));
    }
  });

  test("has opposite seasons in its two hemispheres", () => {
    const [north, south] = [at(level, 45, 0).temperatureC, at(level, -45, 0).temperatureC];
    expect(north[JULY] - north[JANUARY]).toBeGreaterThan(15);
    north.forEach((celsius, month) => expect(Math.abs(celsius - south[(month + 6) % 12])).toBeLessThan(0.5));
  });

  test("swings more inland than on the windward coast, and least at sea", () => {
    expect(at(level, 48, 8).swingC).toBeGreaterThan(at(level, 48, -20).swingC + 6);
    expect(at(level, 48, -20).swingC).toBeGreaterThan(at(level, 48, -120).swingC);
  });

  test("has a rain belt that follows the sun", () => {
    const [north, south] = [at(level, 12, 0).precipitationMm, at(level, -12, 0).precipitationMm];
    expect(north[JULY]).toBeGreaterThan(5 * north[JANUARY]);
    expect(south[JANUARY]).toBeGreaterThan(5 * south[JULY]);
  });

  test.each([1, -1])("runs from desert through a Mediterranean to an oceanic climate up its west coast (side %i)", (side) => {
    expect([24, 36, 50].map((lat) => at(level, side * lat, -20).koppen.slice(0, 2))).toEqual(["BW", "Cs", "Cf"]);
  });

  test("is wetter on its eastern coast than its western in the subtropics", () => {
    expect(at(level, 27, 20).yearlyRainMm).toBeGreaterThan(3 * at(level, 27, -20).yearlyRainMm);
  });

  test("has a region of rainforest, many degrees across each way", () => {
    const forest = cellsOf(level).filter((cell) => ["Af", "Am"].includes(level.describe(cell).koppen));
    const inland = forest.filter((cell) => Math.abs(level.grid.lon[cell]) < 18);
    const span = (degrees) => Math.max(...inland.map((cell) => degrees[cell])) - Math.min(...inland.map((cell) => degrees[cell]));
    expect(span(level.grid.lat)).toBeGreaterThan(8);
    expect(span(level.grid.lon)).toBeGreaterThan(20);
  });

  test("has trade winds and westerlies", () => {
    for (const side of [1, -1]) {
      const trades = level.windAt({ lat: side * 15, lon: 150 });
      expect(trades.eastMs).toBeLessThan(-2);
      expect(side * trades.northMs).toBeLessThan(0);
      expect(Math.abs(level.windAt({ lat: side * 48, lon: 150 }).towardsDeg - 90)).toBeLessThan(30);
    }
    expect(at(level, 48, 150).windEastDeciMs / 10).toBeCloseTo(level.windAt({ lat: 48, lon: 150 }).eastMs, 0);
  });

  test("lies under a low in summer and a high in winter", () => {
    const overSea = (month) => level.pressureAt({ lat: 40, lon: 5 }, month) - level.pressureAt({ lat: 40, lon: 180 }, month);
    expect(overSea(JULY)).toBeLessThan(0);
    expect(overSea(JANUARY)).toBeGreaterThan(0);
  });

  test.each([1, -1])("has a warm current going polewards off its east, and cold water off its west (side %i)", (side) => {
    const [east, west] = [27, -27].map((lon) => level.currentAt({ lat: side * 28, lon }));
    expect(side * east.northMs).toBeGreaterThan(0.1);
    expect(side * west.northMs).toBeLessThan(0);
    expect(east.warmthC).toBeGreaterThan(1);
    expect(west.warmthC).toBeLessThan(0);
    expect(at(level, side * 28, 20).currentWarmthDeciC).toBeGreaterThan(at(level, side * 28, -20).currentWarmthDeciC + 10);
    expect(level.currentAt({ lat: 0, lon: 0 })).toBeUndefined();
  });

  test("adds each cell's months up to its year, and thirsts most where it is hot", () => {
    const place = at(level, 20, 0);
    expect(Math.abs(place.yearlyRainMm - sum(place.precipitationMm))).toBeLessThanOrEqual(0.5);
    expect(place.yearlyDemandMm).toBeGreaterThan(2 * at(level, 55, 0).yearlyDemandMm);
  });
});

describe("a range in the westerlies", () => {
  const [windward, lee] = [at(ranged, 46, RANGE_LON - 3), at(ranged, 46, RANGE_LON + 6)];

  test("has a dry lee", () => {
    expect(lee.yearlyRainMm).toBeLessThan(0.5 * windward.yearlyRainMm);
    expect(lee.yearlyRainMm).toBeLessThan(0.6 * at(ranged, -46, RANGE_LON + 6).yearlyRainMm);
  });

  test("is named by the cells in its lee, and by no others", () => {
    expect(lee.upwindCrestM).toBeGreaterThan(2500);
    expect(lee.reliefRainPercent).toBeLessThan(70);
    expect(windward.reliefRainPercent).toBeGreaterThan(100);
    expect([windward.upwindCrestM, at(ranged, -46, 0).upwindCrestM]).toEqual([0, 0]);
  });

  test("is cold at its crest", () => {
    expect(at(ranged, 46, RANGE_LON).temperatureC[JULY]).toBeLessThan(at(ranged, -46, RANGE_LON).temperatureC[JANUARY] - 8);
  });
});

test("a planet turned over and round has the same climate six months later", async () => {
  const turned = await climateOf({ level: 6, relief: reliefOf((lat, lon) => withRange(-lat, ((lon + 360) % 360) - 180)) });
  const heatGaps = [];
  const rainGaps = [];
  for (const cell of cellsOf(ranged).filter((cell) => cell % 37 === 0)) {
    const [lat, lon] = [ranged.grid.lat[cell], ranged.grid.lon[cell]];
    const [here, there] = [at(ranged, lat, lon), at(turned, -lat, lon + 180)];
    heatGaps.push(Math.abs(here.temperatureC[JANUARY] - there.temperatureC[JULY]));
    rainGaps.push(Math.abs(here.precipitationMm[JANUARY] - there.precipitationMm[JULY]));
  }
  expect(mean(heatGaps)).toBeLessThan(0.1);
  expect(mean(rainGaps)).toBeLessThan(1);
});

test("the climate of a relief does not depend on the seed", async () => {
  const other = await climateOf({ seed: "another", relief: reliefOf(continent) });
  expect(other.components.Climate.koppen).toEqual(level.components.Climate.koppen);
});

test.each([3, 4, 7])("level %i has nearly the climate of level 5", async (fineness) => {
  const other = await climateOf({ level: fineness, relief: reliefOf(continent) });
  const shared = cellsOf(level).slice(0, 642);
  const gap = (name, cell, index) =>
    Math.abs(other.components.Climate[name][index ?? cell] - level.components.Climate[name][index ?? cell]);
  expect(mean(shared.map((cell) => gap("temperatureDeciC", cell, 12 * cell) / 10))).toBeLessThan(0.6);
  expect(mean(shared.map((cell) => gap("yearlyRainMm", cell)))).toBeLessThan(60);
});

test("winds, pressure and currents are saved, and wrap round the planet and the year", async () => {
  const loaded = await loadPlanet(await level.serialize());
  const place = { lat: 33, lon: 179.5 };
  expect(loaded.windAt({ lat: 33, lon: -180.5 }, 12)).toEqual(level.windAt(place, 0));
  expect(loaded.currentAt(place)).toEqual(level.currentAt(place));
  expect(loaded.pressureAt(place, 11.5)).toBeCloseTo((level.pressureAt(place, 11) + level.pressureAt(place, 0)) / 2, 9);
  expect(() => level.windAt(place, 13)).toThrow("month must be a number from 0 to 12");
  expect(() => level.pressureAt({ lat: 91, lon: 0 })).toThrow("lat must be");
  expect(() => level.currentAt(null)).toThrow("A place must be");
});
