// The rivers that a map has room for, as curves that widen with their flow.
import type { Position } from "geojson";
import type { Planet } from "../../index.js";
import { positionOf } from "../positions.js";
import type { Grain } from "./grain.js";
import type { Stroke } from "./strokes.js";
import type { View } from "./views.js";

const RIVERS = {
  /** The least flow that shows on a map 2,048 pixels round. Larger maps show smaller rivers. */
  leastM3s: 450,
  usualPixelRadians: (2 * Math.PI) / 2048,
  /** A river must also gather the water of a few cells, or every wet cell would have one. In m³/s for each km² of a cell. */
  leastM3sPerKm2: 0.012,
  thinnestPx: 0.4,
  widestPx: 2.6,
  pixelsAPoint: 2.5,
};

/** A parabola from the middle of one step to the middle of the next, drawn toward the cell between them. */
export function curveThrough({ grid }: Planet, view: View, grain: Grain, [from, via, to]: number[]): Position[] {
  const count = Math.max(2, Math.ceil(grid.spacing / view.pixelRadians / RIVERS.pixelsAPoint));
  const point = new Float64Array(3);
  return Array.from({ length: count + 1 }, (_, index) => {
    const [fromShare, toShare] = [(1 - index / count) ** 2 / 2, (index / count) ** 2 / 2];
    for (let axis = 0; axis < 3; axis++) {
      const middle = grid.xyz[3 * via + axis];
      point[axis] = middle + fromShare * (grid.xyz[3 * from + axis] - middle) + toShare * (grid.xyz[3 * to + axis] - middle);
    }
    grain.bend(point, 0, -1);
    return positionOf([point[0], point[1], point[2]]);
  });
}

export function* riverStrokes(planet: Planet, view: View, grain: Grain): Iterable<Stroke> {
  const { water, downstream, dischargeM3s } = planet.components.Terrain;
  const forPixels = RIVERS.leastM3s * (view.pixelRadians / RIVERS.usualPixelRadians) ** 1.3;
  const leastM3s = Math.max(forPixels, RIVERS.leastM3sPerKm2 * planet.grid.areaKm2[planet.cellCount]);
  for (let cell = 1; cell <= planet.cellCount; cell++) {
    const next = downstream[cell];
    if (next === 0 || dischargeM3s[cell] < leastM3s) continue;
    const widthPx = Math.min(RIVERS.widestPx, RIVERS.thinnestPx * (dischargeM3s[cell] / leastM3s) ** 0.36);
    if (water[cell] !== 0) yield { positions: curveThrough(planet, view, grain, [cell, cell, next]), widthPx };
    yield { positions: curveThrough(planet, view, grain, [cell, next, downstream[next] || next]), widthPx };
  }
}
