// The shores of seas and lakes: a fractal line that keeps to the cells.
import { DRY } from "../components/water.js";
import { noise, shownShare } from "./noise.js";
import type { Probe } from "./probe.js";

const COAST = {
  /** The greatest bays, as a share of the distance between cells, and how far they move the shore. */
  bayLength: 0.9,
  bayDepth: 0.36,
  /** Each octave is this much shorter and lower than the last, down to the finest. */
  shortening: 0.45,
  lowering: 0.5,
  finestM: 200,
  /** How far a river holds the shore away. */
  riverHold: 0.3,
  /** Keeps the distance finite where the field is level. */
  leastGradient: 1.5,
} as const;

export interface CoastReading {
  /** From −0.5 at a water cell's centre, through 0 at the shore, to 0.5 at a dry cell's. */
  inland: number;
  /** The gradient of its noise, per metre. */
  slopeX: number;
  slopeY: number;
  slopeZ: number;
  /** The distance to the shore: true near it, and rough far off. */
  shoreM: number;
  /** The water: an index into `WATERS`, its level and the depth that the cells give it. */
  water: number;
  levelM: number;
  depthM: number;
}

export const createCoastReading = (): CoastReading => ({
  inland: NaN,
  slopeX: NaN,
  slopeY: NaN,
  slopeZ: NaN,
  shoreM: NaN,
  water: DRY,
  levelM: NaN,
  depthM: NaN,
});

/** Finds the water that weighs most, and returns its weight less that of any other, so that land parts two levels. */
function weighWater({ state, triangle: { cells, weights } }: Probe, coast: CoastReading): number {
  const { water, surfaceM, elevationM } = state.components.Terrain;
  let [heaviest, allWater] = [0, 0];
  coast.water = DRY;
  coast.levelM = coast.depthM = 0;
  for (let corner = 0; corner < 3; corner++) {
    const cell = cells[corner];
    if (water[cell] === DRY) continue;
    allWater += weights[corner];
    let [weight, rootOfDepth] = [0, 0];
    for (let other = 0; other < 3; other++) {
      if (water[cells[other]] === DRY || surfaceM[cells[other]] !== surfaceM[cell]) continue;
      weight += weights[other];
      // Blending the roots rounds the edge of a shelf, which would else be a straight line between two cells.
      rootOfDepth += weights[other] * Math.sqrt(Math.max(0, surfaceM[cell] - elevationM[cells[other]]));
    }
    if (weight <= heaviest) continue;
    heaviest = weight;
    coast.water = water[cell];
    coast.levelM = surfaceM[cell];
    coast.depthM = rootOfDepth * rootOfDepth;
  }
  return Math.max(0, 2 * heaviest - allWater);
}

/** Reads the coast at the probe. The noise dies away toward every cell's centre, which so keeps its kind. */
export function readCoast(probe: Probe, holdsLand: number, coast: CoastReading): void {
  const { point, cellSpacingM } = probe;
  const waterShare = weighWater(probe, coast);
  const freedom = 4 * waterShare * (1 - waterShare);
  let inland = 0.5 - waterShare + freedom * COAST.riverHold * holdsLand;
  let [slopeX, slopeY, slopeZ] = [0, 0, 0];
  let swing = COAST.bayDepth * freedom;
  let wavelengthM = Math.round(COAST.bayLength * cellSpacingM);
  while (swing > 1e-12 && wavelengthM >= COAST.finestM) {
    const shown = swing * shownShare(point, wavelengthM);
    if (shown === 0) break;
    inland += shown * noise(point, wavelengthM);
    const steepness = (shown * cellSpacingM) / wavelengthM;
    slopeX += steepness * point.slopeX;
    slopeY += steepness * point.slopeY;
    slopeZ += steepness * point.slopeZ;
    swing *= COAST.lowering;
    wavelengthM = Math.round(wavelengthM * COAST.shortening);
  }
  const gradient = Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ + COAST.leastGradient * COAST.leastGradient);
  // Far from the shore, the local gradient says nothing of the distance.
  const roughM = (inland * cellSpacingM) / (1 + freedom);
  const nearness = 1 / (1 + (roughM * roughM) / (COAST.finestM * COAST.finestM));
  coast.inland = inland;
  coast.slopeX = slopeX / cellSpacingM;
  coast.slopeY = slopeY / cellSpacingM;
  coast.slopeZ = slopeZ / cellSpacingM;
  coast.shoreM = roughM + nearness * ((inland * cellSpacingM) / gradient - roughM);
}
