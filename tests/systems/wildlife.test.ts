import { query } from "bitecs";
import { ACTIVITIES, distanceM, generatePlanet, loadPlanet, placeOf } from "ecosphere";
import { expect, test } from "vitest";
import { beside, find, freshEarth, REGIONS } from "../support/ground.js";
import { mean } from "../support/life.js";
import { animalsIn, heartOfRange } from "../support/living.js";

/** A planet at some hour of a June day in Europe. */
async function juneEarth(hours = 7) {
  const planet = await freshEarth();
  planet.advance({ days: 165, hours });
  return planet;
}

const idsOf = (wildlife) => wildlife.animals().map(({ id }) => id);
const isGame = (planet) => (one) => planet.profile(one.key).massKg > 10 && planet.profile(one.key).diet !== "Carnivore";

function idsAt(planet, place, radiusM) {
  const wildlife = planet.watchAnimals(place, { radiusM });
  return [idsOf(wildlife), wildlife.close()][0];
}

/** Whether there is water within one stride. */
function isByWater(planet, place) {
  const spots = Array.from({ length: 60 }, (_, at) =>
    beside(place, 0.01 * at * Math.cos(2.4 * at), 0.01 * at * Math.sin(2.4 * at)),
  );
  return spots.some((spot) => planet.sample(spot).water.depthM > 0);
}

/** Every animal at every second. */
function film(wildlife, seconds, input) {
  return Array.from({ length: seconds }, () => [wildlife.step(1, input), wildlife.animals()][1]).flat();
}

test("animals are entities of the cell's own taxa, a few are in view on lively land, and watching changes nothing", async () => {
  const planet = await freshEarth();
  const [hash, { Creature, Taxonomy }] = [planet.stateHash(), planet.components];
  const middle = planet.describe(planet.cellAt(REGIONS.savanna));
  const wildlife = planet.watchAnimals(middle);
  const inView = Array.from({ length: 30 }, (_, at) => {
    const centre = beside(middle, 60 * at);
    wildlife.step(0.5, { centre });
    return wildlife.animals().filter(({ place }) => distanceM(place, centre) < 30).length;
  });
  expect(mean(inView)).toSatisfy((count) => count > 2 && count < 12);
  const taxa = animalsIn(planet, planet.cellAt(middle)).map(({ taxon }) => taxon);
  expect(query(planet.world, [Creature])).toHaveLength(wildlife.animals().length);
  for (const { entity, profile, place, activity } of wildlife.animals()) {
    expect(taxa).toContain(profile);
    expect([Taxonomy.profile[entity], ACTIVITIES[Creature.activity[entity]]]).toEqual([profile, activity]);
    expect(distanceM(placeOf([Creature.x[entity], Creature.y[entity], Creature.z[entity]]), place)).toBeLessThan(0.01);
  }
  wildlife.close();
  expect(query(planet.world, [Creature])).toHaveLength(0);
  expect(() => wildlife.step(1)).toThrow("closed");
  expect(planet.stateHash()).toBe(hash);
});

test("by a river and inland they graze, drink, herd, hunt and flee, and only swimmers enter deep water", async () => {
  const planet = await juneEarth();
  const [shore, wolves] = [planet.findPlace("temperate forest with a river"), heartOfRange(planet, "wolf")];
  const seen = film(planet.watchAnimals(shore, { radiusM: 110 }), 80);
  while (Math.floor(planet.sunAt(wolves).localHour) !== 6) planet.advance({ hours: 1 });
  for (let spot = 0; spot < 20 && new Set(seen.map(({ activity }) => activity)).size < ACTIVITIES.length; spot++) {
    seen.push(...film(planet.watchAnimals(beside(wolves, 1000 * spot)), 80));
  }
  expect(new Set(seen.map(({ activity }) => activity))).toEqual(new Set(ACTIVITIES));
  for (const { place, pose, key } of seen.filter((_, at) => at % 7 === 0)) {
    const { depthM } = planet.sample(place).water;
    if (pose !== "fly" && pose !== "swim") expect(depthM).toBeLessThanOrEqual(0.61);
    if (planet.profile(key).terrain === "water") expect(depthM).toBeGreaterThan(0.19);
    if (pose === "drink") expect(isByWater(planet, place)).toBe(true);
  }
});

