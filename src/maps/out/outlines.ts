// Traces the borders of connected areas of cells. Three cells meet at every corner, so no border ever touches another.
import type { Position } from "geojson";
import type { Grid } from "../../index.js";
import { add, pointAt, unit, type Vector } from "../../math/vector.js";
import { positionOf } from "../positions.js";
import { thirdCorner } from "../walker.js";

export interface Outline {
  /** The class that its cells share. */
  kind: number;
  cells: number[];
  areaKm2: number;
  /** Closed, with the area on their right, as d3 takes them. None if it covers the planet. */
  rings: Position[][];
}

/** The cells of one class that are joined to a cell. Each is marked as taken. */
function gather({ neighbours }: Grid, kinds: ArrayLike<number>, start: number, isTaken: Uint8Array): number[] {
  const cells = [start];
  isTaken[start] = 1;
  for (const cell of cells) {
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      const other = neighbours[slot];
      if (isTaken[other] || kinds[other] !== kinds[start]) continue;
      isTaken[other] = 1;
      cells.push(other);
    }
  }
  return cells;
}

/** Rounds off the cells' corners. Where three classes meet the point stays, so both sides of a border agree on it. */
function smoothed(points: Vector[], isPinned: boolean[]): Vector[] {
  return points.map((point, at) =>
    isPinned[at] ? point : add(add(points.at(at - 1)!, points[(at + 1) % points.length]), point, 3),
  );
}

/** Follows a border from one step between an inside and an outside cell, until it comes round. */
function traceRing(
  grid: Grid,
  kinds: ArrayLike<number>,
  firstInside: number,
  firstOutside: number,
  traced: Set<number>,
): Position[] {
  const points: Vector[] = [];
  const isPinned: boolean[] = [];
  for (let [inside, outside] = [firstInside, firstOutside]; !traced.has(inside * (grid.count + 1) + outside);) {
    traced.add(inside * (grid.count + 1) + outside);
    const between = add(pointAt(grid.xyz, inside), pointAt(grid.xyz, outside));
    const next = thirdCorner(grid, outside, inside);
    points.push(unit(between));
    isPinned.push(false);
    if (kinds[next] !== kinds[inside] && kinds[next] !== kinds[outside]) {
      points.push(unit(add(between, pointAt(grid.xyz, next))));
      isPinned.push(true);
    }
    if (kinds[next] === kinds[inside]) inside = next;
    else outside = next;
  }
  const ring = smoothed(points, isPinned).map(positionOf);
  return [...ring, ring[0]];
}

/** Every connected area, the widest first. `kinds` holds each cell's class, or −1 for cells to leave out. */
export function outlinesOf(grid: Grid, kinds: ArrayLike<number>): Outline[] {
  const isTaken = new Uint8Array(grid.count + 1);
  const outlines: Outline[] = [];
  for (let start = 1; start <= grid.count; start++) {
    if (isTaken[start] || kinds[start] < 0) continue;
    const outline: Outline = { kind: kinds[start], cells: gather(grid, kinds, start, isTaken), areaKm2: 0, rings: [] };
    const traced = new Set<number>();
    for (const cell of outline.cells) {
      outline.areaKm2 += grid.areaKm2[cell];
      for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
        const other = grid.neighbours[slot];
        if (kinds[other] === outline.kind || traced.has(cell * (grid.count + 1) + other)) continue;
        outline.rings.push(traceRing(grid, kinds, cell, other, traced));
      }
    }
    outlines.push(outline);
  }
  return outlines.sort((one, other) => other.areaKm2 - one.areaKm2);
}
