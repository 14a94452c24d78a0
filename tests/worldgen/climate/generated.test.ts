import { expect, test } from "vitest";
import { largestRainforestKm, leeRatios, median, mediterraneanCoasts, shareOf } from "../../../scripts/climate/patterns.js";
import { climateOf } from "../../support/climate.js";

const planets = [];
for (const seed of ["tern", "skua", "auk"]) planets.push(await climateOf({ seed }));

test("ranges in the westerlies have dry lees", () => {
  const ratios = planets.flatMap(leeRatios);
  expect(ratios.length).toBeGreaterThan(10);
  expect(median(ratios)).toBeLessThan(0.8);
});

test("Mediterranean climates lie on west coasts", () => {
  const share = (side) => shareOf(planets.flatMap((planet) => mediterraneanCoasts(planet, side)));
  expect(share(-1)).toBeGreaterThan(0.4);
  expect(share(-1)).toBeGreaterThan(2 * share(1));
});

test("rainforest is hundreds of kilometres deep", () => {
  expect(median(planets.map((planet) => largestRainforestKm(planet).deep))).toBeGreaterThan(600);
});
