// The tables of assets/art/: for each shape, its painter and numbers. Sizes are pixels, 18 to a metre of ground.
import decor from "../../../assets/art/decor.json" with { type: "json" };
import plants from "../../../assets/art/plants.json" with { type: "json" };
import things from "../../../assets/art/things.json" with { type: "json" };
import type { RampName } from "./palette.js";

const USUAL = {
  /** A key of `PAINTERS`. */
  painter: "rock",
  /** How many different ones are painted. */
  variants: 3,
  height: 20,
  crownWidth: 30,
  /** The leafy part of a tree's height. It is 0 for anything that is not a tree. */
  crownHeight: 0,
  girth: 0,
  /** The real height of a species that is drawn at exactly `height`. */
  typicalM: 0,
  /** A crown's lobes, their radius and their height over their width. */
  clumps: 11,
  clumpSize: 30,
  squash: 0.74,
  /** How much wider a crown is below than above. */
  taper: 0.15,
  leafSize: 5.6,
  plumpness: 0.62,
  droop: 0.5,
  /** A trunk's spread at its roots, its swelling, its crookedness, and the share of the height at which it forks. */
  flare: 1,
  belly: 0,
  crook: 0.05,
  fork: 0.3,
  barkMarks: false,
  /** Hanging strands: lianas, or a willow's shoots. */
  vines: 0,
  /** A conifer's whorls, a cactus's arms, or how many marks any other painter makes. */
  count: 0,
  sag: 0.55,
  bladeWidth: 1.9,
  /** Which of its painter's kinds it is: a flower's head, say. */
  kind: "",
  leaves: "herb" as RampName,
  bark: "bark" as RampName,
  /** Petals, caps, ore or cloth, where the species gives none. */
  accent: "white" as RampName,
  /** How far its top moves in a breeze, in pixels, and the darkness of its shadow. */
  sway: 0,
  shadow: 1,
  /** How far its colours sink into those of the ground, from 0 to 1. Herbs in colours of their own would be confetti. */
  blending: 0,
  /** Whether it lies on the ground, under everything that stands. */
  flat: false,
  /** Whether it is painted in greys and multiplied by the colour of the ground at its foot. */
  takesGround: false,
};

/** What a painter needs to know about one shape. */
export type Design = typeof USUAL;

/** A table's rows with their gaps filled: a row takes what it lacks from the row that it is `like`, then from `usual`. */
export function resolveRows<Row extends object>(rows: Record<string, object>, usual: Row): Record<string, Row> {
  // Every row gets the same keys in the same order, which keeps reading them quick.
  const resolve = ({ like, ...row }: { like?: string }): Row =>
    Object.fromEntries(Object.entries({ ...(like ? resolve(rows[like]) : usual), ...row })) as Row;
  return Object.fromEntries(Object.entries(rows).map(([key, row]) => [key, resolve(row)]));
}

export const DESIGNS = resolveRows({ ...plants, ...things, ...decor }, USUAL);

/** Young plants have fewer lobes and whorls, not smaller leaves: each number grows by this power of the whole. */
const GROWTH_POWERS = {
  height: 1,
  crownWidth: 1.02,
  crownHeight: 0.9,
  girth: 1.15,
  clumps: 0.6,
  clumpSize: 0.78,
  count: 0.45,
  leafSize: 0.2,
  vines: 2,
};

/** A design at a share of its full size. */
export function grown(design: Design, growth: number): Design {
  const scaled = Object.entries(GROWTH_POWERS).map(([key, power]) => [
    key,
    design[key as keyof typeof GROWTH_POWERS] * growth ** power,
  ]);
  return { ...design, ...Object.fromEntries(scaled) };
}
