import { polygonArea, polygonContains } from "d3-polygon";
import { decode } from "fast-png";
import { fromArrayBuffer } from "geotiff";
import { beforeAll, describe, expect, it } from "vitest";
import { builtInSpecies, generatePlanet, localFrame, WATERS } from "ecosphere";
import { earthRelief } from "ecosphere/earth";
import { exportPlanet, readHeightmap } from "ecosphere/maps";

let planet;
let earth;
beforeAll(async () => {
  planet = await generatePlanet({ seed: "ibis", level: 5 });
  earth = await generatePlanet({ relief: earthRelief(), level: 5 });
});

const bytesOf = ({ chunks }) => Buffer.concat([...chunks]);
const textOf = async (world, subject, options) => bytesOf((await exportPlanet(world, subject, options)).files[0]).toString();
const featuresOf = async (world, subject, options) => JSON.parse(await textOf(world, subject, options)).features;
const cellsOf = (world) => Array.from({ length: world.cellCount }, (_, index) => index + 1);
const isOcean = (world, cell) => WATERS[world.components.Terrain.water[cell]] === "ocean";

describe("a heightmap", () => {
  it.each(["png", "tif"])("gives the same coasts when it is imported again: %s", async (format) => {
    for (const world of [planet, earth]) {
      const { files, facts } = await exportPlanet(world, "heightmap", { format });
      const { relief, report } = await readHeightmap(bytesOf(files[0]));
      expect(report.seaLevelFrom).toBe("file");
      expect(Math.abs(report.highestM - facts.highestM)).toBeLessThanOrEqual(1);
      const again = await generatePlanet({ relief, level: 5 });
      expect(cellsOf(world).filter((cell) => isOcean(again, cell) !== isOcean(world, cell))).toEqual([]);
    }
  });

  it("of a region holds the ground's heights, by the scale that it states", async () => {
    const options = { at: earth.findPlace("mountain"), spanKm: 3.3, width: 33 };
    const { heightM } = earth.sampleGrid({ frame: localFrame(options.at), spacingM: 100, columns: 33, rows: 33 });
    const { files, facts } = await exportPlanet(earth, "heightmap", options);
    const { data, depth, text } = decode(bytesOf(files[0]));
    expect(depth).toBe(16);
    expect(JSON.parse(text["ecosphere-scale"])).toMatchObject({
      seaLevel: facts.seaLevel,
      metresPerStep: facts.metresPerStep,
      spanKm: 3.3,
    });
    data.forEach((value, at) => expect((value - facts.seaLevel) * facts.metresPerStep).toBeCloseTo(heightM[at], 1));
    await expect(readHeightmap(bytesOf(files[0]))).rejects.toThrow("a region 3.3 km across");

    const tiff = bytesOf((await exportPlanet(earth, "heightmap", { ...options, format: "tif" })).files[0]);
    const image = await (await fromArrayBuffer(new Uint8Array(tiff).buffer)).getImage();
    expect((await image.readRasters())[0]).toEqual(heightM);
    expect(image.getGeoKeys()).toMatchObject({ ProjNatOriginLatGeoKey: options.at.lat, ProjNatOriginLongGeoKey: options.at.lon });
  });
});

