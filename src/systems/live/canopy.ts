// A coarse map of a pinned patch's trees and shrubs: how far the canopy is closed, and who is there to cast seed.
import { scaleOn } from "../../ground/objects/lives.js";
import type { Patch } from "../../ground/objects/patch.js";
import { livesOn } from "../../ground/objects/rows.js";
import type { Traits } from "../../ground/objects/traits.js";
import { FULL_SIZE, isShrubSite, isTreeSite, STEPS_A_PATCH } from "../../ground/placement/sites.js";
import { clamp } from "../../math/scalar.js";

/** Squares along a patch's edge, each about 8 m. */
const SQUARES = 8;
const AREA = SQUARES * SQUARES;
/** The mean crown of a site in a wild wood, over its life and the gap after it, beside a full-grown one. */
const WILD_CROWN = 0.6;
/** A plant's first crops are thin, so it counts as a parent from this many times its age of maturity. */
const PARENT_AGE = 1.5;

export interface Canopy {
  /** The crown area in each square. */
  readonly crowns: Float32Array;
  /** For trees and then for shrubs: one more than the profile of a parent in each square, or 0. */
  readonly parents: Uint16Array;
}

const createCanopy = (): Canopy => ({ crowns: new Float32Array(AREA), parents: new Uint16Array(2 * AREA) });
const squareAlong = (steps: number): number => clamp(Math.floor((steps * SQUARES) / STEPS_A_PATCH), 0, SQUARES - 1);

/** The square of a position, or the nearest to one outside the patch. */
export const squareOf = (across: number, along: number): number => squareAlong(along) * SQUARES + squareAlong(across);
export const parentIn = ({ parents }: Canopy, square: number, isTree: boolean): number =>
  parents[isTree ? square : AREA + square] - 1;

/** The canopy as it stands on a day. Where parents share a square, each takes its turn over the years. */
export function canopyOn(patch: Patch, traits: readonly Traits[], day: number): Canopy {
  const canopy = createCanopy();
  const { rows } = patch;
  const { profile, across, along, bornDay } = rows.columns;
  for (let row = 0; row < rows.count; row++) {
    const own = traits[profile[row]];
    if (!own.isWoody || !livesOn(rows, row, day)) continue;
    const square = squareOf(across[row], along[row]);
    const isTree = own.type === "tree";
    const scale = scaleOn(patch, row, own, day);
    if (isTree) canopy.crowns[square] += scale * scale;
    const slot = isTree ? square : AREA + square;
    const ageDays = day - bornDay[row];
    if (ageDays >= PARENT_AGE * own.matureDays && (canopy.parents[slot] === 0 || ageDays % 2 === 0))
      canopy.parents[slot] = profile[row] + 1;
  }
  return canopy;
}

/** The canopy that the patch's sites would carry if no one had touched it. */
export function wildCanopy({ sites }: Patch): Canopy {
  const canopy = createCanopy();
  const { number, across, along, profile, size, latent } = sites.columns;
  for (let site = 0; site < sites.count; site++) {
    const isTree = isTreeSite(number[site]);
    if (latent[site] === 1 || !(isTree || isShrubSite(number[site]))) continue;
    const square = squareOf(across[site], along[site]);
    if (isTree) canopy.crowns[square] += (WILD_CROWN * size[site] * size[site]) / (FULL_SIZE * FULL_SIZE);
    canopy.parents[isTree ? square : AREA + square] = profile[site] + 1;
  }
  return canopy;
}

/** For each square: 0 where the trees around it stand as thick as in the wild, and 1 where they are all gone. */
export function openings(now: Canopy, wild: Canopy): Float32Array {
  const opening = new Float32Array(AREA);
  for (let square = 0; square < AREA; square++) {
    const column = square % SQUARES;
    const row = (square - column) / SQUARES;
    let standing = 0;
    let usual = 0;
    for (let y = Math.max(0, row - 1); y <= Math.min(SQUARES - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(SQUARES - 1, column + 1); x++) {
        standing += now.crowns[y * SQUARES + x];
        usual += wild.crowns[y * SQUARES + x];
      }
    }
    opening[square] = usual > 0 ? Math.max(0, 1 - standing / usual) : 0;
  }
  return opening;
}
