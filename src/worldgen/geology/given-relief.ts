// Reads a host's height map onto the cells.
import type { Raster } from "../../catalogue/settings/raster.js";
import { cos, DEGREES, RADIANS } from "../../math/portable.js";
import { clamp, linearStep, mix, wrap } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import type { Grid } from "../../sphere/grid.js";

/** The half-width, in cell spacings, of the tent filter that has the spread of a cell. */
const CELL_REACH = 0.65;
const VALUES_A_STEP = 200_000;

interface Reading {
  relief: Raster<"metres">;
  /** The area of each row's squares beside one on the equator. */
  rowArea: Float64Array;
  reachDeg: number;
  /** 1 where the map is so coarse that land and sea must slope to their coast, and 0 where it shows the slopes itself. */
  taper: number;
}

/** Land or sea is settled by a vote and the height by the winners' mean, since in a plain mean deep water drowns low land. */
function heightAroundM({ relief, rowArea, reachDeg, taper }: Reading, lat: number, lon: number): number {
  const { width, height, metres } = relief;
  const middleRow = ((90 - lat) / 180) * height - 0.5;
  const middleColumn = ((lon + 180) / 360) * width - 0.5;
  const rowReach = Math.max(1, (reachDeg * height) / 180);
  const columnReach = Math.max(1, (width / 360) * Math.min(360, reachDeg / Math.max(1e-6, cos(lat * RADIANS))));
  const firstColumn = Math.ceil(middleColumn - columnReach);
  let landVote = 0;
  let seaVote = 0;
  let landSum = 0;
  let seaSum = 0;
  for (let row = Math.ceil(middleRow - rowReach); row < middleRow + rowReach; row++) {
    const onMap = clamp(row, 0, height - 1);
    const rowWeight = (1 - Math.abs(row - middleRow) / rowReach) * (rowReach > 1 ? rowArea[onMap] : 1);
    let wrapped = wrap(firstColumn, width);
    for (let column = firstColumn; column < middleColumn + columnReach; column++) {
      const weight = rowWeight * (1 - Math.abs(column - middleColumn) / columnReach);
      const value = metres[onMap * width + wrapped];
      if (++wrapped === width) wrapped = 0;
      if (value > 0) {
        landVote += weight;
        landSum += weight * value;
      } else {
        seaVote += weight;
        seaSum += weight * value;
      }
    }
  }
  const slope = mix(1, Math.abs(landVote - seaVote) / (landVote + seaVote), taper);
  return landVote > seaVote ? Math.max(1, (slope * landSum) / landVote) : (slope * seaSum) / seaVote;
}

function readCells(reading: Reading, { lat, lon }: Grid, elevationM: Int16Array, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) elevationM[cell] = Math.round(heightAroundM(reading, lat[cell], lon[cell]));
}

/** Averages a map that is finer than the cells, and interpolates one that is coarser. */
export function* readRelief(grid: Grid, relief: Raster<"metres">, elevationM: Int16Array): Steps {
  const { width, height } = relief;
  const spacingDeg = grid.spacing * DEGREES;
  const reading = {
    relief,
    rowArea: Float64Array.from({ length: height }, (_, row) => cos(((row + 0.5) / height - 0.5) * Math.PI)),
    reachDeg: CELL_REACH * spacingDeg,
    taper: linearStep(1, 3, Math.max(180 / height, 360 / width) / spacingDeg),
  };
  const span = Math.ceil(VALUES_A_STEP / (16 + (2 * width * height) / grid.count));
  for (let first = 1; first <= grid.count; first += span) {
    readCells(reading, grid, elevationM, first, Math.min(first + span, grid.count + 1));
    yield first / grid.count;
  }
}
