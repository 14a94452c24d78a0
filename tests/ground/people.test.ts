import { describe, expect, it } from "vitest";
import { earthRelief } from "../../src/earth.js";
import { FIELDS } from "../../src/ground/people/fields.js";
import { addPass, BUILDS, landAt, lineAt } from "../../src/ground/people/legs.js";
import { createWorks } from "../../src/ground/people/works.js";
import { distanceM, loadPlanet, localFrame, placeOf, pointOf } from "../../src/index.js";
import { dot } from "../../src/math/vector.js";
import { peopled } from "../support/people.js";
import { allCells } from "../support/water.js";

const planet = await peopled({ seed: "tern", level: 6, relief: earthRelief() });
const someOf = (all, count) => all.filter((_, index) => index % Math.ceil(all.length / count) === 0);
const shareOf = (all, test) => all.filter(test).length / all.length;
const scatter = (place, radiusM, count) =>
  Array.from({ length: count }, (_, index) => {
    const awayM = radiusM * Math.sqrt((index + 0.5) / count);
    return localFrame(place).toPlace({ eastM: awayM * Math.cos(2.4 * index), northM: awayM * Math.sin(2.4 * index) });
  });

/** The first step of a road, with its whole line surveyed. */
function legOf({ cells, places }) {
  const leg = createWorks(planet.state)
    .near(cells[0])
    .legs.find(({ start, left }) => distanceM(placeOf(start), places[0]) < 1 && Math.abs(dot(left, pointOf(places[1]))) < 1);
  for (let spans = leg.firstSpans << (2 * leg.passes.length); spans <= leg.lastSpans; spans *= 4) addPass(leg, spans);
  return leg;
}

/** A place on a leg, or to the left of it, with the bare land there. */
function on(leg, downM, asideM = 0) {
  const { value, slope } = lineAt(leg, downM);
  const across = asideM / Math.hypot(1, slope);
  const { heightM, shoreM, shoreKind } = landAt(leg, downM - across * slope, value + across, 0);
  const { x, y, z } = leg.network.scout.probe.point;
  return { place: placeOf([x, y, z]), bareM: heightM, shoreM, shoreKind, leg, downM };
}

describe("a road on the ground", () => {
  const legs = someOf(planet.roads, 30).map(legOf);
  const stations = legs.flatMap((leg) => Array.from({ length: 300 }, (_, step) => on(leg, (leg.lengthM * (step + 0.5)) / 300)));
  const ashore = stations.filter(({ shoreM }) => shoreM > 0);
  const heightOn = (leg, downM, asideM) => planet.sample(on(leg, downM, asideM).place).heightM;

  it("passes through the places of planet.roads", () => {
    const places = someOf(planet.roads, 40).map(({ places }) => places[places.length >> 1]);
    expect(shareOf(places, (place) => planet.sample(place).path === "road")).toBeGreaterThan(0.95);
  });

  it("keeps to the land, and is dry, bare and unbroken there", () => {
    expect(ashore.length / stations.length).toBeGreaterThan(0.98);
    const faults = someOf(ashore, 1500)
      .map(({ place }) => planet.sample(place))
      .filter(({ path, water, wooded, tilled }) => path !== "road" || water.kind !== "none" || wooded + tilled > 0);
    expect(faults).toEqual([]);
  });

  it("is level from side to side, has no step or kink, and keeps to its grade far better than the land does", () => {
    const tried = someOf(ashore, 1500).map(({ leg, downM, place, bareM }) => {
      const [behind, ahead] = [on(leg, downM - 1), on(leg, downM + 1)];
      const [behindM, hereM, aheadM] = [behind.place, place, ahead.place].map((each) => planet.sample(each).heightM);
      const runM = distanceM(behind.place, ahead.place);
      expect(Math.abs(behindM - 2 * hereM + aheadM)).toBeLessThan(0.02);
      expect(Math.abs(heightOn(leg, downM, 0.9) - heightOn(leg, downM, -0.9))).toBeLessThan(0.02);
      expect(Math.abs(hereM - bareM)).toBeLessThan(30);
      const mostM = 1.05 * BUILDS[leg.tier].grade * runM;
      return { isSteep: Math.abs(aheadM - behindM) > mostM, wasSteep: Math.abs(ahead.bareM - behind.bareM) > mostM };
    });
    expect(shareOf(tried, ({ isSteep }) => isSteep)).toBeLessThan(0.02);
    expect(shareOf(tried, ({ isSteep }) => isSteep)).toBeLessThan(shareOf(tried, ({ wasSteep }) => wasSteep) / 2);
  });

  it("goes on smoothly from one cell to the next", () => {
    const through = planet.roads.filter(({ cells }) => cells.length > 2 && !planet.describe(cells[1]).human.settlement);
    for (const { cells, places } of someOf(through, 6)) {
      const [first, second] = [legOf({ cells, places }), legOf({ cells: cells.slice(1), places: places.slice(1) })];
      const [before, after] = [on(first, first.lengthM - 5).place, on(second, 5).place];
      expect(distanceM(before, after) / (distanceM(before, places[1]) + distanceM(places[1], after))).toBeGreaterThan(0.98);
      expect(Math.abs(heightOn(first, first.lengthM - 0.5, 0) - heightOn(second, 0.5, 0))).toBeLessThan(0.02);
    }
  });

  it("shows the same cutting or bank in a sample, a grid and a mesh, and leaves the land beyond alone", () => {
    const depthM = ({ place, bareM }) => Math.abs(planet.sample(place).heightM - bareM);
    const [deepest] = someOf(ashore, 1500)
      .map((one) => ({ ...one, depthM: depthM(one) }))
      .sort((first, second) => second.depthM - first.depthM);
    const [frame, { heightM }] = [localFrame(deepest.place), planet.sample(deepest.place)];
    expect(deepest.depthM).toBeGreaterThan(4);
    expect(planet.sampleGrid({ frame, spacingM: 1, columns: 3, rows: 3 }).heightM[4]).toBeCloseTo(heightM, 1);
    const { positions } = planet.terrainChunk({ frame, column: 0, row: 0, sizeM: 8, segments: 8 });
    const origin = positions.findIndex((x, at) => at % 3 === 0 && x === 0 && positions[at + 2] === 0);
    expect(positions[origin + 1]).toBeCloseTo(heightM, 1);
    expect(depthM(on(deepest.leg, deepest.downM, 90))).toBeLessThan(1.5);
  });

  it("crosses a river on a causeway, with water on both sides", () => {
    const crossings = stations.filter(({ shoreKind, shoreM }) => shoreKind === "river" && shoreM < -25 && shoreM > -100);
    const isBridged = ({ leg, downM, place }) => {
      const { path, water, heightM } = planet.sample(place);
      const sides = [-12, 12].map((asideM) => planet.sample(on(leg, downM, asideM).place).water);
      return path === "road" && water.kind === "none" && sides.every(({ kind, levelM }) => kind === "river" && levelM < heightM);
    };
    expect(shareOf(crossings, isBridged)).toBeGreaterThan(0.6);
  });

  it("is the same however it is first approached", async () => {
    const again = await loadPlanet(await planet.serialize());
    const places = someOf(ashore, 12).map(({ place }) => place);
    again.sampleGrid({ frame: localFrame(places[0]), spacingM: 600, columns: 16, rows: 16 });
    expect(
      places
        .toReversed()
        .map((place) => again.sample(place))
        .toReversed(),
    ).toEqual(places.map((place) => planet.sample(place)));
  });
});

