// Finds the way down from every land cell, by the priority flood of Barnes, Lehman and Mulla (2014).
import { hash } from "../../math/hash.js";
import { borderCells } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";

/** The sea, where `sea` is not 0, the land cells beside it, and the room that each flood from them uses again. */
export interface Shores {
  readonly mesh: Mesh;
  readonly sea: Uint8Array;
  readonly coast: number[];
  readonly queue: Queue;
  readonly drainage: Drainage;
}

/** The land as a forest of streams. */
export interface Drainage {
  /** Every land cell, each after its receiver. */
  order: Int32Array;
  /** The neighbour that a cell drains to, which is a sea cell at a mouth. It is 0 for sinks and for the sea. */
  receiver: Int32Array;
}

/** Ground under the brim of one sill. */
export interface Hollow {
  /** Its lowest cell. */
  bottom: number;
  /** The last of its cells on the way out. */
  exit: number;
  brimM: number;
  cells: number;
  /** The sum of its cells' depths under the brim. */
  depthSumM: number;
}

/** A linked list of cells for each metre of height. */
interface Queue {
  first: Int32Array;
  last: Int32Array;
  next: Int32Array;
  /** No bucket below this holds a cell. */
  lowest: number;
  size: number;
}

const BUCKETS = 65536;

function enqueue(queue: Queue, cell: number, heightM: number): void {
  const bucket = (heightM + BUCKETS / 2) & (BUCKETS - 1);
  const { first, last, next } = queue;
  const isEmpty = first[bucket] === 0;
  // On level ground, waiting in turn draws straight rivers and jumping the queue draws one endless snake. A few jumps give meanders.
  if (isEmpty || (hash(cell) & 7) === 0) {
    next[cell] = first[bucket];
    first[bucket] = cell;
    if (isEmpty) last[bucket] = cell;
  } else {
    next[last[bucket]] = cell;
    next[cell] = 0;
    last[bucket] = cell;
  }
  if (bucket < queue.lowest) queue.lowest = bucket;
  queue.size++;
}

function dequeue(queue: Queue): number {
  const { first } = queue;
  let bucket = queue.lowest;
  while (first[bucket] === 0) bucket++;
  const cell = first[bucket];
  first[bucket] = queue.next[cell];
  queue.lowest = bucket;
  queue.size--;
  return cell;
}

function deepestSeaBeside(neighbours: Int32Array, heightM: Float32Array, sea: Uint8Array, cell: number): number {
  let deepest = 0;
  for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
    const next = neighbours[slot];
    if (sea[next] !== 0 && (deepest === 0 || heightM[next] < heightM[deepest])) deepest = next;
  }
  return deepest;
}

export function findShores(mesh: Mesh, sea: Uint8Array): Shores {
  const size = mesh.count + 1;
  return {
    mesh,
    sea,
    coast: borderCells(mesh, sea).filter((cell) => sea[cell] === 0),
    queue: {
      first: new Int32Array(BUCKETS),
      last: new Int32Array(BUCKETS),
      next: new Int32Array(size),
      lowest: BUCKETS,
      size: 0,
    },
    drainage: { order: new Int32Array(size), receiver: new Int32Array(size) },
  };
}

function lowestCell(heightM: Float32Array): number {
  let lowest = 1;
  for (let cell = 2; cell < heightM.length; cell++) if (heightM[cell] < heightM[lowest]) lowest = cell;
  return lowest;
}

/** Takes the lowest cell until none is left, and makes it the receiver of its unseen neighbours. Returns how many it took. */
function climb(
  neighbours: Int32Array,
  heightM: Float32Array,
  queue: Queue,
  seen: Uint8Array,
  { order, receiver }: Drainage,
): number {
  let length = 0;
  while (queue.size > 0) {
    const cell = (order[length++] = dequeue(queue));
    // A fixed order of slots would favour a direction on level ground.
    let slot = (hash(cell) >>> 8) % 6;
    for (let side = 0; side < 6; side++) {
      const next = neighbours[6 * cell + slot];
      slot = slot === 5 ? 0 : slot + 1;
      if (seen[next] !== 0) continue;
      seen[next] = 1;
      receiver[next] = cell;
      enqueue(queue, next, heightM[next]);
    }
  }
  return length;
}

/**
 * Floods inward from the sea and from `sinks`, or from the lowest cell if there is neither.
 * Cells are taken by the height of the ground, to the metre and within ±32 km, and not by the level of the water,
 * so the way out of a hollow follows its floor and crosses its lowest sill. The next flood from the same shores overwrites the result.
 */
export function flood(
  { mesh: { neighbours }, sea, coast, queue, drainage }: Shores,
  heightM: Float32Array,
  sinks: readonly number[] = [],
): Drainage {
  const { order, receiver } = drainage;
  const seen = sea.slice();
  const outlets = coast.length + sinks.length > 0 ? coast.concat(sinks) : [lowestCell(heightM)];
  outlets.forEach((cell, at) => {
    receiver[cell] = at < coast.length ? deepestSeaBeside(neighbours, heightM, sea, cell) : 0;
    if (seen[cell] === 0) enqueue(queue, cell, heightM[cell]);
    seen[cell] = 1;
  });
  return { order: order.subarray(0, climb(neighbours, heightM, queue, seen, drainage)), receiver };
}

/** Raises `brimM` from the ground to the highest sill on each cell's way out. Returns the cells under it, each after its receiver. */
function fillToBrim(brimM: Float32Array, { order, receiver }: Drainage): number[] {
  const sunken: number[] = [];
  for (let at = 0; at < order.length; at++) {
    const cell = order[at];
    if (receiver[cell] === 0 || brimM[cell] >= brimM[receiver[cell]]) continue;
    brimM[cell] = brimM[receiver[cell]];
    sunken.push(cell);
  }
  return sunken;
}

/** The hollows of a drainage, each after any that it spills into, and for each cell 1 + its hollow's index, or 0. */
export function findHollows(heightM: Float32Array, drainage: Drainage): { hollows: Hollow[]; hollowOf: Int32Array } {
  const hollows: Hollow[] = [];
  const hollowOf = new Int32Array(heightM.length);
  const brimM = heightM.slice();
  fillToBrim(brimM, drainage).forEach((cell) => {
    hollowOf[cell] =
      hollowOf[drainage.receiver[cell]] || hollows.push({ bottom: cell, exit: cell, brimM: brimM[cell], cells: 0, depthSumM: 0 });
    const hollow = hollows[hollowOf[cell] - 1];
    hollow.cells++;
    hollow.depthSumM += brimM[cell] - heightM[cell];
    if (heightM[cell] < heightM[hollow.bottom]) hollow.bottom = cell;
  });
  return { hollows, hollowOf };
}
