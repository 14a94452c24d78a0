// The large shape of the land at a point: the cells' heights, hills, coast, river valleys and islets, fitted together.
import { DRY, OCEAN, WATERS } from "../components/water.js";
import { isletGround } from "../ecology/islets.js";
import { clamp, clamp01, mix, smoothstep, square } from "../math/scalar.js";
import { type CoastReading, createCoastReading, readCoast } from "./coast.js";
import { createHillReading, type HillReading, readHills } from "./hills.js";
import { shownNoise } from "./noise.js";
import type { PatchGround } from "./patch-ground.js";
import { findCells, type Probe } from "./probe.js";
import { createRiverReading, readRivers, type RiverReading } from "./rivers.js";

const LANDFORM = {
  /** Land reaches its full height, and the sea its full depth, at these values of the coast's field. */
  fullHeight: 0.3,
  fullDepth: 0.5,
  /** The land's least height over water beside it, and the least depth offshore. */
  bankM: 1.4,
  inshoreDepthM: 3,
  /** The hills' basins lie this share of the relief below the cells, but never below this share of their height. */
  basinOfRelief: 0.7,
  basinOfHeight: 0.8,
  /** The share of the relief by which hills stand over the cells, whose heights are those of their rivers. */
  overRivers: 0.2,
  /** At a mouth, a river's level and depth become the sea's over this distance. */
  mouthM: 60,
  /** The usual widths of a beach by the sea and by a lake, and the length of a beach. */
  seaBeachM: 17,
  lakeBeachM: 3,
  beachLengthM: 410,
} as const;

export interface Landform {
  readonly coast: CoastReading;
  readonly river: RiverReading;
  readonly hills: HillReading;
  /** The cells' own height here. */
  cellHeightM: number;
  /** The height of dry ground, before banks, ponds and hummocks. */
  heightM: number;
  /** The share of the hills' slope that coast and valleys leave. */
  hilliness: number;
  /** The nearest sea, lake or river: the distance to it, its level and its depth away from the edge. */
  shoreM: number;
  shoreKind: PatchGround["shoreKind"];
  levelM: number;
  depthM: number;
  /** 1 where that water is a sea or a lake, and 0 where it is a river. */
  still: number;
  /** The width of the sand along that water. There is none where it is negative. */
  beachM: number;
  /** The islet whose rise lies here, or −1. */
  islet: number;
}

export function createLandform(probe: Probe): Landform {
  const readings = { coast: createCoastReading(), river: createRiverReading(probe), hills: createHillReading(probe) };
  const numbers = { cellHeightM: NaN, heightM: NaN, hilliness: NaN, shoreM: NaN, levelM: NaN, depthM: NaN, still: NaN };
  return { ...readings, ...numbers, beachM: NaN, shoreKind: "none", islet: -1 };
}

/** The greater of two heights, rounded over `softM`. */
function softMax(first: number, second: number, softM: number): number {
  return Math.max(first, second) + square(Math.max(0, softM - Math.abs(first - second))) / (4 * softM);
}

/** Stands the hills on the cells, and brings them down to the coast. */
function raiseLand(probe: Probe, land: Landform): void {
  const { coast, hills, cellHeightM } = land;
  readHills(probe, hills);
  const basinM = Math.min(LANDFORM.basinOfRelief * hills.reliefM, LANDFORM.basinOfHeight * Math.abs(cellHeightM));
  const hillsM = hills.heightM + LANDFORM.overRivers * hills.reliefM;
  const softM = 0.5 * hills.reliefM;
  const uplandM = cellHeightM + softMax(hillsM, -basinM, softM);
  const shoreHeightM = coast.levelM + LANDFORM.bankM;
  const inland = clamp01(coast.inland / LANDFORM.fullHeight);
  const rise = inland * (2 - inland) * smoothstep(0, 0.02, inland);
  // Ground that lies below the water rises to meet it.
  land.heightM = mix(shoreHeightM, uplandM, uplandM < shoreHeightM ? rise * rise * rise : rise);
  land.hilliness = rise * clamp01(0.5 + (hillsM + basinM) / (2 * softM));
}

