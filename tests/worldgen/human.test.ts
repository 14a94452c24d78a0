import { describe, expect, it } from "vitest";
import { earthRelief } from "../../src/earth.js";
import { distanceM, loadPlanet, NO_DATA, ROAD_TIERS, SETTLEMENT_TIERS } from "../../src/index.js";
import { peopled } from "../support/people.js";
import { allCells, madePlanet } from "../support/water.js";

const earth = await peopled({ seed: "tern", level: 6, relief: earthRelief() });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const landOf = (planet) => allCells(planet).filter((cell) => planet.components.Terrain.water[cell] === 0);

function cellsIn([south, north, west, east]) {
  const { lat, lon } = earth.grid;
  return landOf(earth).filter((cell) => lat[cell] > south && lat[cell] < north && lon[cell] > west && lon[cell] < east);
}

describe("on Earth", () => {
  const meanIn = (box, name) => mean(cellsIn(box).map((cell) => earth.describe(cell).human[name]));
  const usual = (name) => mean(landOf(earth).map((cell) => earth.components.Life[name][cell] / 255));
  const livingIn = (box, livelihood) =>
    mean(
      cellsIn(box).map((cell) => earth.describe(cell).human.livelihoods.find((one) => one.livelihood === livelihood)?.share ?? 0),
    );

  it.each([
    ["the Ganges plain", [24, 28, 78, 89]],
    ["eastern China", [28, 38, 112, 120]],
    ["Europe", [45, 53, 0, 30]],
    ["the American Midwest", [38, 45, -97, -83]],
  ])("%s has over twice the usual crops, pressure and farmland", (_, box) => {
    for (const name of ["agriculture", "settlementPressure", "farmland"])
      expect(meanIn(box, name), name).toBeGreaterThan(2 * usual(name));
    expect(livingIn(box, "farming")).toBeGreaterThan(0.5);
  });

  it.each([
    ["the Sahara", [19, 29, -8, 28]],
    ["Tibet", [31, 36, 80, 97]],
    ["Greenland", [62, 82, -52, -25]],
  ])("%s has under a quarter of them, and is hard to cross", (_, box) => {
    for (const name of ["agriculture", "settlementPressure", "farmland"])
      expect(meanIn(box, name), name).toBeLessThan(usual(name) / 4);
    expect(meanIn(box, "travelDifficulty")).toBeGreaterThan(0.4);
  });

  it("most land is wild", () => {
    expect(usual("farmland") + usual("oldFarmland")).toBeLessThan(0.2);
  });

  it("people live by the woods in the taiga, and by herds on the steppe more than in Europe", () => {
    expect(livingIn([58, 63, 60, 100], "forestry")).toBeGreaterThan(0.4);
    expect(livingIn([44, 49, 60, 75], "herding")).toBeGreaterThan(2 * livingIn([45, 53, 0, 30], "herding"));
  });

  it("coasts trade and fish, ores are mined, and the sea offers nothing", () => {
    const cells = landOf(earth)
      .filter((cell) => cell % 7 === 0)
      .map((cell) => earth.describe(cell))
      .filter(({ lat }) => Math.abs(lat) < 55);
    const isCoast = ({ neighbours }) => neighbours.some((cell) => earth.components.Terrain.water[cell] === 2);
    const livesBy =
      (livelihood) =>
      ({ human }) =>
        human.livelihoods.some((one) => one.livelihood === livelihood);
    const trade = (some) => mean(some.map(({ human }) => human.tradeValue));
    expect(trade(cells.filter(isCoast))).toBeGreaterThan(1.5 * trade(cells.filter((cell) => !isCoast(cell))));
    expect(cells.filter(isCoast).every(livesBy("fishing"))).toBe(true);
    expect(cells.filter(livesBy("mining"))).toEqual(cells.filter(({ geology }) => geology.ores.length > 0));
    const sea = earth.describe(earth.cellAt({ lat: 0, lon: -140 })).human;
    expect(sea).toMatchObject({ agriculture: 0, travelDifficulty: 1, livelihoods: [], settlement: null, road: "none" });
  });
});

describe("settlements", () => {
  const { settlements } = earth;

  it("come in every tier, greatest first, and each tier outnumbers the one above", () => {
    const ranks = settlements.map(({ tier }) => SETTLEMENT_TIERS.indexOf(tier));
    const counts = SETTLEMENT_TIERS.map((_, rank) => ranks.filter((each) => each === rank).length);
    expect(ranks).toEqual(ranks.toSorted((first, second) => first - second));
    counts.forEach((count, rank) => expect(count).toBeGreaterThan(counts[rank - 1] ?? 0));
  });

  it("are found again through their cells", () => {
    for (const town of settlements.slice(0, 50)) expect(earth.describe(town.cell).human.settlement).toEqual(town);
  });

  it("have names of their own, which sound more like their neighbours' than like those of far lands", () => {
    expect(new Set(settlements.map(({ name }) => name)).size).toBe(settlements.length);
    for (const { name } of settlements) expect(name).toMatch(/^[A-Z][a-z]{3,13}$/);
    const pairsOf = ({ name }) => name.toLowerCase().match(/../g);
    const likeness = (test) =>
      mean(
        settlements.slice(0, 150).flatMap((one, index, some) =>
          some
            .slice(0, index)
            .filter((other) => test(one, other))
            .map((other) => +pairsOf(one).some((pair) => other.name.toLowerCase().includes(pair))),
        ),
      );
    const far = likeness((one, other) => distanceM(one, other) > 8e6);
    expect(likeness((one, other) => one.capital === other.capital)).toBeGreaterThan(2 * far);
    expect(likeness((one, other) => one.capital !== other.capital && distanceM(one, other) < 2e6)).toBeGreaterThan(1.2 * far);
  });

  it("are the same after a save, with their roads", async () => {
    const again = await loadPlanet(await earth.serialize());
    expect([again.roads, again.settlements]).toEqual([earth.roads, settlements]);
  });
});

