// Measures of a planet's life, which the tests and docs/life.md share.
import { defaultSchedule, type Planet } from "../../src/index.js";

export const LIFE_SYSTEMS = ["capacity", "flora", "fauna", "funga"];

/** Genesis up to and including life. */
export function scheduleToLife(without: string[] = []) {
  const schedule = defaultSchedule();
  const end = schedule.genesis.findIndex(({ name }) => name === "funga") + 1;
  return { ...schedule, genesis: schedule.genesis.slice(0, end).filter(({ name }) => !without.includes(name)) };
}

export const cellsOf = (planet: Planet) => Array.from({ length: planet.cellCount }, (_, at) => at + 1);

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const labelsIn = (planet: Planet, cell: number) => new Set(planet.organismsIn(cell).map(({ label }) => label));

export function jaccard(one: Set<string>, other: Set<string>) {
  const shared = [...one].filter((label) => other.has(label)).length;
  return shared / (one.size + other.size - shared);
}

/** The dry cells that hold life, by cell. A landmass is named by its first cell. */
export function surveyLand(planet: Planet) {
  const land = new Map<number, { labels: Set<string>; biome: string; neighbours: number[]; landmass: number }>();
  for (const cell of cellsOf(planet)) {
    const labels = labelsIn(planet, cell);
    if (labels.size === 0) continue;
    const { water, biomes, neighbours } = planet.describe(cell);
    if (water === "none") land.set(cell, { labels, biome: biomes[0].biome, neighbours, landmass: 0 });
  }
  for (const [first, { landmass }] of land) {
    const queue = landmass === 0 ? [first] : [];
    for (const cell of queue) {
      const place = land.get(cell);
      if (!place || place.landmass !== 0) continue;
      place.landmass = first;
      queue.push(...place.neighbours);
    }
  }
  return land;
}

/** Distinct labels, and the mean Jaccard index between cells of one biome: side by side, and on separate continents. */
export function measureTurnover(planet: Planet) {
  const land = surveyLand(planet);
  const places = [...land.values()];
  const sizes = new Map<number, number>();
  for (const { landmass } of places) sizes.set(landmass, (sizes.get(landmass) ?? 0) + 1);
  const continental = places.filter(({ landmass }) => sizes.get(landmass)! > places.length / 40);
  const beside = places.flatMap((place) => place.neighbours.map((cell) => [place, land.get(cell)]));
  const apart = continental.flatMap((place, at) =>
    [1, 2, 3, 4, 5].map((step) => [place, continental[(at * 7919 + step * 104729) % continental.length]]),
  );
  const likeness = (pairs: typeof beside) =>
    mean(pairs.filter(([one, other]) => one!.biome === other?.biome).map(([one, other]) => jaccard(one!.labels, other!.labels)));
  return {
    labels: new Set(cellsOf(planet).flatMap((cell) => [...labelsIn(planet, cell)])).size,
    neighbours: likeness(beside),
    continents: likeness(apart.filter(([one, other]) => one.landmass !== other.landmass)),
  };
}
