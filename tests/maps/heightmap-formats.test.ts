import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readHeightmap } from "ecosphere/maps";

const tiff = (name) => readFileSync(new URL(`tiffs/${name}.tif`, import.meta.url));
const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });
/** What tiffs/make.sh puts in every file. */
const SLOPE = Array.from({ length: 36 * 18 }, (_, at) => 20 * (85 - 10 * Math.floor(at / 36)) + 2 * (10 * (at % 36) - 175));

describe("a GeoTIFF as GDAL writes it", () => {
  it.each(["lzw", "tiled-float", "big-tiff", "points", "scaled", "east-of-greenwich"])(
    "gives its metres in place: %s",
    async (name) => {
      const { relief, report } = await readHeightmap(tiff(name));
      expect([...relief.metres]).toEqual(SLOPE);
      expect(report).toMatchObject({ width: 36, height: 18, range: [-2050, 2050], seaLevel: 0, seaLevelFrom: "file" });
      expect(report.landFraction).toBeCloseTo(0.5);
    },
  );

  it("takes a sea level in its own values, and keeps their scale", async () => {
    const { relief } = await readHeightmap(tiff("lzw"), { seaLevel: -500 });
    expect([...relief.metres]).toEqual(SLOPE.map((metres) => metres + 500));
  });

  it("guesses the sea of floats from 0 to 1, says so, and takes a fraction for it", async () => {
    expect((await readHeightmap(tiff("unit-float"))).report.notes.join()).toContain("Set seaLevel");
    const { relief } = await readHeightmap(tiff("unit-float"), { seaLevel: 0.5, highestM: 2050 });
    expect(Math.max(...SLOPE.map((metres, at) => Math.abs(metres - relief.metres[at])))).toBeLessThanOrEqual(1);
  });

  it("makes sea of what has no data", async () => {
    const { relief, report } = await readHeightmap(tiff("no-data"));
    expect([relief.metres[34], relief.metres[35]]).toEqual([2030, -3800]);
    expect(report.notes.join()).toContain("no data");
  });

  it("lays a region where it lies, unless it is told to stretch it", async () => {
    const { relief, report } = await readHeightmap(tiff("region"));
    const isInside = (at) => at % 36 >= 18 && at % 36 < 27 && at >= 3 * 36 && at < 9 * 36;
    expect([...relief.metres]).toEqual(SLOPE.map((metres, at) => (isInside(at) ? metres : -3800)));
    expect(report.covers).toBe("longitudes 0 to 90 and latitudes 0 to 60");
    expect((await readHeightmap(tiff("region"), { stretch: true })).relief).toMatchObject({ width: 9, height: 6 });
  });

  it.each([
    ["mercator", "invalid-map", "Pseudo-Mercator"],
    ["speck", "invalid-map", "longitudes 7 to 8"],
    ["big-endian-predictor", "invalid-map", "predictor"],
    ["huge", "limit-exceeded", "40000 × 20000"],
  ])("is refused with its cause: %s", async (name, code, cause) => {
    await expect(readHeightmap(tiff(name))).rejects.toEqual(refusal(code, cause));
  });

  it("is refused when it is cut short", async () => {
    await expect(readHeightmap(tiff("lzw").subarray(0, -40))).rejects.toEqual(refusal("invalid-map", "damaged"));
  });
});

describe("a raw file", () => {
  const hills = (width, height, mean) =>
    Array.from({ length: width * height }, (_, at) =>
      Math.round(mean + 2000 * Math.sin((at % width) / 9) * Math.cos(Math.floor(at / width) / 7)),
    );
  const raw = (values) => Buffer.from(Int16Array.from(values).buffer);

  it("is read as metres in either byte order when it is signed", async () => {
    const values = hills(128, 64, -300);
    for (const [bytes, order] of [
      [raw(values), "little"],
      [raw(values).swap16(), "big"],
    ]) {
      const { relief, report } = await readHeightmap(bytes);
      expect(report).toMatchObject({ width: 128, height: 64, format: `raw 16-bit, signed, ${String(order)}-endian` });
      expect([...relief.metres]).toEqual(values.map((metres) => metres || -1));
    }
  });

  it("is unsigned where that is smoother, and then its sea is a guess", async () => {
    const { report } = await readHeightmap(raw(hills(65, 65, 32_768)));
    expect(report).toMatchObject({ width: 65, format: "raw 16-bit, unsigned, little-endian", seaLevelFrom: "guess" });
  });

  it("asks for a width that it cannot work out, and checks the one given", async () => {
    const bytes = raw(hills(90, 30, 0));
    await expect(readHeightmap(bytes)).rejects.toEqual(refusal("invalid-map", "rawWidth"));
    await expect(readHeightmap(bytes, { rawWidth: 91 })).rejects.toEqual(refusal("invalid-map", "rows of 91"));
    expect((await readHeightmap(bytes, { rawWidth: 90 })).report.height).toBe(30);
  });

  it("is not mistaken for bytes, floats or another format", async () => {
    const bytes = Uint8Array.from(hills(128, 128, 2000), (metres) => metres / 16);
    const floats = new Uint8Array(Float32Array.from(hills(64, 64, 0), (metres) => metres / 7).buffer);
    for (const other of [bytes, floats])
      await expect(readHeightmap(other)).rejects.toEqual(refusal("invalid-map", "8 or 32 bits"));
    await expect(readHeightmap(Buffer.from("ffd8ffe00010", "hex"))).rejects.toEqual(refusal("invalid-map", "JPEG"));
  });
});
