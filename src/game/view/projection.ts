// The view's flat map. Everything is drawn in map pixels: 18 to a metre eastward, fewer southward, with the frame's origin at 0.
import { type LocalFrame, type Offset, RADIUS_M } from "ecosphere";
import { GROUND_SQUASH } from "../art/brush.js";
import { clamp } from "../art/numbers.js";
import type { Camera } from "./inputs.js";

export const PIXELS_A_METRE = 18;
export const PIXELS_A_METRE_SOUTH = PIXELS_A_METRE * GROUND_SQUASH;
export const ZOOMS = { least: 0.75, most: 2.5 };
/** An area of this radius around the camera fills the screen at any zoom. */
export const VIEW_RADIUS_M = 100;
/** No screen shows more of the map than this. */
export const WIDEST_VIEW = { width: 1900, height: 1200 };

/** A screen of this many CSS pixels draws a map pixel as one, and a phone shrinks it no further than `SMALLEST_FIT`. */
const PLAIN_SCREEN = 1280 * 720;
const SMALLEST_FIT = 0.9;

export interface Spot {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The part of the map that is on the screen, and the CSS pixels to a map pixel. */
export type Viewport = Box & { scale: number };

export const spotOf = ({ eastM, northM }: Offset): Spot => ({ x: eastM * PIXELS_A_METRE, y: -northM * PIXELS_A_METRE_SOUTH });
export const offsetOf = ({ x, y }: Spot): Offset => ({ eastM: x / PIXELS_A_METRE, northM: -y / PIXELS_A_METRE_SOUTH });

/** Where a vector from the planet's centre meets the map. */
export function spotOfPoint({ up, east, north }: LocalFrame, x: number, y: number, z: number): Spot {
  const metres = RADIUS_M / (x * up[0] + y * up[1] + z * up[2]);
  return {
    x: (x * east[0] + y * east[1] + z * east[2]) * metres * PIXELS_A_METRE,
    y: -(x * north[0] + y * north[1] + z * north[2]) * metres * PIXELS_A_METRE_SOUTH,
  };
}

export function viewportOf(camera: Camera, screenWidth: number, screenHeight: number): Viewport {
  const fit = Math.max(SMALLEST_FIT, Math.sqrt((screenWidth * screenHeight) / PLAIN_SCREEN));
  const scale = Math.max(
    fit * clamp(camera.zoom, ZOOMS.least, ZOOMS.most),
    screenWidth / WIDEST_VIEW.width,
    screenHeight / WIDEST_VIEW.height,
  );
  const [width, height, { x, y }] = [screenWidth / scale, screenHeight / scale, spotOf(camera)];
  // Whole screen pixels, so that fine detail does not shimmer as the camera glides.
  const snapped = (pixels: number): number => Math.round(pixels * scale) / scale;
  return { left: snapped(x - width / 2), top: snapped(y - height / 2), width, height, scale };
}

export function widened({ left, top, width, height }: Box, sideways: number, above = sideways, below = above): Box {
  return { left: left - sideways, top: top - above, width: width + 2 * sideways, height: height + above + below };
}

export const holds = (box: Box, x: number, y: number): boolean =>
  x >= box.left && y >= box.top && x < box.left + box.width && y < box.top + box.height;
