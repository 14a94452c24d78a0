// A host's own relief is kept, and is given seas, plates and rocks.
import { expect, test } from "vitest";
import { barePlanet } from "../../../scripts/geology/planets.js";
import { earthRelief } from "../../../src/earth.js";

function reliefOf(width, height, metresAt) {
  const metres = Float32Array.from({ length: width * height }, (_, at) =>
    metresAt(90 - (180 * (Math.floor(at / width) + 0.5)) / height, (360 * ((at % width) + 0.5)) / width - 180),
  );
  return { width, height, metres };
}
const at = (planet, lat, lon) => planet.describe(planet.cellAt({ lat, lon }));

test.each([
  [1, 1, 250],
  [1, 9, -3000],
  [700, 3, 30000],
  [5, 400, -30000],
])("a level map of %d × %d keeps its %d m everywhere", async (width, height, metres) => {
  const { elevationM, water } = (await barePlanet({ level: 3, relief: reliefOf(width, height, () => metres) })).components
    .Terrain;
  expect(new Set(elevationM.subarray(1))).toEqual(new Set([metres]));
  expect(new Set(water.subarray(1))).toEqual(new Set([metres > 0 ? 0 : 2]));
});

test("a coarse map is interpolated, across the date line too", async () => {
  const planet = await barePlanet({ level: 5, relief: { width: 2, height: 1, metres: [100, 1900] } });
  for (const wanted of [-135, -45, 0, 45, 179]) {
    const { lon, elevationM } = at(planet, 10, wanted);
    expect(Math.abs(elevationM - (100 + 10 * Math.abs(((lon + 270) % 360) - 180)))).toBeLessThanOrEqual(1);
  }
});

test("a fine map is averaged, and deep water does not drown low land", async () => {
  const stripes = (lon) => Math.floor(2 * (lon + 180)) % 3;
  const relief = reliefOf(720, 360, (lat, lon) => (lat > 0 ? [100, 200, 900] : [10, 10, -6000])[stripes(lon)]);
  const planet = await barePlanet({ level: 4, relief });
  expect(Math.abs(at(planet, 30, 17).elevationM - 400)).toBeLessThan(25);
  expect(at(planet, -30, 17)).toMatchObject({ elevationM: 10, water: "none" });
});

test("a large basin below sea level is sea, and a small one is not", async () => {
  const isWithin = (lat, lon, middleLon, radius) => Math.hypot(lat, lon - middleLon) < radius;
  const relief = reliefOf(720, 360, (lat, lon) =>
    lon < -90 || isWithin(lat, lon, 0, 3) || isWithin(lat, lon, 40, 1.6) ? -200 : 300,
  );
  const planet = await barePlanet({ level: 6, relief });
  expect(at(planet, 0, 0)).toMatchObject({ water: "ocean", surfaceM: 0, elevationM: -200 });
  expect(at(planet, 0, 40)).toMatchObject({ water: "none", surfaceM: -200 });
});

test("Earth's heights imply its ranges, ridges, trenches and floodplains", async () => {
  const planet = await barePlanet({ level: 6, relief: earthRelief() });
  const landformsNear = (lat, lon) =>
    [at(planet, lat, lon).neighbours].flat().map((cell) => planet.describe(cell).geology.landform);
  expect(at(planet, 33, 88).elevationM).toBeGreaterThan(4500);
  expect(landformsNear(30, 82)).toContain("young range");
  expect(landformsNear(-20, -113)).toContain("ridge");
  expect(landformsNear(38, 144)).toContain("trench");
  expect(landformsNear(-3, -58)).toContain("floodplain");
  expect(at(planet, 0, -140).geology).toMatchObject({ crust: "oceanic", rock: "basalt" });
  expect(at(planet, 50, 20).geology.crust).toBe("continental");
  expect(planet.plates.filter(({ areaKm2, speedCmPerYear }) => areaKm2 > 0 && speedCmPerYear > 0)).toHaveLength(12);
  expect(planet.islets.length).toBeGreaterThan(15);
});
