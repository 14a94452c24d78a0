import { NO_DATA } from "ecosphere";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at, climateOf, continent, maps, planetMeanC, planetRainMm, reliefOf, SEABED_M, sum } from "../../support/climate.js";

const relief = reliefOf(continent);
const make = (settings, without) => climateOf({ level: 4, relief, ...settings }, without);
const usual = await make({});
const iceOf = (planet) => sum(planet.components.Climate.ice);

test("with no tilt there are no seasons, and the poles freeze", async () => {
  const upright = await make({ axialTiltDeg: 0 });
  for (const lat of [0, 30, 55]) expect(at(upright, lat, 0).swingC).toBeLessThan(0.2);
  expect(iceOf(upright)).toBeGreaterThan(iceOf(usual));
});

test("a steep tilt brings fierce seasons, and poles warmer than the equator", async () => {
  const steep = await make({ axialTiltDeg: 80 });
  expect(at(steep, 50, 0).swingC).toBeGreaterThan(2 * at(usual, 50, 0).swingC);
  expect(at(steep, 85, 0).meanC).toBeGreaterThan(at(steep, 0, 180).meanC);
});

test.each([-8, 8])("warmthC of %i shifts the mean by about that, and ice and rain follow", async (warmthC) => {
  const planet = await make({ warmthC });
  expect(Math.abs(planetMeanC(planet) - planetMeanC(usual) - warmthC)).toBeLessThan(2);
  expect(Math.sign(iceOf(planet) - iceOf(usual))).toBe(-Math.sign(warmthC));
  const perDegree = Math.log(planetRainMm(planet) / planetRainMm(usual)) / warmthC;
  expect(perDegree).toBeGreaterThan(0.01);
  expect(perDegree).toBeLessThan(0.04);
});

test.each([0, 2])("wetness of %i multiplies the rain", async (wetness) => {
  expect(planetRainMm(await make({ wetness })) / planetRainMm(usual)).toBeCloseTo(wetness, 2);
});

test("with no snow no ice sheet grows, though the sea still freezes", async () => {
  const iceOn = ({ components: { Climate, Terrain } }, water) =>
    sum(Climate.ice.filter((_, cell) => Terrain.water[cell] === water));
  const [snowy, dry] = [await make({ warmthC: -20 }), await make({ warmthC: -20, wetness: 0 })];
  expect(iceOn(snowy, 0)).toBeGreaterThan(0);
  expect(iceOn(dry, 0)).toBe(0);
  expect(iceOn(dry, 2)).toBe(iceOn(snowy, 2));
});

test("a planet with no land is mild, wet and the same all round", async () => {
  const sea = await make({ relief: reliefOf(() => SEABED_M) });
  expect(Math.abs(planetMeanC(sea) - 14)).toBeLessThan(4);
  expect(planetRainMm(sea)).toBeGreaterThan(700);
  expect(at(sea, 0, 0).yearlyRainMm).toBeGreaterThan(2 * at(sea, 25, 0).yearlyRainMm);
  expect(sea.windAt({ lat: 40, lon: 10 })).toEqual(sea.windAt({ lat: 40, lon: -170 }));
});

test("a planet with no sea is a desert", async () => {
  const land = await make({ relief: reliefOf(() => 300) });
  expect(planetRainMm(land)).toBeLessThan(50);
  expect(at(land, 0, 0).koppen).toBe("BWh");
});

test("any settings on any relief give a climate within physical bounds", async () => {
  const squares = fc.array(fc.oneof(fc.integer({ min: -3000, max: 3000 }), fc.constantFrom(-30000, 30000)), {
    minLength: 32,
    maxLength: 32,
  });
  const settings = fc.record({ axialTiltDeg: fc.integer({ min: 0, max: 90 }), warmthC: fc.integer({ min: -30, max: 30 }) });
  const staysInBounds = fc.asyncProperty(squares, settings, async (metres, given) => {
    const planet = await make({ ...given, level: 3, relief: { width: 8, height: 4, metres } });
    const deciC = planet.components.Climate.temperatureDeciC.subarray(12);
    expect(Math.min(...deciC) / 10).toBeGreaterThan(-130);
    expect(Math.max(...deciC) / 10).toBeLessThan(100);
    // A NaN is stored as 0, and would spread to every cell.
    expect(new Set(deciC).size).toBeGreaterThan(50);
    expect(planetRainMm(planet)).toBeGreaterThan(0);
    expect(planetRainMm(planet)).toBeLessThan(4000);
  });
  await fc.assert(staysInBounds, { seed: 4, numRuns: 12 });
});

describe("measured maps", () => {
  const monthly = (name, valueAt) => ({ width: 36, height: 18, [name]: maps(valueAt, 36, 12) });

  test("stand in for the model's months, and the class follows them", async () => {
    const temperature = monthly("celsius", (lat, _lon, month) => 25 + lat / 10 + month);
    const planet = await make({ temperature, precipitation: monthly("millimetres", (_lat, lon) => (lon > 0 ? 200 : 0)) });
    const cell = planet.describe(planet.cellAt({ lat: 50, lon: 15 }));
    expect(cell.temperatureC[3]).toBeCloseTo(28 + cell.lat / 10, 0);
    expect(at(planet, 50, 15)).toMatchObject({ koppen: "Af", yearlyRainMm: 2400 });
    expect(at(planet, 50, -15).koppen).toBe("BWh");
  });

  test("leave their gaps, and the other quantity, to the model", async () => {
    const planet = await make({ precipitation: monthly("millimetres", (lat) => (lat > 0 ? 10 : NO_DATA)) });
    expect(at(planet, 30, 0).yearlyRainMm).toBe(120);
    expect(at(planet, -30, 0)).toEqual(at(usual, -30, 0));
    expect(planet.components.Climate.temperatureDeciC).toEqual(usual.components.Climate.temperatureDeciC);
  });

  test("work with the atmosphere's system removed", async () => {
    const planet = await make(
      { temperature: monthly("celsius", () => -20), precipitation: monthly("millimetres", () => 5) },
      "atmosphere",
    );
    expect(at(planet, 0, 0)).toMatchObject({ koppen: "EF", ice: 255 });
  });

  test("are refused with a month missing or a value out of range", async () => {
    await expect(make({ temperature: { width: 2, height: 1, celsius: [1, 2] } })).rejects.toThrow("24 values in celsius");
    await expect(make({ temperature: monthly("celsius", () => 288) })).rejects.toThrow("celsius[0], not 288");
    await expect(make({ precipitation: monthly("millimetres", () => -1) })).rejects.toThrow("from 0 to 6500, or -9999 for a gap");
  });
});
