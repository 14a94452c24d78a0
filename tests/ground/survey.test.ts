import { describe, expect, it } from "vitest";
import { surveyPatch } from "../../src/ground/survey.js";
import { BLEND_NODES, distanceM, GROUND_NODES, placeOf, pointOf } from "../../src/index.js";
import { patchesNear, pointInPatch } from "../../src/sphere/tiles.js";
import { allLand, earth, SEAMS, weightOf } from "./places.js";

const [planet, dryPlanet] = [await earth(5), await allLand()];
const WISHES = [
  "temperate forest",
  "tropical beach",
  "river",
  "estuary",
  "lake",
  "mountain",
  "hot desert",
  "tundra pond",
  "mangrove",
];
const places = WISHES.map((wish) => planet.findPlace(wish));

const surveyAround = (world, place, radiusM) =>
  patchesNear(pointOf(place), radiusM).map((key) => ({ world, key, ground: surveyPatch(world.state, key) }));

function* nodesOf(key, side) {
  for (let node = 0; node < side * side; node++) {
    yield { node, point: pointInPatch(key, (node % side) / (side - 1), Math.floor(node / side) / (side - 1)) };
  }
}

/** Checks every node that two patches share, and counts them. */
function compareSharedNodes(patches, side, valuesAt) {
  const seen = new Map();
  let shared = 0;
  for (const { key, ground } of patches) {
    for (const { node, point } of nodesOf(key, side)) {
      const name = point.map((part) => Math.round(part * 6.371e7 + 0.123)).join();
      const values = JSON.stringify(valuesAt(ground, node));
      if (seen.has(name)) shared++;
      if (seen.has(name) && seen.get(name) !== values) expect(values).toBe(seen.get(name));
      seen.set(name, values);
    }
  }
  return shared;
}

const gridsAt = (ground, node) =>
  Object.entries(ground).flatMap(([name, grid]) => (grid.length === GROUND_NODES ** 2 ? [name, grid[node]] : []));
const blendAt = ({ biomes, biomeWeights }, node) =>
  biomes.map((biome, index) => [biome, biomeWeights[index * BLEND_NODES ** 2 + node]]).filter(([, weight]) => weight > 0);

describe("a survey", () => {
  it("agrees exactly with its neighbours, by water, at the poles and over the cube's edges and corners", () => {
    for (const [world, place] of [...places.map((each) => [planet, each]), ...SEAMS.map((each) => [dryPlanet, each])]) {
      const patches = surveyAround(world, place, 110);
      expect(compareSharedNodes(patches, GROUND_NODES, gridsAt)).toBeGreaterThan(12 * patches.length);
      expect(compareSharedNodes(patches, BLEND_NODES, blendAt)).toBeGreaterThan(3 * patches.length);
    }
  });

  it("agrees with sample", () => {
    for (const place of places) {
      for (const { key, ground } of surveyAround(planet, place, 10)) {
        let coverError = 0;
        for (const { node, point } of nodesOf(key, GROUND_NODES)) {
          const { heightM, water, wooded, sand } = planet.sample(placeOf(point));
          const banksM = water.kind === "brook" ? water.levelM : heightM;
          expect(Math.abs(ground.heightM[node] - banksM)).toBeLessThan(0.2);
          expect(Math.abs(Math.min(ground.shoreM[node], ground.pondM[node]) - water.shoreM)).toBeLessThan(0.02);
          coverError += Math.abs(ground.sand[node] - sand) + Math.abs(ground.wooded[node] - wooded);
        }
        expect(coverError / GROUND_NODES ** 2).toBeLessThan(0.03);
        for (const { node, point } of nodesOf(key, BLEND_NODES)) {
          const { biomes } = planet.sample(placeOf(point));
          for (const [biome, weight] of blendAt(ground, node))
            expect(weight).toBeCloseTo(weightOf(biomes, planet.tables.biomes[biome].key), 1.8);
        }
      }
    }
  });

  it("does not depend on what was read before", async () => {
    const [key] = patchesNear(pointOf(places[0]), 1);
    expect(surveyPatch((await earth(5)).state, key)).toEqual(surveyPatch(planet.state, key));
  });

  it("takes a shore's life from land cells only", () => {
    for (const { ground } of surveyAround(planet, places[1], 100)) {
      expect(ground.cells.map((cell) => planet.describe(cell).water)).toEqual(ground.cells.map(() => "none"));
      expect(ground.cellWeights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 6);
    }
  });

  it("names the water that its shore belongs to", () => {
    const kindsAt = (wish) =>
      new Set(surveyAround(planet, places[WISHES.indexOf(wish)], 60).map(({ ground }) => ground.shoreKind));
    expect(kindsAt("tropical beach")).toContain("ocean");
    expect(kindsAt("lake")).toContain("lake");
    expect(kindsAt("river")).toContain("river");
  });
});

describe("ponds", () => {
  const areas = [
    ...["tundra pond", "temperate forest", "estuary"].map((wish) => surveyAround(planet, places[WISHES.indexOf(wish)], 250)),
    ...SEAMS.slice(3).map((place) => surveyAround(dryPlanet, place, 250)),
  ];
  const middleOf = (key, pond) => placeOf(pointInPatch(key, pond.across, pond.along));

  it("are listed by every patch that they reach, keep off the shore, and lie in level ground", () => {
    let wetNodes = 0;
    for (const { world, key, ground } of areas.flat()) {
      for (const { node, point } of nodesOf(key, GROUND_NODES)) {
        if (ground.pondM[node] >= 0) continue;
        wetNodes++;
        const owners = ground.ponds.filter((pond) => distanceM(middleOf(key, pond), placeOf(point)) < 1.5 * pond.radiusM);
        expect(owners).toHaveLength(1);
        expect(ground.shoreM[node]).toBeGreaterThan(10);
        const { levelM } = world.sample(middleOf(key, owners[0])).water;
        expect(ground.heightM[node]).toBeLessThan(levelM + 0.01);
        const beside = node % GROUND_NODES === 0 ? node + 1 : node - 1;
        const isRim = ground.pondM[beside] > 0 && ground.pondM[beside] < 3;
        if (isRim) expect(Math.abs(ground.heightM[beside] - levelM - 0.125)).toBeLessThan(0.14);
      }
    }
    expect(wetNodes).toBeGreaterThan(500);
  });

  it("have their middles in their home patches, and never touch", () => {
    for (const area of areas) {
      const ponds = area.flatMap(({ key, ground }) =>
        ground.ponds.filter(({ home }) => home === key).map((pond) => ({ ...pond, key })),
      );
      for (const pond of ponds) {
        expect(Math.max(Math.abs(pond.across - 0.5), Math.abs(pond.along - 0.5))).toBeLessThan(0.501);
        expect(Math.abs(pond.radiusM - 12.5)).toBeLessThanOrEqual(7.5);
        for (const other of ponds.filter((each) => each !== pond)) {
          expect(distanceM(middleOf(pond.key, pond), middleOf(other.key, other))).toBeGreaterThan(
            1.5 * (pond.radiusM + other.radiusM),
          );
        }
      }
    }
  });
});