describe("roads", () => {
  const stepsOf = ({ cells }) => cells.slice(1).map((cell, at) => [cells[at], cell].sort((first, second) => first - second));

  it("come in four tiers, go from dry cell to dry neighbour, and never share a step", () => {
    const { roads } = earth;
    const steps = roads.flatMap(stepsOf);
    expect([...new Set(roads.map(({ tier }) => tier))]).toEqual(ROAD_TIERS);
    expect(new Set(steps.map(String)).size).toBe(steps.length);
    const isSound = ([one, other]) =>
      earth.grid.neighbours.subarray(6 * one, 6 * one + 6).includes(other) &&
      earth.components.Terrain.water[one] + earth.components.Terrain.water[other] === 0;
    expect(steps.filter((step) => !isSound(step))).toEqual([]);
  });

  it("reach nearly every settlement, and branch from earlier roads between towns", () => {
    const { roads, settlements } = earth;
    const [towns, reached] = [new Set(settlements.map(({ cell }) => cell)), new Set(roads.flatMap(({ cells }) => cells))];
    expect([...towns].filter((cell) => reached.has(cell)).length).toBeGreaterThan(0.9 * towns.size);
    const forks = roads.flatMap(({ cells }) => [cells[0], cells.at(-1)]).filter((cell) => !towns.has(cell));
    expect(forks.length).toBeGreaterThan(0.25 * roads.length);
    for (const cell of forks.slice(0, 200)) expect(roads.filter(({ cells }) => cells.includes(cell)).length).toBeGreaterThan(1);
  });

  it("cross a range by its pass", async () => {
    const heightM = (lat, lon) =>
      Math.abs(lat) > 16 || Math.abs(lon) > 25 ? -3000 : Math.abs(lon) < 2.5 && Math.abs(lat) > 1.5 ? 5000 : 100;
    const { planet } = await madePlanet({ level: 6, heightM }, ["human"]);
    const crossings = planet.roads.flatMap(({ places }) => places).filter(({ lon }) => Math.abs(lon) < 1);
    expect(crossings.length).toBeGreaterThan(0);
    expect(crossings.filter(({ lat }) => Math.abs(lat) > 2.5)).toEqual([]);
  });
});

describe("the settings", () => {
  const small = (settings) => peopled({ seed: "tern", level: 5, relief: earthRelief(), ...settings });
  const total = (column) => column.reduce((sum, value) => sum + value);

  it("leave a planet with no rain unsettled, whatever its harbours and ores", async () => {
    const { settlements, roads, components } = await small({ wetness: 0 });
    expect(total(components.Life.tradeValue)).toBeGreaterThan(0);
    expect([settlements, roads, total(components.Life.farmland), total(components.Life.oldFarmland)]).toEqual([[], [], 0, 0]);
  });

  it("give more people at a greater density, and none at 0, where the land offers as much", async () => {
    const [none, few, many] = await Promise.all([0, 0.3, 2].map((settlementDensity) => small({ settlementDensity })));
    const { Life } = none.components;
    expect([none.settlements, none.roads, total(Life.farmland), total(Life.oldFarmland)]).toEqual([[], [], 0, 0]);
    expect(Life.settlementPressure).toEqual(many.components.Life.settlementPressure);
    expect(many.settlements.length).toBeGreaterThan(3 * few.settlements.length);
    expect(total(many.components.Life.farmland)).toBeGreaterThan(3 * total(few.components.Life.farmland));
  });

  it("take a host's maps of land use, and leave their gaps to the model", async () => {
    const map = (west, east) => ({
      width: 36,
      height: 1,
      farmed: Array.from({ length: 36 }, (_, at) => (at < 18 ? west : east)),
    });
    const [given, own] = [await small({ landUse: map(0.8, NO_DATA), pastLandUse: map(0, 1) }), await small()];
    const at = (planet, place) => planet.describe(planet.cellAt(place)).human;
    const [amazon, europe] = [
      { lat: -4, lon: -64 },
      { lat: 50, lon: 20 },
    ];
    expect(at(given, amazon)).toMatchObject({ farmland: 0.8, oldFarmland: 0 });
    expect(at(given, europe).farmland).toBe(at(own, europe).farmland);
    expect(at(given, europe).oldFarmland).toBeCloseTo(1 - at(own, europe).farmland);
  });

  it.each([
    [{ settlementDensity: -1 }, /settlementDensity must be a number from 0 to 3/],
    [{ landUse: { width: 2, height: 1, farmed: [0, 50] } }, /landUse.*farmed\[1\]/],
    [{ pastLandUse: { width: 2, height: 2, farmed: [0] } }, /4 values in farmed/],
  ])("refuse %j", async (settings, message) => {
    await expect(peopled(settings)).rejects.toThrow(message);
  });
});
