// Storage addresses on a cube-sphere: tiles about 1 km square, each of 16 × 16 patches. They only file things.
import { add, cross, dot, length, scale, unit, type Vector } from "../math/vector.js";
import { RADIUS_M } from "./place.js";

const TILES_AN_EDGE = 9216;
export const PATCHES_A_TILE = 16;
export const PATCHES_AN_EDGE = TILES_AN_EDGE * PATCHES_A_TILE;

/** The warp u·(LINEAR + CUBIC·u²) stands in for a tangent, and keeps a tile's edges between 0.77 and 1.11 km. */
const LINEAR = 0.7854;
const CUBIC = 0.2146;
/** No patch is narrower than this, or has a point farther from its centre. */
const NARROWEST_PATCH_M = 40;
const PATCH_REACH_M = 58;

/** One number for a patch: (face × PATCHES_AN_EDGE + row) × PATCHES_AN_EDGE + column. It needs more than 32 bits. */
export type PatchKey = number;

export interface PatchAddress {
  face: number;
  row: number;
  column: number;
}

/** A patch and a point in it: `across` runs from 0 to 1 with the columns, and `along` with the rows. */
export interface PatchPoint {
  key: PatchKey;
  across: number;
  along: number;
}

export const patchKeyOf = (face: number, row: number, column: number): PatchKey =>
  (face * PATCHES_AN_EDGE + row) * PATCHES_AN_EDGE + column;

export function addressOf(key: PatchKey): PatchAddress {
  const rows = Math.floor(key / PATCHES_AN_EDGE);
  return { face: Math.floor(rows / PATCHES_AN_EDGE), row: rows % PATCHES_AN_EDGE, column: key - rows * PATCHES_AN_EDGE };
}

function warp(patches: number): number {
  const u = (2 * patches) / PATCHES_AN_EDGE - 1;
  return u * (LINEAR + CUBIC * u * u);
}

function unwarp(onCube: number): number {
  let u = onCube;
  for (let step = 0; step < 5; step++) u -= (u * (LINEAR + CUBIC * u * u) - onCube) / (LINEAR + 3 * CUBIC * u * u);
  return ((u + 1) * PATCHES_AN_EDGE) / 2;
}

/** The unit vector of a point of a patch, or of one a little outside it. Seen from above, `along` is left of `across`. */
export function pointInPatch(key: PatchKey, across: number, along: number): Vector {
  const { face, row, column } = addressOf(key);
  const axis = face >> 1;
  const side = face & 1 ? -1 : 1;
  const point: Vector = [0, 0, 0];
  point[axis] = side;
  point[(axis + 1) % 3] = side * warp(column + across);
  point[(axis + 2) % 3] = warp(row + along);
  return unit(point);
}

/** The patch that a vector points into, and where in it. */
export function locateInPatch(point: Vector): PatchPoint {
  const [sizeX, sizeY, sizeZ] = [Math.abs(point[0]), Math.abs(point[1]), Math.abs(point[2])];
  const axis = sizeX >= sizeY && sizeX >= sizeZ ? 0 : sizeY >= sizeZ ? 1 : 2;
  const columns = unwarp(point[(axis + 1) % 3] / point[axis]);
  const rows = unwarp(point[(axis + 2) % 3] / Math.abs(point[axis]));
  const whole = (patches: number): number => Math.max(0, Math.min(PATCHES_AN_EDGE - 1, Math.floor(patches)));
  const [column, row] = [whole(columns), whole(rows)];
  return { key: patchKeyOf(2 * axis + (point[axis] < 0 ? 1 : 0), row, column), across: columns - column, along: rows - row };
}

/** A patch as a parallelogram, which is true to a fraction of a millimetre: corner + across·acrossEdge + along·alongEdge. */
export interface PatchShape {
  corner: Vector;
  acrossEdge: Vector;
  alongEdge: Vector;
  acrossM: number;
  alongM: number;
  areaM2: number;
}

export function shapeOf(key: PatchKey): PatchShape {
  const corner = pointInPatch(key, 0, 0);
  const acrossEdge = add(pointInPatch(key, 1, 0), corner, -1);
  const alongEdge = add(pointInPatch(key, 0, 1), corner, -1);
  const areaM2 = length(cross(acrossEdge, alongEdge)) * RADIUS_M * RADIUS_M;
  return { corner, acrossEdge, alongEdge, acrossM: length(acrossEdge) * RADIUS_M, alongM: length(alongEdge) * RADIUS_M, areaM2 };
}

/** Two unit vectors at right angles to each other and to a point. */
export function tangentsAt(point: Vector): [Vector, Vector] {
  const first = unit(cross(Math.abs(point[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0], point));
  return [first, cross(point, first)];
}

/** How far a point lies outside a patch, in metres: 0 inside it. */
export function gapToPatchM({ corner, acrossEdge, alongEdge }: PatchShape, point: Vector): number {
  const corners = [corner, add(corner, acrossEdge), add(add(corner, acrossEdge), alongEdge), add(corner, alongEdge)];
  let gap = Infinity;
  let isInside = true;
  corners.forEach((from, index) => {
    const edge = add(corners[(index + 1) % 4], from, -1);
    const offset = add(point, from, -1);
    isInside &&= dot(cross(edge, offset), point) >= 0;
    gap = Math.min(gap, length(add(offset, scale(edge, Math.max(0, Math.min(1, dot(offset, edge) / dot(edge, edge)))), -1)));
  });
  return isInside ? 0 : gap * RADIUS_M;
}

/** The patches that come within `radiusM` of a unit vector, nearest first. Sampling the tangent plane crosses any cube edge. */
export function patchesNear(point: Vector, radiusM: number): PatchKey[] {
  const [first, second] = tangentsAt(point);
  const stepM = NARROWEST_PATCH_M / 1.5;
  const steps = Math.ceil((radiusM + PATCH_REACH_M) / stepM);
  const gapsM = new Map<PatchKey, number>();
  for (let row = -steps; row <= steps; row++) {
    for (let column = -steps; column <= steps; column++) {
      if (row * row + column * column > steps * steps) continue;
      const { key } = locateInPatch(add(add(point, first, (column * stepM) / RADIUS_M), second, (row * stepM) / RADIUS_M));
      if (!gapsM.has(key)) gapsM.set(key, gapToPatchM(shapeOf(key), point));
    }
  }
  return [...gapsM]
    .filter(([, gapM]) => gapM <= radiusM)
    .sort((a, b) => a[1] - b[1] || a[0] - b[0])
    .map(([key]) => key);
}

/** A patch's name: its tile's face, row and column, then its number in the tile. */
export function patchName(key: PatchKey): string {
  const { face, row, column } = addressOf(key);
  const inTile = (row % PATCHES_A_TILE) * PATCHES_A_TILE + (column % PATCHES_A_TILE);
  return `${face}.${Math.floor(row / PATCHES_A_TILE)}.${Math.floor(column / PATCHES_A_TILE)}/${inTile}`;
}

/** The patch of those numbers, or undefined where there is none. */
export function patchInTile(face: number, tileRow: number, tileColumn: number, inTile: number): PatchKey | undefined {
  if (face > 5 || Math.max(tileRow, tileColumn) >= TILES_AN_EDGE || inTile >= PATCHES_A_TILE * PATCHES_A_TILE) return undefined;
  const row = tileRow * PATCHES_A_TILE + Math.floor(inTile / PATCHES_A_TILE);
  return patchKeyOf(face, row, tileColumn * PATCHES_A_TILE + (inTile % PATCHES_A_TILE));
}
