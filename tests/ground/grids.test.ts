import { describe, expect, it } from "vitest";
import { GROUND_WATERS, localFrame } from "../../src/index.js";
import { earth, offsetBy } from "./places.js";

const planet = await earth(5);
const frame = localFrame(planet.findPlace("temperate forest pond"));
const countOf = ({ water }, kind) => water.filter((index) => GROUND_WATERS[index] === kind).length;

describe("a grid", () => {
  it("holds what sample gives, with north at the top", () => {
    const grid = planet.sampleGrid({ frame, centre: { eastM: 5, northM: -3 }, spacingM: 2, columns: 41, rows: 31 });
    for (let at = 0; at < 41 * 31; at++) {
      const { heightM, water } = planet.sample(
        frame.toPlace({ eastM: 2 * (at % 41) - 35, northM: 27 - 2 * Math.floor(at / 41) }),
      );
      expect(grid.heightM[at]).toBeCloseTo(heightM, 1);
      expect(grid.depthM[at]).toBeCloseTo(water.depthM, 0.5);
      if (water.kind !== "none") expect(GROUND_WATERS[grid.water[at]]).toBe(water.kind);
    }
    expect(countOf(grid, "pond")).toBeGreaterThan(10);
  });

  it("is the same filled row by row as whole", () => {
    const request = { frame, spacingM: 300, columns: 20, rows: 20 };
    let grid;
    for (let fromRow = 0; fromRow < 20; fromRow += 7) grid = planet.sampleGrid({ ...request, fromRow, toRow: fromRow + 7 }, grid);
    expect(grid).toEqual(planet.sampleGrid(request));
  });

  it.each([100, 2000, 50_000])("shows a great river and an islet at a spacing of %d m", (spacingM) => {
    const gridAt = (place) => planet.sampleGrid({ frame: localFrame(place), spacingM, columns: 16, rows: 16 });
    const [amazon] = planet.rivers();
    const { lat, lon } = planet.describe(amazon.cells.at(-6));
    expect(countOf(gridAt(planet.findPlace({ beside: ["river"], near: { lat, lon } })), "river")).toBeGreaterThan(4);
    const islet = planet.islets.toSorted((one, other) => one.radiusM - other.radiusM)[0];
    const { water } = gridAt(offsetBy({ lat: islet.lat, lon: islet.lon }, 0.1 * spacingM, 0.1 * spacingM));
    expect([119, 120, 135, 136].some((at) => GROUND_WATERS[water[at]] !== "ocean")).toBe(true);
  });

  it("refuses a bad request", () => {
    const request = { frame, spacingM: 1, columns: 4, rows: 4 };
    expect(() => planet.sampleGrid({ ...request, spacingM: 0 })).toThrow(/spacingM must be/);
    expect(() => planet.sampleGrid({ ...request, columns: 1e6 })).toThrow(/columns must be/);
    expect(() => planet.sampleGrid({ ...request, frame: { lat: 0, lon: 0 } })).toThrow(/localFrame/);
    expect(() => planet.sampleGrid({ ...request, rows: 5 }, planet.sampleGrid(request))).toThrow(/5 rows/);
  });
});

describe("a chunk", () => {
  const chunkAt = (column, row) => planet.terrainChunk({ frame, column, row, sizeM: 50, segments: 24 });
  const vertexOf = (chunk, at) =>
    [chunk.positions, chunk.normals, chunk.colours, chunk.water.positions].map((list) => [...list.subarray(3 * at, 3 * at + 3)]);

  it("meets its neighbours with no seam in geometry, shading or water", () => {
    const [chunk, east, south] = [chunkAt(-1, -1), chunkAt(0, -1), chunkAt(-1, 0)];
    for (let step = 0; step <= 24; step++) {
      expect(vertexOf(east, 25 * step)).toEqual(vertexOf(chunk, 25 * step + 24));
      expect(vertexOf(south, step)).toEqual(vertexOf(chunk, 25 * 24 + step));
    }
  });

  it("has x east, y up and z south, and faces the sky", () => {
    const { positions, normals, indices } = chunkAt(1, 2);
    expect([positions[0], positions[2]]).toEqual([50, 100]);
    expect(positions[1]).toBeCloseTo(planet.sample(frame.toPlace({ eastM: 50, northM: -100 })).heightM, 1);
    expect(Math.hypot(...normals.subarray(0, 3))).toBeCloseTo(1, 5);
    expect(indices).toHaveLength(6 * 24 * 24);
    for (let at = 0; at < indices.length; at += 3) {
      const edge = (corner, axis) => positions[3 * indices[at + corner] + axis] - positions[3 * indices[at] + axis];
      expect(edge(1, 2) * edge(2, 0) - edge(1, 0) * edge(2, 2)).toBeGreaterThan(0);
    }
  });

  it("has a water mesh only where it is wet", () => {
    const around = [chunkAt(-1, -1), chunkAt(0, -1), chunkAt(-1, 0), chunkAt(0, 0)];
    expect(around.some(({ water }) => water.indices.length > 0)).toBe(true);
    expect(planet.terrainChunk({ frame: localFrame({ lat: -80, lon: 60 }), column: 0, row: 0 }).water.indices).toHaveLength(0);
  });
});