describe("GeoJSON", () => {
  const polygonsOf = (features) => features.flatMap(({ geometry }) => geometry.coordinates);
  const holds = ({ geometry }, point) =>
    geometry.coordinates.some(
      ([outer, ...holes]) => polygonContains(outer, point) && !holes.some((hole) => polygonContains(hole, point)),
    );
  /** Only the edge of the map along a pole may span more than half of it. */
  const jumps = (line) => line.some(([lon, lat], at) => at > 0 && Math.abs(lon - line[at - 1][0]) > 180 && Math.abs(lat) < 90);
  const someCells = (world) =>
    cellsOf(world)
      .filter((cell) => cell % 7 === 0)
      .map((cell) => world.describe(cell))
      .filter(({ lat, lon }) => Math.abs(lon) < 180 && Math.abs(lat) < 90);

  it.each(["coasts", "lakes", "biomes"])(
    "of %s has closed rings, wound by the right-hand rule and cut at the antimeridian",
    async (subject) => {
      for (const world of [planet, earth]) {
        const polygons = polygonsOf(await featuresOf(world, subject));
        expect(polygons.length).toBeGreaterThan(3);
        for (const rings of polygons) {
          // d3's areas are negative for rings that run anticlockwise with north up.
          expect(rings.map((ring) => Math.sign(polygonArea(ring)))).toEqual(rings.map((_, index) => (index === 0 ? -1 : 1)));
          expect(rings.every((ring) => ring.length >= 4 && ring[0].join() === ring.at(-1).join() && !jumps(ring))).toBe(true);
          expect(rings.flat().every(([lon, lat]) => Math.abs(lon) <= 180 && Math.abs(lat) <= 90)).toBe(true);
        }
      }
    },
  );

  it("of coasts holds the land, Antarctica to the pole, and none of the ocean", async () => {
    const features = await featuresOf(earth, "coasts");
    const isLand = (lon, lat) => features.some((feature) => holds(feature, [lon, lat]));
    expect(someCells(earth).filter(({ lat, lon, water }) => isLand(lon, lat) === (water === "ocean"))).toEqual([]);
    expect([isLand(179.9, -89.9), isLand(-179.9, -89.9), isLand(0, 89.9)]).toEqual([true, true, false]);
  });

  it("of biomes covers the planet once, each cell with its own", async () => {
    const features = await featuresOf(planet, "biomes");
    expect(
      polygonsOf(features)
        .flat()
        .reduce((area, ring) => area - polygonArea(ring), 0),
    ).toBeCloseTo(360 * 180, 2);
    for (const { lat, lon, biomes } of someCells(planet)) {
      expect(features.filter((feature) => holds(feature, [lon, lat])).map(({ properties }) => properties.biome)).toEqual([
        biomes[0].biome,
      ]);
    }
  });

  it("of a planet that is all land is the whole map, and of one with none is empty", async () => {
    const flat = (metres) => generatePlanet({ level: 3, relief: { width: 2, height: 1, metres: [metres, metres] } });
    expect(polygonsOf(await featuresOf(await flat(300), "coasts")).map(([ring]) => -polygonArea(ring))).toEqual([360 * 180]);
    expect(await featuresOf(await flat(-300), "coasts")).toEqual([]);
  });

  it("of rivers joins up, and reaches the ocean with the greatest river's flow", async () => {
    const features = await featuresOf(earth, "rivers", { minDischargeM3s: 1000 });
    const starts = new Set(features.map(({ geometry }) => geometry.coordinates[0][0].join()));
    const tributaries = features.filter(({ properties }) => properties.endsIn === "river");
    expect(tributaries.length).toBeGreaterThan(10);
    expect(tributaries.every(({ geometry }) => starts.has(geometry.coordinates.flat().at(-1).join()))).toBe(true);
    const mouths = features.filter(({ properties }) => properties.endsIn === "ocean");
    expect(Math.max(...mouths.map(({ properties }) => properties.dischargeM3s))).toBe(Math.round(earth.rivers()[0].dischargeM3s));
  });

  it("of roads and settlements holds every one", async () => {
    const roads = await featuresOf(planet, "roads");
    expect(roads.map(({ properties }) => properties.tier)).toEqual(planet.roads.map(({ tier }) => tier));
    expect(polygonsOf(roads).some(jumps)).toBe(false);
    const [[first], towns] = [planet.settlements, await featuresOf(planet, "settlements")];
    expect(towns.length).toBe(planet.settlements.length);
    expect(towns[0]).toMatchObject({
      properties: { name: first.name },
      geometry: { coordinates: [expect.closeTo(first.lon, 3), expect.closeTo(first.lat, 3)] },
    });
  });
});

