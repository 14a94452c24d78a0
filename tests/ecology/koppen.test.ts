import { expect, test } from "vitest";
import { KOPPEN_CLASSES, koppenOf } from "../../src/ecology/koppen.js";

/** Twelve months in tenths that swing between a January and a July value. */
const wave = (january, july) =>
  Array.from({ length: 12 }, (_, month) =>
    Math.round(10 * (january + ((july - january) * (1 - Math.cos((month * Math.PI) / 6))) / 2)),
  );

const classOf = (heat, rain, isNorth) => KOPPEN_CLASSES[koppenOf(Int16Array.from(heat), Uint16Array.from(rain), 0, isNorth)];

test.each([
  ["Af", 18, 27, 60, 60],
  ["Am", 26, 27, 59, 300],
  ["Aw", 26, 27, 5, 200],
  ["BWh", 18, 18, 20, 20],
  ["BSh", 18, 18, 21, 21],
  ["BWk", 0, 25, 5, 5],
  ["BSk", 0, 25, 30, 30],
  ["Csa", 10, 22, 120, 39],
  ["Cfa", 10, 22, 130, 40],
  ["Csb", 8, 21.9, 150, 10],
  ["Cwa", 17.9, 28, 10, 250],
  ["Cfb", -2.9, 18, 70, 70],
  ["Dfb", -3, 18, 70, 70],
  ["Cfc", 0, 10, 90, 90],
  ["Dsb", -8, 20, 120, 10],
  ["Dwc", -30, 14, 5, 100],
  ["Dfd", -38, 14, 30, 30],
  ["ET", -20, 9.9, 30, 30],
  ["EF", -40, -0.1, 5, 5],
])("%s: %d to %d °C with %d to %d mm, in either hemisphere", (code, winterC, summerC, winterMm, summerMm) => {
  expect(classOf(wave(winterC, summerC), wave(winterMm, summerMm), true)).toBe(code);
  expect(classOf(wave(summerC, winterC), wave(summerMm, winterMm), false)).toBe(code);
});

test("rain that falls in summer does less against drought", () => {
  expect(classOf(wave(10, 26), wave(90, 0), true)).toBe("Csa");
  const summerRain = [0, 0, 0, 90, 90, 90, 90, 90, 90, 0, 0, 0].map((mm) => 10 * mm);
  expect(classOf(wave(10, 26), summerRain, true)).toBe("BSh");
});
