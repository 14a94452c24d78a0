import fc from "fast-check";
import { expect, test } from "vitest";
import { dayOfYear, firstDayOfMonth, monthOfDay, monthsUpTo } from "../../src/math/calendar.js";
import * as portable from "../../src/math/portable.js";

const range = (min, max) => fc.double({ min, max, noNaN: true });
const evenly = (min, max) => fc.integer({ min: 0, max: 1e9 }).map((step) => min + ((max - min) * step) / 1e9);

test.each([
  ["sin", [evenly(-100, 100)]],
  ["cos", [evenly(-100, 100)]],
  ["asin", [evenly(-1, 1)]],
  ["acos", [evenly(-1, 1)]],
  ["atan2", [evenly(-5, 5), evenly(-5, 5)]],
  ["exp", [evenly(-300, 300)]],
  ["log", [range(1e-300, 1e300)]],
  ["log", [evenly(0.01, 10)]],
  ["pow", [evenly(0.001, 100), evenly(-6, 6)]],
  ["cbrt", [evenly(-1000, 1000)]],
])("%s agrees with the engine's own to twelve digits", (name, inputs) => {
  const agrees = (...values) => {
    const wanted = Math[name](...values);
    expect(Math.abs(portable[name](...values) - wanted)).toBeLessThan(1e-12 * Math.max(1, Math.abs(wanted)));
  };
  fc.assert(fc.property(...inputs, agrees), { seed: 1, numRuns: 2000 });
});

test("zero to a power is zero, and anything to the power zero is one", () => {
  expect([portable.pow(0, 0.5), portable.pow(0, 0), portable.pow(7, 0), portable.log(1)]).toEqual([0, 1, 1, 0]);
});

test("the calendar runs on before the first day and over the end of a year", () => {
  expect([-1, 0, 58, 59, 364, 365].map(monthOfDay)).toEqual([11, 0, 1, 2, 11, 0]);
  expect(dayOfYear(-1)).toBe(364);
  for (let month = -14; month < 30; month++) expect(monthsUpTo(firstDayOfMonth(month))).toBe(month);
});
