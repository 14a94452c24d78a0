// The noise that shapes the relief has the size that the stages count on, and a finer level only adds detail.
import { expect, test } from "vitest";
import { randomStream } from "../../../src/math/random.js";
import { finish } from "../../../src/math/steps.js";
import { buildMeshes } from "../../../src/sphere/icosphere.js";
import { fractalField } from "../../../src/worldgen/geology/noise.js";

const meshes = finish(buildMeshes(7));
const draw = (level, octaves) => fractalField(meshes, level, randomStream("noise", "test"), octaves).subarray(1);
const meanProduct = (first, second) => first.reduce((sum, value, at) => sum + value * second[at], 0) / first.length;

test.each([
  { from: 2, to: 4, gain: 0.7 },
  { from: 4, to: 6, gain: 0.8 },
  { from: 6, to: 7, gain: 0.8 },
])("octaves $from to $to have about unit deviation", (octaves) => {
  const field = draw(7, octaves);
  expect(Math.sqrt(meanProduct(field, field))).toBeGreaterThan(0.6);
  expect(Math.sqrt(meanProduct(field, field))).toBeLessThan(1.2);
});

test("levels 5 and 7 have the same broad hills", () => {
  const coarse = draw(5, { from: 2, to: 4, gain: 0.7 });
  const fine = draw(7, { from: 2, to: 4, gain: 0.7 }).subarray(0, coarse.length);
  expect(meanProduct(coarse, fine) / Math.sqrt(meanProduct(coarse, coarse) * meanProduct(fine, fine))).toBeGreaterThan(0.99);
});
