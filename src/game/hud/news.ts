// Puts what befell the world over a span of time into a few sentences.
import { MINUTES_A_DAY, type Place, type Planet, type Report } from "ecosphere";
import { countText, numberText, percentText, spanText } from "./format.js";

/** The planet takes its readings once a month. */
export const NEWSWORTHY_MINUTES = 31 * MINUTES_A_DAY;
const LEVELS = [
  ["flora", "plants"],
  ["herbivores", "herbivores"],
  ["carnivores", "carnivores"],
] as const;
/** A smaller change in a planet's total is not worth a word. */
const NOTABLE_CHANGE = 0.02;
const MOST_EXTINCTIONS = 3;

const listText = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

function localNews({ local }: Report, now: number): string | undefined {
  if (!local) return undefined;
  const { droughtMonths, fires } = local;
  const troubles = [
    droughtMonths > 0 && `${countText(droughtMonths, "month")} of drought`,
    fires.length > 0 && `a wildfire ${spanText(now - fires.at(-1)!)} ago`,
  ].filter((words) => words !== false);
  return `Your country saw ${troubles.length > 0 ? listText(troubles) : "neither drought nor fire"}.`;
}

/** `place` is where the player stands, if they have landed. */
export function newsSince(planet: Planet, from: number, place: Place | undefined): string[] {
  const report = planet.report({ from, place });
  const { before, after, tallies, events } = report;
  const changes = LEVELS.flatMap(([level, name]) => {
    const change = after[level] / before[level] - 1;
    return Math.abs(change) >= NOTABLE_CHANGE && Number.isFinite(change)
      ? `${name} ${change > 0 ? "rose" : "fell"} by ${percentText(Math.abs(change))}`
      : [];
  });
  const lost = events.filter(({ kind }) => kind === "extinction").slice(-MOST_EXTINCTIONS);
  return [
    localNews(report, planet.minutes),
    changes.length > 0 ? `Across the planet, ${listText(changes)}.` : "Across the planet, life held steady.",
    tallies.droughts > 0 && `Severe drought struck ${countText(tallies.droughts, "region")}.`,
    tallies.burntKm2 >= 1 && `Fire crossed ${numberText(Number(tallies.burntKm2.toPrecision(2)))} km².`,
    tallies.arrivals + tallies.dieOuts > 0 &&
      `Animals settled ${countText(tallies.arrivals, "new place")}, and vanished from ${numberText(tallies.dieOuts)}.`,
    ...lost.map(({ taxon }) => `The ${planet.profile(taxon!)!.plain} is extinct.`),
  ].filter((line) => typeof line === "string");
}
