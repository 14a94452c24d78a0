// The parts that a community needs played. They are filled in this order, before the best of the rest.
import { livesByWater } from "../../catalogue/species-defaults.js";
import { type Animal, type Fungus, type Plant, RARITIES, SIZES, type Species } from "../../catalogue/species.js";
import { TRAIT } from "./habitats.js";

export interface Guild<Member extends Species = Species> {
  name: string;
  /** It is wanted in a habitat with any of these traits. */
  where: number;
  /** Its usual size. A member of this size is never passed over to save points for later guilds. */
  size: Species["size"];
  /** Whether earlier guilds leave points for it. */
  isKept?: boolean;
  /** Whether it takes a new taxon even if an earlier choice belongs to it. */
  isAnother?: boolean;
  has(member: Member): boolean;
}

const { land, forest, open, treed, wet, river, coast, arid, cold, lake } = TRAIT;
/** Trees that bear less shade than this are pioneers, and plants that bear more than that grow under a canopy. */
const PIONEER_SHADE = 0.3;
const FOREST_SHADE = 0.6;
const INVERTEBRATES = new Set(["beetle", "flier", "spider", "crab", "snail"]);

export const isRare = ({ rarity }: Species): boolean => RARITIES.indexOf(rarity) >= RARITIES.indexOf("Rare");
export const isWoody = ({ form }: Plant): boolean => form === "tree" || form === "shrub" || form === "bush";
export const isBankHerb = (taxon: Species): boolean =>
  taxon.kind === "flora" && taxon.terrain === "waterside" && taxon.layer === "herb";
const isLarge = ({ size }: Species): boolean => SIZES.indexOf(size) >= SIZES.indexOf("Medium");
const isTree = (plant: Plant): boolean => plant.form === "tree" && !livesByWater(plant);
const isGrass = (plant: Plant): boolean => plant.form === "grass" && !livesByWater(plant);
const isFlower = (plant: Plant): boolean => plant.group === "flower" && !livesByWater(plant);
const isShrub = (plant: Plant): boolean => (plant.form === "shrub" || plant.form === "bush") && !livesByWater(plant);
const isShadeHerb = ({ form, shadeTolerance }: Plant): boolean =>
  (form === "fern" || form === "herb") && shadeTolerance > FOREST_SHADE;
const isOnLand = (animal: Animal, diet: Animal["diet"]): boolean => animal.diet === diet && animal.terrain !== "water";

// prettier-ignore
const FLORA: Guild<Plant>[] = [
  { name: "rarity", where: land | lake, size: "Medium", has: isRare },
  { name: "forest tree", where: forest, size: "Medium", isKept: true, has: (plant) => isTree(plant) && plant.layer === "canopy" && plant.shadeTolerance > PIONEER_SHADE },
  { name: "pioneer", where: forest, size: "Medium", isKept: true, has: (plant) => isTree(plant) && plant.shadeTolerance < PIONEER_SHADE },
  { name: "grass", where: land, size: "Tiny", isKept: true, has: isGrass },
  { name: "shore plant", where: coast, size: "Small", isKept: true, has: ({ terrain, form }) => terrain === "shore" && form !== "tree" },
  { name: "waterside plant", where: wet | lake, size: "Small", isKept: true, has: isBankHerb },
  { name: "shrub", where: land, size: "Small", isKept: true, has: isShrub },
  { name: "succulent", where: arid, size: "Medium", has: ({ form }) => form === "succulent" },
  { name: "shade herb", where: forest, size: "Tiny", isKept: true, has: isShadeHerb },
  { name: "flower", where: land, size: "Tiny", isKept: true, has: isFlower },
  { name: "tree that does not coppice", where: forest, size: "Medium", has: (plant) => isTree(plant) && !plant.coppices },
  { name: "moss or lichen", where: cold, size: "Tiny", isKept: true, has: ({ form }) => form === "moss" || form === "lichen" },
  { name: "lone tree", where: treed, size: "Medium", has: isTree },
  { name: "second grass", where: open, size: "Tiny", isAnother: true, has: isGrass },
  { name: "second flower", where: open, size: "Tiny", isAnother: true, has: isFlower },
  { name: "shore tree", where: coast, size: "Medium", has: ({ terrain, form }) => terrain === "shore" && form === "tree" },
  { name: "berry bush", where: forest | cold, size: "Small", has: ({ group }) => group === "berry" },
  { name: "waterside tree", where: river, size: "Medium", has: ({ terrain, form }) => terrain === "waterside" && form === "tree" },
  { name: "water plant", where: lake, size: "Small", has: ({ layer }) => layer === "aquatic" },
];

// prettier-ignore
const FAUNA: Guild<Animal>[] = [
  { name: "small herbivore", where: land, size: "Tiny", has: (animal) => isOnLand(animal, "Herbivore") && !isLarge(animal) && animal.class === "Mammalia" },
  { name: "large herbivore", where: land, size: "Big", has: (animal) => isOnLand(animal, "Herbivore") && isLarge(animal) },
  { name: "herbivore", where: land | lake, size: "Tiny", isKept: true, has: ({ diet }) => diet === "Herbivore" },
  { name: "rarity", where: land | lake, size: "Medium", has: isRare },
  { name: "large carnivore", where: land, size: "Medium", has: (animal) => isOnLand(animal, "Carnivore") && isLarge(animal) },
  { name: "bird", where: land | lake, size: "Tiny", isKept: true, has: (animal) => animal.class === "Aves" },
  { name: "carnivore", where: land | lake, size: "Small", has: ({ diet, look }) => diet === "Carnivore" && !INVERTEBRATES.has(look.body) },
  { name: "invertebrate", where: land | lake, size: "Tiny", isKept: true, has: ({ look }) => INVERTEBRATES.has(look.body) },
  { name: "fish", where: river | lake, size: "Tiny", has: ({ look }) => look.body === "fish" },
  { name: "shore animal", where: coast, size: "Tiny", has: ({ terrain }) => terrain === "shore" },
  { name: "omnivore", where: land, size: "Small", has: (animal) => isOnLand(animal, "Omnivore") && animal.class === "Mammalia" },
  { name: "reptile or amphibian", where: land | lake, size: "Tiny", has: (animal) => animal.class === "Reptilia" || animal.class === "Amphibia" },
];

const FUNGA: Guild<Fungus>[] = [
  { name: "decomposer", where: land, size: "Tiny", isKept: true, has: ({ habit }) => habit === "decomposer" },
  { name: "rarity", where: land, size: "Big", has: isRare },
  { name: "partner", where: land, size: "Small", has: ({ habit }) => habit === "partner" },
  { name: "mushroom to eat", where: land, size: "Small", has: ({ roles }) => roles.includes("food") },
];

export const GUILDS: Record<Species["kind"], Guild[]> = { flora: FLORA, fauna: FAUNA, funga: FUNGA };
