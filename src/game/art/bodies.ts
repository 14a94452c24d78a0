// The table of animals' bodies in assets/art/. Lengths are pixels and angles are radians above the horizontal.
import rows from "../../../assets/art/animals.json" with { type: "json" };
import { resolveRows } from "./designs.js";

const USUAL = {
  /** Which modeller makes it: "beast", "bird", "crawler" or "serpent". */
  build: "beast",
  /** The mass of a species that is drawn at exactly these sizes. */
  typicalKg: 80,
  length: 28,
  depth: 11,
  /** How much higher its shoulders are than its rump. */
  slope: 0,
  legs: 16,
  legWidth: 2.2,
  legPairs: 2,
  /** How far its feet stand out to the side. */
  sprawl: 0,
  neck: 12,
  neckAngle: 1.05,
  head: 9,
  /** The width of its nose or bill, as a share of its skull's. */
  muzzle: 0.5,
  ear: 5,
  earWidth: 1.2,
  tail: 5,
  tailWidth: 1.3,
  tailAngle: 3.9,
  wing: 0,
  /** Any of "mane", "hump", "trunk", "shell", "claws", "hops" and "fins". */
  features: [] as string[],
};

export type Body = typeof USUAL;

export const BODIES = resolveRows(rows, USUAL);