describe("a Tiled map", () => {
  it("has each object where it stands, each tile of its ground, and the pictures that it names", async () => {
    const at = planet.findLandfall();
    const before = planet.stateHash();
    const { files } = await exportPlanet(planet, "tiled", { at, spanKm: 0.064, width: 32, name: "glade" });
    const map = JSON.parse(bytesOf(files[0]));
    const frame = localFrame(at);
    const objects = map.layers.flatMap((layer) => layer.objects ?? []);
    const idOf = ({ properties }) => properties.find(({ name }) => name === "id").value;
    expect(objects.map(idOf)).toEqual(expect.arrayContaining(planet.resourcesNear(at, 31).map(({ id }) => id)));
    for (const object of objects) {
      const { eastM, northM } = frame.toLocal(planet.resource(idOf(object)).place);
      expect((object.x + object.width / 2) / 16 - 32).toBeCloseTo(eastM, 1);
      expect(32 - (object.y - object.height / 2) / 16).toBeCloseTo(northM, 1);
    }
    const kinds = map.layers[0].data.map((gid) => map.tilesets[0].tiles[gid - 1].type);
    expect(kinds).toContain(planet.sample(at).biomes[0].biome);
    expect(files.slice(1).map((file) => [file.name, decode(bytesOf(file)).width])).toEqual(
      map.tilesets.map(({ image, imagewidth }) => [image, imagewidth]),
    );
    expect(planet.stateHash()).toBe(before);
  });

  it("keeps a name as text in XML", async () => {
    const xml = await textOf(planet, "tiled", { format: "tmx", spanKm: 0.016, width: 8, name: 'a"<b>&' });
    expect(xml).toContain('source="a&#34;&#60;b&#62;&#38;-ground.png"');
  });
});

describe("CSV", () => {
  const rowsOf = (text) =>
    text
      .slice(1)
      .trimEnd()
      .split("\r\n")
      .map((line) => line.split(","));

  it("has a row for each cell, with numbers as numbers", async () => {
    const text = await textOf(planet, "cells");
    const [header, ...rows] = rowsOf(text);
    expect(text[0]).toBe("\ufeff");
    expect(rows.map((row) => Number(row[header.indexOf("elevationM")]))).toEqual([
      ...planet.components.Terrain.elevationM.subarray(1),
    ]);
  });

  it("has a row for each organism of a region", async () => {
    const at = planet.findLandfall();
    const [header, ...rows] = rowsOf(await textOf(planet, "organisms", { at, spanKm: 1 }));
    expect(rows.map((row) => row[header.indexOf("key")])).toEqual(planet.organismsIn(planet.cellAt(at)).map(({ key }) => key));
  });

  it("gives the animals' numbers as they are now", async () => {
    const world = await generatePlanet({ seed: "tern", level: 3 });
    const at = world.findLandfall();
    const cell = world.cellAt(at);
    async function animals() {
      const [header, ...rows] = rowsOf(await textOf(world, "organisms", { at, spanKm: 1 }));
      return rows.reduce((sum, row) => sum + Number(row[header.indexOf("population")]), 0);
    }
    const before = await animals();
    world.cull("fauna", [cell], 0.5);
    expect((await animals()) / before).toBeCloseTo(0.5, 1);
  });

  it("keeps names that look like formulas, numbers or dates as text", async () => {
    const names = ["=1+1", "+A1", "-A1", "@SUM(A1)", "007", "3-4", "March 1", "TRUE"];
    const species = builtInSpecies().map((record, index) => ({ ...record, plain: [...names, 'é, "x"', "mayfly"][index % 10] }));
    const text = await textOf(await generatePlanet({ level: 3, species }), "organisms");
    for (const name of names) expect([text.includes(`,'${name},`), text.includes(`,${name},`)]).toEqual([true, false]);
    expect(text).toContain(',"é, ""x""",');
    expect(text).toContain(",mayfly,");
  });
});

it.each([
  ["shores", {}, "must be one of"],
  ["coasts", { width: 100 }, 'no use for the option "width"'],
  ["heightmap", { format: "jpg" }, '"png", "tif"'],
  ["heightmap", { at: { lat: 0, lon: 0 } }, "needs spanKm"],
  ["tiled", { spanKm: 50 }, "from 0.01 to 1"],
])("an export of %s with %j is refused", async (subject, options, message) => {
  await expect(exportPlanet(planet, subject, options)).rejects.toThrow(message);
});
