// Integer hashes: chance that depends on what is asked, and never on the order of asking.

/** Scrambles 32 bits (the "lowbias32" constants of Wellons). */
export function hash(key: number): number {
  let bits = Math.imul(key ^ (key >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Folds one more integer into a hash. Chain it: `fold(fold(seed, cell), tick)`. */
export const fold = (salt: number, key: number): number => hash((salt + Math.imul(key + 1, 0x9e3779b1)) | 0);

/** A number in [0, 1) from a salt and a key. */
export const chance = (salt: number, key: number): number => (fold(salt, key) >>> 0) / 4294967296;

/** A number in [−1, 1) from a salt and a key. */
export const signedChance = (salt: number, key: number): number => fold(salt, key) / 2147483648;

/** Folds text into a hash. */
export function foldText(salt: number, text: string): number {
  let bits = salt;
  for (let at = 0; at < text.length; at++) bits = fold(bits, text.charCodeAt(at));
  return fold(bits, text.length);
}

/** The salt that a planet's seed gives to one purpose. */
export const saltOf = (seed: string, purpose: string): number => foldText(foldText(0, seed), purpose);
