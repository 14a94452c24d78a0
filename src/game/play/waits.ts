// The scripts of the time-lapses: until a plant is ready, until morning or spring, and a clearing's way back to forest.
import { MINUTES_A_DAY, MINUTES_A_YEAR } from "ecosphere";
import { clamp, mix } from "../art/numbers.js";
import { countText, spanText } from "../hud/format.js";
import { newsSince } from "../hud/news.js";
import type { ObjectTarget } from "./focus.js";
import type { Leg, Script } from "./lapse.js";
import type { Play } from "./play.js";
import { type Clearing, FULL_VIGOUR } from "./progress.js";
import { type Healing, healingOf } from "./rings.js";

const WAITING = {
  /** A wait ends by day, at this local hour. */
  morningHour: 9,
  wakingHour: 7.5,
  /** The seconds that a wait of a few days takes, and one of a year. */
  shortS: 2.5,
  yearS: 6,
  leapS: 0.55,
  /** A long wait makes about this many leaps. */
  leaps: 20,
  /** A drought can put a harvest off, so the forecast is asked again this often. */
  forecasts: 4,
  /** Days into the growing season at which it is well under way, and at which it is at its height. */
  springDays: 25,
  summerDays: 85,
};
const FOREST = { mostYears: 160, firstYearS: 5, firstLeapS: 1.4, leapS: 0.6, yearsToDoubleStride: 16, lastLookS: 2.5 };

/** A pentatonic scale, which a healing wood climbs. */
const CHIMES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];

/** The first moment from `minutes` on at which it is some hour where the player stands. */
function nextHour(play: Play, minutes: number, hour: number): number {
  const wanted = Math.round(60 * hour - 4 * play.frame.origin.lon);
  return minutes + ((((wanted - minutes) % MINUTES_A_DAY) + MINUTES_A_DAY) % MINUTES_A_DAY);
}

/** The next morning that is some days into the growing season. */
function nextInSeason(play: Play, days: number): number {
  const { sinceOpening } = play.surroundings.patchAt(play.walker.figure).season;
  return nextHour(play, play.planet.minutes + ((days - sinceOpening + 365) % 365) * MINUTES_A_DAY, WAITING.morningHour);
}

/** Whole years go by in leaps, and what is left with its seasons. */
function* legsUntil(play: Play, until: number, title: string): Generator<Leg, void> {
  const { planet } = play;
  const began = planet.minutes;
  const yearsLeft = (): number => Math.floor((until - planet.minutes) / MINUTES_A_YEAR);
  const isLong = yearsLeft() >= 2;
  const stride = Math.ceil(yearsLeft() / WAITING.leaps);
  while (isLong && yearsLeft() >= 1) {
    const end = planet.minutes + Math.min(stride, yearsLeft()) * MINUTES_A_YEAR;
    yield {
      until: end,
      seconds: WAITING.leapS,
      isLeap: true,
      title,
      line: `${spanText(end - began)} on`,
      share: (end - began) / (until - began),
    };
  }
  const years = (until - planet.minutes) / MINUTES_A_YEAR;
  if (years > 0)
    yield { until, seconds: Math.max(WAITING.shortS, WAITING.yearS * Math.sqrt(years)), title, share: isLong ? 1 : undefined };
}

export function untilReady(play: Play, target: ObjectTarget): Script {
  const { planet, journal, feedback } = play;
  function* legs(): Generator<Leg, void> {
    const began = planet.minutes;
    for (let forecast = 0; forecast < WAITING.forecasts; forecast++) {
      const readyAt = planet.readyAt(target.id) ?? 0;
      if (readyAt <= planet.minutes) break;
      yield* legsUntil(play, nextHour(play, readyAt, WAITING.morningHour), `Waiting for the ${target.profile.plain}`);
    }
    feedback.say(`${spanText(planet.minutes - began)} later. ${planet.explain(target.id)}`);
    play.view.effects.burst("sparkle", target);
    journal.review();
  }
  return { legs: legs() };
}

export function untilMorning(play: Play, { isInBed = false } = {}): Script {
  function* legs(): Generator<Leg, void> {
    const until = nextHour(play, play.planet.minutes + 60, isInBed ? WAITING.wakingHour : WAITING.morningHour);
    yield { until, seconds: 4, title: isInBed ? "Asleep" : "Waiting for morning" };
    if (!isInBed) return;
    play.progress.vigour.value = FULL_VIGOUR;
    play.feedback.say("You wake rested.");
    play.journal.note("sleep");
  }
  return { legs: legs(), showsSun: true, scene: isInBed ? { ...play.walker.figure, radiusM: 0 } : undefined };
}

export const untilSeason = (play: Play): Script => ({
  legs: legsUntil(play, nextInSeason(play, WAITING.springDays), "Waiting for the growing season"),
});

export function forSpan(play: Play, minutes: number): Script {
  const { planet, landing } = play;
  function* legs(): Generator<Leg, void> {
    const began = planet.minutes;
    yield* legsUntil(
      play,
      nextHour(play, began + minutes - MINUTES_A_DAY / 2, WAITING.morningHour),
      `Letting ${spanText(minutes)} pass`,
    );
    if (minutes > MINUTES_A_YEAR)
      landing.prompts.news.value = { title: `${spanText(minutes)} later`, lines: newsSince(planet, began, play.place) };
  }
  return { legs: legs() };
}

/** What has come of a clearing, from what stands in it. */
function tellingOf({ share, saplings, grownTrees }: Healing): string {
  const trees = saplings + grownTrees;
  if (share >= 1) return `The forest is back: ${countText(trees, "tree")}`;
  if (trees === 0) return "Grass and herbs wake in the light";
  if (share < 0.08) return `${countText(trees, "seedling")} among the stumps`;
  if (share > 0.75) return "The canopy closes";
  return grownTrees === 0
    ? `${countText(trees, "young tree")} racing for the light`
    : "The first are grown, and shed their own seed";
}

/** The first seasons are shown whole. After that each summer follows the last, at a growing stride. */
export function untilHealed(play: Play, clearing: Clearing): Script {
  const { planet, journal } = play;
  const yearsAt = (minutes: number): number => Math.max(1, Math.round((minutes - clearing.minutes) / MINUTES_A_YEAR));
  function* legs(): Generator<Leg, void> {
    const began = planet.minutes;
    let healing = healingOf(planet, clearing);
    const told = (until: number): Omit<Leg, "seconds"> => ({
      until,
      title: `Year ${yearsAt(until)}`,
      line: tellingOf(healing),
      share: healing.share,
    });
    const summer = nextInSeason(play, WAITING.summerDays);
    yield { ...told(summer), seconds: clamp((FOREST.firstYearS * (summer - began)) / MINUTES_A_YEAR, 1.5, FOREST.firstYearS) };
    for (let years = 0; years < FOREST.mostYears && (healing = healingOf(planet, clearing)).share < 1;) {
      const stride = 1 + Math.floor(years / FOREST.yearsToDoubleStride);
      years += stride;
      play.sound.play("year", CHIMES[Math.floor(healing.share * CHIMES.length)]);
      yield {
        ...told(summer + years * MINUTES_A_YEAR),
        seconds: mix(FOREST.firstLeapS, FOREST.leapS, clamp(years / FOREST.yearsToDoubleStride)),
        isLeap: true,
      };
    }
    yield { ...told(planet.minutes), seconds: FOREST.lastLookS };
    if (healing.share < 1) play.feedback.say("Trees are slow to return here. Planting would help.");
    journal.review();
  }
  return { legs: legs(), scene: { ...play.frame.toLocal(clearing.place), radiusM: clearing.radiusM } };
}
