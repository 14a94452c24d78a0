import { expect, test } from "vitest";
import { Camera } from "../../src/game/globe/camera.js";
import { namedTowns, townAt } from "../../src/game/orbit/towns.js";

const TOWNS = [
  { name: "Capital", tier: "capital", lat: 0, lon: 0 },
  { name: "Suburb", tier: "city", lat: 0.1, lon: 0.5 },
  { name: "Antipodes", tier: "city", lat: 0, lon: 180 },
  { name: "Hamlet", tier: "hamlet", lat: 0.5, lon: -0.5 },
];
const cameraAt = (span) => Object.assign(new Camera(), { width: 1000, height: 700, lat: 0, lon: 0, span });
const namesAt = (span) => namedTowns(TOWNS, cameraAt(span)).map(({ town }) => town.name);

test("lesser settlements are named as the view comes down and their names find room", () => {
  expect([2.5, 0.7, 0.03].map(namesAt)).toEqual([[], ["Capital"], ["Capital", "Suburb", "Hamlet"]]);
});

test("a tap beside a named settlement picks it, and one farther off picks none", () => {
  const camera = cameraAt(0.7);
  const { x, y } = camera.pointOf(TOWNS[0]);
  expect([8, 40].map((px) => townAt(TOWNS, camera, { x: x + px, y })?.name)).toEqual(["Capital", undefined]);
});
