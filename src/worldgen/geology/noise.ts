// Fractal noise on the meshes. Each octave is drawn on the coarsest mesh that holds it, so finer levels only add detail.
import { fold, signedChance } from "../../math/hash.js";
import { pow } from "../../math/portable.js";
import type { Random } from "../../math/random.js";
import { refine, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";

/** An octave is a hash for each cell. Up to this one it is drawn a level finer and smoothed, which hides the grid's directions. */
const FINEST_ROUNDED_OCTAVE = 4;
const LAST_SMOOTHED_LEVEL = 6;
/** What gives both kinds of octave the same deviation. */
const WEIGHT = { rounded: 1.8, plain: 0.75 };

/** Octave 2 has hills about 3,000 km apart, and each next one halves that. `gain` is the ratio of their heights. */
export interface Octaves {
  from: number;
  to: number;
  gain: number;
}

export const randomSalt = (random: Random): number => (random() * 4294967296) | 0;

function addWhiteNoise(field: Float32Array, salt: number, amplitude: number): void {
  for (let cell = 1; cell < field.length; cell++) field[cell] += amplitude * signedChance(salt, cell);
}

/** Round hills about four cells apart. */
export function hillField(mesh: Mesh, salt: number): Float32Array {
  const field = new Float32Array(mesh.count + 1);
  addWhiteNoise(field, salt, WEIGHT.rounded);
  return smooth(mesh, field);
}

/** Noise of about unit deviation. It takes as much from `random` on one level as on another. */
export function fractalField(meshes: readonly Mesh[], level: number, random: Random, { from, to, gain }: Octaves): Float32Array {
  const salt = randomSalt(random);
  const addOctave = (field: Float32Array, octave: number, weight: number): void => {
    if (octave < from || octave > to) return;
    addWhiteNoise(field, fold(salt, octave), weight * 2.3 * Math.sqrt(1 - gain * gain) * pow(gain, octave - from));
  };
  const firstLevel = Math.min(level, from <= FINEST_ROUNDED_OCTAVE ? from + 1 : from);
  let field: Float32Array = new Float32Array(meshes[firstLevel].count + 1);
  for (let at = firstLevel; at <= level; at++) {
    if (at > firstLevel) field = refine(meshes[at], field);
    if (at - 1 <= FINEST_ROUNDED_OCTAVE) addOctave(field, at - 1, WEIGHT.rounded);
    if (at <= LAST_SMOOTHED_LEVEL) field = smooth(meshes[at], field);
    if (at > FINEST_ROUNDED_OCTAVE) addOctave(field, at, WEIGHT.plain);
  }
  return field;
}
