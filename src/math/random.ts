// Seeded streams of chance, and simplex noise drawn from them.
import Alea from "alea";

export { createNoise3D, type NoiseFunction3D } from "simplex-noise";

/** Gives the next number in [0, 1). */
export type Random = () => number;

/** Each purpose has a stream of its own, so that no stage disturbs another. */
export const randomStream = (seed: string, purpose: string): Random => Alea(seed, purpose);

export const between = (random: Random, [low, high]: readonly [number, number]): number => low + (high - low) * random();
