// The records of biomes: where each one grows, what it puts on the ground and how it looks.
import * as v from "valibot";
import builtIn from "../../assets/biomes.json" with { type: "json" };
import { EcosphereError } from "../errors.js";
import { checked, listOf, numberIn, oneOf, record, text } from "./check.js";

/** What an envelope can ask of a place. docs/water-and-biomes.md gives their meanings. */
export const BIOME_FACTORS = [
  "latitudeDeg",
  "elevationM",
  "slope",
  "meanC",
  "coldestC",
  "growingC",
  "swingC",
  "rainMm",
  "moisture",
  "dryMonths",
  "summerRain",
  "ice",
  "oceanKm",
  "windMs",
  "currentC",
  "shadow",
  "soilDepthCm",
  "fertility",
  "drainage",
  "salt",
  "swamp",
  "riverM",
  "lakeM",
  "coastM",
  "landUse",
] as const;
/** One of `BIOME_FACTORS`. */
export type BiomeFactor = (typeof BIOME_FACTORS)[number];

const REALMS = ["land", "lake", "sea"] as const;

/** A kind of place that a biome takes. Envelopes take their shares in turn, and a realm's last one takes what is left. */
export type BiomeEnvelope = {
  /** From 0 to 100; the higher goes first. The climate's zones lie under 50, and shores and wetlands over 70. */
  precedence: number;
  /** The most that it takes of what is left. The default is 1. */
  share?: number;
  /** For each factor a ramp `[none, full]`, rising or falling, or a window `[none, full, full, none]`. Their fits multiply. */
  where: { [Factor in BiomeFactor]?: number[] };
};

/** A biome, as assets/biomes.json and the `biomes` setting hold it. */
export type BiomeRecord = {
  key: string;
  name: string;
  realm: (typeof REALMS)[number];
  envelopes: BiomeEnvelope[];
  /** What the biome puts on the ground. Counts are per hectare. */
  cover: {
    /** The share of the ground that lies in stands of trees; the rest is glade or open land. */
    wooded: number;
    /** Inside a stand. */
    trees: number;
    /** Outside the stands. */
    loneTrees: number;
    shrubs: number;
    /** The share of open ground under clumps of grass and herbs. */
    sward: number;
    rocks: number;
    fungi: number;
  };
  /** As "#rrggbb": on a map of biomes, from orbit, and on the ground when lush, when dormant and where bare. */
  colours: { map: string; orbit: string; lush: string; dormant: string; bare: string };
};

/** A cell names its biomes in one byte each. */
const MOST_BIOMES = 255;

function isRampOrWindow(stops: number[]): boolean {
  if (stops.length === 2) return stops[0] !== stops[1];
  return stops.length === 4 && stops[0] < stops[1] && stops[1] <= stops[2] && stops[2] < stops[3];
}

const STOPS = v.pipe(
  listOf(numberIn(-1e6, 1e6)),
  v.check(isRampOrWindow, "two different numbers [none, full] or four rising ones [none, full, full, none]"),
);
const COLOUR = v.pipe(text(), v.regex(/^#[0-9a-f]{6}$/i, 'a colour such as "#548c56"'));
const ENVELOPE = record({
  precedence: numberIn(0, 100),
  share: v.optional(numberIn(0, 1)),
  where: record(Object.fromEntries(BIOME_FACTORS.map((factor) => [factor, v.optional(STOPS)]))),
});

const BIOME_RECORD: v.GenericSchema<BiomeRecord> = record({
  key: v.pipe(text(60), v.regex(/^[a-z][a-z0-9-]*$/, "lower-case letters, digits and hyphens")),
  name: text(60),
  realm: oneOf(REALMS),
  envelopes: listOf(ENVELOPE, 16),
  cover: record({
    wooded: numberIn(0, 1),
    trees: numberIn(0, 700),
    loneTrees: numberIn(0, 700),
    shrubs: numberIn(0, 400),
    sward: numberIn(0, 1),
    rocks: numberIn(0, 400),
    fungi: numberIn(0, 400),
  }),
  colours: record({ map: COLOUR, orbit: COLOUR, lush: COLOUR, dormant: COLOUR, bare: COLOUR }),
});

/** A new biome in full, or a built-in one's key with the fields to replace. */
export type BiomeChange = Partial<BiomeRecord> & { key: string };

function checkTable(biomes: BiomeRecord[]): BiomeRecord[] {
  if (biomes.length > MOST_BIOMES) {
    throw new EcosphereError("limit-exceeded", `A planet can have at most ${MOST_BIOMES} biomes, not ${biomes.length}.`);
  }
  const bare = REALMS.find((realm) => !biomes.some((biome) => biome.realm === realm && biome.envelopes.length > 0));
  if (bare) throw new EcosphereError("invalid-catalogue", `Biomes: at least one with the realm "${bare}" must have an envelope.`);
  return biomes;
}

/** The biomes of a planet, from the built-in table and a host's changes to it. */
export function resolveBiomes({ biomes: changes = [] }: { biomes?: readonly BiomeChange[] }): BiomeRecord[] {
  const byKey = new Map((structuredClone(builtIn) as BiomeRecord[]).map((biome) => [biome.key, biome]));
  for (const change of changes) {
    const merged = { ...byKey.get(change.key), ...change };
    byKey.set(change.key, checked(BIOME_RECORD, merged, `Biome "${change.key}"`, "invalid-catalogue"));
  }
  return checkTable([...byKey.values()]);
}
