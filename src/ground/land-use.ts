// What people have done to the ground. Every road, field and ruin reaches the ground through this file.
import type { PlanetState } from "../state.js";
import { DISTANCE_LIMIT_M, type PatchGround } from "./patch-ground.js";

/** The use of the land at one point. The fields mean what they do in `PatchGround`. */
export interface LandUse {
  roadOffsetM: number;
  roadHalfWidthM: number;
  roadTier: PatchGround["roadTier"];
  tilled: number;
  clearedYearsAgo: number;
  ruins: number;
  settled: number;
}

export function wilderness(): LandUse {
  return {
    roadOffsetM: DISTANCE_LIMIT_M,
    roadHalfWidthM: 0,
    roadTier: "none",
    tilled: 0,
    clearedYearsAgo: 0,
    ruins: 0,
    settled: 0,
  };
}

/**
 * Fills `use` for a unit vector. It must be a pure function of the point, and quick: a survey calls it at every node.
 * `spacingM` is the distance between the points being read, or 0; finer detail may be dropped.
 */
export function readLandUse(
  _state: PlanetState,
  _point: { x: number; y: number; z: number; spacingM: number },
  use: LandUse,
): void {
  use.roadOffsetM = DISTANCE_LIMIT_M;
  use.roadTier = "none";
  use.roadHalfWidthM = use.tilled = use.clearedYearsAgo = use.ruins = use.settled = 0;
}

/** From 0 to 1: how far people keep the land around a point open. It feeds the biomes, so it must change slowly, over 100 m or more. */
export function openedShareAt(_state: PlanetState, _point: { x: number; y: number; z: number; spacingM: number }): number {
  return 0;
}
