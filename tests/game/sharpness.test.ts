import { expect, test } from "vitest";
import { Sharpness } from "../../src/game/gpu/sharpness.js";

const named = (renderer) => new Sharpness({ getParameter: () => renderer } as never);
const afterFrames = (sharpness, count, waitMs) => {
  for (let frame = 0; frame < count; frame++) sharpness.judge(waitMs);
  return sharpness.share;
};

test("the resolution falls in steps to half while frames are slow, and comes back when they are quick", () => {
  const sharpness = named("Apple M2");
  expect(afterFrames(sharpness, 60, 16)).toBe(1);
  expect(afterFrames(sharpness, 6, 80)).toBe(0.8);
  expect(afterFrames(sharpness, 60, 80)).toBe(0.5);
  expect(afterFrames(sharpness, 60, 30)).toBe(0.5);
  expect(afterFrames(sharpness, 60, 12)).toBe(1);
});

test("one long frame does not lower it", () => {
  const sharpness = named("Apple M2");
  afterFrames(sharpness, 1, 900);
  expect(afterFrames(sharpness, 5, 16)).toBe(1);
});

test("a software renderer starts at the least, and may rise", () => {
  const sharpness = named("llvmpipe (LLVM 15.0.6, 256 bits)");
  expect(sharpness.isLeast).toBe(true);
  expect(afterFrames(sharpness, 60, 12)).toBe(1);
});
