import { dayLengthHours, declinationDeg, insolationWm2 } from "ecosphere";
import fc from "fast-check";
import { expect, test } from "vitest";
import { monthlyDemandMm, potentialEvaporationMm } from "../../src/ecology/evaporation.js";
import { midMonthDay, tabulateInsolation } from "../../src/ecology/sun.js";

const [TILT, JUNE_SOLSTICE] = [23.44, 171.75];
const between = (min, max) => fc.double({ min, max, noNaN: true });

test("at the June solstice the sun stands over the tropic, and never sets beyond the polar circle", () => {
  expect(declinationDeg(JUNE_SOLSTICE, TILT)).toBeCloseTo(TILT, 6);
  expect([67, 0, -67].map((lat) => dayLengthHours(JUNE_SOLSTICE, lat, TILT))).toEqual([24, 12, 0]);
  expect(insolationWm2(JUNE_SOLSTICE, 90, TILT)).toBeCloseTo(1361 * Math.sin((TILT * Math.PI) / 180), 3);
});

test("on any day and with any tilt, the planet gets a quarter of the solar constant", () => {
  const balanced = fc.property(between(0, 365), between(0, 90), (day, tilt) => {
    const latitudes = Array.from({ length: 1000 }, (_, band) => (Math.asin((band + 0.5) / 500 - 1) * 180) / Math.PI);
    const meanWm2 = latitudes.reduce((total, lat) => total + insolationWm2(day, lat, tilt), 0) / latitudes.length;
    expect(meanWm2).toBeCloseTo(1361 / 4, 0);
  });
  fc.assert(balanced, { seed: 1, numRuns: 30 });
});

test("wet ground loses about 4.5 mm a day in the tropics, and nothing in frost or darkness", () => {
  expect(potentialEvaporationMm(26, 415) / 30.4).toBeCloseTo(4.5, 0);
  expect([potentialEvaporationMm(-6, 300), potentialEvaporationMm(10, 0)]).toEqual([0, 0]);
});

test("the table of sunlight gives the same evaporation, from pole to pole", () => {
  const table = tabulateInsolation(TILT);
  for (const lat of [-90, -45.5, 0, 66.3, 90]) {
    expect(monthlyDemandMm(table, lat, 5, 15)).toBeCloseTo(
      potentialEvaporationMm(15, insolationWm2(midMonthDay(5), lat, TILT)),
      0,
    );
  }
});
