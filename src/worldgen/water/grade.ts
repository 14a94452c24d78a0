// Gives every stream a surface that never rises, at the least cost in cutting sills and flooding hollows.
// It is an isotonic regression on the tree of streams: each cell's best level is a weighted median of the ground upstream.
import type { Drainage } from "./flood.js";
import type { Land } from "./land.js";

/** Costs are for each metre, where flooding one cell costs 1. */
const GORGE = {
  /** A rough cell hides valleys below its mean height, down to this many times its roughness. Cutting to them is cheap. */
  hiddenValleys: 1.5,
  leastValleyM: 8,
  valleyCost: 0.6,
  /** Deeper than that, a kilometre of gorge costs as much as flooding this area, for a river of 1 m³/s. It falls with the root of the flow. */
  gorgeKm2: 30000,
  /** Both costs are halved for a river of this flow, and go on falling: a great river keeps pace with any range that rises across it. */
  greatRiverM3s: 4000,
};

/**
 * The cost of raising a stream's level, as the heights at which it grows steeper, in a skew heap with the lowest on top.
 * Cell c owns the entries 2c and 2c + 1, and 0 is the empty heap.
 */
interface Bends {
  heightM: Float32Array;
  weight: Float32Array;
  left: Int32Array;
  right: Int32Array;
}

export function createBends(cellCount: number): Bends {
  const size = 2 * (cellCount + 1);
  return {
    heightM: new Float32Array(size),
    weight: new Float32Array(size),
    left: new Int32Array(size),
    right: new Int32Array(size),
  };
}

function meld({ heightM, left, right }: Bends, first: number, second: number): number {
  if (first === 0 || second === 0) return first + second;
  const top = heightM[first] <= heightM[second] ? first : second;
  let other = first + second - top;
  for (let parent = top; other !== 0;) {
    const child = right[parent];
    const lower = child !== 0 && heightM[child] <= heightM[other] ? child : other;
    other = child + other - lower;
    right[parent] = left[parent];
    left[parent] = lower;
    parent = lower;
  }
  return top;
}

function addBend(bends: Bends, heap: number, entry: number, heightM: number, weight: number): number {
  bends.heightM[entry] = heightM;
  bends.weight[entry] = weight;
  bends.right[entry] = 0;
  const isLowest = heap === 0 || heightM <= bends.heightM[heap];
  bends.left[entry] = isLowest ? heap : 0;
  return isLowest ? entry : meld(bends, heap, entry);
}

/** Floods the lowest ground upstream for as long as that is cheaper than cutting. */
function floodLowest(bends: Bends, heap: number, saving: number): number {
  let top = heap;
  let left = saving;
  while (bends.weight[top] <= left) {
    left -= bends.weight[top];
    top = meld(bends, bends.left[top], bends.right[top]);
  }
  bends.weight[top] -= left;
  return top;
}

/** Adds a cell that stands above some of the ground upstream of it. */
function addSill(land: Land, bends: Bends, heap: number, cell: number, flowM3s: number): number {
  const groundM = land.heightM[cell];
  const valleyM = Math.round(GORGE.leastValleyM + GORGE.hiddenValleys * land.roughnessM[cell]);
  const weakness = 1 / (1 + flowM3s / GORGE.greatRiverM3s);
  const valleyCost = weakness * GORGE.valleyCost;
  const gorgeCost = (weakness * GORGE.gorgeKm2) / (land.spacingKm * Math.sqrt(flowM3s + 1));
  const withValley = addBend(bends, heap, 2 * cell, groundM, 1 + valleyCost);
  return floodLowest(bends, addBend(bends, withValley, 2 * cell + 1, groundM - valleyM, gorgeCost), valleyCost + gorgeCost);
}

/** The level that each cell would choose if nothing lay downstream. */
function chooseLevels(
  land: Land,
  { order, receiver }: Drainage,
  flowM3s: Float32Array,
  bends: Bends,
  levelM: Float32Array,
): void {
  const heapOf = new Int32Array(levelM.length);
  for (let at = order.length - 1; at >= 0; at--) {
    const cell = order[at];
    const upstream = heapOf[cell];
    const groundM = land.heightM[cell];
    const isSill = upstream !== 0 && bends.heightM[upstream] < groundM;
    const heap = isSill ? addSill(land, bends, upstream, cell, flowM3s[cell]) : addBend(bends, upstream, 2 * cell, groundM, 1);
    levelM[cell] = bends.heightM[heap];
    const below = receiver[cell];
    if (below !== 0 && land.sea[below] === 0) heapOf[below] = meld(bends, heapOf[below], heap);
  }
}

function backUp({ sea }: Land, { order, receiver }: Drainage, levelM: Float32Array): void {
  for (let at = 0; at < order.length; at++) {
    const below = receiver[order[at]];
    if (below !== 0) levelM[order[at]] = Math.max(levelM[order[at]], sea[below] === 0 ? levelM[below] : 0);
  }
}

/** The level of the water in each land cell: under the ground in a gorge, over it in a pool, and mostly equal to it. */
export function gradeStreams(land: Land, drainage: Drainage, flowM3s: Float32Array, bends: Bends): Float32Array {
  const levelM = new Float32Array(land.heightM.length);
  chooseLevels(land, drainage, flowM3s, bends, levelM);
  backUp(land, drainage, levelM);
  return levelM;
}
