// The packed form of a level, and the small rules that several kernels share. They take numbers only, so that they are inlined.
import { LEVEL_UNIT, USUAL } from "../../components/living.js";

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
const LEAST = 0.02;
const MOST = 4;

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

/** All herbivores over their usual biomass, from their packed level, their stocks, the migrants' part of those and how many are present. */
export const herbivoresOf = (level: number, stocks: number, migrants: number, present: number): number =>
  level * PER_UNIT * (stocks + migrants * (present * (1 / USUAL) - 1));

// The share of its capacity that each guild fills. Herbivores usually stand at what their hunters leave.
const atMostAll = (share: number): number => (share < 1 ? share : 1);
export const floraFill = (level: number): number => atMostAll(level * PER_UNIT);
export const fungaFill = (level: number): number => atMostAll(0.8 * PER_UNIT * level);
export const carnivoreFill = (carnivores: number): number => atMostAll(0.45 * carnivores);
export const herbivoreFill = (herbivores: number, usualLoss: number): number => atMostAll(0.9 * (1 - usualLoss) * herbivores);
