// What its mass and its way of life make of each kind of animal: its weight in a community, its breeding and its travels.
import type { Animal, Species } from "../../catalogue/species.js";
import { pow } from "../../math/portable.js";
import { clamp } from "../../math/scalar.js";

const ALLOMETRY = {
  /** The yearly rate of increase is this times the mass in kilograms to this power, within limits. */
  increase: 1.5,
  increasePower: -0.36,
  increaseRange: [0.06, 3],
  /** How far a range's edge advances in a year: this times the fourth root of the mass, more for a hunter, and most on the wing. */
  walkingKm: 4,
  hunterRoaming: 2.5,
  flyingKm: 40,
} as const;

const FLYING_BODIES: readonly string[] = ["bat", "songbird", "raptor", "wader", "duck", "flier"];

export const flies = (taxon: Species): boolean => taxon.kind === "fauna" && FLYING_BODIES.includes(taxon.look.body);

export const increaseOf = ({ massKg }: Animal): number =>
  clamp(ALLOMETRY.increase * pow(massKg, ALLOMETRY.increasePower), ...ALLOMETRY.increaseRange);

/** The guilds of animals. Omnivores are counted among the herbivores, and also hunt them. */
export const OMNIVORE = 2;
export const CARNIVORE = 3;
const GUILDS = { Herbivore: 1, Omnivore: OMNIVORE, Carnivore: CARNIVORE };

/** Every column is indexed by taxon, and is 0 for a plant or a fungus. */
export interface Kinds {
  readonly guild: Uint8Array;
  readonly migrates: Uint8Array;
  /** `PARTS` for each, 1 or 0: whether it counts among the grazers, the hunters, the omnivores and the migrant grazers. */
  readonly parts: Float64Array;
  /** The biomass of one slot beside that of other kinds. Each slot uses the same energy, so it is the fourth root of the mass. */
  readonly bulk: Float64Array;
  /** The yearly rate of increase of a small stock. */
  readonly increase: Float64Array;
  readonly spreadKm: Float64Array;
}

export const PARTS = 4;

function partsOf(taxon: Species): number[] {
  if (taxon.kind !== "fauna") return [0, 0, 0, 0];
  const isGrazer = taxon.diet !== "Carnivore";
  return [isGrazer, !isGrazer, taxon.diet === "Omnivore", isGrazer && taxon.migrates].map(Number);
}

const bulkOf = ({ massKg }: Animal): number => Math.sqrt(Math.sqrt(massKg));

function spreadKmOf(animal: Animal): number {
  if (flies(animal)) return ALLOMETRY.flyingKm;
  return ALLOMETRY.walkingKm * bulkOf(animal) * (animal.diet === "Carnivore" ? ALLOMETRY.hunterRoaming : 1);
}

export function describeKinds(species: readonly Species[]): Kinds {
  const each = (read: (animal: Animal) => number): number[] => species.map((taxon) => (taxon.kind === "fauna" ? read(taxon) : 0));
  return {
    guild: new Uint8Array(each(({ diet }) => GUILDS[diet])),
    migrates: new Uint8Array(each(({ migrates }) => Number(migrates))),
    parts: new Float64Array(species.flatMap(partsOf)),
    bulk: new Float64Array(each(bulkOf)),
    increase: new Float64Array(each(increaseOf)),
    spreadKm: new Float64Array(each(spreadKmOf)),
  };
}
