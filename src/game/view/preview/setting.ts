// Finds the place, the day, the sky and the animals that the preview's address asks for.
import { type Area, type LocalFrame, localFrame, type Offset, type Place, type Planet, type Today } from "ecosphere";
import { makeRandom, RADIANS, seedOf, smooth, times } from "../../art/numbers.js";
import { FAIR_SKY, type Figure, type Pose, type Sky } from "../index.js";

const SCAN_DAYS = 5;
const HERD = { kinds: 2, most: 4, reachM: 22, spreadM: 4.5, tries: 60 };
const POSES: Pose[] = ["graze", "stand", "graze", "walk"];

/** How well a day stands for each season. */
const SEASONS: Record<string, (today: Today) => number> = {
  spring: ({ leaf, turning, sinceOpening }) => (leaf > 0.8 && turning === 0 ? 1000 - sinceOpening : 0),
  summer: ({ lushness, temperatureC, turning }) => lushness - turning + temperatureC / 100,
  autumn: ({ leaf, turning }) => Math.min(leaf, turning * 1.1),
  winter: ({ temperatureC }) => -temperatureC,
  dry: ({ lushness, leaf }) => leaf - lushness,
};

export function numberIn(query: URLSearchParams, name: string, usual: number): number {
  const value = Number(query.get(name) ?? usual);
  if (Number.isNaN(value)) throw new Error(`"${name}" must be a number.`);
  return value;
}

/** Points spread evenly over a disc, from its middle outward. */
export const spiral = (count: number, reachM: number): Offset[] =>
  times(count, (index, t) => ({
    eastM: Math.cos(index * 2.4) * Math.sqrt(t) * reachM,
    northM: Math.sin(index * 2.4) * Math.sqrt(t) * reachM,
  }));

export function placeOf(planet: Planet, query: URLSearchParams): Place {
  if (query.has("lat")) return { lat: numberIn(query, "lat", 0), lon: numberIn(query, "lon", 0) };
  const wish = query.get("wish");
  const place = wish ? planet.findPlace(wish) : planet.findLandfall({ biome: query.get("biome") ?? undefined });
  if (!place) throw new Error(`This planet has no place like "${wish}".`);
  return query.has("deep") ? woodNear(planet, place) : place;
}

/** The nearest place that has nothing but dry woods around it, or the nearest to that. */
function woodNear(planet: Planet, place: Place): Place {
  const frame = localFrame(place);
  const woodsAround = ({ eastM, northM }: Offset): number =>
    spiral(24, 34)
      .map((step) => planet.sample(frame.toPlace({ eastM: eastM + step.eastM, northM: northM + step.northM })))
      .filter(({ wooded, water }) => wooded > 0.8 && water.kind === "none").length;
  const tried = spiral(60, 250).map((offset) => ({ offset, woods: woodsAround(offset) }));
  return frame.toPlace(tried.sort((a, b) => b.woods - a.woods)[0].offset);
}

/** Runs through a year to find a season's best day, then on to that day of the next. */
export function advanceToSeason(planet: Planet, area: Area, season: string): void {
  if (!Object.hasOwn(SEASONS, season)) throw new Error(`"season" must be one of ${Object.keys(SEASONS).join(", ")}.`);
  const scores = times(365 / SCAN_DAYS, () => {
    planet.advance({ days: SCAN_DAYS });
    return SEASONS[season](area.patches()[0].season);
  });
  planet.advance({ days: SCAN_DAYS * (1 + scores.indexOf(Math.max(...scores))) });
}

/** A plain equinox sun at the hour asked for, with snow and ice if the day is cold. */
export function skyOf(query: URLSearchParams, { temperatureC }: Today): Sky {
  const hour = numberIn(query, "hour", 12.5);
  const rain = numberIn(query, "rain", 0);
  const lyingSnow = numberIn(query, "snow", smooth(2, -2, temperatureC));
  return {
    ...FAIR_SKY,
    sunHeightDeg: -55 * Math.cos(hour * 15 * RADIANS),
    sunBearingDeg: hour * 15,
    cloud: numberIn(query, "cloud", Math.max(FAIR_SKY.cloud, rain)),
    windEastMs: numberIn(query, "wind", FAIR_SKY.windEastMs),
    rain,
    snowfall: numberIn(query, "snowfall", lyingSnow * 0.35),
    lyingSnow,
    frozen: lyingSnow * smooth(2, -25, temperatureC),
  };
}

/** A few of the largest plant-eaters that live in the cell, on open, dry ground near the place. */
export function animalsAt(planet: Planet, frame: LocalFrame): Figure[] {
  const random = makeRandom(seedOf(`${frame.origin.lat}`));
  const labels = new Set(planet.organismsIn(planet.cellAt(frame.origin)).map(({ label }) => label));
  const animals = planet.profiles
    .filter((profile) => profile.kind === "fauna")
    .filter(({ label, diet }) => labels.has(label) && diet === "Herbivore");
  const isOpen = (eastM: number, northM: number): boolean => {
    const { water, wooded } = planet.sample(frame.toPlace({ eastM, northM }));
    return water.kind === "none" && wooded < 0.3 && Math.hypot(eastM, northM) > 5;
  };
  return animals
    .sort((a, b) => b.massKg - a.massKg)
    .slice(0, HERD.kinds)
    .flatMap((animal) => {
      const middle = times(HERD.tries, () => [random.spread(HERD.reachM), random.spread(HERD.reachM * 0.7)]).find(
        ([east, north]) => isOpen(east, north),
      );
      return times(middle ? Math.min(HERD.most, animal.groupSize) : 0, (index) => ({
        id: `${animal.key} ${index}`,
        profile: planet.profiles.indexOf(animal),
        eastM: middle![0] + random.spread(HERD.spreadM),
        northM: middle![1] + random.spread(HERD.spreadM),
        headingDeg: random.pick([90, 270]) + random.spread(50),
        pose: random.pick(POSES),
        scale: index === 2 ? 0.65 : 1,
      })).filter(({ eastM, northM }) => isOpen(eastM, northM));
    });
}