function carveValleys(land: Landform): void {
  const { river, coast } = land;
  const pull = (1 - river.upland) * smoothstep(0, 0.02, coast.inland);
  land.heightM = mix(land.heightM, river.levelM + LANDFORM.bankM, pull);
  land.hilliness *= 1 - pull;
}

function sinkSeabed({ state, point }: Probe, land: Landform): void {
  const { coast } = land;
  coast.depthM *= square(clamp01(-coast.inland / LANDFORM.fullDepth));
  land.heightM = coast.levelM + LANDFORM.bankM;
  land.hilliness = land.hills.reliefM = land.hills.slopeX = land.hills.slopeY = land.hills.slopeZ = 0;
  land.hills.crest = land.hills.swell = 0;
  const islet = coast.levelM === 0 ? isletGround(state, point.x, point.y, point.z, -coast.depthM) : undefined;
  if (islet === undefined) return;
  const { radiusM, crestM } = state.stores.geology.islets[islet.islet];
  land.islet = islet.islet;
  coast.depthM = Math.max(0, -islet.heightM);
  coast.shoreM = Math.max(coast.shoreM, (islet.heightM * radiusM) / (2 * crestM));
  land.heightM = Math.max(0, islet.heightM) + LANDFORM.bankM * (1 - smoothstep(0, crestM, islet.heightM));
}

function findNearestWater(land: Landform): void {
  const { coast, river } = land;
  const nearerM = coast.shoreM < 0 ? Math.max(0, river.shoreM) - coast.shoreM : river.shoreM - coast.shoreM;
  land.still = river.reach ? smoothstep(-LANDFORM.mouthM, LANDFORM.mouthM, nearerM) : 1;
  land.shoreM = Math.min(coast.shoreM, river.reach ? river.shoreM : Infinity);
  const isRiver = river.reach !== null && coast.shoreM > 0 && river.shoreM < coast.shoreM;
  land.shoreKind = isRiver ? "river" : WATERS[coast.water];
  land.levelM = coast.water !== DRY && coast.shoreM <= 0 ? coast.levelM : mix(river.levelM, coast.levelM, land.still);
  land.depthM = mix(river.depthM, coast.depthM + LANDFORM.inshoreDepthM, land.still);
}

/** Beaches come and go along a coast, and a river has a bar here and there. */
function spreadBeach({ point }: Probe, land: Landform): void {
  const near = smoothstep(LANDFORM.beachLengthM, LANDFORM.beachLengthM / 2, Math.abs(land.shoreM));
  const variation = near > 0 ? near * shownNoise(point, LANDFORM.beachLengthM) : 0;
  const stillM = land.coast.water === OCEAN ? LANDFORM.seaBeachM : LANDFORM.lakeBeachM;
  land.beachM = mix(14 * variation - 2, stillM * (1 + 1.5 * variation), land.still);
}

/** Reads the landform at the probe's point. */
export function readLandform(probe: Probe, land: Landform): void {
  findCells(probe);
  const { cells, weights } = probe.triangle;
  const { surfaceM } = probe.state.components.Terrain;
  land.cellHeightM = weights[0] * surfaceM[cells[0]] + weights[1] * surfaceM[cells[1]] + weights[2] * surfaceM[cells[2]];
  land.islet = -1;
  readRivers(probe, land.river);
  readCoast(probe, land.river.holdsLand, land.coast);
  if (land.coast.inland > 0) {
    raiseLand(probe, land);
    carveValleys(land);
    land.hills.swell *= smoothstep(0, 0.01, land.coast.inland);
  } else sinkSeabed(probe, land);
  findNearestWater(land);
  spreadBeach(probe, land);
}

/** The steepness of the hills at a landform, as a rise over a run. It is smooth, and leaves out banks and hummocks. */
export function steepnessOf({ hills: { slopeX, slopeY, slopeZ }, hilliness }: Landform): number {
  return clamp(hilliness * Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ), 0, 2);
}
