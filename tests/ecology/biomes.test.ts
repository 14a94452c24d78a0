import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resolveBiomes } from "../../src/catalogue/biomes.js";
import { SOILS } from "../../src/components/biome.js";
import { compileBiomes, weighBiomes } from "../../src/ecology/blend.js";
import { Conditions } from "../../src/ecology/conditions.js";
import { explainConditions } from "../../src/ecology/explain-biome.js";
import { mixConditions } from "../../src/ecology/mix-conditions.js";
import { settleSoil, soilKindOf } from "../../src/ecology/soil.js";
import { madePlanet } from "../support/water.js";

const biomes = resolveBiomes({});
const rules = compileBiomes(biomes);

/** Level, temperate land, far from any water. */
// prettier-ignore
const PLAIN: Conditions = {
  ocean: 0, lake: 0, latitudeDeg: 45, elevationM: 0, climateElevationM: 0, slope: 0, facingEast: 0, facingNorth: 0,
  meanC: 10, warmestC: 18, coldestC: 2, rainMm: 800, demandMm: 700, dryMonths: 0, summerRain: 0.5, ice: 0,
  oceanKm: 200, windEastMs: 0, windNorthMs: 0, currentC: 0, shadow: 0, rangeM: 0,
  rockRichness: 0.5, rockPorosity: 0.5, sedimentM: 0, soilDepthCm: 100, fertility: 0.5, drainage: 0.6,
  salt: 0, wetland: 0, wetness: 0.5, riverM: 5000, lakeM: 5000, wetlandM: 5000, coastM: 5000, landUse: 0,
};

function place(...changes) {
  const here = Object.assign(new Conditions(), PLAIN, ...changes);
  settleSoil(here);
  return here;
}

function blend(here) {
  const weights = new Float64Array(biomes.length);
  weighBiomes(rules, here, weights);
  return Object.fromEntries(biomes.map(({ key }, index) => [key, weights[index]]));
}

const TROPICS = { latitudeDeg: 3, meanC: 26, warmestC: 27, coldestC: 25, rainMm: 2400, demandMm: 1600 };
const DESERT = { latitudeDeg: 24, meanC: 22, warmestC: 30, coldestC: 14, rainMm: 40, demandMm: 1600, dryMonths: 12 };
const FOREST_EDGE = { rainMm: 520 };
const TREE_LINE = { meanC: -3, warmestC: 10, coldestC: -14, demandMm: 300, rainMm: 400 };
const HILL = { ...FOREST_EDGE, slope: 0.3 };
const HIGHLAND = { ...TROPICS, elevationM: 1900, climateElevationM: 0 };

describe("the blend", () => {
  it.each([
    ["latitude", HIGHLAND, { latitudeDeg: 40 }, "montane-forest"],
    ["elevation", {}, { elevationM: 2200 }, "alpine"],
    ["slope", { ...TREE_LINE, warmestC: 14 }, { slope: 1 }, "alpine"],
    ["a sunny aspect", { ...HILL, facingNorth: 1 }, { facingNorth: -1 }, "prairie"],
    ["a sunny aspect in the south", { ...HILL, latitudeDeg: -45, facingNorth: -1 }, { facingNorth: 1 }, "prairie"],
    ["rainfall", {}, { rainMm: 220 }, "steppe"],
    ["a dry season", TROPICS, { dryMonths: 5 }, "tropical-dry-forest"],
    ["dry summers", { ...FOREST_EDGE, coldestC: 8 }, { summerRain: 0.2 }, "coastal-scrub"],
    ["the seasonal swing", TREE_LINE, { coldestC: -35 }, "tundra"],
    ["nearness of the ocean", { rainMm: 2200, oceanKm: 900 }, { oceanKm: 50 }, "temperate-rainforest"],
    ["the prevailing wind", { ...HILL, facingEast: -1, windEastMs: -6 }, { windEastMs: 6 }, "temperate-forest"],
    ["a cold current", { ...DESERT, rainMm: 100, oceanKm: 10 }, { currentC: -5 }, "coastal-scrub"],
    ["rain shadow", { rainMm: 150 }, { shadow: 0.5 }, "cold-desert"],
    ["poor rock", { ...TROPICS, dryMonths: 5, rockRichness: 1, sedimentM: 60 }, { rockRichness: 0, sedimentM: 0 }, "savanna"],
    ["poor drainage", { ...TROPICS, coastM: 300, rainMm: 1000, rockPorosity: 1 }, { rockPorosity: 0 }, "mangrove"],
    ["a sodden hollow", {}, { wetness: 1 }, "marsh"],
    ["a river", DESERT, { riverM: 30 }, "riparian-woodland"],
    ["a lake", {}, { lakeM: 10 }, "marsh"],
    ["a wetland", { meanC: 0, demandMm: 400 }, { wetlandM: 5 }, "bog"],
    ["the coast", {}, { coastM: 10 }, "beach"],
    ["land use", {}, { landUse: 0.8 }, "prairie"],
    ["ice", TREE_LINE, { ice: 1 }, "ice-sheet"],
    ["warm shallows", { ...TROPICS, ocean: 1, elevationM: -3000 }, { elevationM: -20 }, "coral-reef"],
  ])("answers to %s", (_input, base, change, favoured) => {
    expect(blend(place(base, change))[favoured]).toBeGreaterThan(blend(place(base))[favoured] + 0.1);
  });

  it("sums to 1 and has no hard border between any two places", () => {
    const upTo = (most) => fc.nat(1000).map((share) => (most * share) / 1000);
    const places = fc
      .record({
        meanC: upTo(50),
        rainMm: upTo(3000),
        elevationM: upTo(3000),
        slope: upTo(1),
        wetness: upTo(1),
        coastM: upTo(300),
      })
      .map((some) => place(some, { meanC: some.meanC - 20, warmestC: some.meanC - 14, coldestC: some.meanC - 26 }));
    // Halving towards the steeper side closes in on any jump, which would keep its size.
    const isSmooth = (from, to) => {
      const at = (share) => Object.values(blend(mixConditions(new Conditions(), from, to, to, 1 - share, share, 0)));
      const change = (one, other) => one.reduce((sum, weight, biome) => sum + Math.abs(weight - other[biome]), 0);
      let [low, high] = [0, 1];
      while (high - low > 1e-6) {
        const middle = (low + high) / 2;
        if (change(at(low), at(middle)) > change(at(middle), at(high))) high = middle;
        else low = middle;
      }
      return change(at(low), at(high)) < 0.001 && Math.abs(at(low).reduce((sum, weight) => sum + weight) - 1) < 1e-9;
    };
    fc.assert(fc.property(places, places, isSmooth), { seed: 1, numRuns: 100 });
  });

  it("interpolates every condition", () => {
    const filled = (value) =>
      Object.assign(new Conditions(), Object.fromEntries(Object.keys(new Conditions()).map((name) => [name, value])));
    expect(mixConditions(new Conditions(), filled(4), filled(8), filled(16), 0.5, 0.25, 0.25)).toEqual(filled(8));
  });
});