describe("a settlement", () => {
  it("has its middle on a dry square, beside the water that it names", () => {
    for (const town of someOf(planet.settlements, 40)) {
      expect(planet.sample(town), town.name).toMatchObject({ path: "road", water: { kind: "none" } });
      if (town.beside === "none") continue;
      const kind = town.beside === "coast" ? "ocean" : town.beside;
      expect(
        scatter(town, town.radiusM + 200, 300).some((place) => planet.sample(place).water.kind === kind),
        town.name,
      ).toBe(true);
    }
  });

  it("is told of by its tile, with its road and its trade", () => {
    const town = planet.settlements.find(({ cell }) => planet.describe(cell).human.road === "highway");
    const [tile, beyond] = [town, localFrame(town).toPlace({ eastM: 9000, northM: 9000 })].map(
      (place) => planet.describeTile(place).human,
    );
    expect(tile).toMatchObject({ settlement: town, road: "highway" });
    expect(beyond.settlement).toBeNull();
    expect(tile.tradeValue).toBeGreaterThan(beyond.tradeValue);
  });
});

describe("farmland", () => {
  const europe = { lat: 49, lon: 6 };
  const field = scatter(europe, 60_000, 2500).find(
    (place) => planet.sample(place).tilled === 1 && planet.describeTile(place).human.farmland > 0.8,
  );

  it("is ploughed over most of the share of the ground that its cells say, and none of the desert", () => {
    const farmed = allCells(planet).filter((cell) => planet.components.Life.farmland[cell] > 50);
    const cells = someOf(farmed, 600).map((cell) => planet.describe(cell));
    const promised = cells.reduce((sum, { human }) => sum + FIELDS.tilled * human.farmland, 0);
    const found = cells.reduce((sum, cell) => sum + planet.sample(cell).tilled, 0);
    // Headlands, hedges, hillsides and water take the rest.
    expect(found / promised).toBeGreaterThan(0.55);
    expect(found / promised).toBeLessThan(1);
    expect(scatter({ lat: 24, lon: 12 }, 60_000, 300).some((place) => planet.sample(place).tilled > 0)).toBe(false);
  });

  it("turns a forest's blend to grassland, and says so", async () => {
    const wild = await peopled({ seed: "tern", level: 6, relief: earthRelief(), settlementDensity: 0 });
    expect([wild.sample(field).biomes[0].biome, planet.sample(field).biomes[0].biome]).toEqual([
      expect.stringMatching(/forest/),
      "prairie",
    ]);
    expect(planet.explainBiome(field)).toContain("people have cleared");
    expect(wild.explainBiome(field)).not.toContain("people");
  });

  it("is never where a player lands, even if asked for", () => {
    const near = planet.findLandfall({ near: field });
    expect(planet.sample(near).tilled).toBe(0);
    expect(distanceM(near, field)).toBeLessThan(300);
    for (const biome of [undefined, "temperate-forest", "prairie"]) {
      const start = planet.findLandfall({ biome });
      expect(
        scatter(start, 40, 30)
          .map((place) => planet.sample(place))
          .filter(({ tilled, path }) => tilled > 0 || path === "road"),
      ).toEqual([]);
    }
  });
});

it("a tile's crops and going follow its own ground", () => {
  const tiles = scatter({ lat: 46.5, lon: 11 }, 150_000, 24).map((place) => planet.describeTile(place));
  const byRelief = tiles
    .filter(({ water }) => water.none > 0.9)
    .sort((first, second) => first.heightM.highest - first.heightM.lowest - (second.heightM.highest - second.heightM.lowest));
  const [flattest, steepest] = [byRelief[0].human, byRelief.at(-1).human];
  expect(flattest.agriculture).toBeGreaterThan(steepest.agriculture);
  expect(flattest.settlementPressure).toBeGreaterThan(steepest.settlementPressure);
  expect(flattest.travelDifficulty).toBeLessThan(steepest.travelDifficulty);
});
