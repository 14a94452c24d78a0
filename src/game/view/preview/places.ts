// Finds the place that the preview's address asks for. Every choice is a rule, so that no picture is arranged.
import { type GroundSample, type LocalFrame, localFrame, type Wish, type Offset, type Place, type Planet } from "ecosphere";
import { hash, times } from "../../art/numbers.js";
import { numberIn } from "./query.js";

/** About this many cells are weighed for a biome. */
const CELLS_WEIGHED = 9000;
const SNOWY_C = -3;
const SOUGHT: Record<string, (ground: GroundSample) => number> = {
  woods: ({ wooded, wetness }) => Number(wooded > 0.8 && wetness < 0.9),
  slopes: ({ slope, wooded }) => Math.min(slope, 0.6) * (1 - wooded),
  rocks: ({ rockiness }) => rockiness,
  fields: ({ tilled, wooded, path }) => tilled + 1.5 * wooded * (1 - wooded) * 4 + 2 * Number(path === "road"),
};

/** Points spread evenly over a disc, from its middle outward. */
export const spiral = (count: number, reachM: number): Offset[] =>
  times(count, (index, t) => ({
    eastM: Math.cos(index * 2.4) * Math.sqrt(t) * reachM,
    northM: Math.sin(index * 2.4) * Math.sqrt(t) * reachM,
  }));

/** The cells of a biome, with first those that are most purely of it and have most forms of its own plants. */
function richestCells(planet: Planet, biome: string, isSnowy: boolean): Place[] {
  const { Biome, Terrain } = planet.components;
  const [index, slots] = [planet.tables.biomes.findIndex(({ key }) => key === biome), Biome.biomes.length / Terrain.water.length];
  const cells = times(planet.cellCount, (cell) => cell + 1).filter((cell) => Biome.biomes[slots * cell] === index);
  const weighed = cells
    .filter((cell) => hash(cell, 0) * cells.length < CELLS_WEIGHED)
    .map((cell) => {
      const { lat, lon, biomes, temperatureC } = planet.describe(cell);
      const plants = planet
        .organismsIn(cell)
        .map(({ taxon }) => planet.tables.species[taxon])
        .filter((species) => species.kind === "flora");
      const forms = new Map(
        plants.map(({ look, heightM, biomes: likings }) => [look.shape, Math.sqrt(Math.min(9, heightM)) * (likings[biome] ?? 0)]),
      );
      const richness = [...forms.values()].reduce((sum, worth) => sum + worth, 0);
      return { lat, lon, merit: isSnowy && Math.min(...temperatureC) > SNOWY_C ? 0 : richness * biomes[0].weight };
    });
  return weighed.sort((a, b) => b.merit - a.merit).map(({ lat, lon }) => ({ lat, lon }));
}

/** The place within a walk that has most of something around it. */
function seekNear(planet: Planet, place: Place, sought: string): Place {
  if (!Object.hasOwn(SOUGHT, sought)) throw new Error(`"seek" must be one of ${Object.keys(SOUGHT).join(", ")}.`);
  const frame = localFrame(place);
  const meritOf = ({ eastM, northM }: Offset): number =>
    spiral(24, 32)
      .map((step) => planet.sample(frame.toPlace({ eastM: eastM + step.eastM, northM: northM + step.northM })))
      .reduce((sum, ground) => sum + SOUGHT[sought](ground), 0);
  const tried = spiral(120, 700).map((offset) => ({ offset, merit: meritOf(offset) }));
  return frame.toPlace(tried.sort((a, b) => b.merit - a.merit)[0].offset);
}

function landmarkOf(planet: Planet, query: URLSearchParams): Place | undefined {
  const [wish, biome, settlement, rank] = [
    query.get("wish"),
    query.get("biome"),
    query.get("settlement"),
    numberIn(query, "rank", 0),
  ];
  if (query.has("lat")) return { lat: numberIn(query, "lat", 0), lon: numberIn(query, "lon", 0) };
  if (wish) return planet.findPlace(wish);
  if (settlement) return planet.settlements.filter(({ tier }) => tier === settlement)[rank];
  if (!biome) return planet.findLandfall();
  const beside = query.getAll("beside") as Wish["beside"];
  return planet.findPlace({
    biome,
    beside,
    near: query.has("rank") ? richestCells(planet, biome, query.has("snowy"))[rank] : undefined,
  });
}

/** Makes the function that counts the trees and houses that stand in front of a spot. */
export function screensAround(planet: Planet, frame: LocalFrame): (spot: Offset, widthM: number) => number {
  const tall = planet
    .resourcesNear(frame.origin, 50)
    .filter(({ type, scale }) => (type === "tree" || type === "building") && scale > 0.3)
    .map(({ place }) => frame.toLocal(place));
  return ({ eastM, northM }, widthM) =>
    tall.filter((foot) => Math.abs(foot.eastM - eastM) < widthM / 2 && foot.northM < northM + 3 && foot.northM > northM - 21)
      .length;
}

/** The nearest dry spot that nothing stands in front of, or that has fewest. */
export function clearSpot(planet: Planet, frame: LocalFrame): Offset {
  const screensOf = screensAround(planet, frame);
  const dry = spiral(90, 15).filter((offset) => planet.sample(frame.toPlace(offset)).water.kind === "none");
  return dry.sort((a, b) => screensOf(a, 16) - screensOf(b, 16))[0] ?? { eastM: 0, northM: 0 };
}

export function placeOf(planet: Planet, query: URLSearchParams): Place {
  const landmark = landmarkOf(planet, query);
  if (!landmark) throw new Error("This planet has no such place.");
  const place = localFrame(landmark).toPlace({ eastM: numberIn(query, "east", 0), northM: numberIn(query, "north", 0) });
  return query.has("seek") ? seekNear(planet, place, query.get("seek")!) : place;
}
