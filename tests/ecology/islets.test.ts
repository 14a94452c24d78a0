// Islets rise only from the open sea, at the size and in the number that the planet reports.
import { query } from "bitecs";
import { expect, test } from "vitest";
import { barePlanet } from "../../scripts/geology/planets.js";
import { ISLET_REACH_M, isletGround } from "../../src/ecology/islets.js";
import { distanceM, LANDFORMS, loadPlanet, localFrame, pointOf } from "../../src/index.js";
import { finish } from "../../src/math/steps.js";
import { connectedPatches } from "../../src/sphere/fields.js";

const planet = await barePlanet({ seed: "tern", level: 5 });
const groundAt = (world, islet, eastM, northM, seabedM) =>
  isletGround(world.state, ...pointOf(localFrame(islet).toPlace({ eastM, northM })), seabedM);

test("on 50 seeds, nothing is raised in shallows, near a trench, or in a lake, an inland sea or a crater", async () => {
  for (let seed = 1; seed <= 50; seed++) {
    const world = await barePlanet({ seed, level: 6, isletDensity: 8, craters: 30 });
    const { grid } = world;
    const { water, landform, elevationM } = world.components.Terrain;
    const seas = finish(
      connectedPatches(
        grid,
        water.map((kind) => +(kind === 2)),
      ),
    );
    const inland = new Set(seas.filter((cells) => cells.length < grid.count / 150).flatMap((cells) => [...cells]));
    expect(world.islets.length).toBeGreaterThan(150);
    const isBarred = (cell) =>
      water[cell] !== 2 || inland.has(cell) || elevationM[cell] > -14 || ["trench", "crater"].includes(LANDFORMS[landform[cell]]);
    const barred = [...water.keys()].filter((cell) => cell > 0 && isBarred(cell));
    const leastCosine = Math.cos((ISLET_REACH_M + 80_000) / 6_371_000);
    for (const islet of world.islets) {
      const [x, y, z] = pointOf(islet);
      const near = barred.find(
        (cell) => grid.xyz[3 * cell] * x + grid.xyz[3 * cell + 1] * y + grid.xyz[3 * cell + 2] * z > leastCosine,
      );
      expect(near, `seed ${seed}`).toBeUndefined();
      expect(isletGround(world.state, x, y, z, -13.9)).toBeUndefined();
    }
  }
});

test("a deep inland sea behind a strait gets none", async () => {
  const metres = Array.from({ length: 360 * 180 }, (_, at) => {
    const [lat, lon] = [89.5 - Math.floor(at / 360), (at % 360) - 179.5];
    return lon < 0 || (Math.abs(lat) < 6 && lon > 10 && lon < 40) || (Math.abs(lat) < 2 && lon < 12) ? -4000 : 300;
  });
  const { islets } = await barePlanet({ level: 6, isletDensity: 20, relief: { width: 360, height: 180, metres } });
  expect(islets.length).toBeGreaterThan(400);
  expect(islets.filter(({ lon }) => lon > 0)).toEqual([]);
});

test("an islet surfaces from any depth to its crest, and the raise fades to nothing", () => {
  for (const [index, islet] of planet.islets.entries()) {
    expect(islet.crestM).toBeGreaterThanOrEqual(5);
    expect(islet.crestM).toBeLessThanOrEqual(8);
    for (const seabedM of [-100, -7000]) {
      expect(groundAt(planet, islet, 0, 0, seabedM)).toEqual({ islet: index, heightM: expect.closeTo(islet.crestM, 3) });
      expect(groundAt(planet, islet, 0, ISLET_REACH_M - 5, seabedM).heightM).toBeCloseTo(seabedM, 1);
      expect(groundAt(planet, islet, ISLET_REACH_M + 5, 0, seabedM)).toBeUndefined();
    }
  }
});

test("its dry land has the stated area, and is no disc", () => {
  for (const islet of planet.islets.slice(0, 8)) {
    const stepM = islet.radiusM / 12;
    const dry = [];
    for (let row = -40; row <= 40; row++) {
      for (let column = -40; column <= 40; column++) {
        if (groundAt(planet, islet, column * stepM, row * stepM, -4000).heightM > 0) dry.push(Math.hypot(row, column) * stepM);
      }
    }
    expect((dry.length * stepM * stepM) / 1e6 / islet.areaKm2).toBeCloseTo(1, 1);
    expect(Math.max(...dry)).toBeGreaterThan(1.15 * islet.radiusM);
  }
});

test("the density sets their number, and a higher one keeps those of a lower", async () => {
  const [none, many] = await Promise.all([0, 10].map((isletDensity) => barePlanet({ seed: "tern", level: 5, isletDensity })));
  expect(none.islets).toEqual([]);
  expect(planet.islets.length).toBeGreaterThan(20);
  expect(Math.abs(many.islets.length - 10 * planet.islets.length)).toBeLessThanOrEqual(5);
  expect(many.islets.slice(0, planet.islets.length)).toEqual(planet.islets);
  const gaps = many.islets.flatMap((islet, at) => many.islets.slice(0, at).map((other) => distanceM(islet, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(2 * ISLET_REACH_M);
});

test("each is an entity after the cells, on a loaded planet too", async () => {
  for (const world of [planet, await loadPlanet(await planet.serialize())]) {
    const { Islet } = world.components;
    const entities = [...query(world.world, [Islet])];
    expect(entities).toEqual(world.islets.map(({ entity }) => entity));
    expect(Math.min(...entities)).toBeGreaterThan(world.cellCount);
    expect(entities.map((entity) => Islet.lat[entity])).toEqual(planet.islets.map(({ lat }) => lat));
  }
});
