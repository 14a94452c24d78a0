// The records of biomes.

export type BiomeRecord = {
  key: string;
  name: string;
  realm: "land" | "lake" | "sea";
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

/** The biomes of a planet, from the built-in table and a host's changes to it. */
export function resolveBiomes(_inputs: object): BiomeRecord[] {
  return [];
}
