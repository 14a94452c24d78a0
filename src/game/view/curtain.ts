// A coarse map of the screen that says where solid crowns hide what is behind them. In a wood that is most of the frame's work.
import type { Picture } from "../art/atlas.js";
import { MASK_STEP, OVERSAMPLE } from "../art/painting.js";
import { type Box, WIDEST_VIEW } from "./projection.js";

const CELL = { width: 8, height: 12 };
const COLUMNS = Math.ceil(WIDEST_VIEW.width / CELL.width) + 1;
const ROWS = Math.ceil(WIDEST_VIEW.height / CELL.height) + 1;
/** Pixels along the edge of a block of a picture's mask. */
export const BLOCK = MASK_STEP / OVERSAMPLE;
/** The depth of the ground, and of whatever lies flat on it. */
export const HINDMOST = -1e9;

/** How a picture stands: its foot on the screen, its scale, its lean, and how many pixels the wind may move it. */
export interface Stance {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  lean: number;
  play: number;
}

/** Positions are pixels from the screen's corner, and a depth is the row of a foot. */
export class Curtain {
  /** The edges of what `shows` last measured. */
  readonly seen = { left: 0.5, right: 0.5 };
  /** For each cell, the depth of the nearest crown that fills it. */
  private readonly depths = new Float32Array(COLUMNS * ROWS);
  private lastColumn = 0;
  private lastRow = 0;

  clear({ width, height }: Box): void {
    this.lastColumn = Math.min(COLUMNS - 1, Math.floor(width / CELL.width));
    this.lastRow = Math.min(ROWS - 1, Math.floor(height / CELL.height));
    this.depths.fill(HINDMOST, 0, COLUMNS * (this.lastRow + 1));
  }

  hang({ left, top, height, solidRuns }: Picture, { x, y, scaleX, scaleY, lean, play }: Stance): void {
    const { depths } = this;
    const summit = y + top * scaleY;
    const lastRow = Math.min(this.lastRow, Math.floor((summit + height * scaleY) / CELL.height) - 1);
    for (let row = Math.max(0, Math.ceil(summit / CELL.height)); row <= lastRow; row++) {
      let [from, to] = [0, Infinity];
      const lastRun = ((row + 1) * CELL.height - summit) / (scaleY * BLOCK);
      for (let run = Math.floor((row * CELL.height - summit) / (scaleY * BLOCK)); run < lastRun; run++) {
        from = Math.max(from, solidRuns[2 * run]);
        to = Math.min(to, solidRuns[2 * run + 1]);
      }
      const edge = x + left * scaleX + lean * (y - (row + 0.5) * CELL.height);
      const end = Math.min(this.lastColumn + 1, Math.floor((edge + to * BLOCK * scaleX - play) / CELL.width));
      for (let column = Math.max(0, Math.ceil((edge + from * BLOCK * scaleX + play) / CELL.width)); column < end; column++) {
        if (depths[row * COLUMNS + column] < y) depths[row * COLUMNS + column] = y;
      }
    }
  }

  /** Whether any of a box at some depth is in sight. If `measures`, `seen` is set to the edges of that part. */
  shows(left: number, top: number, right: number, bottom: number, depth: number, measures = false): boolean {
    const { depths, seen } = this;
    const firstColumn = Math.max(0, Math.floor(left / CELL.width));
    const lastColumn = Math.min(this.lastColumn, Math.floor(right / CELL.width));
    const lastRow = Math.min(this.lastRow, Math.floor(bottom / CELL.height));
    // A pixel's grace, so that no crown hides itself.
    const nearest = depth + 1;
    seen.left = Infinity;
    seen.right = -Infinity;
    for (let row = Math.max(0, Math.floor(top / CELL.height)); row <= lastRow; row++) {
      let [from, to] = [firstColumn, lastColumn];
      while (from <= to && depths[row * COLUMNS + from] > nearest) from++;
      if (from > to) continue;
      if (!measures) return true;
      while (depths[row * COLUMNS + to] > nearest) to--;
      seen.left = Math.min(seen.left, from * CELL.width);
      seen.right = Math.max(seen.right, (to + 1) * CELL.width);
    }
    return seen.left < Infinity;
  }
}
