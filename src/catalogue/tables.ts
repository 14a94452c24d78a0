// The tables that one planet is made with. They are saved with it, so a later catalogue cannot change it.
import { type BiomeRecord, resolveBiomes } from "./biomes.js";
import type { Inputs } from "./settings/index.js";
import { resolveSpecies } from "./species-table.js";
import type { Species } from "./species.js";
import { type Item, resolveItems, resolveThings, type Thing } from "./things.js";

/** A planet's biomes, species, lifeless things and items. Columns refer to records by their index. */
export type Tables = { biomes: BiomeRecord[]; species: Species[]; things: Thing[]; items: Item[] };

export function resolveTables(inputs: Inputs): Tables {
  const [biomes, items] = [resolveBiomes(inputs), resolveItems(inputs.items)];
  const things = resolveThings(inputs.things, items);
  return { biomes, species: resolveSpecies(inputs, { biomes, items, things }), things, items };
}
