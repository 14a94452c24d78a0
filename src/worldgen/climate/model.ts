// What the parts of the climate model share: its fitted constants, what is fixed for a planet, and the months being solved.
import fitted from "../../../assets/climate.json" with { type: "json" };
import type { Settings } from "../../catalogue/settings/index.js";
import type { Field, FlowField, Profile } from "./boxes.js";
import type { SeaAir, Shelter, Survey } from "./survey.js";
import type { Transport } from "./transport.js";

/** The constants that were fitted to Earth. scripts/climate/constants.ts gives the meaning of each. */
export type Constants = typeof fitted;
export const FITTED: Readonly<Constants> = fitted;

/** Absorbed sunlight in W/m²: its yearly mean, and the months as land and sea feel them. */
export interface Sunlight {
  yearly: Profile;
  onLand: Profile[];
  atSea: Profile[];
}

/** The settings that the climate reads. */
export type Forcing = Pick<Settings, "axialTiltDeg" | "warmthC" | "wetness">;

/** What stays fixed while the months are solved. */
export interface Setting {
  fit: Constants;
  forcing: Forcing;
  survey: Survey;
  sun: Sunlight;
  /** The yearly mean temperature of each latitude. */
  meanC: Profile;
  shelter: Shelter;
  seaAir: SeaAir;
  /** The lift behind ranges: a steady part, and a part for each unit of shear. */
  lee: { steady: Field; perShear: Field };
  heatGates: FlowField;
  vapourGates: FlowField;
  transport: Transport;
}

/** One month's circulation, in two parts: the belts by row, and the eddies (monsoons and standing waves) by box. */
export interface Wind {
  beltEastMs: Profile;
  beltNorthMs: Profile;
  beltHpa: Profile;
  /** The westerly that the fall of temperature adds aloft: about 1 in a storm track. */
  shear: Profile;
  eddyMs: FlowField;
  eddyHpa: Field;
  zonalC: Profile;
  /** The latitude of the warmest air. */
  equatorDeg: number;
}

/** The year's mean currents, and the warmth that they bring. */
export interface Ocean {
  currentMs: FlowField;
  warmthC: Field;
  /** The same, less its latitude's mean. */
  anomalyC: Field;
}

/** Twelve months of each quantity. Temperatures are reduced to sea level, and water is in mm a day. */
export interface Year {
  airC: Field[];
  /** What land would settle at with no wind. */
  landC: Field[];
  /** Open water is not held at freezing: colder water stands for ice. */
  seaC: Field[];
  /** The share of the land under snow. */
  snow: Field[];
  rain: Field[];
  cloud: Field[];
  vapourMm: Field[];
  wind: Wind[];
}

/** The solved climate on the coarse grid. */
export interface Atmosphere extends Year {
  setting: Setting;
  ocean: Ocean;
  surfaceWindMs: FlowField[];
}
