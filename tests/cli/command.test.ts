import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { generatePlanet, loadPlanet } from "ecosphere";
import { writeOutputs } from "../../src/cli/files.js";
import { run } from "../../src/cli/program.js";

const folder = mkdtempSync(join(tmpdir(), "ecosphere-"));
const path = (name) => join(folder, name);
const SAVE = path("tern.ecosphere");
afterAll(() => rmSync(folder, { recursive: true }));

async function ecosphere(words, isTTY = false) {
  const said = { out: "", err: "" };
  const streams = { stdout: { write: (text) => (said.out += text) }, stderr: { write: (text) => (said.err += text), isTTY } };
  const code = await run(words, streams);
  return { code, ...said, json: words.includes("--json") && JSON.parse(said.out) };
}

let generated;
beforeAll(async () => {
  generated = await ecosphere(["generate", "--seed", "tern", "--level", "3", "--warmth-c", "-2", "--out", SAVE], true);
});

describe("the command", () => {
  it("generates the planet that the API does, with progress on a terminal and a line for each stage", async () => {
    const planet = await generatePlanet({ seed: "tern", level: 3, warmthC: -2 });
    expect(generated.code).toBe(0);
    expect((await loadPlanet(readFileSync(SAVE))).stateHash()).toBe(planet.stateHash());
    for (const { name, summary = "" } of planet.stages)
      expect(generated.out).toMatch(new RegExp(`${name} +[\\d,]+ ms *${summary.slice(0, 3)}`));
    expect(generated.err).toContain("Continents drift");
  });

  it("inspects a planet or a place, and keeps progress out of a pipe", async () => {
    const { json, err } = await ecosphere(["inspect", SAVE, "--json"]);
    expect(json).toMatchObject({
      ok: true,
      planet: { cellCount: 642, settings: { seed: "tern" }, landFraction: expect.closeTo(0.29, 1) },
    });
    expect(err).toBe("");
    const planet = await loadPlanet(readFileSync(SAVE));
    expect((await ecosphere(["inspect", SAVE, "--at", "-33,-70"])).out).toContain(planet.explainBiome({ lat: -33, lon: -70 }));
  });

  it("draws a map of a seed in one step, and a contact sheet", async () => {
    await ecosphere(["map", "--seed", "tern", "--level", "3", "--width", "200", "--no-legend", "--out", path("map.png")]);
    expect(decode(readFileSync(path("map.png")))).toMatchObject({ width: 200, height: 100 });
    const { json } = await ecosphere([
      "sheet",
      "--seed",
      "a",
      "--count",
      "2",
      "--level",
      "3",
      "--width",
      "100",
      "-o",
      path("sheet.png"),
      "--json",
    ]);
    expect(json.seeds).toEqual(["a-1", "a-2"]);
    expect(decode(readFileSync(path("sheet.png"))).width).toBeGreaterThan(200);
  });

  it("exports in the format of the name, and reads its own heightmap back", async () => {
    const tiled = await ecosphere([
      "export",
      "tiled",
      SAVE,
      "--span-km",
      "0.02",
      "--width",
      "10",
      "-o",
      path("glade.tmx"),
      "--json",
    ]);
    expect(tiled.json.files.map((file) => file.path)).toEqual(["glade.tmx", "glade-ground.png", "glade-objects.png"].map(path));
    expect(readFileSync(path("glade.tmx"), "utf8")).toMatch(/^<\?xml/);
    await ecosphere(["export", "heightmap", SAVE, "--width", "256", "-o", path("heights.tiff")]);
    const { out } = await ecosphere(["inspect", "--level", "3", "--heightmap", path("heights.tiff")]);
    expect(out).toContain("256 × 128, 16-bit signed GeoTIFF");
    expect(out).toContain("--sea-level");
  });

  it("advances a save as the API does", async () => {
    const planet = await loadPlanet(readFileSync(SAVE));
    planet.advance({ years: 1, days: 3 });
    const { out } = await ecosphere(["advance", SAVE, "--years", "1", "--days", "3", "-o", path("later.ecosphere")]);
    expect(out).toContain("to 4 January of year 2");
    expect((await loadPlanet(readFileSync(path("later.ecosphere")))).stateHash()).toBe(planet.stateHash());
  });

  it.each(["generate", "inspect", "map", "export", "advance", "sheet"])("has help with examples for %s", async (name) => {
    expect(await ecosphere([name, "--help"])).toMatchObject({
      code: 0,
      out: expect.stringContaining(`Examples:\n  ecosphere ${name}`),
    });
  });

  it.each([
    [["mpa"], "Did you mean map?"],
    [["map", "--sed", "tern"], "Did you mean --seed?"],
    [["map", "--level", "12"], "from 3 to 9"],
    [["map", "--wetness", "1,5"], "must be a number"],
    [["map", "--out", path("map.jpg")], "must end in .png"],
    [["map", "--out", path("nowhere/map.png")], "no such file or folder"],
    [["map", SAVE, "--seed", "other"], "has its own settings"],
    [["map", "--sea-level", "3"], "only to a --heightmap"],
    [["inspect", path("missing.ecosphere")], "no such file"],
    [["inspect", import.meta.filename], "command.test.ts: "],
    [["advance", SAVE], "Say how long"],
    [["advance", SAVE, "--years", "1"], "--force"],
    [["advance", SAVE, "--years", "1e9", "--force"], "years must be"],
  ])("refuses %j with code 2, as text and as JSON", async (words, message) => {
    expect(await ecosphere(words)).toMatchObject({ code: 2, out: "", err: expect.stringContaining(message) });
    expect((await ecosphere([...words, "--json"])).json).toMatchObject({
      ok: false,
      error: { message: expect.stringContaining(message) },
    });
  });
});

