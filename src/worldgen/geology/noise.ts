// Fractal noise on the meshes. Each octave is drawn on the coarsest mesh that holds it, so finer levels only add detail.
import { fold, signedChance } from "../../math/hash.js";
import { createNoise3D, type NoiseFunction3D, type Random } from "../../math/random.js";
import { refine, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";

/** Finer octaves are a hash for each cell, which refining smooths. */
const FINEST_SIMPLEX_OCTAVE = 4;
const LAST_SMOOTHED_LEVEL = 6;

/** Octave 2 has hills about 3,000 km apart, and each next one halves that. `gain` is the ratio of their heights. */
export interface Octaves {
  from: number;
  to: number;
  gain: number;
}

export const randomSalt = (random: Random): number => (random() * 4294967296) | 0;

export function addSimplex(
  { xyz }: Mesh,
  field: Float32Array,
  noise: NoiseFunction3D,
  frequency: number,
  amplitude: number,
): void {
  for (let cell = 1; cell < field.length; cell++) {
    const x = frequency * (xyz[3 * cell] + 1);
    field[cell] += amplitude * noise(x, frequency * xyz[3 * cell + 1], frequency * xyz[3 * cell + 2]);
  }
}

function addWhiteNoise(field: Float32Array, salt: number, amplitude: number): void {
  for (let cell = 1; cell < field.length; cell++) field[cell] += amplitude * signedChance(salt, cell);
}

const levelFor = (octave: number): number => (octave <= FINEST_SIMPLEX_OCTAVE ? octave + 1 : octave);

/** Noise of about unit deviation. It takes as much from `random` on one level as on another. */
export function fractalField(meshes: readonly Mesh[], level: number, random: Random, { from, to, gain }: Octaves): Float32Array {
  const noise = createNoise3D(random);
  const salt = randomSalt(random);
  const firstLevel = Math.min(level, levelFor(from));
  let field: Float32Array = new Float32Array(meshes[firstLevel].count + 1);
  let amplitude = 2.3 * Math.sqrt(1 - gain * gain);
  for (let at = firstLevel, octave = from; at <= level; at++) {
    if (at > firstLevel) field = refine(meshes[at], field);
    if (at > firstLevel && at <= LAST_SMOOTHED_LEVEL) field = smooth(meshes[at], field);
    for (; octave <= to && levelFor(octave) === at; octave++, amplitude *= gain) {
      if (octave <= FINEST_SIMPLEX_OCTAVE) addSimplex(meshes[at], field, noise, 0.45 * (1 << octave), amplitude);
      else addWhiteNoise(field, fold(salt, octave), 0.75 * amplitude);
    }
  }
  return field;
}