test("each sleeps at its own hours", async () => {
  for (const [hours, asleep] of [
    [11, "night"],
    [23, "day"],
  ]) {
    const planet = await juneEarth(hours);
    const animals = planet.watchAnimals(REGIONS.savanna, { radiusM: 200 }).animals();
    const sleeps = (active) =>
      new Set(animals.filter(({ key }) => planet.profile(key).active === active).map(({ activity }) => activity === "sleep"));
    expect([sleeps(asleep), sleeps(asleep === "day" ? "night" : "day")]).toEqual([new Set([true]), new Set([false])]);
  }
});

test("an animal flees a threat, unless it is stalked", async () => {
  const planet = await juneEarth();
  const gaps = [1, 0.1].map((alarm) => {
    const wildlife = planet.watchAnimals(REGIONS.savanna);
    const { id, place } = wildlife.animals().find(isGame(planet));
    const threat = beside(place, 3);
    const later = film(wildlife, 3, { threat, alarm }).filter((one) => one.id === id);
    return { fled: later.some(({ activity }) => activity === "flee"), gapM: distanceM(later.at(-1).place, threat) };
  });
  expect(gaps).toEqual([
    { fled: true, gapM: expect.toSatisfy((metres) => metres > 9) },
    expect.objectContaining({ fled: false }),
  ]);
});

test("a kill yields items and debits the cell; the animal stays gone on return and after a load, and is replaced in time", async () => {
  const planet = await juneEarth();
  const place = planet.describe(planet.cellAt(REGIONS.savanna));
  const wildlife = planet.watchAnimals(place, { radiusM: 150 });
  const { id, key } = wildlife.animals().find(isGame(planet));
  const population = () => animalsIn(planet, planet.cellAt(place)).find((one) => one.key === key).population;
  const [before, events] = [population(), []];
  planet.on("hunted", (event) => events.push(event));
  const outcome = planet.hunt(id);
  expect(outcome.items.map(({ item }) => item)).toEqual(["meat", "hide", "bone"]);
  expect(events).toMatchObject([{ id, profile: key, items: outcome.items }]);
  expect(population()).toBe(before - 1);
  expect(idsOf(wildlife)).not.toContain(id);
  expect(planet.hunt(id)).toMatchObject({ ok: false, code: "gone" });
  wildlife.close();
  planet.advance({ days: 20 });
  const copy = await loadPlanet(await planet.serialize());
  for (const each of [planet, copy]) expect(idsAt(each, place, 150)).not.toContain(id);
  expect(Array.from({ length: 16 }, () => [planet.advance({ days: 91 }), idsAt(planet, place, 150)][1]).flat()).toContain(id);
  copy.advance({ minutes: planet.minutes - copy.minutes });
  expect(copy.stateHash()).toBe(planet.stateHash());
  expect(planet.state.stores.populations).toMatchObject({ kills: {}, tolls: {} });
});

test("hard hunting thins the rest of the tile too", async () => {
  const planet = await juneEarth();
  const animals = planet.watchAnimals(REGIONS.savanna, { radiusM: 300 }).animals();
  const first = animals.find(isGame(planet));
  const ofTile = animals
    .filter(({ id, key }) => key === first.key && id.split("/")[0] === first.id.split("/")[0])
    .map(({ id }) => id);
  const [hunted, spared] = [0, 1].map((half) => ofTile.filter((_, at) => at % 2 === half));
  for (const id of hunted) planet.hunt(id);
  const left = idsAt(planet, REGIONS.savanna, 300);
  expect(spared.filter((id) => left.includes(id)).length).toBeLessThan(0.9 * spared.length);
});

