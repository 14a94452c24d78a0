import fc from "fast-check";
import { expect, test } from "vitest";
import { Shelves } from "../../../src/game/art/shelves.js";

const overlap = (one, other) =>
  one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height && other.y < one.y + one.height;

test("each slot holds its picture, lies in the atlas and overlaps no other", () => {
  const size = fc.integer({ min: 1, max: 700 });
  fc.assert(
    fc.property(fc.constantFrom(2048, 4096), fc.array(fc.tuple(size, size), { minLength: 40, maxLength: 80 }), (side, sizes) => {
      const [shelves, slots] = [new Shelves(side, side), []];
      for (const [width, height] of sizes) {
        const slot = shelves.claim(width, height);
        if (!slot) continue;
        expect(slot.width >= width && slot.height >= height).toBe(true);
        expect(Math.max(slot.x + slot.width, slot.y + slot.height)).toBeLessThanOrEqual(side);
        expect(slots.some((other) => overlap(slot, other))).toBe(false);
        slots.push(slot);
      }
      expect(slots.length).toBeGreaterThan(3);
    }),
    { seed: 1, numRuns: 40 },
  );
});
