// A coarse grid, redrawn every few frames, of what the objects do to the ground: shade it, scuff it, strew it, char it and lay it dry.
import { GROUND_SQUASH } from "../art/brush.js";
import { type Box, WIDEST_VIEW } from "./projection.js";

export const COVER_STEP = 32;
/** It reaches this far past the screen, to hold the feet of all that shows. */
const MARGIN = 352;
export const COVER_COLUMNS = Math.ceil((WIDEST_VIEW.width + 2 * MARGIN) / COVER_STEP) + 1;
export const COVER_ROWS = Math.ceil((WIDEST_VIEW.height + 2 * MARGIN) / COVER_STEP) + 1;

const PLANE = 4 * COVER_COLUMNS * COVER_ROWS;
/** "flush" is the burst of flowers where trees have lately stood. */
const CHANNELS = { canopy: 0, scuffed: 1, drawdown: 2, litter: 3, flush: PLANE, ash: PLANE + 1 };
type Channel = keyof typeof CHANNELS;

export class Cover {
  /** Two planes of four channels from 0 to 255 at each node. */
  readonly values = new Uint8ClampedArray(2 * PLANE);
  left = 0;
  top = 0;

  clear(view: Box): void {
    this.left = Math.floor((view.left - MARGIN) / COVER_STEP) * COVER_STEP;
    this.top = Math.floor((view.top - MARGIN) / COVER_STEP) * COVER_STEP;
    this.values.fill(0);
  }

  /** Adds a round patch of ground that fades to nothing at `radius` pixels. `firmness` above 1 levels its middle. */
  add(channel: Channel, x: number, y: number, radius: number, amount: number, firmness = 1): void {
    const [middleX, middleY] = [(x - this.left) / COVER_STEP, (y - this.top) / COVER_STEP];
    const reachX = radius / COVER_STEP;
    const reachY = reachX * GROUND_SQUASH;
    const offset = CHANNELS[channel];
    const lastRow = Math.min(COVER_ROWS - 1, middleY + reachY);
    const lastColumn = Math.min(COVER_COLUMNS - 1, middleX + reachX);
    for (let row = Math.max(0, Math.ceil(middleY - reachY)); row <= lastRow; row++) {
      const down = (row - middleY) / reachY;
      for (let column = Math.max(0, Math.ceil(middleX - reachX)); column <= lastColumn; column++) {
        const across = (column - middleX) / reachX;
        const inside = 1 - across * across - down * down;
        if (inside > 0)
          this.values[4 * (row * COVER_COLUMNS + column) + offset] += 255 * amount * Math.min(1, inside * inside * firmness);
      }
    }
  }

  /** From 0 to 1 at the node nearest to a pixel near the screen. */
  at(channel: Channel, x: number, y: number): number {
    const node = Math.round((y - this.top) / COVER_STEP) * COVER_COLUMNS + Math.round((x - this.left) / COVER_STEP);
    return this.values[4 * node + CHANNELS[channel]] / 255;
  }
}
