// Relief below the size of a cell: ranges and basins of noise, cut by gullies that run down their slopes and branch.
import { DRY } from "../components/water.js";
import { clamp, mix, smoothstep } from "../math/scalar.js";
import { derived, type PlanetState } from "../state.js";
import { noise, shownNoise, shownShare, stripes } from "./noise.js";
import type { Probe } from "./probe.js";

const HILLS = {
  /** Relief gathers into massifs of this wavelength, with these shares of it between them and within. */
  massifM: 97_000,
  massifShares: [0.3, 1.35],
  /** Each octave's wavelength, and its height as a share of the relief. */
  ranges: [46_000, 19_000],
  rangeHeights: [0.55, 0.5],
  gullies: [12_000, 5_600, 2_600, 1_200, 560, 260],
  gullyHeights: [0.62, 0.35, 0.17, 0.07, 0.026, 0.008],
  /** Gullies to a wavelength. */
  gullyTurns: 1.1,
  /** Under this slope for each metre of relief, the ground has no clear way down. It grows with each octave. */
  levelSlope: 0.00006,
  /** Even a plain rolls a little. */
  swells: [1_900, 330],
  swellHeightsM: [5, 1.4],
  /** A cell's relief: the least, the most, and the shares of its height and of the steps to its neighbours. */
  leastReliefM: 26,
  mostReliefM: 1_300,
  ofHeight: 0.05,
  ofSteps: 1.3,
  /** The steps are scaled to cells this far apart, in radians. */
  usualSpacing: 0.0094,
} as const;

export interface HillReading {
  /** Each cell's relief, or 0 until it is needed. */
  readonly reliefsM: Float32Array;
  /** How far the hills rise and fall hereabouts. */
  reliefM: number;
  /** The height over the cells' own, and its gradient. */
  heightM: number;
  slopeX: number;
  slopeY: number;
  slopeZ: number;
  /** From about −1 in a hollow to 1 on a rise: among the hills, and among the smallest swells. */
  crest: number;
  swell: number;
}

const createReliefs = ({ grid }: PlanetState): Float32Array => new Float32Array(grid.count + 1);

export function createHillReading({ state }: Probe): HillReading {
  return {
    reliefsM: derived(state, createReliefs),
    reliefM: NaN,
    heightM: NaN,
    slopeX: NaN,
    slopeY: NaN,
    slopeZ: NaN,
    crest: NaN,
    swell: NaN,
  };
}

/** Rugged cells stand high, and differ from their neighbours. Sediment, salt, swamp and ice bury hills. */
function reliefOf({ grid, components }: PlanetState, cell: number): number {
  const { surfaceM, water, sedimentM, saltPan, wetland } = components.Terrain;
  let stepsM = 0;
  for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) stepsM += Math.abs(surfaceM[grid.neighbours[slot]] - surfaceM[cell]) / 6;
  const ruggedM =
    HILLS.ofSteps * stepsM * Math.sqrt(HILLS.usualSpacing / grid.spacing) + HILLS.ofHeight * Math.max(0, surfaceM[cell]);
  const exposed = water[cell] === DRY ? 1 - 0.6 * smoothstep(5, 80, sedimentM[cell]) : 0.5;
  const buried = Math.max(saltPan[cell], wetland[cell], components.Climate.ice[cell]) / 255;
  return (1 - 0.7 * buried) * clamp(exposed * ruggedM, HILLS.leastReliefM, HILLS.mostReliefM);
}

function addOctave({ point }: Probe, hills: HillReading, value: number, heightM: number, wavelengthM: number): void {
  hills.heightM += heightM * value;
  hills.slopeX += (heightM / wavelengthM) * point.slopeX;
  hills.slopeY += (heightM / wavelengthM) * point.slopeY;
  hills.slopeZ += (heightM / wavelengthM) * point.slopeZ;
}

/** Each octave of gullies runs down the slope that the earlier ones left. */
function cutGullies(probe: Probe, hills: HillReading): void {
  const { point } = probe;

  for (let octave = 0; octave < HILLS.gullies.length; octave++) {
    const wavelengthM = HILLS.gullies[octave];
    const shown = shownShare(point, wavelengthM);
    if (shown === 0) return;
    const { slopeX, slopeY, slopeZ } = hills;
    const level = HILLS.levelSlope * hills.reliefM * (1 + octave);
    const turns = HILLS.gullyTurns / Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ + level * level);
    point.slopeX = turns * (slopeY * point.z - slopeZ * point.y);
    point.slopeY = turns * (slopeZ * point.x - slopeX * point.z);
    point.slopeZ = turns * (slopeX * point.y - slopeY * point.x);
    // Basins fill with sediment, and heights are rough.
    const roughness = 0.3 + 0.8 * smoothstep(-0.6, 0.4, hills.heightM / hills.reliefM);
    addOctave(
      probe,
      hills,
      stripes(point, wavelengthM),
      shown * roughness * hills.reliefM * HILLS.gullyHeights[octave],
      wavelengthM,
    );
  }
}

export function readHills(probe: Probe, hills: HillReading): void {
  const { point, triangle, state } = probe;
  hills.reliefM = hills.heightM = hills.slopeX = hills.slopeY = hills.slopeZ = 0;
  for (let corner = 0; corner < 3; corner++) {
    const cell = triangle.cells[corner];
    hills.reliefsM[cell] ||= reliefOf(state, cell);
    hills.reliefM += triangle.weights[corner] * hills.reliefsM[cell];
  }
  const massif = shownNoise(point, HILLS.massifM);
  hills.reliefM *= mix(...HILLS.massifShares, smoothstep(-0.55, 0.55, massif));
  for (let octave = 0; octave < HILLS.ranges.length; octave++) {
    const wavelengthM = HILLS.ranges[octave];
    // A fine grid has such ranges in its own cells.
    const share = shownShare(point, wavelengthM) * Math.min(1, probe.cellSpacingM / wavelengthM);
    if (share > 0)
      addOctave(probe, hills, noise(point, wavelengthM), share * hills.reliefM * HILLS.rangeHeights[octave], wavelengthM);
  }
  const rangesM = hills.heightM;
  cutGullies(probe, hills);
  hills.crest = (2 * (hills.heightM - rangesM)) / hills.reliefM;
  for (let octave = 0; octave < HILLS.swells.length; octave++) {
    hills.swell = shownNoise(point, HILLS.swells[octave]);
    const heightM = shownShare(point, HILLS.swells[octave]) * HILLS.swellHeightsM[octave];
    if (heightM > 0) addOctave(probe, hills, hills.swell, heightM, HILLS.swells[octave]);
  }
}
