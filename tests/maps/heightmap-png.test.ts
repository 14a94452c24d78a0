import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { generatePlanet } from "ecosphere";
import { readHeightmapPng } from "ecosphere/maps";

const [WIDTH, HEIGHT] = [100, 50];
const columns = (valueOf) => Array.from({ length: WIDTH * HEIGHT }, (_, at) => valueOf(at % WIDTH));
const png = (values, rest = {}) =>
  encode({
    width: WIDTH,
    height: HEIGHT,
    channels: 1,
    data: (rest.depth === 16 ? Uint16Array : Uint8Array).from(values),
    ...rest,
  });
const island = columns((column) => Math.max(0, 4 * (column - 59)));
const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });

describe("a PNG heightmap", () => {
  it("takes a wide black area for a sea with no depths, and says so", () => {
    const { relief, report } = readHeightmapPng(png(island));
    expect(report).toMatchObject({ format: "8-bit grey PNG", range: [0, 160], seaLevel: 0, seaLevelFrom: "flat-sea" });
    expect(report.landFraction).toBeCloseTo(0.4);
    expect(report.notes.join()).toContain("seaLevel");
    expect([relief.metres[0], relief.metres[79], relief.metres[99]]).toEqual([-3800, 3250, 6500]);
  });

  it("guesses a sea level that leaves Earth's share of land, and names the option", () => {
    const { report } = readHeightmapPng(png(columns((column) => column)));
    expect(report.seaLevelFrom).toBe("guess");
    expect(Math.abs(report.landFraction - 0.29)).toBeLessThan(0.011);
    expect(report.notes.join()).toContain("Set seaLevel");
  });

  it("reads 16 bits that span Earth's heights as metres from the sea level given", () => {
    const { relief, report } = readHeightmapPng(
      png(
        columns((column) => 150 * column),
        { depth: 16 },
      ),
      { seaLevel: 9000 },
    );
    expect([relief.metres[0], relief.metres[61], relief.metres[99]]).toEqual([-9000, 150, 5850]);
    expect(report.notes).toEqual([]);
  });

  it("scales to the height range given", () => {
    const { metres } = readHeightmapPng(png(columns((column) => column)), { seaLevel: 50, highestM: 980, deepestM: 500 }).relief;
    expect([metres[0], metres[25], metres[51], metres[99]]).toEqual([-500, -250, 20, 980]);
  });

  it.each([
    [
      "RGB",
      png(
        island.flatMap((value) => [value, value, value]),
        { channels: 3 },
      ),
    ],
    [
      "RGBA with a clear sea",
      png(
        island.flatMap((value) => (value ? [value, value, value, 255] : [200, 200, 200, 0])),
        { channels: 4 },
      ),
    ],
    [
      "grey with alpha",
      png(
        island.flatMap((value) => [value, 255]),
        { channels: 2 },
      ),
    ],
    [
      "a palette",
      png(
        island.map((value) => 255 - value),
        { palette: Array.from({ length: 256 }, (_, at) => Array(3).fill(255 - at)) },
      ),
    ],
  ])("gives the same relief from %s as from grey", (_, bytes) => {
    expect(readHeightmapPng(bytes).relief).toEqual(readHeightmapPng(png(island)).relief);
  });

  it("unpacks pixels that share a byte, in rows of odd width", () => {
    const bytes = encode({ width: 3, height: 2, depth: 4, channels: 1, data: Uint8Array.of(0x01, 0x20, 0x34, 0x50) });
    const { relief, report } = readHeightmapPng(bytes, { seaLevel: 0, highestM: 500 });
    expect([...relief.metres]).toEqual([-3800, 100, 200, 300, 400, 500]);
    expect(report.notes.join()).toContain("stretched");
  });

  it("makes a planet with its land where the picture has it", async () => {
    const planet = await generatePlanet({ level: 3, relief: readHeightmapPng(png(island)).relief });
    expect(planet.describe(planet.cellAt({ lat: 0, lon: 120 })).water).toBe("none");
    expect(planet.describe(planet.cellAt({ lat: 0, lon: -90 })).water).toBe("ocean");
  });

  it("refuses what is not a PNG, is cut short, is flat or is too large, and a bad option", () => {
    const huge = png(island).slice();
    new DataView(huge.buffer).setUint32(16, 4_000_000);
    expect(() => readHeightmapPng(new TextEncoder().encode("a".repeat(99)))).toThrow(refusal("invalid-map", "not a PNG"));
    expect(() => readHeightmapPng(png(island).slice(0, 60))).toThrow(refusal("invalid-map", "damaged"));
    expect(() => readHeightmapPng(png(columns(() => 7)))).toThrow(refusal("invalid-map", "flat"));
    expect(() => readHeightmapPng(huge)).toThrow(refusal("limit-exceeded", "4000000 × 50"));
    expect(() => readHeightmapPng(png(island), { highestM: NaN })).toThrow(refusal("invalid-argument", "highestM"));
    expect(() => readHeightmapPng(png(island), { sealevel: 3 })).toThrow(refusal("invalid-argument", "seaLevel"));
  });
});
