// Reads a patch's grids at one point.
import type { PatchShape } from "../../sphere/tiles.js";
import type { NoiseFunction3D } from "../../math/random.js";
import { RADIUS_M } from "../../sphere/place.js";
import { GROUND_NODES, type PatchGround } from "../patch-ground.js";

/** A grid with `nodes` along each edge, stored from index `first`, at a point of the patch. */
export function gridAt(grid: Float32Array, first: number, nodes: number, across: number, along: number): number {
  const x = across * (nodes - 1);
  const y = along * (nodes - 1);
  const column = Math.max(0, Math.min(nodes - 2, x | 0));
  const row = Math.max(0, Math.min(nodes - 2, y | 0));
  const at = first + row * nodes + column;
  const near = grid[at] + (grid[at + 1] - grid[at]) * (x - column);
  const far = grid[at + nodes] + (grid[at + nodes + 1] - grid[at + nodes]) * (x - column);
  return near + (far - near) * (y - row);
}

export const groundAt = (grid: Float32Array, across: number, along: number): number =>
  gridAt(grid, 0, GROUND_NODES, across, along);

const FAR_M = 32;

function gapToLineM(offsetM: Float32Array, halfWidthM: Float32Array, across: number, along: number): number {
  const half = groundAt(halfWidthM, across, along);
  return half > 0 ? Math.abs(groundAt(offsetM, across, along)) - half : FAR_M;
}

/** The distance to the edge of any water, negative in it. */
export function gapToWaterM(ground: PatchGround, across: number, along: number): number {
  const brookM = gapToLineM(ground.brookOffsetM, ground.brookHalfWidthM, across, along);
  return Math.min(brookM, groundAt(ground.shoreM, across, along), groundAt(ground.pondM, across, along));
}

export function gapToTrailM(ground: PatchGround, across: number, along: number): number {
  return gapToLineM(ground.trailOffsetM, ground.trailHalfWidthM, across, along);
}

export function gapToRoadM(ground: PatchGround, across: number, along: number): number {
  return ground.roadTier === "none" ? FAR_M : gapToLineM(ground.roadOffsetM, ground.roadHalfWidthM, across, along);
}

/** Noise with hills about `spacingM` apart, on a grid over a patch. Each `stream` is a different field. */
export function noiseGrid(
  noise: NoiseFunction3D,
  shape: PatchShape,
  nodes: number,
  spacingM: number,
  stream: number,
): Float32Array {
  const { corner, acrossEdge, alongEdge } = shape;
  const frequency = RADIUS_M / spacingM;
  const grid = new Float32Array(nodes * nodes);
  for (let node = 0; node < grid.length; node++) {
    const across = (node % nodes) / (nodes - 1);
    const along = Math.floor(node / nodes) / (nodes - 1);
    grid[node] = noise(
      frequency * (corner[0] + across * acrossEdge[0] + along * alongEdge[0]) + 17.3 * stream,
      frequency * (corner[1] + across * acrossEdge[1] + along * alongEdge[1]),
      frequency * (corner[2] + across * acrossEdge[2] + along * alongEdge[2]),
    );
  }
  return grid;
}
