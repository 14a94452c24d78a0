// The small curves, hashes and noise that painters and the view share.

export const TAU = Math.PI * 2;
export const RADIANS = Math.PI / 180;

export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0 at `from` and 1 at `to`, with level ends. Either may be the greater. */
export function smooth(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** A number in [0, 1) from three integers. */
export function hash(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 15), 2246822519);
  bits = Math.imul(bits ^ (bits >>> 13), 3266489917);
  return ((bits ^ (bits >>> 16)) >>> 0) / 4294967296;
}

/** Value noise from 0 to 1, with features about 1 apart. */
export function noise(x: number, y: number, seed = 0): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smooth(0, 1, x - column);
  const top = mix(hash(column, row, seed), hash(column + 1, row, seed), across);
  const bottom = mix(hash(column, row + 1, seed), hash(column + 1, row + 1, seed), across);
  return mix(top, bottom, smooth(0, 1, y - row));
}

export const cloudNoise = (x: number, y: number, seed = 0): number =>
  noise(x, y, seed) * 0.65 + noise(x * 2.3, y * 2.3, seed + 1) * 0.35;

/** A seeded stream of numbers in [0, 1). */
export interface Random {
  (): number;
  range(low: number, high: number): number;
  /** From −reach to reach. */
  spread(reach: number): number;
  pick<Entry>(list: readonly Entry[]): Entry;
  /** A stream of its own for one part, so that a tree keeps its shape whatever its leaves draw. */
  fork(): Random;
}

export function makeRandom(seed: number): Random {
  let count = 0;
  const next = (): number => hash(count++, 17, seed);
  return Object.assign(next, {
    range: (low: number, high: number) => mix(low, high, next()),
    spread: (reach: number) => (next() * 2 - 1) * reach,
    pick: <Entry>(list: readonly Entry[]) => list[Math.floor(next() * list.length)],
    fork: () => makeRandom(next() * 4294967296),
  });
}

export const seedOf = (text: string): number =>
  text.split("").reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 7);

/** Calls `make` a rounded number of times, with the index and the progress from 0 to 1. */
export function times<Made>(count: number, make: (index: number, progress: number) => Made): Made[] {
  const length = Math.max(0, Math.round(count));
  return Array.from({ length }, (_, index) => make(index, index / Math.max(1, length - 1)));
}
