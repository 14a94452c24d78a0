// A small Earth with its weather, and measures of its populations that the tests and docs/live-world.md share.
import { earthRelief } from "../../src/earth.js";
import {
  distanceM,
  generatePlanet,
  loadPlanet,
  type LoadOptions,
  type Place,
  type Planet,
  type Reading,
} from "../../src/index.js";

let saved: Promise<Uint8Array> | undefined;

/** A new copy of one planet. */
export async function livelyEarth(options?: LoadOptions): Promise<Planet> {
  saved ??= generatePlanet({ seed: "ground", level: 5, relief: earthRelief(), settlementDensity: 0 }).then((planet) =>
    planet.serialize(),
  );
  return loadPlanet(await saved, options);
}

export const animalsIn = (planet: Planet, cell: number) => planet.organismsIn(cell).filter(({ kind }) => kind === "fauna");

const GUILDS = ["flora", "herbivores", "carnivores", "funga"] as const;

const livingTaxa = (planet: Planet): number => {
  const leaves = (nodes: ReturnType<Planet["taxonomy"]>): number =>
    nodes.reduce((sum, node) => sum + (node.rank === "taxon" ? Math.sign(node.homes) : leaves(node.children)), 0);
  return leaves(planet.taxonomy());
};

/** Leaves a planet alone. `drift` is the farthest that any year's total strays from its first decade's mean, as a share of it. */
export function measureStability(planet: Planet, years: number) {
  const taxa = livingTaxa(planet);
  const readings: Reading[] = [];
  while (readings.length < years) {
    planet.advance({ years: 10 });
    readings.push(...planet.history().years.slice(-10));
  }
  const drifts = GUILDS.map((guild) => {
    const first = readings.slice(0, 10).reduce((sum, reading) => sum + reading[guild], 0) / 10;
    return [guild, Math.max(...readings.map((reading) => Math.abs(reading[guild] / first - 1)))];
  });
  return { drift: Object.fromEntries(drifts) as Record<(typeof GUILDS)[number], number>, survival: livingTaxa(planet) / taxa };
}

/** The middle of the cell that has most of a taxon's range within 700 km. */
export function heartOfRange(planet: Planet, name: string): Place {
  const places = planet.rangeOf(name).cells.map((cell) => ({ lat: planet.grid.lat[cell], lon: planet.grid.lon[cell] }));
  const company = places.map((place) => places.filter((other) => distanceM(place, other) < 700_000).length);
  return places[company.indexOf(Math.max(...company))];
}
