// Operations on one number per cell that several stages share: smoothing, refining and distances.
import type { Steps } from "../math/steps.js";
import { squaredDistanceAt } from "../math/vector.js";
import type { Mesh } from "./icosphere.js";
import { RADIUS_KM } from "./place.js";

function smoothInto({ count, neighbours }: Mesh, field: Float32Array, result: Float32Array): void {
  for (let cell = 1; cell <= count; cell++) {
    const at = 6 * cell;
    const half = field[neighbours[at]] + field[neighbours[at + 1]] + field[neighbours[at + 2]];
    const otherHalf = field[neighbours[at + 3]] + field[neighbours[at + 4]] + field[neighbours[at + 5]];
    result[cell] = (2 * field[cell] + half + otherHalf) / 8;
  }
}

/** A new field, in which each cell has been averaged with its neighbours `sweeps` times. */
export function smooth(mesh: Mesh, field: Float32Array, sweeps = 1): Float32Array {
  let result = new Float32Array(mesh.count + 1);
  smoothInto(mesh, field, result);
  let spare = sweeps > 1 ? new Float32Array(mesh.count + 1) : result;
  for (let sweep = 1; sweep < sweeps; sweep++) {
    smoothInto(mesh, result, spare);
    [result, spare] = [spare, result];
  }
  return result;
}

/** A field of the level below `mesh`, interpolated onto it. */
export function refine({ count, neighbours }: Mesh, coarse: Float32Array): Float32Array {
  const field = new Float32Array(count + 1);
  field.set(coarse);
  for (let cell = coarse.length; cell <= count; cell++) {
    field[cell] = (coarse[neighbours[6 * cell]] + coarse[neighbours[6 * cell + 3]]) / 2;
  }
  return field;
}

/** The straight distance between two cells, which is the distance over the ground for near ones. */
export function chordKm(xyz: Float32Array, first: number, second: number): number {
  return RADIUS_KM * Math.sqrt(squaredDistanceAt(xyz, first, xyz[3 * second], xyz[3 * second + 1], xyz[3 * second + 2]));
}

export interface Distances {
  distanceKm: Float32Array;
  /** The nearest source, or 0 beyond the limit. */
  nearest: Int32Array;
}

/** Hands the source of each cell in the queue on to the neighbours that it is nearer to, which join the queue. */
function passOnSources(
  { xyz, neighbours, spacing }: Pick<Mesh, "xyz" | "neighbours" | "spacing">,
  { distanceKm, nearest }: Distances,
  regions: Uint8Array,
  queue: number[],
): void {
  // A gain of less than this is not worth another visit.
  const slackKm = 0.08 * spacing * RADIUS_KM;
  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head];
    const source = nearest[cell];
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      const next = neighbours[slot];
      if (nearest[next] === source || regions[next] !== regions[cell]) continue;
      const km = chordKm(xyz, next, source);
      if (km > distanceKm[next] - slackKm) continue;
      distanceKm[next] = km;
      nearest[next] = source;
      queue.push(next);
    }
  }
}

/** Each cell's distance from the nearest source, up to a limit. With `regions`, the search stays inside each region. */
export function distanceFrom(
  mesh: Mesh,
  sources: readonly number[],
  limitKm: number,
  regions: Uint8Array = new Uint8Array(mesh.count + 1),
): Distances {
  const distances = { distanceKm: new Float32Array(mesh.count + 1).fill(limitKm), nearest: new Int32Array(mesh.count + 1) };
  const queue: number[] = [];
  sources.forEach((source) => {
    distances.distanceKm[source] = 0;
    queue.push((distances.nearest[source] = source));
  });
  // A grid has more fields than a mesh, and a kernel that meets both is compiled again.
  const { xyz, neighbours, spacing } = mesh;
  passOnSources({ xyz, neighbours, spacing }, distances, regions, queue);
  return distances;
}

/** The cells that have a mark, in order. */
export function markedCells(marks: Uint8Array, mark = 1): number[] {
  const cells: number[] = [];
  for (let cell = 1; cell < marks.length; cell++) if (marks[cell] === mark) cells.push(cell);
  return cells;
}

/** The cells that touch a cell with another label. */
export function borderCells({ count, neighbours }: Mesh, labels: Uint8Array): number[] {
  const cells: number[] = [];
  for (let cell = 1; cell <= count; cell++) {
    let slot = 0;
    while (slot < 6 && labels[neighbours[6 * cell + slot]] === labels[cell]) slot++;
    if (slot < 6) cells.push(cell);
  }
  return cells;
}

/** Visits some of a queue, and adds to it the neighbours that are still `open`. Returns the queue's new end. */
function growPatch(
  neighbours: Int32Array,
  open: Uint8Array,
  queue: Int32Array,
  first: number,
  stop: number,
  end: number,
): number {
  for (let head = first; head < end && head < stop; head++) {
    for (let slot = 6 * queue[head], last = slot + 6; slot < last; slot++) {
      const next = neighbours[slot];
      if (open[next] === 0) continue;
      open[next] = 0;
      queue[end++] = next;
    }
  }
  return end;
}

/** The connected groups of the cells that are marked with a 1. */
export function* connectedPatches(mesh: Mesh, marks: Uint8Array): Steps<Int32Array[]> {
  const cellsAStep = 65536;
  const open = marks.slice();
  const queue = new Int32Array(mesh.count);
  const patches: Int32Array[] = [];
  let end = 0;
  for (let seed = open.indexOf(1, 1); seed > 0; seed = open.indexOf(1, seed)) {
    const start = end;
    open[seed] = 0;
    queue[end++] = seed;
    for (let head = start; head < end; head += cellsAStep) {
      if (head > start) yield;
      end = growPatch(mesh.neighbours, open, queue, head, head + cellsAStep, end);
    }
    patches.push(queue.subarray(start, end));
  }
  return patches;
}

/** A field of any level on another: interpolated onto a finer mesh, and sampled at the cells of a coarser one. */
export function onLevel(meshes: readonly Mesh[], field: Float32Array, level: number): Float32Array {
  let result = field;
  for (const mesh of meshes.slice(0, level + 1)) if (mesh.count >= result.length) result = refine(mesh, result);
  return result.subarray(0, meshes[level].count + 1);
}

/** The cells within a distance of a cell, starting with itself. It suits distances of a few dozen cells at most. */
export function cellsAround({ xyz, neighbours }: Mesh, middle: number, radiusKm: number): number[] {
  const found = new Set([middle]);
  for (const cell of found) {
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      if (chordKm(xyz, neighbours[slot], middle) <= radiusKm) found.add(neighbours[slot]);
    }
  }
  return [...found];
}
