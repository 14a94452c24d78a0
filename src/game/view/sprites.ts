// One frame's sprites: their records for the GPU, in depth order, and which of them cast shadows or show in water.
import type { Atlas, Picture } from "../art/atlas.js";
import type { Design } from "../art/designs.js";
import { clamp } from "../art/numbers.js";
import { OVERSAMPLE } from "../art/painting.js";
import { BLOCK, Curtain, HINDMOST } from "./curtain.js";
import type { Colour } from "./land.js";
import type { Box } from "./projection.js";

const INDEX_BITS = 14;
export const MOST_SPRITES = 2 ** INDEX_BITS;
export const TEXELS_A_SPRITE = 7;
const STRIDE = 4 * TEXELS_A_SPRITE;
/** A record ends with the part of its sprite's box that is drawn. A strip is this many rows of the picture's mask. */
const PART = STRIDE - 4;
const STRIP_ROWS = 6;
/** A sprite's rank is its layer, then its foot's row in quarter pixels. */
const RANKS_A_LAYER = 2 ** 16;

/** How a sprite is lit. The shaders know these numbers. */
export const FINISHES = { scenery: 0, takesGround: 1, figure: 2, plain: 3, silhouette: 4, contact: 5 };
export const LAYERS = { flat: 0, standing: 1, air: 2 };
export const WHITE: Colour = [1, 1, 1];

/** The sprite that is about to be added. `begin` resets it, and its caller changes what differs. */
class Sprite {
  x = 0.5;
  y = 0.5;
  /** Negative to mirror it. */
  scaleX = 0.5;
  scaleY = 0.5;
  /** Pixels above its foot. */
  lift = 0.5;
  /** Clockwise about its foot, in radians. */
  turn = 0.5;
  /** Pixels to the right for each pixel of height. */
  lean = 0.5;
  sway = 0.5;
  opacity = 0.5;
  shadow = 0.5;
  tint = WHITE;
  finish = FINISHES.scenery;
  layer = LAYERS.standing;
  /** Whether its shadow falls on other sprites. */
  isTall = false;
  /** How far it clears around the player, from 0 to 1. */
  clearing = 0.5;
  /** How far its colours sink into those of the ground, from 0 to 1. */
  blending = 0.5;
  /** How much of the shade around it falls on it. Blossom and figures take less, to stay legible. */
  gloom = 0.5;
  isMirrored = false;
}

/** A list of sprites as the indices of their triangles. */
export class Quads {
  readonly indices = new Uint32Array(6 * MOST_SPRITES);
  length = 0;

  add(sprite: number): void {
    const { indices, length } = this;
    indices[length] = 4 * sprite;
    indices[length + 1] = indices[length + 4] = 4 * sprite + 1;
    indices[length + 2] = indices[length + 3] = 4 * sprite + 2;
    indices[length + 5] = 4 * sprite + 3;
    this.length += 6;
  }
}

export class Sprites {
  readonly records = new Float32Array(STRIDE * MOST_SPRITES);
  readonly shown = new Quads();
  readonly casting = new Quads();
  readonly mirrored = new Quads();
  readonly curtain = new Curtain();
  count = 0;
  /** How far the wind may move a sprite, for each pixel of its sway. */
  private wind = 0;
  private readonly sprite = new Sprite();
  private readonly ranks = new Uint32Array(MOST_SPRITES);
  private readonly isMirrored = new Uint8Array(MOST_SPRITES);
  private readonly strips = new Uint8Array(MOST_SPRITES);
  private ranked = 0;
  private view: Box = { left: 0, top: 0, width: 0, height: 0 };

  constructor(readonly atlas: Atlas) {}

  clear(view: Box, breeze: number): void {
    this.wind = 2 * breeze;
    this.curtain.clear(view);
    this.view = view;
    this.count = this.ranked = this.shown.length = this.casting.length = this.mirrored.length = 0;
  }

  /** Whether a point is within some pixels of the screen. */
  isNear(x: number, y: number, reach: number): boolean {
    const { left, top, width, height } = this.view;
    return x > left - reach && x < left + width + reach && y > top - reach && y < top + height + reach;
  }

  begin(x: number, y: number, scale: number, design?: Design): Sprite {
    const { sprite } = this;
    sprite.x = x;
    sprite.y = y;
    sprite.scaleX = sprite.scaleY = scale;
    sprite.lift = sprite.turn = sprite.lean = sprite.clearing = sprite.blending = 0;
    sprite.opacity = sprite.gloom = 1;
    sprite.tint = WHITE;
    sprite.isMirrored = sprite.isTall = false;
    sprite.sway = design ? design.sway : 0;
    sprite.shadow = design ? design.shadow : 0;
    sprite.layer = design?.flat ? LAYERS.flat : LAYERS.standing;
    sprite.finish = !design ? FINISHES.plain : design.takesGround ? FINISHES.takesGround : FINISHES.scenery;
    return sprite;
  }

  /** Says that the sprite as it now stands will be drawn opaque, so that what it hides need not be. Call it before any `add`. */
  hang(picture: Picture): void {
    const { x, y, scaleX, scaleY, lean, sway } = this.sprite;
    this.curtain.hang(picture, { x: x - this.view.left, y: y - this.view.top, scaleX, scaleY, lean, play: 1 + sway * this.wind });
  }

