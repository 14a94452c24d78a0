import { geoEqualEarth, geoOrthographic } from "d3-geo";
import { decode } from "fast-png";
import { beforeAll, describe, expect, it } from "vitest";
import { generatePlanet, localFrame } from "ecosphere";
import { contactSheetPng, MAP_LAYERS, mapPng, pictureLayers, rgbOf } from "ecosphere/maps";

let planet;
beforeAll(async () => {
  planet = await generatePlanet({ seed: "tern", level: 4 });
});

const draw = (options) => decode(mapPng(planet, { legend: false, ...options }));
const pixelAt = ({ width, data }, [x, y]) => [...data.subarray(3 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 3)];
const isBlue = ([red, green, blue]) => blue > red + 20 && blue > green;
const countOf = ({ data }, [red, green, blue]) =>
  data.reduce(
    (count, value, at) => count + (at % 3 === 0 && value === red && data[at + 1] === green && data[at + 2] === blue),
    0,
  );

/** The share of the cells in view that are blue if and only if they are water. */
function agreement(picture, project, isInView = () => true) {
  const cells = Array.from({ length: planet.cellCount }, (_, index) => planet.describe(index + 1)).filter(
    (cell) => Math.abs(cell.lat) < 80 && Math.abs(cell.lon) < 179 && isInView(cell),
  );
  return (
    cells.filter((cell) => isBlue(pixelAt(picture, project([cell.lon, cell.lat]))) === (cell.water !== "none")).length /
    cells.length
  );
}

describe("a map", () => {
  it("puts land and water where the cells have them, in every projection", () => {
    const flat = draw({ layer: "relief", width: 720 });
    expect([flat.width, flat.height]).toEqual([720, 360]);
    expect(agreement(flat, ([lon, lat]) => [2 * (lon + 180), 2 * (90 - lat)])).toBeGreaterThan(0.98);

    const equalArea = geoEqualEarth()
      .fitWidth(0.97 * 720, { type: "Sphere" })
      .translate([360, 180])
      .rotate([-70, 0]);
    const turned = draw({ layer: "relief", width: 720, projection: "equal-earth", at: { lat: 0, lon: 70 } });
    expect(agreement(turned, equalArea, ({ lon }) => Math.abs(lon + 110) > 1)).toBeGreaterThan(0.98);

    const globe = geoOrthographic()
      .scale(0.97 * 200)
      .translate([200, 200])
      .rotate([100, -10]);
    const picture = draw({ layer: "relief", width: 400, projection: "globe", at: { lat: 10, lon: -100 } });
    expect(agreement(picture, globe, ({ lat, lon }) => Math.abs(lat - 10) < 50 && Math.abs(lon + 100) < 50)).toBeGreaterThan(
      0.98,
    );
  });

  it("of a region shows the ground's own water", () => {
    const at = planet.findPlace("coast");
    const picture = draw({ layer: "relief", at, spanKm: 2, width: 100 });
    const ground = planet.sampleGrid({ frame: localFrame(at), spacingM: 20, columns: 100, rows: 100 });
    const wet = Array.from(ground.water, (water) => water !== 0);
    expect(new Set(wet).size).toBe(2);
    expect(wet.filter((isWet, pixel) => isWet === isBlue(pixelAt(picture, [pixel % 100, pixel / 100]))).length).toBeGreaterThan(
      9900,
    );
  });

  it("draws every layer, each differently, with a legend beneath", () => {
    const taxon = planet.organismsIn(planet.cellAt(planet.findLandfall()))[0].key;
    const pictures = pictureLayers().map((layer) =>
      decode(mapPng(planet, { layer, width: 256, ...(layer === "range" && { taxon }) })),
    );
    for (const { height } of pictures) expect(height).toBeGreaterThan(128 + 40);
    expect(new Set(pictures.map(({ data }) => data.subarray(0, 3 * 256 * 128).join())).size).toBe(pictures.length);
  });

  it("keys the classes that it shows, and no others", () => {
    const { width, data } = decode(mapPng(planet, { layer: "koppen", width: 512 }));
    const key = { data: data.subarray(3 * width * 256) };
    const { Climate, Terrain } = planet.components;
    const shown = new Set(Climate.koppen.filter((_, cell) => cell > 0 && Terrain.water[cell] === 0));
    const { classes } = MAP_LAYERS.find((layer) => layer.key === "koppen").legend(planet, {});
    expect(classes.map(({ colour }) => countOf(key, rgbOf(colour)) > 50)).toEqual(classes.map((_, index) => shown.has(index)));
  });

  it("shows the seasons", () => {
    const warmth = (month) => {
      const [red, , blue] = pixelAt(draw({ layer: "temperature", month, width: 180 }), [90, 15]);
      return red - blue;
    };
    expect(warmth(6)).toBeGreaterThan(warmth(0));
  });

  it.each([
    [{ layr: "rain" }, 'Did you mean "layer"'],
    [{ layer: "relief", month: 2 }, "Only these layers show a month"],
    [{ layer: "range" }, "needs a taxon"],
    [{ width: 100_000 }, "from 64 to 8192"],
    [{ spanKm: 5, projection: "globe" }, "no projection"],
  ])("refuses %j", (options, message) => {
    expect(() => mapPng(planet, options)).toThrow(message);
  });
});

it("a contact sheet holds each planet's map", async () => {
  const other = await generatePlanet({ seed: "Žluťoučký 鳥", level: 3 });
  const sheet = decode(await contactSheetPng([planet, other], { width: 128 }));
  const bytes = Buffer.from(sheet.data);
  for (const each of [planet, other]) {
    const { data } = decode(mapPng(each, { width: 128, legend: false }));
    expect(bytes.includes(Buffer.from(data.subarray(3 * 128 * 32, 3 * 128 * 33)))).toBe(true);
  }
});
