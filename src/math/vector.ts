// Vectors in three dimensions. z points to the north pole, and x to latitude 0, longitude 0.

/** A point or a direction in space, from the planet's centre. z points to the north pole. */
export type Vector = [x: number, y: number, z: number];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const scale = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
export const length = (a: Vector): number => Math.sqrt(dot(a, a));
export const unit = (a: Vector): Vector => scale(a, 1 / (length(a) || 1));

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** a + factor × b. */
export function add(a: Vector, b: Vector, factor = 1): Vector {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];
}

/** One of the vectors packed in `xyz`. */
export const pointAt = (xyz: Float32Array, index: number): Vector => [xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]];

export function dotAt(xyz: Float32Array, index: number, x: number, y: number, z: number): number {
  return xyz[3 * index] * x + xyz[3 * index + 1] * y + xyz[3 * index + 2] * z;
}

export function squaredDistanceAt(xyz: Float32Array, index: number, x: number, y: number, z: number): number {
  const alongX = xyz[3 * index] - x;
  const alongY = xyz[3 * index + 1] - y;
  const alongZ = xyz[3 * index + 2] - z;
  return alongX * alongX + alongY * alongY + alongZ * alongZ;
}
