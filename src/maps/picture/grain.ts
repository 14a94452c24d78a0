// The noise that hides the cells on a map: it bends borders, and crumples high ground. It is a pattern, not the real ground.
import Alea from "alea";
import { createNoise3D } from "simplex-noise";
import type { Planet } from "../../index.js";

const GRAIN = {
  /** The longest bend, and how far it reaches, in cell spacings. Together the octaves leave every cell's centre in its cell. */
  bendLength: 1.7,
  bendReach: 0.24,
  /** Each octave of bends reaches this share as far as the last. */
  bendFalloff: 0.52,
  finestBendPx: 5.5,
  crumpleLength: 2.6,
  finestCrumplePx: 3.5,
};

export interface Grain {
  /** Writes the bent form of the vector at an index of `points` over it. A `sign` of −1 roughly undoes a bend. */
  bend(points: Float64Array, at: number, sign: number): void;
  /** Ridges whose slope is about 1 a pixel. */
  crumple(x: number, y: number, z: number): number;
  hasBends: boolean;
}

export function createGrain({ grid, settings }: Planet, pixelRadians: number): Grain {
  const noise = createNoise3D(Alea(settings.seed, "grain"));
  const octavesOf = (cells: number, finestPx: number): number =>
    Math.min(6, Math.floor(Math.log2((cells * grid.spacing) / (finestPx * pixelRadians))) + 1);
  const bends = octavesOf(GRAIN.bendLength, GRAIN.finestBendPx);
  const crumples = Math.max(1, octavesOf(GRAIN.crumpleLength, GRAIN.finestCrumplePx));
  const crumpleRadians = Math.max(GRAIN.crumpleLength * grid.spacing, GRAIN.finestCrumplePx * pixelRadians);
  return {
    hasBends: bends > 0,
    bend(points, at, sign) {
      let frequency = 1 / (GRAIN.bendLength * grid.spacing);
      let reach = sign * GRAIN.bendReach * grid.spacing;
      const [x, y, z] = [points[at], points[at + 1], points[at + 2]];
      for (let octave = 0; octave < bends; octave++, frequency *= 2, reach *= GRAIN.bendFalloff) {
        for (let axis = 0; axis < 3; axis++)
          points[at + axis] += reach * noise(x * frequency + 37 * axis, y * frequency, z * frequency);
      }
    },
    crumple(x, y, z) {
      let height = 0;
      for (let octave = 0, frequency = 1 / crumpleRadians; octave < crumples; octave++, frequency *= 2) {
        height -= Math.abs(noise(x * frequency, y * frequency, z * frequency)) / frequency;
      }
      return height / (pixelRadians * Math.sqrt(crumples));
    },
  };
}
