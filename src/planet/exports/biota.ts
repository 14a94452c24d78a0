// The public names of biota.
export type { SpeciesRecord } from "../../catalogue/species-schema.js";
export { builtInSpecies } from "../../catalogue/species-table.js";
export {
  type Animal,
  type Fungus,
  KINDS,
  type Needs,
  type Plant,
  RARITIES,
  SIZES,
  type Species,
} from "../../catalogue/species.js";
export type { Abundance } from "../../ecology/capacity.js";
export type { TaxonNode, TaxonRange } from "../../ecology/census.js";
export { preysOn } from "../../ecology/community.js";
export type { SpawnedOrganisms } from "../../ecology/residents.js";
export type { BiotaApi, Organism, Region } from "../biota.js";
export type { LifeChanges } from "../regenerate.js";