test("a protected animal and a bad id are refused, and change nothing", async () => {
  const planet = await juneEarth();
  const wildlife = planet.watchAnimals(REGIONS.savanna);
  const { id, key } = wildlife.animals().find(isGame(planet));
  planet.protect(key, { ...REGIONS.savanna, radiusKm: 500 });
  const hash = planet.stateHash();
  expect(planet.hunt(id)).toMatchObject({ ok: false, code: "protected" });
  expect(() => planet.hunt({ id })).toThrow("An id is the text");
  for (const bad of ["", "9.0.0/0/animal/0/wolf", `${id}x`]) expect(planet.hunt(bad)).toMatchObject({ ok: false, code: "gone" });
  expect(() => wildlife.step(NaN)).toThrow("seconds must be");
  expect(() => planet.watchAnimals(REGIONS.savanna, { radiusM: 5000 })).toThrow("radiusM must be");
  expect(planet.stateHash()).toBe(hash);
});

test("a watch follows a cull, a jump across the planet and life dealt afresh", async () => {
  const planet = await juneEarth();
  const wildlife = planet.watchAnimals(REGIONS.savanna);
  planet.cull("fauna", { ...REGIONS.savanna, radiusKm: 500 });
  wildlife.step(2);
  expect(wildlife.animals()).toEqual([]);
  wildlife.step(0, { centre: REGIONS.southern, threat: REGIONS.prairie });
  expect(idsOf(wildlife)).toEqual(idsAt(planet, REGIONS.southern));
  planet.regenerateLife({ lifeSeed: 3 });
  wildlife.step(0);
  expect(idsOf(wildlife)).toEqual(idsAt(planet, REGIONS.southern));
  expect(idsOf(wildlife)).not.toEqual([]);
});

test("nothing swims in a drained pond, or comes to drink at it", async () => {
  const planet = await juneEarth();
  const inWater = (pond) => {
    const wildlife = planet.watchAnimals(pond.place, { radiusM: 20 });
    const isWet = ({ pose, place }) =>
      (pose === "swim" || pose === "drink") && distanceM(place, pond.place) < 30 && planet.sample(place).water.kind === "pond";
    return [film(wildlife, 40, {}).filter(isWet).length, wildlife.close()][0];
  };
  const pond = find(planet, REGIONS.temperate, (one) => one.profile === "pond" && inWater(one) > 0);
  for (const { id, profile } of planet.resourcesNear(pond.place, 60)) if (profile === "pond") planet.drain(id);
  planet.advance({ days: 10 });
  expect(inWater(pond)).toBe(0);
});

test("only small animals live among a town's houses", async () => {
  const planet = await generatePlanet({ seed: "odd", level: 4 });
  const inTown = planet.settlements
    .slice(0, 6)
    .flatMap(({ lat, lon }) => planet.watchAnimals({ lat, lon }, { radiusM: 30 }).animals());
  expect(inTown.length).toBeGreaterThan(5);
  expect(inTown.filter(({ key }) => planet.profile(key).massKg > 8)).toEqual([]);
});

test("the grazers of a band stand apart, also where they drink", async () => {
  const planet = await juneEarth();
  const wildlife = planet.watchAnimals(REGIONS.savanna, { radiusM: 150 });
  const bandOf = ({ id }) => id.replace(/animal\/\d+/, "");
  let [standing, crowded] = [0, 0];
  for (let second = 0; second < 240; second++) {
    wildlife.step(1);
    const still = wildlife.animals().filter((one) => isGame(planet)(one) && ["graze", "drink"].includes(one.pose));
    standing += still.length;
    crowded += still.filter((one) =>
      still.some((other) => other !== one && bandOf(other) === bandOf(one) && distanceM(one.place, other.place) < 0.8),
    ).length;
  }
  expect(standing).toBeGreaterThan(200);
  expect(crowded / standing).toBeLessThan(0.005);
});
