import { earthRelief } from "ecosphere/earth";
import { distanceM, generatePlanet, loadPlanet } from "ecosphere";
import { expect, test } from "vitest";
import { beside, isAlive, isLivingTree } from "../support/ground.js";

const saved = await (await generatePlanet({ seed: "ground", level: 5, relief: earthRelief() })).serialize();
const planet = await loadPlanet(saved);
const inEurope = ({ lat, lon }) => lat > 44 && lat < 56 && lon > -2 && lon < 35;
const town = planet.settlements.find(inEurope);
const isHouse = ({ profile }) => profile === "house" || profile === "cabin";
const spiral = (place, stepM, count) =>
  Array.from({ length: count }, (_, at) =>
    beside(place, stepM * Math.sqrt(at) * Math.cos(2.4 * at), stepM * Math.sqrt(at) * Math.sin(2.4 * at)),
  );

/** All Europe as one land use or another. */
function earthUsed(farmed, once) {
  const map = (share) => ({ width: 1, height: 1, farmed: [share] });
  return generatePlanet({
    seed: "ground",
    level: 4,
    relief: earthRelief(),
    settlementDensity: 0,
    landUse: map(farmed),
    pastLandUse: map(once),
  });
}

test("houses stand in sight of the middle of a settlement of any tier, clear of its streets and of each other", () => {
  for (const tier of ["capital", "city", "town", "village", "hamlet"]) {
    const middle = planet.settlements.find((each) => each.tier === tier);
    const houses = planet.resourcesNear(middle, 60).filter(isHouse);
    expect(houses.length, tier).toBeGreaterThan(5);
    expect(Math.min(...houses.map(({ place }) => distanceM(place, middle))), tier).toBeLessThan(35);
    for (const house of houses) {
      expect(planet.sample(house.place)).toMatchObject({ path: "none", water: { kind: "none" } });
      expect(houses.filter(({ place }) => distanceM(place, house.place) < 6)).toEqual([house]);
    }
  }
});

test("nothing grows or seeds on a road or in a field, however long the ground beside it is worked", async () => {
  const own = await loadPlanet(saved);
  const isInField = (place) => spiral(place, 2, 5).every((each) => own.sample(each).tilled === 1);
  const isOnRoad = (place) => spiral(place, 0.4, 5).every((each) => own.sample(each).path === "road");
  const field = spiral(town, 40, 3000).find((place) => distanceM(place, town) > town.radiusM && isInField(place));
  const near = () => [...own.resourcesNear(town, 50), ...own.resourcesNear(field, 90)].filter(isAlive);
  const plants = near();
  const species = plants.find(({ type }) => type === "grass").profile;
  for (const { id } of plants.filter((_, index) => index % 3 === 0)) own.remove(id);
  own.advance({ days: 120 });
  expect(own.plant(species, town)).toMatchObject({ ok: false, reason: "A road runs here." });
  expect(own.plant(species, field)).toMatchObject({ ok: false, reason: "This is someone's field." });
  own.advance({ years: 25 });
  expect(near().filter(({ ageYears }) => ageYears < 25).length).toBeGreaterThan(plants.length / 5);
  expect(near().filter(({ place }) => isOnRoad(place) || isInField(place))).toEqual([]);
});

test("old farmland has younger woods and ruins, which wild land lacks, and a ruin that is carried off never returns", async () => {
  const [wild, old] = [await earthUsed(0, 0), await earthUsed(0, 1)];
  const spots = spiral({ lat: 50, lon: 15 }, 900, 24);
  const [inWild, inOld] = [wild, old].map((each) => spots.flatMap((spot) => each.resourcesNear(spot, 70)));
  const isRuin = ({ type }) => type === "ruin";
  const ancient = (all) => all.filter((one) => isLivingTree(one) && one.ageYears > 135).length / all.filter(isLivingTree).length;
  expect(inWild.filter(isRuin)).toEqual([]);
  expect(new Set(inOld.filter(isRuin).map(({ profile }) => profile)).size).toBeGreaterThan(4);
  expect(ancient(inWild)).toBeGreaterThan(0.1);
  expect(ancient(inOld)).toBeLessThan(ancient(inWild) / 5);
  expect(spots.some((spot) => old.sample(spot).biomes.some(({ biome, weight }) => biome === "prairie" && weight > 0.3))).toBe(
    true,
  );

  const ruin = inOld.find(isRuin);
  expect(old.remove(ruin.id).items).not.toEqual([]);
  old.advance({ years: 60 });
  expect(old.resourcesNear(ruin.place, 0.3).filter(isRuin)).toEqual([]);
});

test("a host's map of land use brings fields and farmhouses to a planet with no settlements", async () => {
  const farmed = await earthUsed(1, 0);
  const spots = spiral({ lat: 50, lon: 15 }, 150, 200);
  expect(spots.filter((spot) => farmed.sample(spot).tilled > 0.5).length).toBeGreaterThan(0.3 * spots.length);
  expect(farmed.resourcesNear(spots[0], 600).filter(isHouse).length).toBeGreaterThan(0);
});

test("a town is the same bits, watched or not and however it is approached", async () => {
  const [plain, busy] = [await loadPlanet(saved), await loadPlanet(saved)];
  const area = busy.watch(beside(town, 3000, -2000), { radiusM: 40 });
  for (const eastM of [900, 200, -60, 0]) area.moveTo(beside(town, eastM));
  for (const each of [plain, busy]) {
    for (const { id } of each.resourcesNear(town, 40)) each.remove(id);
    each.advance({ years: 3 });
  }
  expect(busy.stateHash()).toBe(plain.stateHash());
});
