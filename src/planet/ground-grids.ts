// Checks requests for grids and meshes of the ground.
import * as v from "valibot";
import { checked, integerIn, numberIn, oneOf, record } from "../catalogue/check.js";
import { EcosphereError } from "../errors.js";
import { meshChunk, type TerrainChunk } from "../ground/chunk.js";
import { createGroundGrid, fillRows, type GroundGrid, markIslets } from "../ground/ground-grid.js";
import { type Palette, PALETTES } from "../ground/paint.js";
import { type LocalFrame, localFrame, type Offset } from "../sphere/frame.js";
import type { PlanetState } from "../state.js";

/** A grid of points on a flat map. */
export interface GridRequest {
  frame: LocalFrame;
  /** The middle of the grid. The default is the frame's origin. */
  centre?: Offset;
  /** From 0.1 m to 100 km. Detail finer than this is dropped. */
  spacingM: number;
  /** Up to 4,096 each. */
  columns: number;
  rows: number;
  /** The default is "natural". */
  palette?: Palette;
  /** Fills only the rows from `fromRow` up to, but not including, `toRow`. */
  fromRow?: number;
  toRow?: number;
}

/** One square of a landscape. Chunks of one frame, size and number of segments fit exactly. */
export interface ChunkRequest {
  frame: LocalFrame;
  /** Whole numbers: the chunk runs from `column × sizeM` along x (east) and from `row × sizeM` along z (south). */
  column: number;
  row: number;
  /** The default is 64. */
  sizeM?: number;
  /** Squares along each side, up to 512. The default is 64. */
  segments?: number;
  /** The default is "ground". */
  palette?: Palette;
}

const MOST_POINTS_A_SIDE = 4096;
const FRAME = v.pipe(
  v.custom<LocalFrame>(
    (frame) => typeof frame === "object" && frame !== null && "origin" in frame,
    "a frame from localFrame(place)",
  ),
  v.transform(({ origin }) => localFrame(origin)),
);
const METRES = numberIn(-1e8, 1e8);

const GRID_REQUEST = record({
  frame: FRAME,
  centre: v.optional(record({ eastM: METRES, northM: METRES }), { eastM: 0, northM: 0 }),
  spacingM: numberIn(0.1, 100_000),
  columns: integerIn(1, MOST_POINTS_A_SIDE),
  rows: integerIn(1, MOST_POINTS_A_SIDE),
  palette: v.optional(oneOf(PALETTES), "natural"),
  fromRow: v.optional(integerIn(0, MOST_POINTS_A_SIDE), 0),
  toRow: v.optional(integerIn(0, 2 * MOST_POINTS_A_SIDE), MOST_POINTS_A_SIDE),
});

const CHUNK_REQUEST = record({
  frame: FRAME,
  column: integerIn(-1e6, 1e6),
  row: integerIn(-1e6, 1e6),
  sizeM: v.optional(numberIn(1, 1e6), 64),
  segments: v.optional(integerIn(1, 512), 64),
  palette: v.optional(oneOf(PALETTES), "ground"),
});

export function sampleGrid(state: PlanetState, request: GridRequest, into?: GroundGrid): GroundGrid {
  const { centre, columns, rows, fromRow, toRow, ...rest } = checked(GRID_REQUEST, request, "The grid", "invalid-argument");
  const grid = into ?? createGroundGrid(columns, rows);
  if (grid.columns !== columns || grid.rows !== rows) {
    throw new EcosphereError(
      "invalid-argument",
      `The grid to fill must be an earlier result with ${columns} columns and ${rows} rows.`,
    );
  }
  const firstColumn = centre.eastM / rest.spacingM - (columns - 1) / 2;
  const layout = { ...rest, firstColumn, firstRow: -centre.northM / rest.spacingM - (rows - 1) / 2 };
  fillRows(state, layout, grid, fromRow, Math.min(rows, toRow));
  markIslets(state, layout, grid, fromRow, Math.min(rows, toRow));
  return grid;
}

export const terrainChunk = (state: PlanetState, request: ChunkRequest): TerrainChunk =>
  meshChunk(state, checked(CHUNK_REQUEST, request, "The chunk", "invalid-argument"));
