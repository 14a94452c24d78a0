// A small Earth to act on, and ways to find things on its ground.
import { earthRelief } from "ecosphere/earth";
import { defaultSchedule, distanceM, generatePlanet, insertSystem, loadPlanet, localFrame } from "ecosphere";

let saved;

/** A new copy of one planet, with no people and steady weather. `options` go to `loadPlanet`. */
export async function freshEarth(options) {
  saved ??= generatePlanet({ seed: "ground", level: 5, relief: earthRelief(), settlementDensity: 0, weatherVariability: 0 }).then(
    (planet) => planet.serialize(),
  );
  return loadPlanet(await saved, options);
}

/** A planet whose every month has the given disturbance, and no other. */
export function steadyEarth(columns = {}) {
  const schedule = defaultSchedule();
  const hold = ({ components: { Life } }) => {
    for (const name of ["drought", "overgrazing", "battering", "burntMonth"]) Life[name].fill(columns[name] ?? 0);
  };
  insertSystem(schedule.live, { before: "reseeding" }, { name: "steady", every: "month", run: hold });
  return freshEarth({ schedule });
}

/** Middles of wide regions of each kind. */
export const REGIONS = {
  temperate: { lat: 50, lon: 10 },
  southern: { lat: -35, lon: 148 },
  boreal: { lat: 60, lon: 45 },
  rainforest: { lat: -2, lon: -66 },
  savanna: { lat: 10, lon: 20 },
  prairie: { lat: 40, lon: -103 },
  desert: { lat: 24, lon: 12 },
};

export const isAlive = ({ stage }) => ["seedling", "young", "mature", "old"].includes(stage);
export const isGrown = ({ stage }) => stage === "mature" || stage === "old";
export const isLivingTree = (resource) => resource.type === "tree" && isAlive(resource);
export const beside = (place, eastM, northM = 0) => localFrame(place).toPlace({ eastM, northM });
export const within = (resources, place, fromM, toM) =>
  resources.filter((resource) => distanceM(resource.place, place) >= fromM && distanceM(resource.place, place) < toM);

/** The first object that passes a test, looking at ever farther spots around a place. */
export function find(planet, place, test) {
  for (let spot = 0; spot < 400; spot++) {
    const reachM = 400 * spot;
    const found = planet
      .resourcesNear(beside(place, reachM * Math.cos(2.4 * spot), reachM * Math.sin(2.4 * spot)), 60)
      .find(test);
    if (found) return found;
  }
  throw new Error("Nothing of that kind was found.");
}

/** The most wooded of some spots around a place. */
export function deepWood(planet, place, radiusM = 150) {
  const spots = Array.from({ length: 12 }, (_, index) => beside(place, 1500 * (index % 4), 1500 * Math.floor(index / 4)));
  const trees = spots.map((spot) => planet.resourcesNear(spot, radiusM).filter(isLivingTree).length);
  return spots[trees.indexOf(Math.max(...trees))];
}

/** Tries an action at spots around a place until it succeeds, and returns the object that it made. */
export function somewhereNear(planet, place, act) {
  let outcome;
  for (let spot = 0; spot < 600; spot++) {
    outcome = act(beside(place, 0.5 * spot * Math.cos(2.4 * spot), 0.5 * spot * Math.sin(2.4 * spot)));
    if (outcome.ok) return planet.resource(outcome.id);
  }
  throw new Error(outcome.reason);
}

/** Advances to the next time that it is a given day of the year. */
export const advanceToDay = (planet, dayOfYear) => planet.advance({ days: (dayOfYear - planet.date.dayOfYear + 365) % 365 });

/** Advances until a test passes, and returns the days that it took. */
export function daysUntil(planet, test, mostDays = 2000) {
  for (let days = 0; days <= mostDays; days++) {
    if (test()) return days;
    planet.advance({ days: 1 });
  }
  return Infinity;
}

export function fellAll(planet, place, radiusM) {
  const trees = planet.resourcesNear(place, radiusM).filter(isLivingTree);
  for (const tree of trees) planet.remove(tree.id);
  return trees;
}
