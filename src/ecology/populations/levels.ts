// The packed form of a level, and the two rules of the green crop that a land's usual year shares with the live ticks.
import { LEVEL_UNIT } from "../../components/living.js";

export const CROP = {
  /** The share of the green crop that stands through the worst season. */
  evergreen: 0.45,
  /** The share of the way to its target that the crop moves in a dormant month, and how much more in the best. */
  pace: 0.22,
  growingPace: 0.33,
  /** The share that the usual herbivores eat in a month. */
  eaten: 0.08,
} as const;

/** No level falls below the first or rises above the second. It is a taxon's stock that dies out, and never a level. */
const [LEAST, MOST] = [0.02, 4];

export const PER_UNIT = 1 / LEVEL_UNIT;

/** A level as its column holds it. */
export const packed = (level: number): number => (level < LEAST ? LEAST : level > MOST ? MOST : level) * LEVEL_UNIT + 0.5;

/** The crop after a month with some growth, from 0 to 1, and some fortune, which is 1 in a normal year. */
export function grown(crop: number, growth: number, fortune: number): number {
  const target = fortune * (CROP.evergreen + (1 - CROP.evergreen) * growth);
  return crop + (CROP.pace + CROP.growingPace * growth) * (target - crop);
}

/** The crop after a month of herbivores, which are 1 as usual. */
export const grazed = (crop: number, herbivores: number): number => crop * (1 - CROP.eaten * herbivores);
