// What the player has and has done. It is saved with the world, and whatever is missing or odd in a save takes its default.
import { type Signal, signal } from "@preact/signals";
import type { Json } from "ecosphere";
import * as v from "valibot";
import { PLACE } from "../session.js";

export const FULL_VIGOUR = 100;

const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));
const COUNTS = v.record(v.string(), v.fallback(v.pipe(AMOUNT, v.integer()), 0));
const WORDS = v.fallback(v.array(v.string()), []);
const CLEARING = v.object({ place: PLACE, radiusM: v.pipe(AMOUNT, v.maxValue(100)), crowns: AMOUNT, minutes: AMOUNT });

const SAVED = v.object({
  /** Counts by item. Seeds and cuttings carry their species: "seed/oak". */
  pack: v.fallback(COUNTS, { axe: 1 }),
  vigour: v.fallback(v.pipe(AMOUNT, v.maxValue(FULL_VIGOUR)), FULL_VIGOUR),
  /** How often each thing that a goal asks for has been done. */
  deeds: v.fallback(COUNTS, {}),
  /** The keys of the species met, and of the biomes stood in. */
  kinds: WORDS,
  biomes: WORDS,
  /** The ids of what was lately gathered, oldest first. */
  gathered: WORDS,
  /** Stumps that may yet sprout. */
  stools: v.fallback(v.array(PLACE), []),
  /** Cleared woods that have not yet healed, with the sum of the crowns that each had. */
  clearings: v.fallback(v.array(CLEARING), []),
  /** The goal that the player chose to follow. */
  following: v.fallback(v.string(), ""),
  zoom: v.fallback(AMOUNT, 1.2),
});

type Saved = v.InferOutput<typeof SAVED>;
export type Clearing = v.InferOutput<typeof CLEARING>;
export type Progress = { readonly [Name in keyof Saved]: Signal<Saved[Name]> };

export function readProgress(saved: unknown): Progress {
  const parts = v.parse(SAVED, typeof saved === "object" && saved !== null ? saved : {});
  return Object.fromEntries(Object.entries(parts).map(([name, value]) => [name, signal(value)])) as Progress;
}

export const writeProgress = (progress: Progress): Json =>
  Object.fromEntries(Object.entries(progress).map(([name, part]) => [name, part.peek()]));