describe("soil", () => {
  it.each([
    ["laterite", TROPICS],
    ["desert", DESERT],
    ["black-earth", { rainMm: 480 }],
    ["brown-earth", {}],
    ["podzol", { meanC: 0 }],
    ["frozen", { meanC: -10 }],
    ["stony", { slope: 0.8 }],
    ["alluvial", { sedimentM: 50 }],
    ["volcanic", { rockRichness: 1 }],
    ["peat", { meanC: 2, wetland: 0.8 }],
  ])("is %s where it should be", (kind, conditions) => {
    expect(SOILS[soilKindOf(place(conditions))]).toBe(kind);
  });

  it("is thin and dry on slopes, deep on sediment, and poorer under rainforest than under grass", () => {
    expect(place({ slope: 0.6 }).soilDepthCm).toBeLessThan(place({}).soilDepthCm / 3);
    expect(place({ slope: 0.6 }).drainage).toBeGreaterThan(place({}).drainage);
    expect(place({ sedimentM: 50 }).soilDepthCm).toBeGreaterThan(place({}).soilDepthCm);
    expect(place(TROPICS).fertility).toBeLessThan(place({ rainMm: 480 }).fertility / 2);
  });
});

describe("an explanation", () => {
  it.each([
    [
      { ...DESERT, shadow: 0.6, rangeM: 3000, currentC: -4 },
      /^Hot desert: in the lee of a 3,000 m range, beside a cold current, with only 40 mm/,
    ],
    [{ ...DESERT, riverM: 20 }, /^Riparian woodland: beside a river/],
    [TROPICS, /^Tropical rainforest: under the tropical rain belt, with 2,400 mm of rain a year, warm all year\.$/],
    [{ elevationM: 2400 }, /^Alpine meadow and scree: 2,400 m up, too cold for a forest/],
    [{ ...HILL, facingNorth: -1 }, /^Prairie.*on a slope that faces the sun/],
    [{ ocean: 1, elevationM: -4000 }, /^Open ocean: 4,000 m deep/],
  ])("gives the causes (%#)", (conditions, words) => {
    expect(explainConditions(biomes, place(conditions))).toMatch(words);
  });
});

describe("a host's biomes", () => {
  const heath = { ...biomes[1], key: "heath", name: "Heath", envelopes: [{ precedence: 60, where: { latitudeDeg: [40, 50] } }] };
  const planetWith = async (changes) =>
    (await madePlanet({ level: 3, heightM: (lat) => (lat > 0 ? 60 * lat : -3000), biomes: changes })).planet;

  it("grow where their envelopes say", async () => {
    const planet = await planetWith([heath]);
    expect(planet.describe(planet.cellAt({ lat: 60, lon: 0 })).biomes[0].biome).toBe("heath");
    expect(planet.describe(planet.cellAt({ lat: 20, lon: 0 })).biomes.map(({ biome }) => biome)).not.toContain("heath");
  });

  it("replace only the fields that they give", () => {
    expect(resolveBiomes({ biomes: [{ key: "tundra", name: "Barrens" }] })[1]).toEqual({ ...biomes[1], name: "Barrens" });
    expect(resolveBiomes({})[1].name).toBe("Tundra");
  });

  it.each([
    [{ key: "heath" }, /Biome "heath": name must be given/],
    [{ ...heath, cover: { ...heath.cover, trees: 9000 } }, /Biome "heath": cover.trees must be a number from 0 to 700/],
    [{ ...heath, envelopes: [{ precedence: 1, where: { moistur: [0, 1] } }] }, /Did you mean "moisture"/],
    [{ ...heath, envelopes: [{ precedence: 1, where: { meanC: [3, 3] } }] }, /where.meanC must be two different numbers/],
    [{ key: "lake", envelopes: [] }, /realm "lake" must have an envelope/],
    [{ name: "Heath" }, /biomes.0.key must be given/],
  ])("are refused by name and field (%#)", async (change, words) => {
    await expect(planetWith([change])).rejects.toThrow(words);
  });
});
