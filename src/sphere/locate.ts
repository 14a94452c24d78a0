// From a direction to the nearest cell, or to the three cells around it.
import { squaredDistanceAt } from "../math/vector.js";
import { type Mesh, sidesOf } from "./icosphere.js";

/** A cube map of the cells nearest to its texels. */
export interface Locator {
  readonly side: number;
  readonly cells: Int32Array;
}

/** In spacings: under half of the shortest edge, so no other cell is nearer to a point than one within this distance. */
const SURELY_NEAREST = 0.45;

/** The cell nearest to a unit vector, by walking toward it from `start`. */
export function walkTo({ xyz, neighbours, spacing }: Mesh, start: number, x: number, y: number, z: number): number {
  const sureGap = SURELY_NEAREST * SURELY_NEAREST * spacing * spacing;
  let best = start;
  let bestGap = squaredDistanceAt(xyz, best, x, y, z);
  for (let cell = 0; cell !== best;) {
    cell = best;
    for (let slot = 6 * cell; slot < 6 * cell + 6 && bestGap > sureGap; slot++) {
      const gap = squaredDistanceAt(xyz, neighbours[slot], x, y, z);
      if (gap >= bestGap) continue;
      bestGap = gap;
      best = neighbours[slot];
    }
  }
  return best;
}

function fillRow(mesh: Mesh, { side, cells }: Locator, row: number): void {
  const face = Math.floor(row / side);
  const u = (2 * (row % side) + 1) / side - 1;
  const out = face & 1 ? -1 : 1;
  let cell = row === 0 ? 1 : cells[(row - 1) * side];
  for (let column = 0; column < side; column++) {
    const v = (2 * column + 1) / side - 1;
    const shrink = 1 / Math.sqrt(1 + u * u + v * v);
    const x = face < 2 ? out : u;
    const y = face < 2 ? u : face < 4 ? out : v;
    const z = face < 4 ? v : out;
    cells[row * side + column] = cell = walkTo(mesh, cell, x * shrink, y * shrink, z * shrink);
  }
}

/** With over two texels along a cube's edge for each 2^level, `cellNear` is wrong by one neighbour at most. */
export function buildLocator(mesh: Mesh, side: number): Locator {
  const locator = { side, cells: new Int32Array(6 * side * side) };
  for (let row = 0; row < 6 * side; row++) fillRow(mesh, locator, row);
  return locator;
}

/** The cell of the texel that a vector of any length points to. */
export function cellNear({ side, cells }: Locator, x: number, y: number, z: number): number {
  const sizeX = Math.abs(x);
  const sizeY = Math.abs(y);
  const sizeZ = Math.abs(z);
  const axis = sizeX >= sizeY && sizeX >= sizeZ ? 0 : sizeY >= sizeZ ? 1 : 2;
  const depth = axis === 0 ? x : axis === 1 ? y : z;
  const toTexels = (0.49999 * side) / Math.abs(depth);
  const row = ((axis === 0 ? y : x) * toTexels + side / 2) | 0;
  const column = ((axis === 2 ? y : z) * toTexels + side / 2) | 0;
  return cells[((2 * axis + +(depth < 0)) * side + row) * side + column];
}

/** Three cells, and their weights at a point between them. */
export interface Triangle {
  readonly cells: Int32Array;
  readonly weights: Float64Array;
}

/** An empty triangle for `findTriangle` to fill. */
export const createTriangle = (): Triangle => ({ cells: new Int32Array(3), weights: new Float64Array(3) });

/** Positive where the point lies left of the edge from one cell to another. */
function leftOf(xyz: Float32Array, from: number, to: number, x: number, y: number, z: number): number {
  const a = 3 * from;
  const b = 3 * to;
  return (
    x * (xyz[a + 1] * xyz[b + 2] - xyz[a + 2] * xyz[b + 1]) +
    y * (xyz[a + 2] * xyz[b] - xyz[a] * xyz[b + 2]) +
    z * (xyz[a] * xyz[b + 1] - xyz[a + 1] * xyz[b])
  );
}

/** Fills `out` with the triangle that holds a point, starting with `nearest`, the cell nearest to it. */
export function findTriangle({ xyz, neighbours }: Mesh, nearest: number, x: number, y: number, z: number, out: Triangle): void {
  const sides = sidesOf(nearest);
  let first = neighbours[6 * nearest + sides - 1];
  let leftOfFirst = leftOf(xyz, nearest, first, x, y, z);
  for (let slot = 0; slot < sides; slot++) {
    const second = neighbours[6 * nearest + slot];
    const leftOfSecond = leftOf(xyz, nearest, second, x, y, z);
    if ((leftOfFirst >= 0 && leftOfSecond <= 0) || slot === sides - 1) {
      const own = leftOf(xyz, first, second, x, y, z);
      const total = own + leftOfFirst - leftOfSecond;
      out.cells[0] = nearest;
      out.cells[1] = first;
      out.cells[2] = second;
      out.weights[0] = own / total;
      out.weights[1] = -leftOfSecond / total;
      out.weights[2] = leftOfFirst / total;
      return;
    }
    first = second;
    leftOfFirst = leftOfSecond;
  }
}

/** A point this near an edge is on it. Without it, one on a cell could be handed round that cell for ever. */
const ROUNDING = 1e-15;

/** Moves a triangle, edge by edge, to the one that holds a point. It beats `findTriangle` where each point lies near the last. */
export function slideTriangle({ xyz, neighbours }: Mesh, { cells, weights }: Triangle, x: number, y: number, z: number): void {
  if (cells[0] === 0) cells.set([1, neighbours[6], neighbours[7]]);
  let total = 0;
  for (let corner = 0; corner < 3; corner++) {
    const from = cells[corner === 2 ? 0 : corner + 1];
    const to = cells[corner === 0 ? 2 : corner - 1];
    total += weights[corner] = leftOf(xyz, from, to, x, y, z);
    if (weights[corner] > -ROUNDING) continue;
    // The point lies beyond this corner's far edge, so the corner gives way to the cell across it, and the weighing starts again.
    let slot = 6 * to;
    while (neighbours[slot] !== from) slot++;
    cells[0] = to;
    cells[1] = from;
    cells[2] = neighbours[slot === 6 * to + 5 ? 6 * to : slot + 1];
    corner = -1;
    total = 0;
  }
  for (let corner = 0; corner < 3; corner++) weights[corner] /= total;
}
