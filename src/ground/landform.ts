// The large shape of the land at a point: the cells' heights, hills, coast, river valleys and islets, fitted together.
import { DRY, OCEAN, WATERS } from "../components/water.js";
import { isletGround } from "../ecology/islets.js";
import { clamp01, mix, smoothstep, square } from "../math/scalar.js";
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
  /** A coast turns steep between these reliefs. */
  cliffReliefsM: [250, 800],
  /** The wavelengths of banks and deeps on the seabed. */
  seabedM: [52_000, 17_000, 4_300],
  /** The land's least height over water beside it, and the least depth offshore. */
  bankM: 1.4,
  inshoreDepthM: 3,
  /** The hills' basins lie this share of the relief below the cells, but never below this share of their height over the water. */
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
  /** Its gradient. This is smooth, and leaves out the gentle slope between cells. */
  slopeX: number;
  slopeY: number;
  slopeZ: number;
  /** The share of the hills that coast and valleys leave. */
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
  const numbers = {
    cellHeightM: NaN,
    heightM: NaN,
    slopeX: NaN,
    slopeY: NaN,
    slopeZ: NaN,
    hilliness: NaN,
    shoreM: NaN,
    levelM: NaN,
    depthM: NaN,
    still: NaN,
  };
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
  coast.depthM = 0;
  const overWaterM = cellHeightM - coast.levelM * smoothstep(0.5, 0.3, coast.inland);
  const basinM = Math.min(LANDFORM.basinOfRelief * hills.reliefM, LANDFORM.basinOfHeight * Math.abs(overWaterM));
  const hillsM = hills.heightM + LANDFORM.overRivers * hills.reliefM;
  const softM = 0.5 * hills.reliefM;
  const uplandM = cellHeightM + softMax(hillsM, -basinM, softM);
  const shoreHeightM = coast.levelM + LANDFORM.bankM;
  const cliffs = smoothstep(...LANDFORM.cliffReliefsM, hills.reliefM);
  const rise = coastalRise(coast.inland, cliffs);
  const rate = ((uplandM - shoreHeightM) * (coastalRise(coast.inland + 1e-5, cliffs) - rise)) / 1e-5;
  land.heightM = mix(shoreHeightM, uplandM, rise);
  land.hilliness = rise * clamp01(0.5 + (hillsM + basinM) / (2 * softM));
  land.slopeX = land.hilliness * hills.slopeX + rate * coast.slopeX;
  land.slopeY = land.hilliness * hills.slopeY + rate * coast.slopeY;
  land.slopeZ = land.hilliness * hills.slopeZ + rate * coast.slopeZ;
}

/** The share of its height that land has gained: slowly behind a low coast, and at once behind a rugged one. */
function coastalRise(inland: number, cliffs: number): number {
  const share = clamp01(inland / LANDFORM.fullHeight);
  return mix(smoothstep(0, 1, share), share * (2 - share) * smoothstep(0, 0.05, share), cliffs);
}

function carveValleys(land: Landform): void {
  const { river, coast } = land;
  const ashore = smoothstep(0, 0.02, coast.inland);
  const kept = 1 - (1 - river.upland) * ashore;
  const depthM = land.heightM - river.levelM - LANDFORM.bankM;
  land.heightM -= depthM * (1 - kept);
  land.hilliness *= kept;
  land.slopeX = kept * land.slopeX + ashore * depthM * river.slopeX;
  land.slopeY = kept * land.slopeY + ashore * depthM * river.slopeY;
  land.slopeZ = kept * land.slopeZ + ashore * depthM * river.slopeZ;
}

function sinkSeabed({ state, point }: Probe, land: Landform): void {
  const { coast } = land;
  const [banksM, ridgesM, ripplesM] = LANDFORM.seabedM;
  const unevenness = shownNoise(point, banksM) + 0.5 * shownNoise(point, ridgesM) + 0.2 * shownNoise(point, ripplesM);
  // Shelves are uneven for their depth, and the abyss hardly at all.
  const depthM = coast.depthM * square(1 + (0.4 * unevenness) / (1 + coast.depthM / 400));
  coast.depthM = depthM * clamp01(-coast.inland / LANDFORM.fullDepth);
  land.heightM = coast.levelM + LANDFORM.bankM;
  land.hilliness = land.slopeX = land.slopeY = land.slopeZ = 0;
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

/** A landform's rise over run. It leaves out banks and hummocks. */
export const steepnessOf = ({ slopeX, slopeY, slopeZ }: Landform): number =>
  Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ);
