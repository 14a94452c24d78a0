// The patches of a watched area laid on the map, so that the ground can be read at any pixel.
import { type AreaPatch, BLEND_NODES, GROUND_NODES, type LocalFrame, type PatchGround, type Tables } from "ecosphere";
import { clamp, cloudNoise, hash, mix } from "../art/numbers.js";
import { channelsOf } from "../art/palette.js";
import { type Blend, blendOf, type GroundColour, landLooksOf, type Share } from "./biomes.js";
import { PIXELS_A_METRE, PIXELS_A_METRE_SOUTH, type Spot, spotOfPoint } from "./projection.js";

export type Colour = [red: number, green: number, blue: number];

export const colourOf = (hex: string): Colour => channelsOf(hex).map((channel) => channel / 255) as Colour;
export const mixColours = (from: Colour, to: Colour, share: number): Colour => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
  mix(from[2], to[2], share),
];

/** Marsh pools: their spacing in pixels, the noise that they lie above in the driest and the wettest land, and metres to a unit of that noise.
 * They look no deeper than `deepestM` from a shore, and keep clear of the frame's origin, where the player lands. */
const POOLS = { spacing: 170, levels: [1.12, 0.55], metres: 13, deepestM: 1.3, clearM: 5 };

export interface LaidPatch extends AreaPatch {
  corner: Spot;
  acrossEdge: Spot;
  alongEdge: Spot;
  blend: Blend;
  isFarmed: boolean;
}

function lay(frame: LocalFrame, patch: AreaPatch, blend: Blend): LaidPatch {
  const { corner: from, acrossEdge, alongEdge } = patch.shape;
  const corner = spotOfPoint(frame, ...from);
  const edgeOf = (edge: number[]): Spot => {
    const end = spotOfPoint(frame, from[0] + edge[0], from[1] + edge[1], from[2] + edge[2]);
    return { x: end.x - corner.x, y: end.y - corner.y };
  };
  return {
    ...patch,
    blend,
    isFarmed: patch.ground.tilled.some(Boolean),
    corner,
    acrossEdge: edgeOf(acrossEdge),
    alongEdge: edgeOf(alongEdge),
  };
}

/** A Catmull-Rom spline through four nodes. One that the grid lacks carries on the line of the others. */
function spline(before: number, from: number, to: number, after: number, node: number, t: number): number {
  const leaving = node === 0 ? to - from : (to - before) / 2;
  const arriving = node === GROUND_NODES - 2 ? to - from : (after - from) / 2;
  const rise = to - from;
  return from + t * (leaving + t * (3 * rise - 2 * leaving - arriving + t * (leaving + arriving - 2 * rise)));
}

function splineAlongRow(grid: Float32Array, row: number, column: number, t: number): number {
  const at = clamp(row, 0, GROUND_NODES - 1) * GROUND_NODES + column;
  return spline(grid[column ? at - 1 : at], grid[at], grid[at + 1], grid[column < GROUND_NODES - 2 ? at + 2 : at], column, t);
}

/** A cursor on the ground: `moveTo` a pixel, then read its grids there. */
export class Land {
  patches: LaidPatch[] = [];
  /** The patch under the cursor, or the nearest. There is one once `patches` has any. */
  patch!: LaidPatch;
  /** Seeds the noise of the ground and its decor, so that no two landings share a pattern. */
  readonly salt: number;
  private across = 0;
  private along = 0;
  private x = 0;
  private y = 0;
  private readonly looks: ReturnType<typeof landLooksOf>;
  private readonly blends = new WeakMap<PatchGround, Blend>();

  constructor(
    private readonly frame: LocalFrame,
    biomes: Tables["biomes"],
  ) {
    this.salt = Math.floor(hash(frame.origin.lat * 1e4, frame.origin.lon * 1e4) * 1e6);
    this.looks = landLooksOf(biomes);
  }

  lay(patches: AreaPatch[]): void {
    this.patches = patches.map((patch) => {
      const blend = this.blends.get(patch.ground) ?? blendOf(patch.ground, this.looks);
      this.blends.set(patch.ground, blend);
      return lay(this.frame, patch, blend);
    });
    this.patch = this.patches[0];
  }

  /** Returns whether a patch lies there. If none does, the cursor stops at the edge of the nearest. */
  moveTo(x: number, y: number): boolean {
    this.x = x;
    this.y = y;
    if (this.enter(this.patch, x, y) === 0) return true;
    let [nearest, leastGap] = [this.patch, Infinity];
    for (const patch of this.patches) {
      const gap = this.enter(patch, x, y);
      if (gap < 1e-4) return true;
      if (gap < leastGap) [nearest, leastGap] = [patch, gap];
    }
    this.enter(nearest, x, y);
    return false;
  }

