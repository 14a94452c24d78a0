// Every setting of a planet. Plain settings are saved with it; inputs are the maps and tables that only genesis reads.
import * as v from "valibot";
import { checked, integerIn, record, setting, text } from "../check.js";
import { BIOMES_INPUTS, BIOMES_SETTINGS } from "./biomes.js";
import { CLIMATE_INPUTS, CLIMATE_SETTINGS } from "./climate.js";
import { GEOLOGY_INPUTS, GEOLOGY_SETTINGS } from "./geology.js";
import { HUMAN_INPUTS, HUMAN_SETTINGS } from "./human.js";
import { LIFE_INPUTS, LIFE_SETTINGS } from "./life.js";
import { LIVE_SETTINGS } from "./live.js";
import { THINGS_INPUTS } from "./things.js";

const SEED = v.pipe(
  v.union([text(), v.pipe(v.number(), v.finite("a finite number"))], "text of 1 to 200 characters, or a number"),
  // An accent may be typed as one character or as two.
  v.transform((seed) => String(seed).normalize()),
);

export const SETTINGS = {
  seed: setting(SEED, "ecosphere", "Any text or number. The same settings always give the same planet."),
  level: setting(integerIn(3, 9), 7, "The grid's fineness: each level has four times the cells, and level 7 has 163,842."),
  ...GEOLOGY_SETTINGS,
  ...CLIMATE_SETTINGS,
  ...BIOMES_SETTINGS,
  ...LIFE_SETTINGS,
  ...HUMAN_SETTINGS,
  ...LIVE_SETTINGS,
};

export const INPUTS = {
  ...GEOLOGY_INPUTS,
  ...CLIMATE_INPUTS,
  ...BIOMES_INPUTS,
  ...LIFE_INPUTS,
  ...HUMAN_INPUTS,
  ...THINGS_INPUTS,
};
const EVERYTHING = record({ ...SETTINGS, ...INPUTS });

/** What `generatePlanet` accepts. Everything has a default. */
export type PlanetSettings = v.InferInput<typeof EVERYTHING>;

/** A planet's settings with every default filled in, and without its maps and tables. */
export type Settings = v.InferOutput<v.ObjectSchema<typeof SETTINGS, undefined>>;

/** The maps and tables among the settings. */
export type Inputs = v.InferOutput<v.ObjectSchema<typeof INPUTS, undefined>>;

/** Checks settings, fills in the defaults, and sets the maps and tables apart. */
export function resolveSettings(given: unknown = {}): { settings: Settings; inputs: Inputs } {
  const all = Object.entries(checked(EVERYTHING, given, "Settings", "invalid-settings"));
  return {
    settings: Object.fromEntries(all.filter(([name]) => name in SETTINGS)) as Settings,
    inputs: Object.fromEntries(all.filter(([name]) => name in INPUTS)) as Inputs,
  };
}