describe("a file", () => {
  it("is replaced only with --force, and keeps its permissions", async () => {
    const words = ["export", "coasts", SAVE, "-o", path("mine.geojson")];
    writeFileSync(path("mine.geojson"), "mine");
    chmodSync(path("mine.geojson"), 0o600);
    const { mode } = statSync(path("mine.geojson"));
    expect((await ecosphere(words)).code).toBe(2);
    expect(readFileSync(path("mine.geojson"), "utf8")).toBe("mine");
    expect((await ecosphere([...words, "--force"])).code).toBe(0);
    expect(JSON.parse(readFileSync(path("mine.geojson"))).type).toBe("FeatureCollection");
    expect(statSync(path("mine.geojson")).mode).toBe(mode);
  });

  it("is left as it was when writing fails, with nothing beside it", async () => {
    writeFileSync(path("kept"), "kept");
    const before = readdirSync(folder);
    function* failing() {
      yield Buffer.from("half");
      throw new Error("The disk is full");
    }
    const outputs = [
      { path: path("first"), chunks: [Buffer.from("whole")] },
      { path: path("kept"), chunks: failing() },
    ];
    await expect(writeOutputs(outputs, true)).rejects.toThrow("full");
    expect([readFileSync(path("kept"), "utf8"), readdirSync(folder)]).toEqual(["kept", before]);
  });

  it("that appears during the work is not replaced", async () => {
    function* overtaken() {
      writeFileSync(path("raced"), "theirs");
      yield Buffer.from("ours");
    }
    await expect(writeOutputs([{ path: path("raced"), chunks: overtaken() }])).rejects.toThrow("already exists");
    expect(readFileSync(path("raced"), "utf8")).toBe("theirs");
  });
});

describe("a settings file", () => {
  const TEXT = '{\r\n  "$schema": "x",\r\n  "seed": "Mýrdal",\r\n  "level": 3,\r\n  "craters": 1\r\n}\r\n';
  function inspect(content, ...more) {
    writeFileSync(path("settings.json"), content);
    return ecosphere(["inspect", "--settings", path("settings.json"), "--json", ...more]);
  }

  it.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ])("is read in %s, and flags override it", async (_, content) => {
    expect((await inspect(content, "--craters", "0")).json.planet.settings).toMatchObject({
      seed: "Mýrdal",
      level: 3,
      craters: 0,
    });
  });

  it.each([
    ['{ "landFracton": 0.3 }', 'Did you mean "landFraction"?'],
    ['{ "capacity": { "coldLimit": 1 } }', 'Did you mean "coldLimitC"?'],
    ['{\n"level": 3\n"seed": 1 }', "on line 3"],
    ["[]", "one object"],
    [Buffer.from(TEXT, "latin1"), "Save it as UTF-8"],
  ])("is refused with its fault: %s", async (content, message) => {
    expect((await inspect(content)).json.error).toEqual({ code: "invalid-settings", message: expect.stringContaining(message) });
  });
});
