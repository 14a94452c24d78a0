import { describe, expect, test } from "vitest";
import { randomStream } from "../../src/math/random.js";
import { finish } from "../../src/math/steps.js";
import { add, pointAt, squaredDistanceAt, unit } from "../../src/math/vector.js";
import { localFrame } from "../../src/sphere/frame.js";
import { buildGrid, nearestCell } from "../../src/sphere/grid.js";
import { buildMeshes, neighboursOf } from "../../src/sphere/icosphere.js";
import { createTriangle, findTriangle, slideTriangle } from "../../src/sphere/locate.js";
import { distanceM, placeOf, pointOf, RADIUS_KM } from "../../src/sphere/place.js";
import { locateInPatch, patchesNear, pointInPatch, shapeOf } from "../../src/sphere/tiles.js";

const random = randomStream("sphere", "test");
const anywhere = Array.from({ length: 300 }, () => unit([random() - 0.5, random() - 0.5, random() - 0.5]));
const awkward = [[0, 0, 1], [0, 0, -1], [-1, 0, 0], unit([1, 1, 1]), unit([-1, 1, 0]), unit([1, -1, -1])];

describe.each([3, 5])("the icosphere of level %i", (level) => {
  const grid = finish(buildGrid(finish(buildMeshes(level))[level]));
  const cells = Array.from({ length: grid.count }, (_, index) => index + 1);

  test("has twelve pentagons, and every neighbour is mutual", () => {
    expect(cells.filter((cell) => new Set(neighboursOf(grid, cell)).size === 5)).toHaveLength(12);
    expect(cells.every((cell) => neighboursOf(grid, cell).every((next) => neighboursOf(grid, next).includes(cell)))).toBe(true);
  });

  test("shares out the whole area of the planet", () => {
    expect(grid.areaKm2.reduce((sum, area) => sum + area) / (4 * Math.PI * RADIUS_KM ** 2)).toBeCloseTo(1, 4);
  });

  test("finds the cell that a search of all of them finds", () => {
    for (const point of [...anywhere, ...awkward]) {
      const least = Math.min(...cells.map((cell) => squaredDistanceAt(grid.xyz, cell, ...point)));
      expect(squaredDistanceAt(grid.xyz, nearestCell(grid, ...point), ...point)).toBe(least);
    }
  });

  test.each([
    ["finds", (triangle, point) => findTriangle(grid, nearestCell(grid, ...point), ...point, triangle)],
    ["slides to", (triangle, point) => slideTriangle(grid, triangle, ...point)],
  ])("%s three cells, and weighs them so that they blend to the point", (_, weigh) => {
    const triangle = createTriangle();
    for (const point of [...anywhere, ...awkward, ...cells.slice(0, 200).map((cell) => unit(pointAt(grid.xyz, cell)))]) {
      weigh(triangle, point);
      const blend = [0, 1, 2].reduce((sum, n) => add(sum, pointAt(grid.xyz, triangle.cells[n]), triangle.weights[n]), [0, 0, 0]);
      expect(Math.min(...triangle.weights)).toBeGreaterThan(-1e-9);
      expect(distanceM(placeOf(blend), placeOf(point))).toBeLessThan(0.01);
    }
  });
});

test("longitude wraps, and a latitude past a pole is refused", () => {
  expect(pointOf({ lat: 10, lon: 370 })).toEqual(pointOf({ lat: 10, lon: 10 }));
  expect(() => pointOf({ lat: 91, lon: 0 })).toThrow("lat must be a number from -90 to 90, not 91");
  expect(() => pointOf({ lat: 0, lon: NaN })).toThrow("lon must be a finite number");
});

test("a local frame maps both ways in true metres, even at a pole", () => {
  for (const origin of [...anywhere.slice(0, 20), ...awkward].map(placeOf)) {
    const frame = localFrame(origin);
    const place = frame.toPlace({ eastM: 300, northM: -400 });
    expect(distanceM(origin, place)).toBeCloseTo(500, 3);
    expect(frame.toLocal(place).northM).toBeCloseTo(-400, 4);
  }
});

test("a point's patch address leads back to it, and patches are 48 to 70 m along an edge", () => {
  for (const point of [...anywhere, ...awkward]) {
    const { key, across, along } = locateInPatch(point);
    expect(distanceM(placeOf(pointInPatch(key, across, along)), placeOf(point))).toBeLessThan(1e-4);
    expect(shapeOf(key).acrossM).toBeGreaterThan(48);
    expect(shapeOf(key).alongM).toBeLessThan(70);
  }
});

test("the patches near a place cover all the ground in reach, over cube edges and corners", () => {
  for (const point of [...anywhere.slice(0, 10), ...awkward]) {
    const found = new Set(patchesNear(point, 120));
    const frame = localFrame(placeOf(point));
    for (let probe = 0; probe < 400; probe++) {
      const [reach, bearing] = [119.9 * Math.cbrt(random()), 7 * random()];
      const place = frame.toPlace({ eastM: reach * Math.cos(bearing), northM: reach * Math.sin(bearing) });
      expect(found).toContain(locateInPatch(pointOf(place)).key);
    }
  }
});
