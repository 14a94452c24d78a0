// What can be wished of a place. Each trait is judged twice: roughly for a whole cell, then exactly on the ground.
import type { Conditions } from "../ecology/conditions.js";
import { humidityOf } from "../ecology/factors.js";
import { bump, smoothstep } from "../math/scalar.js";
import type { Reader } from "./reader.js";

/** The warmth that a place's height adds, the share of it that is wooded, and the usual slope of the country around. */
export interface Setting {
  warmerC: number;
  wooded: number;
  ruggedness: number;
}

/** From 0 to 1. */
type Fit = (here: Conditions, setting: Setting) => number;

export const CLIMATES = {
  tropical: ({ coldestC }, { warmerC }) => smoothstep(16, 20, coldestC + warmerC),
  hot: ({ meanC }, { warmerC }) => smoothstep(17, 24, meanC + warmerC),
  temperate: ({ meanC }, { warmerC }) => bump((meanC + warmerC - 11) / 11),
  cold: ({ meanC, warmestC }, { warmerC }) => smoothstep(7, 1, meanC + warmerC) * (0.6 + 0.4 * smoothstep(5, 12, warmestC)),
  polar: ({ warmestC }, { warmerC }) => smoothstep(12, 8, warmestC + warmerC),
} satisfies Record<string, Fit>;

export const MOISTURES = {
  dry: (here) => smoothstep(0.6, 0.2, humidityOf(here)),
  wet: (here) => smoothstep(0.8, 1.4, humidityOf(here)),
} satisfies Record<string, Fit>;

export const RELIEFS = {
  flat: ({ slope }) => smoothstep(0.08, 0.01, slope),
  hilly: ({ slope }) => smoothstep(0.03, 0.1, slope) * smoothstep(0.45, 0.25, slope),
  mountain: ({ climateElevationM }, { ruggedness }) =>
    smoothstep(400, 1600, climateElevationM) * smoothstep(0.03, 0.2, ruggedness),
} satisfies Record<string, Fit>;

export const COVERS = {
  wooded: (_here, { wooded }) => smoothstep(0.2, 0.7, wooded),
  open: (_here, { wooded }) => smoothstep(0.5, 0.1, wooded),
} satisfies Record<string, Fit>;

/** Water counts as beside a place within this distance. */
const BESIDE_M = 30;

export const BESIDE = {
  coast: ({ land, habitat }) => land.coast.shoreM < 2 * BESIDE_M && habitat.here.coastM < habitat.here.lakeM,
  lake: ({ land, habitat }) => land.coast.shoreM < 2 * BESIDE_M && habitat.here.lakeM < habitat.here.coastM,
  river: ({ land }) => land.river.shoreM < 2 * BESIDE_M,
  pond: ({ spot }) => spot.pondM < BESIDE_M,
  brook: ({ spot }) => spot.brookHalfWidthM > 0.7 && Math.abs(spot.brookOffsetM) < BESIDE_M / 2,
} satisfies Record<string, (reader: Reader) => boolean>;

/** The traits of a place. All that are given must hold. */
export interface Traits {
  /** The key of a land biome, or several of which any will do. */
  biome?: string | string[];
  climate?: keyof typeof CLIMATES;
  moisture?: keyof typeof MOISTURES;
  relief?: keyof typeof RELIEFS;
  cover?: keyof typeof COVERS;
  /** Waters that must all lie within about 60 m. */
  beside?: (keyof typeof BESIDE)[];
  /** Whether it must be on an islet. */
  islet?: boolean;
}

/** The worst fit among the traits of climate, relief and cover. */
export function fitOf({ climate, moisture, relief, cover }: Traits): Fit {
  const fits: (Fit | undefined)[] = [
    climate && CLIMATES[climate],
    moisture && MOISTURES[moisture],
    relief && RELIEFS[relief],
    cover && COVERS[cover],
  ];
  return (here, setting) => fits.reduce((worst, fit) => (fit ? Math.min(worst, fit(here, setting)) : worst), 1);
}
