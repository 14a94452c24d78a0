// The nested icosphere. Cells count from 1, as entities do, and a cell keeps its number on every finer level.
import { inSpans, type Steps } from "../math/steps.js";
import { cross, dot, unit, type Vector } from "../math/vector.js";

/** The cells of one level. Every array has an unused entry for cell 0, which means "none". */
export interface Mesh {
  readonly level: number;
  /** Cells run from 1 to `count`. */
  readonly count: number;
  /** The mean distance between neighbours, in radians. */
  readonly spacing: number;
  /** Each cell's unit vector, from index 3 × cell. */
  readonly xyz: Float32Array;
  /**
   * Six slots a cell from index 6 × cell, anticlockwise. Cells 1 to 12 have five neighbours and repeat slot 0 in slot 5.
   * A cell that is new on this level has its two parents in slots 0 and 3.
   */
  readonly neighbours: Int32Array;
}

export const cellCountAt = (level: number): number => 10 * (1 << (2 * level)) + 2;
export const sidesOf = (cell: number): number => (cell <= 12 ? 5 : 6);

/** The mesh on which a cell is new, and so has its parents beside it. `meshes` run from level 0. */
export function birthMeshOf(meshes: readonly Mesh[], cell: number): Mesh {
  let level = meshes.length - 1;
  while (level > 0 && cell <= meshes[level - 1].count) level--;
  return meshes[level];
}

/** The cell of a coarser mesh that a cell descends from, always by its first parent (0) or always by its second (1). */
export function ancestorOf(meshes: readonly Mesh[], coarse: Mesh, cell: number, parent: 0 | 1): number {
  for (let level = meshes.length - 1; cell > coarse.count; level--) {
    if (cell > meshes[level - 1].count) cell = meshes[level].neighbours[6 * cell + 3 * parent];
  }
  return cell;
}

function emptyMesh(level: number, allXyz: Float32Array): Mesh {
  const count = cellCountAt(level);
  const spacing = Math.sqrt((8 * Math.PI) / (Math.sqrt(3) * count));
  return { level, count, spacing, xyz: allXyz.subarray(0, 3 * (count + 1)), neighbours: new Int32Array(6 * (count + 1)) };
}

function icosahedron(allXyz: Float32Array): Mesh {
  const golden = (1 + Math.sqrt(5)) / 2;
  const corners: Vector[] = [];
  for (const short of [-1, 1]) {
    for (const long of [-golden, golden]) corners.push([0, short, long], [short, long, 0], [long, 0, short]);
  }
  const mesh = emptyMesh(0, allXyz);
  corners.forEach((corner, index) => {
    const touches = (first: Vector, second: Vector): boolean => first !== second && dot(first, second) > 1;
    const ring = [corners.findIndex((other) => touches(corner, other))];
    while (ring.length < 6) {
      const last = corners[ring[ring.length - 1]];
      ring.push(corners.findIndex((next) => touches(corner, next) && touches(last, next) && dot(corner, cross(last, next)) > 0));
    }
    mesh.xyz.set(unit(corner), 3 * (index + 1));
    ring.forEach((other, slot) => (mesh.neighbours[6 * (index + 1) + slot] = other + 1));
  });
  return mesh;
}

/** Gives each edge of some coarse cells a new cell at its middle, numbered from `middle`. Returns the next free number. */
function splitEdges(coarse: Mesh, { neighbours, xyz }: Mesh, first: number, end: number, middle: number): number {
  const around = coarse.neighbours;
  for (let cell = first; cell < end; cell++) {
    for (let slot = 6 * cell; slot < 6 * cell + sidesOf(cell); slot++) {
      const other = around[slot];
      if (other < cell) continue;
      let back = 6 * other;
      while (around[back] !== cell) back++;
      neighbours[slot] = neighbours[back] = middle;
      neighbours[6 * middle] = cell;
      neighbours[6 * middle + 3] = other;
      placeBetween(xyz, middle++, cell, other);
    }
  }
  return middle;
}

function placeBetween(xyz: Float32Array, middle: number, first: number, second: number): void {
  const x = xyz[3 * first] + xyz[3 * second];
  const y = xyz[3 * first + 1] + xyz[3 * second + 1];
  const z = xyz[3 * first + 2] + xyz[3 * second + 2];
  const shrink = 1 / Math.sqrt(x * x + y * y + z * z);
  xyz[3 * middle] = x * shrink;
  xyz[3 * middle + 1] = y * shrink;
  xyz[3 * middle + 2] = z * shrink;
}

/** Joins up the ring of new cells around each of some coarse ones. */
function linkMiddles({ neighbours }: Mesh, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    const sides = sidesOf(cell);
    if (sides === 5) neighbours[6 * cell + 5] = neighbours[6 * cell];
    for (let slot = 0; slot < sides; slot++) {
      const middle = neighbours[6 * cell + slot];
      const isFirstParent = neighbours[6 * middle] === cell;
      neighbours[6 * middle + (isFirstParent ? 1 : 4)] = neighbours[6 * cell + (slot === 0 ? sides - 1 : slot - 1)];
      neighbours[6 * middle + (isFirstParent ? 5 : 2)] = neighbours[6 * cell + (slot === sides - 1 ? 0 : slot + 1)];
    }
  }
}

/** The meshes of levels 0 to `level`. They share one array of positions. */
export function* buildMeshes(level: number): Steps<Mesh[]> {
  const allXyz = new Float32Array(3 * (cellCountAt(level) + 1));
  const meshes = [icosahedron(allXyz)];
  while (meshes.length <= level) {
    const coarse = meshes[meshes.length - 1];
    const fine = emptyMesh(meshes.length, allXyz);
    let middle = coarse.count + 1;
    yield* inSpans(coarse.count, (first, end) => (middle = splitEdges(coarse, fine, first, end, middle)));
    yield* inSpans(coarse.count, (first, end) => linkMiddles(fine, first, end));
    meshes.push(fine);
  }
  return meshes;
}

/** The distinct neighbours of a cell. */
export function neighboursOf({ neighbours }: Mesh, cell: number): number[] {
  const found: number[] = [];
  for (let slot = 6 * cell; slot < 6 * cell + sidesOf(cell); slot++) found.push(neighbours[slot]);
  return found;
}
