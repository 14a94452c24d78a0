// Finds the day, the sky and the animals that the preview's address asks for.
import { type LocalFrame, MINUTES_A_YEAR, type Place, type Planet, type Today } from "ecosphere";
import { makeRandom, seedOf, times } from "../../art/numbers.js";
import { FAIR_SKY, type Figure, type Pose, type Sky } from "../index.js";
import { numberIn } from "./query.js";

const SCAN_DAYS = 5;
const HERD = { kinds: 2, most: 4, reachM: 22, spreadM: 6, tries: 60 };
const POSES: Pose[] = ["graze", "stand", "graze", "walk"];

/** How well a day stands for each season. */
const SEASONS: Record<string, (today: Today, lyingSnow: number) => number> = {
  spring: ({ leaf, turning, sinceOpening }) => (leaf > 0.8 && turning === 0 ? 1000 - sinceOpening : 0),
  summer: ({ lushness, temperatureC, turning }) => lushness - turning + temperatureC / 100,
  autumn: ({ leaf, turning }) => Math.min(leaf, turning * 1.1),
  winter: ({ temperatureC }, lyingSnow) => 20 * lyingSnow - temperatureC,
  dry: ({ lushness, leaf }) => leaf - lushness,
};

/** Runs through a year to find a season's best day, then on to that day of the next. */
export function advanceToSeason(planet: Planet, place: Place, season: string): void {
  if (!Object.hasOwn(SEASONS, season)) throw new Error(`"season" must be one of ${Object.keys(SEASONS).join(", ")}.`);
  const area = planet.watch(place, { radiusM: 1 });
  const scores = times(365 / SCAN_DAYS, () => {
    planet.advance({ days: SCAN_DAYS });
    return SEASONS[season](area.patches()[0].season, planet.weatherAt(place, planet.minutes + MINUTES_A_YEAR).lyingSnow);
  });
  area.close();
  planet.advance({ days: SCAN_DAYS * (1 + scores.indexOf(Math.max(...scores))) });
}

/** The day's own sun, snow and ice at the hour asked for. The sky is fair unless the address says otherwise. */
export function skyOf(planet: Planet, place: Place, query: URLSearchParams): Sky {
  const hours = (numberIn(query, "hour", 12.5) - planet.sunAt(place).localHour + 24) % 24;
  const sun = planet.sunAt(place, planet.minutes + hours * 60);
  const { lyingSnow, frozen } = planet.weatherAt(place);
  const rain = numberIn(query, "rain", 0);
  return {
    ...FAIR_SKY,
    sunHeightDeg: sun.heightDeg,
    sunBearingDeg: sun.bearingDeg,
    cloud: numberIn(query, "cloud", Math.max(FAIR_SKY.cloud, rain)),
    windEastMs: numberIn(query, "wind", FAIR_SKY.windEastMs),
    rain,
    snowfall: numberIn(query, "snowfall", lyingSnow * 0.35),
    lyingSnow: numberIn(query, "snow", lyingSnow),
    frozen,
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
    const { water, wooded, path } = planet.sample(frame.toPlace({ eastM, northM }));
    return water.kind === "none" && path !== "road" && wooded < 0.3 && Math.hypot(eastM, northM) > 5;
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
