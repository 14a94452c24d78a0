// The records of plants, animals and fungi.

/** The sizes of organisms, smallest first. */
export const SIZES = ["Tiny", "Small", "Medium", "Big", "Huge"] as const;

/** The shapes that a plant's `look` can name. */
// prettier-ignore
export const PLANT_SHAPES = [
  "oak", "beech", "birch", "willow", "poplar", "cherry", "olive", "eucalyptus", "laurel", "fig", "kapok", "acacia", "baobab",
  "mangrove", "palm", "tree-fern", "spruce", "pine", "larch", "cypress", "giant-conifer", "bamboo", "column-cactus", "yucca",
  "hazel", "bramble", "heath", "sagebrush", "thornbush", "broadleaf-bush", "juniper", "banana", "vine", "pad-cactus", "barrel-cactus",
  "agave", "fern", "turf", "tall-grass", "tussock", "sedge", "cotton-grass", "reed", "disc-flower", "bell-flower", "spike-flower",
  "umbel", "leafy-herb", "pitcher", "cushion", "moss", "lichen", "lily", "pondweed",
] as const;
/** The shapes that a fungus's `look` can name. */
export const FUNGUS_SHAPES = ["toadstool", "bolete", "bracket", "puffball", "morel", "coral", "cup", "bonnet"] as const;
/** The bodies that an animal's `look` can name. */
// prettier-ignore
export const BODY_PLANS = [
  "deer", "antelope", "ox", "horse", "goat", "camel", "giraffe", "elephant", "pig", "bear", "cat", "dog", "weasel", "rodent", "hare",
  "monkey", "hopper", "bat", "songbird", "fowl", "raptor", "wader", "duck", "runner", "lizard", "crocodile", "snake", "turtle", "frog",
  "fish", "beetle", "flier", "spider", "crab", "snail",
] as const;
/** The colourings of leaves that a plant's `look` can name. */
// prettier-ignore
export const FOLIAGES = ["oak", "beech", "birch", "herb", "spruce", "jungle", "jungle-blue", "frond", "olive", "sage", "cactus", "straw"] as const;
/** The colours of flowers, fruit, autumn leaves, caps and coats. */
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

/** The kinds of organism, in the order that a roster lists them. */
export const KINDS = ["flora", "fauna", "funga"] as const;
/** The rarities of taxa, commonest first. */
export const RARITIES = ["Common", "Uncommon", "Rare", "Very rare", "Unique"] as const;
// prettier-ignore
export const FORMS = ["grass", "moss", "lichen", "fern", "herb", "shrub", "bush", "tree", "vine", "reed", "succulent", "aquatic"] as const;
export const LAYERS = ["ground", "herb", "shrub", "understory", "canopy", "aquatic"] as const;
// prettier-ignore
export const PLANT_ROLES = [
  "food", "shelter", "nesting material", "medicine", "poison", "crafting", "building", "fuel", "soil stabiliser", "water indicator",
  "special",
] as const;
export const DIETS = ["Herbivore", "Carnivore", "Omnivore"] as const;
export const HABITS = ["decomposer", "partner", "parasite"] as const;
export const HOURS = ["day", "night", "twilight"] as const;
export const CLIMATES = ["any", "polar", "cold", "cool", "temperate", "warm", "frost-free", "tropical"] as const;
export const TERRAINS = ["any", "lowland", "slope", "rock", "sand", "cave", "waterside", "shore", "water"] as const;

/** The lowest and the highest that suit a taxon fully. */
export type Tolerance = [low: number, high: number];

/** What a taxon needs of a place. It fades out over a margin beyond each end. */
export type Needs = {
  /** The means of the warmest and the coldest month. */
  summerC: Tolerance;
  winterC: Tolerance;
  /** Rain over the sum of rain and potential evaporation: 0.5 where they balance. */
  moisture: Tolerance;
  /** Months in which the ground dries out. */
  dryMonths: Tolerance;
  /** From 0, dark, to 1, cloudless tropics. */
  sunlight: Tolerance;
  fertility: Tolerance;
  elevationM: Tolerance;
};

export type Taxon = {
  /** Unique, and stable across releases. */
  key: string;
  class: string;
  order: string;
  family: string;
  size: (typeof SIZES)[number];
  /** Its first role, as the label shows it. */
  role: string;
  /** "Felidae (Big, Carnivore)". */
  label: string;
  /** Plain words for a player: "cat-like predator". */
  plain: string;
  rarity: (typeof RARITIES)[number];
  /** Whether it is invented, and so left out when `fantasticLife` is off. */
  fantastic: boolean;
  /** How well each biome suits it, from 0 to 1, by the biome's key. */
  biomes: Record<string, number>;
  climate: (typeof CLIMATES)[number];
  terrain: (typeof TERRAINS)[number];
  needs: Needs;
  /** Set once `regenerateLife` has dropped it. It keeps its place in the table, for what still stands on touched ground. */
  retired?: boolean;
};

/** What can be gathered from a full-grown one and leave it standing. `item` is a key of the item table. */
type Crop = { item: string; amount: number };

/** A kind of plant. */
export type Plant = Taxon & {
  kind: "flora";
  roles: (typeof PLANT_ROLES)[number][];
  /** "conifer", "broadleaf", "berry", "flower" and so on. */
  group: string;
  form: (typeof FORMS)[number];
  layer: (typeof LAYERS)[number];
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

/** A kind of fungus. */
export type Fungus = Taxon & {
  kind: "funga";
  /** Its habit, then "food" or "fuel" if its crop is that. */
  roles: string[];
  /** A partner or a parasite lives only beside a tree or a shrub. */
  habit: (typeof HABITS)[number];
  look: { shape: (typeof FUNGUS_SHAPES)[number]; cap: Hue; glows?: boolean };
  crop: Crop;
};

/** A kind of animal. */
export type Animal = Taxon & {
  kind: "fauna";
  /** Its diet, then "disease carrier" and "venomous" where they hold. */
  roles: string[];
  diet: (typeof DIETS)[number];
  look: { body: (typeof BODY_PLANS)[number]; coat: Hue; markings?: "spots" | "stripes" | "band"; headgear?: "antlers" | "horns" };
  massKg: number;
  /** The lightest and the heaviest animal that it feeds on: see `preysOn`. */
  preyKg: Tolerance;
  active: (typeof HOURS)[number];
  /** How many usually go together. */
  groupSize: number;
  migrates: boolean;
  carriesDisease: boolean;
  venomous: boolean;
};

/** A record of the catalogue, with every default filled in. */
export type Species = Plant | Fungus | Animal;
