// The settings of biomes.
import * as v from "valibot";
import type { BiomeChange } from "../biomes.js";
import { listOf, text } from "../check.js";

/** Only the key is checked here, so that `resolveBiomes` can refuse the rest by the biome's name. */
const CHANGE = v.looseObject({ key: text(60) }, ({ expected }) => (expected === "Object" ? "an object" : "given"));

export const BIOMES_SETTINGS = {};

export const BIOMES_INPUTS = {
  biomes: v.optional(
    v.pipe(
      listOf(CHANGE as v.GenericSchema<BiomeChange>),
      v.description("Biomes to add, or the keys of built-in ones with the fields to replace."),
    ),
  ),
};
