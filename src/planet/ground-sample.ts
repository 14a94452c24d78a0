// Describes the ground at one place in plain units.
import { SOILS } from "../components/biome.js";
import { soilKindOf } from "../ecology/soil.js";
import { DISTANCE_LIMIT_M } from "../ground/patch-ground.js";
import { type Reader, readerOf, readGround } from "../ground/reader.js";
import { bedOf, depthOf, type GroundWater, surfaceOf, velocityOf, waterKindOf } from "../ground/water.js";
import { atan2, DEGREES, hypot } from "../math/portable.js";
import { clamp, wrap } from "../math/scalar.js";
import { dot } from "../math/vector.js";
import { localFrame, pointIn } from "../sphere/frame.js";
import type { Place } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import type { BiomeShare, Soil } from "./biomes.js";

/** The ground at one place. */
export interface GroundSample {
  /** The ground, or the bed of its water, over sea level. */
  heightM: number;
  water: {
    kind: GroundWater;
    /** 0 on dry ground. */
    depthM: number;
    /** The water's surface, else the ground's. */
    levelM: number;
    /** The velocity of a river or a brook. */
    flow: { eastMs: number; northMs: number };
    /** The distance to the edge of a sea, lake, river or pond: negative in it, and no farther than ±32 m. */
    shoreM: number;
  };
  /** Rise over run. */
  slope: number;
  /** The bearing of the way down, in degrees clockwise from north. */
  aspectDeg: number;
  soil: Soil;
  /** Heaviest first. The weights sum to 1. */
  biomes: BiomeShare[];
  /** Shares from 0 to 1, as in `PatchGround`. */
  wooded: number;
  wetness: number;
  rockiness: number;
  sand: number;
  tilled: number;
  /** What way runs here. */
  path: "none" | "trail" | "road";
}

/** The slope is measured over this distance. */
const SLOPE_RUN_M = 0.5;
/** A lighter biome is left out of a blend. */
const LEAST_WEIGHT = 0.001;

/** Weights by index, as shares that sum to 1, heaviest first. */
export function sharesOf({ tables }: PlanetState, weights: Float64Array): BiomeShare[] {
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  const kept = [...weights.keys()].filter((biome) => weights[biome] > LEAST_WEIGHT * whole);
  const total = kept.reduce((sum, biome) => sum + weights[biome], 0);
  return kept
    .sort((first, second) => weights[second] - weights[first])
    .map((biome) => ({ biome: tables.biomes[biome].key, weight: weights[biome] / total }));
}

/** The soil of the ground that was last read. */
export function soilOf({ habitat: { here } }: Reader): Soil {
  return { type: SOILS[soilKindOf(here)], depthCm: here.soilDepthCm, fertility: here.fertility, drainage: here.drainage };
}

function pathOf({ spot }: Reader): GroundSample["path"] {
  if (Math.abs(spot.use.roadOffsetM) < spot.use.roadHalfWidthM) return "road";
  return Math.abs(spot.trailOffsetM) < spot.trailHalfWidthM ? "trail" : "none";
}

export function sampleGround(state: PlanetState, place: Place): GroundSample {
  const frame = localFrame(place);
  const reader = readerOf(state);
  const heightAt = (eastM: number, northM: number): number => {
    readGround(reader, ...pointIn(frame, eastM, northM));
    return bedOf(reader);
  };
  const [eastHeightM, northHeightM] = [heightAt(SLOPE_RUN_M, 0), heightAt(0, SLOPE_RUN_M)];
  const heightM = heightAt(0, 0);
  const [fallEast, fallNorth] = [(heightM - eastHeightM) / SLOPE_RUN_M, (heightM - northHeightM) / SLOPE_RUN_M];
  const { wooded, wetness, rockiness, sand, use, shoreM, pondM } = reader.spot;
  const velocity = velocityOf(reader);
  return {
    heightM,
    water: {
      kind: waterKindOf(reader),
      depthM: depthOf(reader),
      levelM: surfaceOf(reader),
      flow: { eastMs: dot(velocity, frame.east) + 0, northMs: dot(velocity, frame.north) + 0 },
      shoreM: clamp(Math.min(shoreM, pondM), -DISTANCE_LIMIT_M, DISTANCE_LIMIT_M),
    },
    slope: hypot(fallEast, fallNorth),
    aspectDeg: wrap(atan2(fallEast, fallNorth) * DEGREES, 360),
    soil: soilOf(reader),
    biomes: sharesOf(state, reader.habitat.weights),
    wooded,
    wetness,
    rockiness,
    sand,
    tilled: use.tilled,
    path: pathOf(reader),
  };
}
