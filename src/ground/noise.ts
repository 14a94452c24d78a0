// Noise in space, with its gradient. Unlike the library's, its kernels end inside the simplex, so a mountain has no hairline cliffs.
import { hash } from "../math/hash.js";
import { smoothstep } from "../math/scalar.js";
import { RADIUS_M } from "../sphere/place.js";

/** The standard deviation of `noise`. */
export const NOISE_SPREAD = 0.38;
const NOISE_GAIN = 104 / 512;
const KERNEL = 0.5;
const UNSKEW = 1 / 6;
/** Odd multipliers that turn a lattice point into a key. */
const STRIDE_X = 0x1dde90c9;
const STRIDE_Y = 0x43c42e4d;
const STRIDE_Z = 0x668b6e2f;

/** A point at which noise is read, with room to work. */
export interface NoisePoint {
  readonly salt: number;
  /** A unit vector. */
  x: number;
  y: number;
  z: number;
  /** The distance between the points being read. Finer detail is dropped, and 0 keeps it all. */
  spacingM: number;
  /** The gradient of the last noise read, per wavelength, along the ground. */
  slopeX: number;
  slopeY: number;
  slopeZ: number;
  /** The offsets from the four corners of the last simplex, and their hashes. */
  readonly offsets: Float64Array;
  readonly hashes: Int32Array;
}

export function createNoisePoint(salt: number): NoisePoint {
  const [offsets, hashes] = [new Float64Array(12), new Int32Array(4)];
  return { salt, x: NaN, y: NaN, z: NaN, spacingM: NaN, slopeX: NaN, slopeY: NaN, slopeZ: NaN, offsets, hashes };
}

/** How much of a feature of this size shows at the point's spacing. */
export const shownShare = ({ spacingM }: NoisePoint, sizeM: number): number =>
  sizeM >= 4 * spacingM ? 1 : smoothstep(2 * spacingM, 4 * spacingM, sizeM);

/** Each wavelength has a lattice and a salt of its own. */
function findSimplex(point: NoisePoint, wavelengthM: number): void {
  const { offsets, hashes } = point;
  const frequency = RADIUS_M / wavelengthM;
  const skew = ((point.x + point.y + point.z) * frequency) / 3;
  const latticeX = Math.floor(point.x * frequency + skew);
  const latticeY = Math.floor(point.y * frequency + skew);
  const latticeZ = Math.floor(point.z * frequency + skew);
  const unskew = (latticeX + latticeY + latticeZ) * UNSKEW;
  const x = point.x * frequency - latticeX + unskew;
  const y = point.y * frequency - latticeY + unskew;
  const z = point.z * frequency - latticeZ + unskew;
  const rankX = +(x >= y) + +(x >= z);
  const rankY = +(y > x) + +(y >= z);
  const rankZ = 3 - rankX - rankY;
  const lattice = Math.imul(latticeX, STRIDE_X) + Math.imul(latticeY, STRIDE_Y) + Math.imul(latticeZ, STRIDE_Z);
  const key = (lattice + hash(point.salt ^ wavelengthM)) | 0;
  for (let corner = 0; corner < 4; corner++) {
    const stepX = (rankX + corner + 1) >> 2;
    const stepY = (rankY + corner + 1) >> 2;
    const stepZ = (rankZ + corner + 1) >> 2;
    offsets[3 * corner] = x - stepX + corner * UNSKEW;
    offsets[3 * corner + 1] = y - stepY + corner * UNSKEW;
    offsets[3 * corner + 2] = z - stepZ + corner * UNSKEW;
    hashes[corner] = hash((key + (-stepX & STRIDE_X) + (-stepY & STRIDE_Y) + (-stepZ & STRIDE_Z)) | 0);
  }
}

/** Simplex noise (Perlin 2001), mostly within ±1. A wavelength is a whole number of metres, and also names the field. */
export function noise(point: NoisePoint, wavelengthM: number): number {
  findSimplex(point, wavelengthM);
  const { offsets, hashes } = point;
  let value = 0;
  let slopeX = 0;
  let slopeY = 0;
  let slopeZ = 0;
  for (let corner = 0; corner < 4; corner++) {
    const x = offsets[3 * corner];
    const y = offsets[3 * corner + 1];
    const z = offsets[3 * corner + 2];
    const inside = KERNEL - x * x - y * y - z * z;
    if (inside <= 0) continue;
    const tiltX = hashes[corner] >> 22;
    const tiltY = (hashes[corner] << 10) >> 22;
    const tiltZ = (hashes[corner] << 20) >> 22;
    const rise = tiltX * x + tiltY * y + tiltZ * z;
    const cubed = inside * inside * inside * NOISE_GAIN;
    value += cubed * inside * rise;
    slopeX += cubed * (inside * tiltX - 8 * rise * x);
    slopeY += cubed * (inside * tiltY - 8 * rise * y);
    slopeZ += cubed * (inside * tiltZ - 8 * rise * z);
  }
  const upward = slopeX * point.x + slopeY * point.y + slopeZ * point.z;
  point.slopeX = slopeX - upward * point.x;
  point.slopeY = slopeY - upward * point.y;
  point.slopeZ = slopeZ - upward * point.z;
  return value;
}

/** The noise, faded to 0 where the spacing is too coarse to show it. */
export function shownNoise(point: NoisePoint, wavelengthM: number): number {
  const share = shownShare(point, wavelengthM);
  return share > 0 ? share * noise(point, wavelengthM) : 0;
}

/** A smooth wave from −1 to 1 with a period of 1, which peaks at whole numbers. */
export function wave(turns: number): number {
  const fromPeak = 2 * Math.abs(turns - Math.floor(turns + 0.5));
  return 1 - 2 * fromPeak * fromPeak * (3 - 2 * fromPeak);
}

/**
 * Stripes, after Gabor noise (Lagae et al. 2009). The point's slope on entry is the direction across them, in turns per wavelength;
 * on return it is their gradient.
 */
export function stripes(point: NoisePoint, wavelengthM: number): number {
  findSimplex(point, wavelengthM);
  const { offsets, hashes } = point;
  let value = 0;
  let rate = 0;
  let total = 0;
  for (let corner = 0; corner < 4; corner++) {
    const x = offsets[3 * corner];
    const y = offsets[3 * corner + 1];
    const z = offsets[3 * corner + 2];
    const inside = KERNEL - x * x - y * y - z * z;
    if (inside <= 0) continue;
    const turns = point.slopeX * x + point.slopeY * y + point.slopeZ * z + hashes[corner] / 4294967296;
    const weight = inside * inside;
    value += weight * wave(turns);
    rate += weight * wave(turns + 0.25);
    total += weight;
  }
  // The constant softens the joins between corners, where all the weights are small.
  total += 0.03;
  rate *= (2 * Math.PI) / total;
  point.slopeX *= rate;
  point.slopeY *= rate;
  point.slopeZ *= rate;
  return value / total;
}

/** The share of the ground on which noise of this standard deviation is lower than `value`. */
export const rankOf = (value: number, spread: number): number => smoothstep(-2.1 * spread, 2.1 * spread, value);

/** Turns a share of the ground into patches that cover about that share, with edges as soft as `edge`. */
export const inPatches = (share: number, rank: number, edge: number): number => smoothstep(0, edge, share * (1 + edge) - rank);
