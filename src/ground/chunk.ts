// Meshes a square of ground and its water for a 3D engine. Each chunk reads one ring beyond its edge, so shading has no seam.
import { pow } from "../math/portable.js";
import type { LocalFrame } from "../sphere/frame.js";
import type { PlanetState } from "../state.js";
import { createGroundGrid, fillRows, type GroundGrid } from "./ground-grid.js";
import type { Palette } from "./paint.js";

/** Triangles in metres from the frame's origin, with x east, y up from sea level and z south, as three.js has them. */
export interface TerrainChunk {
  /** Three numbers a vertex, in rows from north to south. */
  positions: Float32Array;
  normals: Float32Array;
  /** Red, green and blue from 0 to 1, in linear light. */
  colours: Float32Array;
  /** Anticlockwise from above. */
  indices: Uint32Array;
  /** The surface of seas, lakes, rivers, ponds and brooks. It has no indices where the chunk is dry. */
  water: { positions: Float32Array; indices: Uint32Array };
}

export interface ChunkLayout {
  frame: LocalFrame;
  column: number;
  row: number;
  sizeM: number;
  segments: number;
  palette: Palette;
}

/** The water's edge runs on this far under dry ground. */
const TUCK_M = 0.03;

/** The sRGB transfer function, undone. */
const LINEAR_LIGHT = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : pow((byte / 255 + 0.055) / 1.055, 2.4),
);

/** The water's level at a point. A dry one takes that of the water beside it, so that the surface meets the bank. */
function waterLevelAt({ columns, heightM, depthM }: GroundGrid, at: number): number {
  if (depthM[at] > 0) return heightM[at] + depthM[at];
  let levelM = heightM[at] - TUCK_M;
  for (let beside = 0; beside < 9; beside++) {
    const other = at + (Math.floor(beside / 3) - 1) * columns + (beside % 3) - 1;
    if (depthM[other] > 0) levelM = Math.min(levelM, heightM[other] + depthM[other]);
  }
  return levelM;
}

/** Two triangles for each square that `keeps` accepts. */
function triangulate(segments: number, keeps: (column: number, row: number) => boolean): Uint32Array {
  const indices: number[] = [];
  for (let row = 0; row < segments; row++) {
    for (let column = 0; column < segments; column++) {
      const [northWest, southWest] = [row * (segments + 1) + column, (row + 1) * (segments + 1) + column];
      if (keeps(column, row)) indices.push(northWest, southWest, northWest + 1, northWest + 1, southWest, southWest + 1);
    }
  }
  return Uint32Array.from(indices);
}

export function meshChunk(state: PlanetState, { frame, column, row, sizeM, segments, palette }: ChunkLayout): TerrainChunk {
  const spacingM = sizeM / segments;
  const side = segments + 3;
  const [firstColumn, firstRow] = [column * segments - 1, row * segments - 1];
  const grid = createGroundGrid(side, side);
  fillRows(state, { frame, spacingM, firstColumn, firstRow, palette }, grid, 0, side);
  const { heightM, depthM } = grid;
  const vertices = (segments + 1) * (segments + 1);
  const [positions, normals, colours, surface] = [0, 1, 2, 3].map(() => new Float32Array(3 * vertices));
  for (let vertex = 0; vertex < vertices; vertex++) {
    const [across, down] = [1 + (vertex % (segments + 1)), 1 + Math.floor(vertex / (segments + 1))];
    const at = down * side + across;
    const [x, z] = [(firstColumn + across) * spacingM, (firstRow + down) * spacingM];
    positions.set([x, heightM[at], z], 3 * vertex);
    surface.set([x, waterLevelAt(grid, at), z], 3 * vertex);
    const [fallEast, fallSouth] = [heightM[at - 1] - heightM[at + 1], heightM[at - side] - heightM[at + side]];
    const size = Math.sqrt(fallEast * fallEast + fallSouth * fallSouth + 4 * spacingM * spacingM);
    normals.set([fallEast / size, (2 * spacingM) / size, fallSouth / size], 3 * vertex);
    for (let channel = 0; channel < 3; channel++) colours[3 * vertex + channel] = LINEAR_LIGHT[grid.colours[4 * at + channel]];
  }
  const isWet = (across: number, down: number): boolean => {
    const at = (down + 1) * side + across + 1;
    return depthM[at] + depthM[at + 1] + depthM[at + side] + depthM[at + side + 1] > 0;
  };
  const water = { positions: surface, indices: triangulate(segments, isWet) };
  return { positions, normals, colours, indices: triangulate(segments, () => true), water };
}