  /** Adds the sprite as it now stands, with a picture. One that is not yet painted is ordered and left out. */
  add(picture: Picture): void {
    if (!this.atlas.want(picture) || this.count === MOST_SPRITES) return;
    const { sprite, view } = this;
    const index = this.count;
    const isSeen = sprite.finish !== FINISHES.contact && this.cut(picture);
    if (!isSeen && sprite.shadow === 0 && !sprite.isMirrored) return;
    if (!isSeen) this.put(this.count++ * STRIDE + PART, 0, 0, 1, 1);
    this.record(picture, index * STRIDE);
    for (let strip = index + 1; strip < this.count; strip++)
      this.records.copyWithin(strip * STRIDE, index * STRIDE, index * STRIDE + PART);
    if (sprite.shadow > 0) this.casting.add(index);
    if (!isSeen && !sprite.isMirrored) return;
    this.strips[index] = isSeen ? this.count - index : 0;
    // Counted from a whole pixel, so that sprites in nearly the same row keep their order as the camera moves.
    const row = Math.floor(sprite.y * 4) - 4 * Math.floor(view.top) + RANKS_A_LAYER / 2;
    this.ranks[this.ranked++] = (sprite.layer * RANKS_A_LAYER + row) * MOST_SPRITES + index;
    this.isMirrored[index] = Number(sprite.isMirrored);
  }

  /** Orders what has been added from back to front. */
  sort(): void {
    const ranks = this.ranks.subarray(0, this.ranked).sort();
    for (let at = 0; at < ranks.length; at++) {
      const index = ranks[at] & (MOST_SPRITES - 1);
      for (let strip = 0; strip < this.strips[index]; strip++) this.shown.add(index + strip);
      if (this.isMirrored[index]) this.mirrored.add(index);
    }
  }

  /** Starts a record for each part of the sprite that is in sight, and returns whether there is any. A tall one is cut into strips. */
  private cut({ left, top, width, height, paintedRuns }: Picture): boolean {
    const { sprite, view, curtain } = this;
    const [across, down] = [width * Math.abs(sprite.scaleX), height * sprite.scaleY];
    const x = sprite.x - view.left + (sprite.scaleX < 0 ? left + width : left) * sprite.scaleX;
    const y = sprite.y - view.top - sprite.lift + top * sprite.scaleY;
    const depth = sprite.layer === LAYERS.flat ? HINDMOST : sprite.y - view.top;
    const play = sprite.sway * this.wind + 2;
    const isUncut = sprite.layer === LAYERS.air || sprite.turn !== 0 || (sprite.isMirrored && !sprite.isTall);
    if (isUncut || !sprite.isTall || sprite.scaleX < 0) {
      const reach = play + Math.abs(sprite.lean) * down;
      if (!isUncut && !curtain.shows(x - reach, y, x + across + reach, y + down, depth)) return false;
      this.put(this.count++ * STRIDE + PART, 0, 0, 1, 1);
      return true;
    }
    const [first, rows, block] = [this.count, Math.ceil(height / BLOCK), BLOCK * sprite.scaleX];
    for (let row = 0; row < rows && this.count < MOST_SPRITES; row += STRIP_ROWS) {
      let [from, to] = [Infinity, 0];
      for (let run = Math.max(0, row - 1); run <= Math.min(rows, row + STRIP_ROWS); run++) {
        if (paintedRuns[2 * run + 1] > 0) from = Math.min(from, paintedRuns[2 * run]);
        to = Math.max(to, paintedRuns[2 * run + 1]);
      }
      const [upper, lower] = [(row * BLOCK) / height, Math.min(1, ((row + STRIP_ROWS) * BLOCK) / height)];
      const edge = x + sprite.lean * (depth - y - (down * (upper + lower)) / 2);
      if (
        to === 0 ||
        !curtain.shows(edge + from * block - play, y + upper * down, edge + to * block + play, y + lower * down, depth, true)
      )
        continue;
      const near = Math.max(from * block - 2, curtain.seen.left - play - edge);
      const far = Math.min(to * block + 2, curtain.seen.right + play - edge);
      this.put(this.count++ * STRIDE + PART, clamp(near / across), upper, clamp(far / across), lower);
    }
    return this.count > first;
  }

  private record({ left, top, width, height, slot }: Picture, at: number): void {
    const { sprite, view } = this;
    const { x, y } = slot!;
    this.put(at, sprite.x - view.left, sprite.y - view.top, sprite.turn, sprite.sway);
    this.put(at + 4, left * sprite.scaleX, top * sprite.scaleY, (left + width) * sprite.scaleX, (top + height) * sprite.scaleY);
    this.put(at + 8, x, y, x + width * OVERSAMPLE, y + height * OVERSAMPLE);
    this.put(at + 12, sprite.tint[0], sprite.tint[1], sprite.tint[2], sprite.opacity);
    this.put(at + 16, sprite.shadow, Number(sprite.isTall), sprite.finish, sprite.clearing);
    this.put(at + 20, sprite.lean, sprite.lift, sprite.blending, sprite.gloom);
  }

  private put(at: number, first: number, second: number, third: number, fourth: number): void {
    const { records } = this;
    records[at] = first;
    records[at + 1] = second;
    records[at + 2] = third;
    records[at + 3] = fourth;
  }
}
