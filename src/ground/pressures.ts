// How hard a place is to survive in, from its normals and its water.
import { clamp01, linearStep, mix, smoothstep } from "../math/scalar.js";

/** Each runs from 0, no concern, to 1, deadly without preparation. They are a game's measures, not medical ones. */
export interface Pressures {
  cold: number;
  heat: number;
  thirst: number;
  hunger: number;
  disease: number;
}

export interface Living {
  temperatureC: number[];
  precipitationMm: number[];
  /** From 0 to 1: how easily fresh water is found, how much of the ground is sodden, and how much is green. */
  freshWater: number;
  sodden: number;
  green: number;
}

const STRAIN = {
  /** Each pair runs from no strain to the worst. */
  coldC: [14, -28],
  heatC: [21, 37],
  /** Humid air feels this much hotter. */
  muggyC: 4,
  /** Parasites and their carriers breed between these temperatures. */
  breedingC: [14, 26],
} as const;

/** The worst month counts for half, and the year for the rest. */
function overTheYear(strainIn: (month: number) => number): number {
  const strains = Array.from({ length: 12 }, (_, month) => strainIn(month));
  return clamp01(Math.max(...strains) / 2 + strains.reduce((sum, strain) => sum + strain, 0) / 24);
}

export function pressuresOf({ temperatureC, precipitationMm, freshWater, sodden, green }: Living): Pressures {
  const damp = (month: number): number => smoothstep(0, 20 + 4 * Math.max(0, temperatureC[month]), precipitationMm[month]);
  const heat = (month: number): number => linearStep(...STRAIN.heatC, temperatureC[month] + STRAIN.muggyC * damp(month));
  const growth = (month: number): number => smoothstep(0, 12, temperatureC[month]) * mix(damp(month), 1, 0.3 * freshWater);
  return {
    cold: overTheYear((month) => linearStep(...STRAIN.coldC, temperatureC[month])),
    heat: overTheYear(heat),
    thirst: overTheYear((month) => (1 - 0.85 * freshWater) * (1 - 0.7 * damp(month)) * mix(0.7, 1.1, heat(month))),
    hunger: overTheYear((month) => 1 - green * mix(0.45, 0.95, growth(month))),
    disease: overTheYear(
      (month) => linearStep(...STRAIN.breedingC, temperatureC[month]) * (0.1 + 0.65 * damp(month) + 0.4 * sodden),
    ),
  };
}
