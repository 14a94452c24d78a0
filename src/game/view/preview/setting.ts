// Finds the day, the sky and the animals that the preview's address asks for.
import {
  type Animal,
  type GroundAnimal,
  type LocalFrame,
  type Offset,
  MINUTES_A_YEAR,
  type Place,
  type Planet,
  type Today,
} from "ecosphere";
import { times } from "../../art/numbers.js";
import { FAIR_SKY, type Figure, type Sky } from "../index.js";
import { screensAround } from "./places.js";
import { numberIn } from "./query.js";

const SCAN_DAYS = 5;
const VIGIL = { looks: 150, seconds: 2, alarm: 0.1, sightM: 27, roomM: 6 };

/** How well a day stands for each season. */
const SEASONS: Record<string, (today: Today, lyingSnow: number) => number> = {
  spring: ({ leaf, turning, sinceOpening }) => (leaf > 0.6 && turning === 0 ? 1000 - sinceOpening : 0),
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

/** Runs on to the next time that it is a given hour at a place. */
export function advanceToHour(planet: Planet, place: Place, hour: number): void {
  planet.advance({ minutes: Math.round(60 * ((hour - planet.sunAt(place).localHour + 24) % 24)) });
}

/** The moment's own sun, snow and ice. The sky is fair unless the address says otherwise. */
export function skyOf(planet: Planet, place: Place, query: URLSearchParams): Sky {
  const sun = planet.sunAt(place);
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

/** Watches the animals for a few minutes, as a photographer would, and returns the moment when most are in the open and in sight. */
export function animalsAt(planet: Planet, frame: LocalFrame, player: Offset): Figure[] {
  const wildlife = planet.watchAnimals(frame.origin);
  const screensOf = screensAround(planet, frame);
  const meritOf = ({ eastM, northM, profile, opacity }: GroundAnimal): number => {
    if (Math.hypot(eastM, northM) > VIGIL.sightM || screensOf({ eastM, northM }, 8) > 0) return 0;
    const crowds = Math.hypot(eastM - player.eastM, northM - player.northM) < VIGIL.roomM;
    return (crowds ? -2 : 1) * opacity * Math.cbrt((planet.profiles[profile] as Animal).massKg);
  };
  const moments = times(VIGIL.looks, () => {
    wildlife.step(VIGIL.seconds, { threat: frame.toPlace(player), alarm: VIGIL.alarm });
    const animals = wildlife.animals(frame);
    return { animals, merit: animals.reduce((sum, animal) => sum + meritOf(animal), 0) };
  });
  wildlife.close();
  return moments.sort((a, b) => b.merit - a.merit)[0].animals;
}