  /** A grid's value, straight between its nodes. */
  read(grid: Float32Array, nodes = GROUND_NODES): number {
    const across = this.across * (nodes - 1);
    const along = this.along * (nodes - 1);
    const column = Math.floor(across);
    const row = Math.floor(along);
    const at = row * nodes + column;
    return mix(
      mix(grid[at], grid[at + 1], across - column),
      mix(grid[at + nodes], grid[at + nodes + 1], across - column),
      along - row,
    );
  }

  /** A grid's value on a curve through its nodes, so that shores and paths have no corners. */
  readCurved(grid: Float32Array): number {
    const across = this.across * (GROUND_NODES - 1);
    const along = this.along * (GROUND_NODES - 1);
    const column = Math.floor(across);
    const row = Math.floor(along);
    const t = across - column;
    const before = splineAlongRow(grid, row - 1, column, t);
    const after = splineAlongRow(grid, row + 2, column, t);
    return spline(
      before,
      splineAlongRow(grid, row, column, t),
      splineAlongRow(grid, row + 1, column, t),
      after,
      row,
      along - row,
    );
  }

  /** The distance to any water when ponds are full: negative in it. */
  waterM(): number {
    const { shoreM, pondM, brookOffsetM, brookHalfWidthM } = this.patch.ground;
    return Math.min(this.read(shoreM), this.read(pondM), this.poolM(), this.gapToBandM(brookOffsetM, brookHalfWidthM));
  }

  /** The distance to a trail or a road: negative on it. */
  pathM(): number {
    const { trailOffsetM, trailHalfWidthM, roadOffsetM, roadHalfWidthM } = this.patch.ground;
    return Math.min(this.gapToBandM(trailOffsetM, trailHalfWidthM), this.gapToBandM(roadOffsetM, roadHalfWidthM));
  }

  /** The distance to an ankle-deep pool of sodden ground, which only the view knows of. */
  poolM(): number {
    const { wooded, tilled, sand, settled } = this.patch.ground;
    const sodden = this.share("pools");
    if (sodden < 0.02) return Infinity;
    const level =
      mix(POOLS.levels[0], POOLS.levels[1], Math.sqrt(sodden) * (1 - settled)) +
      0.1 * this.read(wooded) +
      this.read(tilled) +
      0.4 * this.read(sand);
    const gapM = (level - cloudNoise(this.x / POOLS.spacing, (this.y * 2) / POOLS.spacing, this.salt - 2)) * POOLS.metres;
    return Math.max(gapM, -POOLS.deepestM, 1.5 - this.pathM(), POOLS.clearM - Math.hypot(this.x, this.y) / PIXELS_A_METRE_SOUTH);
  }

  /** From 0 to 1, and the same all over one field. */
  crop(): number {
    const last = GROUND_NODES - 1;
    return this.patch.ground.crop[Math.round(this.along * last) * GROUND_NODES + Math.round(this.across * last)] / 256;
  }

  share(name: Share): number {
    return this.read(this.patch.blend[name], BLEND_NODES);
  }

  colour(name: GroundColour): Colour {
    const [red, green, blue] = this.patch.blend[name];
    return [this.read(red, BLEND_NODES), this.read(green, BLEND_NODES), this.read(blue, BLEND_NODES)];
  }

  private gapToBandM(offsets: Float32Array, halfWidths: Float32Array): number {
    const halfWidthM = this.read(halfWidths);
    return halfWidthM > 0 ? Math.abs(this.read(offsets)) - halfWidthM : Infinity;
  }

  /** Puts the cursor in a patch, as near to a pixel as it can, and returns how many of the patch's widths it falls short by. */
  private enter(patch: LaidPatch, x: number, y: number): number {
    const { corner, acrossEdge, alongEdge } = patch;
    const area = acrossEdge.x * alongEdge.y - acrossEdge.y * alongEdge.x;
    const across = ((x - corner.x) * alongEdge.y - (y - corner.y) * alongEdge.x) / area;
    const along = ((y - corner.y) * acrossEdge.x - (x - corner.x) * acrossEdge.y) / area;
    this.patch = patch;
    this.across = clamp(across, 0, 0.999999);
    this.along = clamp(along, 0, 0.999999);
    return Math.abs(across - this.across) + Math.abs(along - this.along);
  }
}

/** The rise for each metre to the east and to the south, from heights some pixels apart. */
export function slopeOf(riseEastM: number, riseSouthM: number, pixels: number): Spot {
  return { x: (riseEastM * PIXELS_A_METRE) / pixels, y: (riseSouthM * PIXELS_A_METRE_SOUTH) / pixels };
}
