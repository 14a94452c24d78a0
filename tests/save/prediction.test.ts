import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { finish } from "../../src/math/steps.js";
import { bytesOf, digestOf } from "../../src/save/digest.js";
import { decodeColumn, encodeColumn, GUESSES, parentsOf } from "../../src/save/prediction.js";
import { buildMeshes } from "../../src/sphere/icosphere.js";

const TYPES = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];
const meshes = finish(buildMeshes(4));
const { count, xyz } = meshes[4];
const parents = finish(parentsOf(meshes));

function roundTrip(column) {
  const planes = new Uint8Array(column.byteLength);
  const guess = finish(encodeColumn(column, parents, planes));
  const again = new column.constructor(column.length);
  finish(decodeColumn(again, parents, planes, guess));
  expect(Buffer.compare(bytesOf(again), bytesOf(column))).toBe(0);
  return { guess, planes };
}

const SHAPES = {
  smooth: (cell, slot) => xyz[3 * cell + (slot % 3)],
  rough: (cell) => Math.sin(cell * cell),
  patchy: (cell) => Math.sin(1 + 99 * Math.round(4 * xyz[3 * cell])),
  rising: (cell, slot, stride) => (cell * stride + slot) / count,
};

test("a column of any type, shape and range comes back bit for bit, under every guess", () => {
  const used = new Set();
  for (const Type of TYPES) {
    for (const shape of Object.values(SHAPES)) {
      for (const [stride, scale] of [
        [1, 100],
        [4, 30_000],
        [3, 4e9],
      ]) {
        const value = (_, at) => scale * shape(Math.floor(at / stride), at % stride, stride);
        used.add(roundTrip(Type.from({ length: stride * (count + 1) }, value)).guess);
      }
    }
  }
  expect(used).toEqual(new Set(GUESSES));
});

test("any bits at all come back, NaNs and empty columns included", () => {
  const property = fc.property(fc.constantFrom(...TYPES), fc.uint8Array({ maxLength: 400, size: "max" }), (Type, bytes) => {
    roundTrip(new Type(bytes.buffer, 0, Math.floor(bytes.length / Type.BYTES_PER_ELEMENT)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a smooth column deflates to under half of what it would unpredicted", () => {
  const column = Int16Array.from({ length: count + 1 }, (_, cell) => 3000 * xyz[3 * cell]);
  expect(deflateSync(roundTrip(column).planes).length).toBeLessThan(deflateSync(bytesOf(column)).length / 2);
});

test("the digest tells apart every flipped bit and every length", () => {
  const digests = new Set();
  for (let length = 0; length <= 70; length++) digests.add(digestOf(new Uint8Array(length)));
  for (let bit = 0; bit < 8 * 70; bit++) digests.add(digestOf(new Uint8Array(70).fill(1 << (bit & 7), bit >> 3, (bit >> 3) + 1)));
  expect(digests.size).toBe(71 + 8 * 70);
});
