// What people have done to the ground underfoot: its roads, streets and fields. The slow part is in people/country.ts.
import { ROAD_TIERS } from "../components/human.js";
import { clamp, clamp01, mix, smoothstep, squash } from "../math/scalar.js";
import { nearestCell } from "../sphere/grid.js";
import { derived, type PlanetState } from "../state.js";
import { LIE, type Lie } from "./lie.js";
import { type NoisePoint, shownShare } from "./noise.js";
import { DISTANCE_LIMIT_M, type PatchGround } from "./patch-ground.js";
import { createFieldReader, FIELDS, type Tillage } from "./people/fields.js";
import { BUILDS } from "./people/legs.js";
import { layStreets } from "./people/streets.js";
import { createWorks, findWorks } from "./people/works.js";

const ROADSIDE = {
  /** Cuttings and banks rise at this slope from a level verge, and end within this distance of the road's middle. */
  batter: 0.6,
  vergeM: 1.5,
  earthworksM: 70,
  /** An interpolated distance to the works can be wrong by this much. */
  doubtM: 25,
  /** A causeway is this much wider on each side than its road. */
  shoulderM: 3.5,
  /** Between these distances from its edge a road's width falls away, so that no false road shows where two offsets meet. */
  fadeM: [3.5, 7],
  /** In the fork of two roads, where their distances differ by less than these, it falls away this much sooner. */
  forkM: [9, 5],
  soonerM: 2,
} as const;

/** The use of the land at one point. The road's first three fields mean what they do in `PatchGround`. */
export interface LandUse extends Tillage {
  roadOffsetM: number;
  roadHalfWidthM: number;
  roadTier: PatchGround["roadTier"];
  /** From 0 on a road or a street to 1 beyond its verge. */
  offRoad: number;
  /** From 0 to 1 in a town, and among the houses along its streets. */
  built: number;
  roofs: number;
  /** The height of a graded road, the distance from its verge, and how far its earthworks shape the point, from 0 to 1. */
  roadHeightM: number;
  vergeGapM: number;
  graded: number;
  /** How far inside a road's causeway the point would lie, were there water. */
  causewayM: number;
}

export function wilderness(): LandUse {
  const road = { roadOffsetM: NaN, roadHalfWidthM: NaN, roadTier: "none", roadHeightM: NaN, vergeGapM: NaN } as const;
  return { ...road, offRoad: NaN, built: NaN, roofs: NaN, graded: NaN, causewayM: NaN, tilled: NaN, crop: NaN, hedge: NaN };
}

function readFields(state: PlanetState, point: NoisePoint, farmed: number, use: LandUse): void {
  const shown = shownShare(point, 2 * FIELDS.widthsM[1]);
  if (shown > 0) derived(state, createFieldReader)(point, use);
  const edge = smoothstep(0.01, 0.1, farmed);
  use.tilled = edge * mix(FIELDS.tilled * clamp01(farmed), use.tilled, shown);
  use.crop = mix(0.6, use.crop, shown);
  use.hedge *= edge * shown;
}

function readWorks(state: PlanetState, point: NoisePoint, shoreM: number, use: LandUse): void {
  const works = derived(state, createWorks);
  findWorks(works, nearestCell(state.grid, point.x, point.y, point.z), point, ROADSIDE.earthworksM + point.spacingM, true);
  const { leg, town, offsetM, laid } = works;
  use.roadOffsetM = offsetM;
  if (leg) {
    const awayM = Math.abs(offsetM);
    use.roadTier = ROAD_TIERS[leg.tier];
    use.roadHalfWidthM = mix(-1, BUILDS[leg.tier].halfWidthM, laid);
    if (!Number.isNaN(works.heightM)) {
      use.roadHeightM = works.heightM;
      use.vergeGapM = awayM - use.roadHalfWidthM - ROADSIDE.vergeM;
      use.graded = laid * smoothstep(ROADSIDE.earthworksM, ROADSIDE.earthworksM / 2, awayM);
      use.causewayM = use.roadHalfWidthM + ROADSIDE.shoulderM - awayM - (1 - laid) * ROADSIDE.earthworksM;
    }
  }
  if (town && works.townM < town.radiusM + ROADSIDE.doubtM) {
    layStreets(town, point, works.townM, shoreM, use);
    use.roadTier = ROAD_TIERS[Math.max(0, state.stores.human.settlementTiers[town.index] - 1)];
  }
  const gapM = Math.abs(use.roadOffsetM) - use.roadHalfWidthM;
  const isThere = clamp01(use.roadHalfWidthM);
  use.offRoad = 1 - isThere * smoothstep(5, 1, gapM);
  use.tilled *= 1 - isThere * smoothstep(9, 2, gapM);
  const forkM = leg ? ROADSIDE.soonerM * smoothstep(...ROADSIDE.forkM, works.rivalM - Math.abs(offsetM)) : 0;
  use.roadHalfWidthM = mix(use.roadHalfWidthM, -1, smoothstep(...ROADSIDE.fadeM, gapM + forkM - point.spacingM));
  use.roadOffsetM = clamp(use.roadOffsetM, -DISTANCE_LIMIT_M - point.spacingM, DISTANCE_LIMIT_M + point.spacingM);
}

/** Fills `use` for a point on a lie. A survey calls it at every node, so in the wild it only compares two numbers. */
export function readLandUse(state: PlanetState, point: NoisePoint, lie: Lie, use: LandUse): void {
  use.roadOffsetM = DISTANCE_LIMIT_M;
  use.roadTier = "none";
  use.roadHalfWidthM = use.tilled = use.crop = use.hedge = use.built = use.roofs = use.graded = 0;
  use.offRoad = 1;
  use.causewayM = -Infinity;
  if (lie[LIE.farmed] > 0.01) readFields(state, point, lie[LIE.farmed], use);
  if (lie[LIE.worksM] < ROADSIDE.earthworksM + ROADSIDE.doubtM + point.spacingM) readWorks(state, point, lie[LIE.shoreM], use);
}

/** The height of ground once a road is cut or banked into it. `waterM` is the distance to water, whose edge stays where it is. */
export function gradeGround({ graded, roadHeightM, vergeGapM }: LandUse, heightM: number, waterM: number): number {
  if (graded === 0) return heightM;
  const roomM = ROADSIDE.batter * Math.max(1e-6, vergeGapM);
  const gradedM = roadHeightM + roomM * squash((heightM - roadHeightM) / roomM);
  return mix(heightM, gradedM, graded * smoothstep(0, ROADSIDE.shoulderM, waterM));
}
