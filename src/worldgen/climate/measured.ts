// Reads a host's maps of measured temperature or precipitation onto the cells, in place of the model's.
import { NO_DATA } from "../../catalogue/settings/climate.js";
import { clamp, wrap } from "../../math/scalar.js";
import type { Grid } from "../../sphere/grid.js";

/** Twelve whole maps, January's first, each with its rows from north to south. */
export interface MonthlyMaps {
  width: number;
  height: number;
  values: ArrayLike<number>;
}

/** Blends the four squares around a cell, leaving out gaps. It gives NaN where all that count are gaps. */
export function sampleMap({ width, height, values }: MonthlyMaps, month: number, grid: Grid, cell: number): number {
  const x = ((grid.lon[cell] + 180) * width) / 360 - 0.5;
  const y = ((90 - grid.lat[cell]) * height) / 180 - 0.5;
  let total = 0;
  let totalWeight = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(x) + (corner & 1);
    const row = Math.floor(y) + (corner >> 1);
    const value = values[(month * height + clamp(row, 0, height - 1)) * width + wrap(column, width)];
    if (value === NO_DATA) continue;
    const weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
    total += weight * value;
    totalWeight += weight;
  }
  return total / totalWeight;
}

/** Overwrites a span of a monthly column of tenths, wherever the maps have data. */
export function readMeasured(grid: Grid, maps: MonthlyMaps, tenths: Int16Array | Uint16Array, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    for (let month = 0; month < 12; month++) {
      const value = sampleMap(maps, month, grid, cell);
      if (!Number.isNaN(value)) tenths[12 * cell + month] = Math.round(10 * value);
    }
  }
}
