// The slow part of land use: where the farms lie, where they once did, and how near a road or a town is.
import type { Conditions } from "../../ecology/conditions.js";
import { mix, smoothstep } from "../../math/scalar.js";
import type { PlanetState } from "../../state.js";
import { NOISE_SPREAD, rankOf, shownNoise, shownShare } from "../noise.js";
import type { Probe } from "../probe.js";
import { createWorks, findWorks, type Works } from "./works.js";

const COUNTRY = {
  /** Roads and towns are not looked for farther off than this. */
  sightM: 220,
  /** Farms fade out between these slopes. */
  slopes: [0.26, 0.1],
  /** The softness of a district's edge, as a share of the ground at most and at least, and the size that shows it. */
  edge: 0.045,
  leastEdge: 0.008,
  districtM: 6_100,
  /** A town farms the land within this many of its radii and this much more, where its cell is farmed at all. */
  ringRadii: 2.5,
  ringM: 900,
  ringShare: 4,
  /** Its clearing ends this far past its last houses. */
  clearingM: 110,
  /** How settled farmland counts as, beside the heart of a town. */
  farmsteads: 0.06,
  /** A settlement with a smaller radius than this is more loosely built. */
  crowdedM: 280,
  /** Old farms were given up between these ages, in stretches of this size. At their edge the woods are as old as any. */
  yearsAgo: [4, 130],
  historyM: 2_300,
  oldestYears: 600,
  /** An old field stays partly open until the second of these ages. */
  closingYears: [5, 30],
  oldFieldOpenness: 0.6,
} as const;

/** The last three fields mean what they do in `PatchGround`. */
export interface Country {
  readonly works: Works;
  /** The share of the land here that is in fields and pastures. */
  farmed: number;
  /** The distance to the middle of a road or the edge of a town, up to a limit. */
  worksM: number;
  settled: number;
  clearedYearsAgo: number;
  ruins: number;
}

export function createCountry(state: PlanetState): Country {
  return { works: createWorks(state), farmed: NaN, worksM: NaN, settled: NaN, clearedYearsAgo: NaN, ruins: NaN };
}

/** A column of shares out of 255, at the probe. */
export function blendOf({ triangle: { cells }, lifeWeights }: Probe, shares: Uint8Array): number {
  return (lifeWeights[0] * shares[cells[0]] + lifeWeights[1] * shares[cells[1]] + lifeWeights[2] * shares[cells[2]]) / 255;
}

/** Turns a share of the land into districts, where the grid is fine enough to show them. */
function inDistricts({ point }: Probe, share: number, rank: number): number {
  // An edge that narrows toward the extremes keeps the districts' area true to the share.
  const edge = COUNTRY.leastEdge + 4 * COUNTRY.edge * share * (1 - share);
  const inside = smoothstep(edge, -edge, mix(COUNTRY.leastEdge, 1 - COUNTRY.leastEdge, rank) - share);
  return mix(share, inside, shownShare(point, COUNTRY.districtM));
}

/** Ages the woods on old farmland, and returns how open it still is. */
function readHistory({ point }: Probe, abandoned: number, country: Country): number {
  country.ruins = abandoned;
  country.clearedYearsAgo = 0;
  if (abandoned <= 0) return 0;
  const age = rankOf(shownNoise(point, COUNTRY.historyM), NOISE_SPREAD);
  const yearsAgo = mix(COUNTRY.yearsAgo[0], COUNTRY.yearsAgo[1], age * age);
  country.clearedYearsAgo = 1 / mix(1 / COUNTRY.oldestYears, 1 / yearsAgo, abandoned * abandoned);
  return abandoned * COUNTRY.oldFieldOpenness * smoothstep(COUNTRY.closingYears[1], COUNTRY.closingYears[0], yearsAgo);
}

/** Reads the country at the probe, and sets `here.landUse`. People took first the land whose `rank` is least, and left it last. */
export function readCountry(probe: Probe, here: Conditions, rank: number, country: Country): void {
  const { point, state, triangle } = probe;
  const { works } = country;
  findWorks(works, triangle.cells[0], point, COUNTRY.sightM + point.spacingM, false);
  const radiusM = works.town?.radiusM ?? 0;
  const farmland = blendOf(probe, state.components.Life.farmland);
  const byTown = smoothstep(COUNTRY.ringRadii * radiusM + COUNTRY.ringM, radiusM, works.townM);
  const share = mix(farmland, 1, byTown * Math.min(1, COUNTRY.ringShare * Math.sqrt(farmland)));
  const everFarmed = mix(share, 1, blendOf(probe, state.components.Life.oldFarmland));
  const arable =
    smoothstep(...COUNTRY.slopes, here.slope) *
    (1 - here.wetland) *
    (1 - here.ice) *
    (1 - here.salt) *
    (1 - here.ocean - here.lake);
  const taken = inDistricts(probe, share, rank);
  const clearing = smoothstep(radiusM + COUNTRY.clearingM, 0.8 * radiusM, works.townM);
  const oldField = readHistory(probe, arable * (1 - clearing) * (inDistricts(probe, everFarmed, rank) - taken), country);
  const crowding = Math.min(1, Math.sqrt(radiusM / COUNTRY.crowdedM));
  country.farmed = arable * taken;
  country.worksM = Math.min(Math.abs(works.offsetM), works.townM - radiusM);
  country.settled = Math.max(
    COUNTRY.farmsteads * country.farmed,
    crowding * smoothstep(radiusM + 40, 0.4 * radiusM, works.townM),
  );
  here.landUse = Math.max(country.farmed + oldField, clearing);
}
