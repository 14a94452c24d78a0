// The drift leaves what plate tectonics predicts.
import { beforeAll, expect, test } from "vitest";
import { barePlanet, geologySchedule } from "../../../scripts/geology/planets.js";
import { beginPlanet, LANDFORMS, pointOf, ROCKS } from "../../../src/index.js";
import { add, cross, dot, pointAt, scale, unit } from "../../../src/math/vector.js";
import { borderCells, cellsAround, distanceFrom } from "../../../src/sphere/fields.js";
import { neighboursOf } from "../../../src/sphere/icosphere.js";

const planets = [];
beforeAll(async () => {
  for (const seed of [1, 2, 3, 4]) planets.push(await barePlanet({ seed, level: 6 }));
});

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const cellsWhere = (planet, holds) => Array.from({ length: planet.cellCount }, (_, at) => at + 1).filter(holds);
const cellsOf = (planet, landform) =>
  cellsWhere(planet, (cell) => LANDFORMS[planet.components.Terrain.landform[cell]] === landform);

/** For each cell on a border, how fast the plates close there in km per Myr, from their published poles alone. */
function closingRates({ grid, plates, components: { Terrain } }) {
  const spins = plates.map(({ pole, degreesPerMyr }) => scale(pointOf(pole), 111.2 * degreesPerMyr));
  return new Map(
    borderCells(grid, Terrain.plate).map((cell) => {
      const own = Terrain.plate[cell];
      const other = neighboursOf(grid, cell)
        .map((next) => Terrain.plate[next])
        .find((plate) => plate !== own);
      const point = pointAt(grid.xyz, cell);
      const across = cellsAround(grid, cell, 300).filter((near) => Terrain.plate[near] === other);
      const outward = unit(across.reduce((sum, near) => add(sum, add(pointAt(grid.xyz, near), point, -1)), [0, 0, 0]));
      return [cell, dot(cross(add(spins[own], spins[other], -1), point), outward)];
    }),
  );
}

function distanceFromBorders(planet, holds) {
  const borders = [...closingRates(planet)].filter(([, rate]) => holds(rate)).map(([cell]) => cell);
  return distanceFrom(planet.grid, borders, 3000).distanceKm;
}

test("trenches, and the deepest water, lie at converging margins", () => {
  for (const planet of planets) {
    const { elevationM } = planet.components.Terrain;
    const km = distanceFromBorders(planet, (rate) => rate > 5);
    const trenches = cellsOf(planet, "trench");
    const deepest = cellsWhere(planet, () => true)
      .sort((first, second) => elevationM[first] - elevationM[second])
      .slice(0, 15);
    expect(trenches.length).toBeGreaterThan(50);
    expect(mean(trenches.map((cell) => +(km[cell] < 300)))).toBeGreaterThan(0.95);
    expect(mean(deepest.map((cell) => +(km[cell] < 300)))).toBeGreaterThan(0.7);
  }
});

test("the sea floor ages and deepens away from ridges", () => {
  for (const planet of planets) {
    const { crust, crustAgeMyr, elevationM } = planet.components.Terrain;
    const km = distanceFromBorders(planet, (rate) => rate < -20);
    const bands = [0, 250, 750, 1500].map((from) =>
      cellsWhere(planet, (cell) => !crust[cell] && km[cell] >= from && km[cell] < from + 250),
    );
    const ages = bands.map((cells) => mean(cells.map((cell) => crustAgeMyr[cell])));
    const depths = bands.map((cells) => mean(cells.map((cell) => -elevationM[cell])));
    expect(ages).toEqual(ages.toSorted((first, second) => first - second));
    expect(ages[3]).toBeGreaterThan(2.5 * ages[0]);
    expect(depths[3]).toBeGreaterThan(depths[0] + 500);
  }
});

test("young ranges are high, thick and rising, and old ones are worn low", () => {
  for (const planet of planets) {
    const meanOf = (landform, column) => mean(cellsOf(planet, landform).map((cell) => planet.components.Terrain[column][cell]));
    expect(meanOf("young range", "elevationM")).toBeGreaterThan(1.5 * meanOf("old range", "elevationM"));
    expect(meanOf("old range", "elevationM")).toBeGreaterThan(meanOf("platform", "elevationM"));
    expect(meanOf("young range", "crustKm")).toBeGreaterThan(meanOf("platform", "crustKm") + 7);
    expect(meanOf("young range", "upliftDeciMm")).toBeGreaterThan(10);
    expect(meanOf("shield", "crustAgeMyr")).toBeGreaterThan(1800);
  }
});

test("every rock and ore occurs, each in its own setting", () => {
  const [planet] = planets;
  const described = (landform) => cellsOf(planet, landform).map((cell) => planet.describe(cell).geology);
  const shareWith = (landform, ore) => mean(described(landform).map(({ ores }) => +ores.includes(ore)));
  expect(new Set(planet.components.Terrain.rock).size).toBe(ROCKS.length);
  expect(planet.components.Terrain.ores.reduce((all, ores) => all | ores)).toBe(255);
  expect(new Set(described("ridge").map(({ rock }) => rock))).toEqual(new Set(["basalt"]));
  expect(shareWith("volcanic arc", "copper")).toBeGreaterThan(3 * shareWith("shield", "copper"));
  expect(shareWith("platform", "coal")).toBeGreaterThan(0.15);
  expect(shareWith("shield", "coal")).toBe(0);
});

test("the plates cover the planet and move at Earth's kind of speed", () => {
  for (const planet of planets) {
    expect(planet.plates.reduce((sum, { areaKm2 }) => sum + areaKm2, 0) / 510.06e6).toBeCloseTo(1, 2);
    expect(mean(planet.plates.map(({ speedCmPerYear }) => speedCmPerYear))).toBeGreaterThan(2);
    expect(Math.max(...planet.plates.map(({ speedCmPerYear }) => speedCmPerYear))).toBeLessThan(20);
  }
});

test("a cell's heading is the way that its plate's pole turns it", () => {
  const [planet] = planets;
  const { lat, lon, geology } = planet.describe(planet.cellAt({ lat: 20, lon: 30 }));
  const velocity = unit(cross(pointOf(planet.plates[geology.plate].pole), pointOf({ lat, lon })));
  const heading = (geology.headingDeg * Math.PI) / 180;
  const ahead = { lat: lat + 0.01 * Math.cos(heading), lon: lon + (0.01 * Math.sin(heading)) / Math.cos((lat * Math.PI) / 180) };
  expect(dot(velocity, unit(add(pointOf(ahead), pointOf({ lat, lon }), -1)))).toBeGreaterThan(0.999);
});

test("the drift can be sketched while it runs, which changes nothing", () => {
  const genesis = beginPlanet({ seed: 1, level: 6 }, { schedule: geologySchedule() });
  const sketches = [];
  let planet;
  while (!(planet = genesis.step(0))) sketches.push(genesis.sketch());
  const drawn = sketches.filter(Boolean);
  const [first, last] = [drawn[0], drawn.at(-1)];
  const agreement = ({ elevationM }) =>
    mean([...elevationM].map((metres, cell) => +(metres > 0 === planet.components.Terrain.elevationM[cell] > 0)));
  expect(first.myrAgo).toBeGreaterThan(100);
  expect(last.myrAgo).toBeLessThan(5);
  expect(agreement(last)).toBeGreaterThan(0.88);
  expect(agreement(first)).toBeLessThan(0.8);
  expect(genesis.sketch()).toBeUndefined();
  expect(planet.stateHash()).toBe(planets[0].stateHash());
});
