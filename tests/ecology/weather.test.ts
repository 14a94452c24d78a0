import { generatePlanet, MINUTES_A_DAY, MINUTES_A_YEAR } from "ecosphere";
import { beforeAll, expect, test } from "vitest";
import { REGIONS } from "../support/ground.js";
import { mean } from "../support/life.js";
import { livelyEarth } from "../support/living.js";

let planet;
beforeAll(async () => void (planet = await livelyEarth()));

const series = (count, stepMinutes, read, start = 0) => Array.from({ length: count }, (_, at) => read(start + at * stepMinutes));

function correlation(one, other) {
  const [a, b] = [one, other].map((values) => {
    const middle = mean(values);
    return values.map((value) => value - middle);
  });
  const product = (x, y) => mean(x.map((value, at) => value * y[at]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

test("the sun rises in the east, stands over the equator's side at noon, and leaves the poles for their winter", () => {
  const [march, june, december] = [79, 171, 354].map((day) => day * MINUTES_A_DAY);
  expect(planet.sunAt({ lat: 50, lon: 0 }, march + 360).bearingDeg).toBeCloseTo(90, -1);
  expect(planet.sunAt({ lat: 50, lon: 0 }, june + 720).heightDeg).toBeCloseTo(63.4, 0);
  expect(planet.sunAt({ lat: 50, lon: 0 }, june + 720).bearingDeg).toBeCloseTo(180);
  expect(planet.sunAt({ lat: 0, lon: 90 }, march + 360).localHour).toBe(12);
  expect([june, december].map((at) => planet.sunAt({ lat: 80, lon: 0 }, at).dayLengthHours)).toEqual([24, 0]);
  expect([june, december].map((at) => planet.sunAt({ lat: -80, lon: 0 }, at).dayLengthHours)).toEqual([0, 24]);
});

test.for(["temperate", "boreal", "savanna", "rainforest"])("thirty years of %s weather average to the normals", (region) => {
  const cell = planet.describe(planet.cellAt(REGIONS[region]));
  const weather = series(10_950, MINUTES_A_DAY + 1, (minutes) => planet.weatherAt(cell, minutes));
  expect(Math.abs(mean(weather.map(({ temperatureC }) => temperatureC)) - mean(cell.temperatureC))).toBeLessThan(0.4);
  const rainMm = 8760 * mean(weather.map(({ precipitationMmPerHour }) => precipitationMmPerHour));
  expect(Math.abs(rainMm / (12 * mean(cell.precipitationMm)) - 1)).toBeLessThan(0.12);
});

test("highs and lows last for days, drift with the westerlies and bring the rain", () => {
  const at = (lon, start) => series(500, 2 * MINUTES_A_DAY, (minutes) => planet.weatherAt({ lat: -50, lon }, minutes), start);
  const pressures = (weather) => weather.map(({ pressureHpa }) => pressureHpa);
  const here = at(0, 0);
  const likeness = (lon, laterMinutes) => correlation(pressures(here), pressures(at(lon, laterMinutes)));
  expect(likeness(0, 180)).toBeGreaterThan(0.8);
  expect(likeness(0, 15 * MINUTES_A_DAY)).toBeLessThan(0.3);
  expect(likeness(10, MINUTES_A_DAY)).toBeGreaterThan(likeness(-10, MINUTES_A_DAY) + 0.4);
  expect(
    correlation(
      pressures(here),
      here.map(({ cloud }) => cloud),
    ),
  ).toBeLessThan(-0.5);
});

test("a drought covers a region, and not the planet", () => {
  const droughts = (place) => series(1200, MINUTES_A_YEAR / 6, (minutes) => planet.weatherAt(place, minutes).drought);
  const here = droughts(REGIONS.temperate);
  expect(correlation(here, droughts({ lat: 51, lon: 12 }))).toBeGreaterThan(0.6);
  expect(Math.abs(correlation(here, droughts(REGIONS.prairie)))).toBeLessThan(0.2);
});

test("in the taiga snow lies and water freezes in winter, and the thaw swells the rivers; in summer the soil dries", () => {
  const [february, april, august] = [40, 125, 225].map((day) => planet.weatherAt(REGIONS.boreal, day * MINUTES_A_DAY));
  expect([february.lyingSnow, february.frozen, august.lyingSnow, august.frozen]).toEqual([1, 1, 0, 0]);
  expect(april.riverFlow).toBeGreaterThan(1.5 * february.riverFlow);
  expect(august.soilMoisture).toBeLessThan(february.soilMoisture);
});

test("the map of clouds shows the sky that a place reports", () => {
  const pixels = planet.cloudMap({ width: 36, height: 18, minutes: 9000 });
  const clouds = series(
    36 * 18,
    1,
    (at) => planet.weatherAt({ lat: 85 - 10 * Math.floor(at / 36), lon: 10 * (at % 36) - 175 }, 9000).cloud,
  );
  expect(
    correlation(
      clouds,
      series(36 * 18, 2, (at) => pixels[at]),
    ),
  ).toBeGreaterThan(0.95);
});

test("bad places, moments and sizes are refused", () => {
  expect(() => planet.weatherAt({ lat: 91, lon: 0 })).toThrow("lat");
  expect(() => planet.sunAt({ lat: 0, lon: 0 }, -1)).toThrow("minutes must be");
  expect(() => planet.cloudMap({ width: 1e6, height: 2 })).toThrow("width must be");
});

test("with no variability, nothing is struck and nothing burns", async () => {
  const calm = await generatePlanet({ seed: "tern", level: 3, weatherVariability: 0 });
  calm.advance({ years: 30 });
  expect(calm.totals()).toMatchObject({ droughts: 0, burntKm2: 0 });
  expect(Math.max(...calm.components.Life.battering)).toBe(0);
});
