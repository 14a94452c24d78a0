// A block of smooth noise that tiles, with its gradient. The shaders take coasts, ridges and cloud from it.
import Alea from "alea";
import { pause } from "../gpu/waiting.js";

export const GRAIN_SIDE = 64;
const STRIDES = [1, GRAIN_SIDE, GRAIN_SIDE * GRAIN_SIDE];
/** Three blurs along each axis leave waves about eight texels long. */
const BLURS = 3;

/** The texel one step along an axis, wrapping at the block's faces. */
function beside(texel: number, stride: number, step: number): number {
  const axisBits = (GRAIN_SIDE - 1) * stride;
  return (texel & ~axisBits) | ((texel + step * stride) & axisBits);
}

function filtered(field: Float32Array, stride: number, behind: number, here: number, ahead: number): Float32Array {
  const result = new Float32Array(field.length);
  for (let texel = 0; texel < field.length; texel++) {
    result[texel] = behind * field[beside(texel, stride, -1)] + here * field[texel] + ahead * field[beside(texel, stride, 1)];
  }
  return result;
}

/** Stores a field with three standard deviations to each side of the middle byte. */
function store(field: Float32Array, bytes: Uint8ClampedArray, channel: number): void {
  let squares = 0;
  for (let texel = 0; texel < field.length; texel++) squares += field[texel] * field[texel];
  const scale = 127.5 / (3 * Math.sqrt(squares / field.length));
  for (let texel = 0; texel < field.length; texel++) bytes[4 * texel + channel] = 127.5 + scale * field[texel];
}

/** RGB holds the gradient and alpha the value. */
export async function makeGrain(): Promise<Uint8Array> {
  const random = Alea("grain");
  let field: Float32Array = new Float32Array(GRAIN_SIDE ** 3).map(() => random() - 0.5);
  await pause();
  for (let blur = 0; blur < 3 * BLURS; blur++) {
    field = filtered(field, STRIDES[blur % 3], 0.3, 0.4, 0.3);
    if (blur % 3 === 0) await pause();
  }
  const bytes = new Uint8ClampedArray(4 * field.length);
  STRIDES.forEach((stride, axis) => store(filtered(field, stride, -1, 0, 1), bytes, axis));
  store(field, bytes, 3);
  return new Uint8Array(bytes.buffer);
}
