import { describe, expect, it } from "vitest";
import { finish, generatePlanet } from "ecosphere";
import { layerColours, layerValues, MAP_LAYERS, paintRaster, planRaster, rgbOf } from "ecosphere/maps";

const planet = await generatePlanet({ seed: "layers", level: 4 });
const cells = Array.from({ length: planet.cellCount }, (_, index) => index + 1);
const layerOf = (key) => MAP_LAYERS.find((layer) => layer.key === key);
const valuesOf = (key, options) => finish(layerValues(planet, layerOf(key), options));
const green = planet.cellAt(planet.findLandfall());
const OPTIONS = { taxon: planet.organismsIn(green)[0].key };

/** Machado, Oliveira and Fernandes's full deuteranopia and protanopia, on linear light. */
const DEFICIENCIES = [
  [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
];
function seenWith(matrix, colour) {
  const linear = rgbOf(colour).map((channel) => (channel / 255) ** 2.2);
  return [0, 3, 6].map(
    (row) =>
      255 *
      Math.max(
        0,
        linear.reduce((sum, value, at) => sum + value * matrix[row + at], 0),
      ) **
        (1 / 2.2),
  );
}

describe("the layers", () => {
  it.each(MAP_LAYERS.map((layer) => [layer.key, layer]))("%s colours just the cells that have a value", (_, layer) => {
    const values = finish(layerValues(planet, layer, OPTIONS));
    const colours = finish(layerColours(planet, layer, OPTIONS));
    expect(cells.filter((cell) => (colours[4 * cell + 3] === 255) === Number.isNaN(values[cell]))).toEqual([]);
    expect(new Set(new Uint32Array(colours.buffer).subarray(1)).size).toBeGreaterThan(1);
    if (!layer.coversSea)
      expect(cells.filter((cell) => planet.components.Terrain.water[cell] && colours[4 * cell + 3])).toEqual([]);
  });

  it("give the values that describe gives, in the legend's units", () => {
    const cell = planet.describe(green);
    expect(valuesOf("relief")[green]).toBe(cell.elevationM);
    expect(valuesOf("temperature", { month: 6 })[green]).toBeCloseTo(cell.temperatureC[6]);
    expect(valuesOf("temperature")[green]).toBeCloseTo(cell.temperatureC.reduce((sum, each) => sum + each) / 12);
    expect(valuesOf("rain", { month: 0 })[green]).toBeCloseTo(cell.precipitationMm[0]);
    expect(valuesOf("flora")[green]).toBeCloseTo(100 * cell.living.flora);
    expect(layerOf("koppen").legend(planet, {}).classes[valuesOf("koppen")[green]].name).toMatch(new RegExp(`^${cell.koppen} `));
  });

  it("show a taxon just where it lives, and refuse one that is unknown", () => {
    const range = valuesOf("range", OPTIONS);
    const homes = cells.filter((cell) => planet.organismsIn(cell).some(({ key }) => key === OPTIONS.taxon));
    expect(cells.filter((cell) => range[cell] === 0)).toEqual(homes);
    expect(() => valuesOf("range", { taxon: "unicorn" })).toThrow(/unicorn/);
  });

  it("have ramps whose ends and middle stay apart without red or green vision", () => {
    for (const layer of MAP_LAYERS) {
      const { kind, colours } = layer.legend(planet, OPTIONS);
      for (const matrix of kind === "ramp" ? DEFICIENCIES : []) {
        const seen = [colours[0], colours[colours.length >> 1], colours.at(-1)].map((colour) => seenWith(matrix, colour));
        const gaps = seen.map((colour, at) => Math.hypot(...colour.map((value, channel) => value - seen[(at + 1) % 3][channel])));
        expect(Math.min(...gaps), layer.key).toBeGreaterThan(60);
      }
    }
  });
});

describe("a picture of the cells", () => {
  const plan = finish(planRaster(planet.grid, 180));

  it("blends smoothly, with north at the top and longitude from −180", () => {
    const bytes = new Uint8Array(4 * (planet.cellCount + 1));
    for (const cell of cells)
      bytes.set([...[0, 1, 2].map((axis) => 128 + 120 * planet.grid.xyz[3 * cell + axis]), 255], 4 * cell);
    const pixels = finish(paintRaster(plan, bytes));
    let worst = 0;
    for (let pixel = 0; pixel < 180 * 90; pixel++) {
      const [lat, lon] = [89 - 2 * Math.floor(pixel / 180), 2 * (pixel % 180) - 179].map((degrees) => (degrees * Math.PI) / 180);
      const wanted = [Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat)].map(
        (value) => 128 + 120 * value,
      );
      worst = Math.max(worst, ...[...wanted, 255].map((value, channel) => Math.abs(value - pixels[4 * pixel + channel])));
    }
    expect(worst).toBeLessThan(2);
  });

  it("never mixes classes when it is crisp", () => {
    const bytes = finish(layerColours(planet, layerOf("plates")));
    const pixels = finish(paintRaster(plan, bytes, { crisp: true }));
    expect(new Set(new Uint32Array(pixels.buffer))).toEqual(new Set(new Uint32Array(bytes.buffer).subarray(1)));
  });
});
