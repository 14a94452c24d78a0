// The records of plants, animals and fungi.

/** The sizes of organisms, smallest first. */
export const SIZES = ["Tiny", "Small", "Medium", "Big", "Huge"] as const;

// prettier-ignore
export const PLANT_SHAPES = [
  "oak", "beech", "birch", "willow", "poplar", "cherry", "olive", "eucalyptus", "laurel", "fig", "kapok", "acacia", "baobab",
  "mangrove", "palm", "tree-fern", "spruce", "pine", "larch", "cypress", "giant-conifer", "bamboo", "column-cactus", "yucca",
  "hazel", "bramble", "heath", "sagebrush", "thornbush", "broadleaf-bush", "juniper", "banana", "vine", "pad-cactus", "barrel-cactus",
  "agave", "fern", "turf", "tall-grass", "tussock", "sedge", "cotton-grass", "reed", "disc-flower", "bell-flower", "spike-flower",
  "umbel", "leafy-herb", "pitcher", "cushion", "moss", "lichen", "lily", "pondweed",
] as const;
export const FUNGUS_SHAPES = ["toadstool", "bolete", "bracket", "puffball", "morel", "coral", "cup", "bonnet"] as const;
// prettier-ignore
export const BODY_PLANS = [
  "deer", "antelope", "ox", "horse", "goat", "camel", "giraffe", "elephant", "pig", "bear", "cat", "dog", "weasel", "rodent", "hare",
  "monkey", "hopper", "bat", "songbird", "fowl", "raptor", "wader", "duck", "runner", "lizard", "crocodile", "snake", "turtle", "frog",
  "fish", "beetle", "flier", "spider", "crab", "snail",
] as const;
// prettier-ignore
export const FOLIAGES = ["oak", "beech", "birch", "herb", "spruce", "jungle", "jungle-blue", "frond", "olive", "sage", "cactus", "straw"] as const;
export const HUES = [
  "white",
  "yellow",
  "orange",
  "red",
  "pink",
  "violet",
  "blue",
  "brown",
  "tan",
  "grey",
  "black",
  "green",
] as const;
type Hue = (typeof HUES)[number];

type Taxon = {
  /** Unique, and stable across releases. */
  key: string;
  class: string;
  order: string;
  family: string;
  size: (typeof SIZES)[number];
  /** "Felidae (Big, Carnivore)". */
  label: string;
  /** Plain words for a player: "cat-like predator". */
  plain: string;
  rarity: "Common" | "Uncommon" | "Rare" | "Very rare" | "Unique";
  /** How well each biome suits it, from 0 to 1, by the biome's key. */
  biomes: Record<string, number>;
};

/** What can be gathered from a full-grown one and leave it standing. `item` is a key of the item table. */
type Crop = { item: string; amount: number };

export type Plant = Taxon & {
  kind: "flora";
  form: "grass" | "moss" | "lichen" | "fern" | "herb" | "shrub" | "bush" | "tree" | "vine" | "reed" | "succulent" | "aquatic";
  layer: "ground" | "herb" | "shrub" | "understory" | "canopy" | "aquatic";
  look: { shape: (typeof PLANT_SHAPES)[number]; foliage: (typeof FOLIAGES)[number]; autumn?: Hue; bloom?: Hue; fruit?: Hue };
  heightM: number;
  /** The age at which it first seeds. */
  matureYears: number;
  lifespanYears: number;
  evergreen: boolean;
  /** From 0, a pioneer of open ground, to 1, at home under a closed canopy. */
  shadeTolerance: number;
  /** From 0, the driest ground, to 1, standing water. */
  waterNeed: number;
  /** How far half of its seed travels. */
  dispersalM: number;
  /** Whether its stump sprouts. */
  coppices: boolean;
  crop?: Crop;
};

export type Fungus = Taxon & {
  kind: "funga";
  habit: "decomposer" | "partner" | "parasite";
  look: { shape: (typeof FUNGUS_SHAPES)[number]; cap: Hue; glows?: boolean };
  crop: Crop;
};

export type Animal = Taxon & {
  kind: "fauna";
  diet: "Herbivore" | "Carnivore" | "Omnivore";
  look: { body: (typeof BODY_PLANS)[number]; coat: Hue; markings?: "spots" | "stripes" | "band"; headgear?: "antlers" | "horns" };
  massKg: number;
  active: "day" | "night" | "twilight";
  /** How many usually go together. */
  groupSize: number;
  migrates: boolean;
};

export type Species = Plant | Fungus | Animal;

/** The species of a planet, from the built-in catalogue and a host's changes to it. */
export function resolveSpecies(_inputs: object, _biomes: readonly { key: string }[]): Species[] {
  return [];
}
