// One frame's sprites: their records for the GPU, in depth order, and which of them cast shadows or show in water.
import type { Atlas, Picture } from "../art/atlas.js";
import type { Design } from "../art/designs.js";
import { OVERSAMPLE, STRIP_ROWS } from "../art/painting.js";
import { BLOCK, Curtain, HINDMOST } from "./curtain.js";
import type { Colour } from "./land.js";
import type { Gusts } from "./light.js";
import type { Box } from "./projection.js";

/** Their corners are numbered in 16 bits, and WebGL keeps the last number for itself. */
const INDEX_BITS = 14;
export const MOST_SPRITES = 2 ** INDEX_BITS;
const LAST_SPRITE = MOST_SPRITES - 1;
export const TEXELS_A_SPRITE = 7;
const STRIDE = 4 * TEXELS_A_SPRITE;
/** A record ends with the part of its sprite's box that is drawn. */
const PART = STRIDE - 4;
/** Pixels of a picture's clear border that are never drawn, and the most that a shiver moves a crown. */
const BORDER = 1 / OVERSAMPLE;
const SHIVER = 1.5;
/** Whatever is drawn taller than this many pixels is cut into strips. */
const CUT_ABOVE = 40;
/** A part that is no wider than this is not worth trimming. */
const TRIM_ABOVE = 30;
/** A tree that has cleared this far shows nothing above so many pixels. */
export const CLEARED = { at: 0.97, above: 66 };
/** A sprite's rank is its layer, then its foot's row in quarter pixels. */
const RANKS_A_LAYER = 2 ** 16;

/** How a sprite is lit. The shaders know these numbers. */
export const FINISHES = { scenery: 0, takesGround: 1, figure: 2, plain: 3, outline: 4, contact: 5 };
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
  readonly indices: Uint16Array;
  length = 0;

  constructor(most = MOST_SPRITES) {
    this.indices = new Uint16Array(6 * most);
  }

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
  /** The outline, if there is one, and how many indices of `shown` come before it. */
  readonly outline = new Quads(1);
  outlineAt = 0;
  count = 0;
  private gusts: Gusts = [0, 0, 0];
  private outlined = -1;
  private readonly sprite = new Sprite();
  private readonly ranks = new Uint32Array(MOST_SPRITES);
  private readonly isMirrored = new Uint8Array(MOST_SPRITES);
  private readonly strips = new Uint8Array(MOST_SPRITES);
  private ranked = 0;
  private view: Box = { left: 0, top: 0, width: 0, height: 0 };

  constructor(readonly atlas: Atlas) {}

  clear(view: Box, gusts: Gusts): void {
    this.gusts = gusts;
    this.outlined = -1;
    this.outline.length = this.outlineAt = 0;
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
    const { x, y, scaleX, scaleY } = this.sprite;
    const lean = this.slantOf(picture);
    this.curtain.hang(picture, { x: x - this.view.left, y: y - this.view.top, scaleX, scaleY, lean, play: SHIVER });
  }

  /** Adds the sprite as it now stands, with a picture. One that is not yet painted is ordered and left out. */
  add(picture: Picture): void {
    if (!this.atlas.want(picture) || this.count === LAST_SPRITE) return;
    const { sprite, view } = this;
    const index = this.count;
    const isSeen = sprite.finish !== FINISHES.contact && this.cut(picture);
    if (!isSeen && sprite.shadow === 0 && !sprite.isMirrored) return;
    if (!isSeen) this.put(this.count++ * STRIDE + PART, 0, 0, 1, 1);
    this.record(picture, index * STRIDE);
    for (let strip = index + 1; strip < this.count; strip++)
      this.records.copyWithin(strip * STRIDE, index * STRIDE, index * STRIDE + PART);
    if (sprite.finish === FINISHES.outline) this.outlined = index;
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
      const index = ranks[at] & LAST_SPRITE;
      if (index === this.outlined) {
        this.outline.add(index);
        this.outlineAt = this.shown.length;
        continue;
      }
      for (let strip = 0; strip < this.strips[index]; strip++) this.shown.add(index + strip);
      if (this.isMirrored[index]) this.mirrored.add(index);
    }
  }

  /** The sprite's lean with that of the wind, which runs over the land in waves. */
  private slantOf({ top }: Picture): number {
    const { sprite, gusts } = this;
    if (sprite.sway === 0) return sprite.lean;
    const wave = gusts[0] - sprite.x * 0.011 - sprite.y * 0.007;
    const bend = Math.sin(wave) * 0.7 + Math.sin(wave * 2.3 + sprite.y * 0.4) * 0.3 + gusts[2];
    return sprite.lean + (bend * gusts[1] * sprite.sway) / Math.max(8, -top * sprite.scaleY);
  }

  /** Starts a record for each part of the sprite that is in sight, and returns whether there is any. */
  private cut(picture: Picture): boolean {
    const { sprite, count } = this;
    const { width, height, paintedStrips } = picture;
    if (sprite.layer === LAYERS.air || sprite.turn !== 0 || sprite.finish === FINISHES.outline) {
      this.put(this.count++ * STRIDE + PART, 0, 0, 1, 1);
    } else if (height * sprite.scaleY <= CUT_ABOVE) {
      // Allowing for any wind is cheaper than finding it for what may be hidden.
      const play = 2 * this.gusts[1] * sprite.sway;
      this.cutPart(picture, sprite.lean, play, BORDER, BORDER, width - BORDER, height - BORDER);
    } else {
      const slant = this.slantOf(picture);
      const summit = sprite.isTall && sprite.clearing >= CLEARED.at ? -picture.top - CLEARED.above / sprite.scaleY : 0;
      for (let at = 0, upper = 0; at < paintedStrips.length && this.count < LAST_SPRITE; at += 2, upper += STRIP_ROWS * BLOCK) {
        if (upper + STRIP_ROWS * BLOCK <= summit) continue;
        const from = Math.max(BORDER, paintedStrips[at] * BLOCK - SHIVER);
        const to = Math.min(width - BORDER, paintedStrips[at + 1] * BLOCK + SHIVER);
        this.cutPart(picture, slant, 0, from, Math.max(BORDER, upper), to, Math.min(height - BORDER, upper + STRIP_ROWS * BLOCK));
      }
    }
    return this.count > count;
  }

  /** Starts a record for as much of a box of the picture as is in sight. */
  private cutPart(picture: Picture, slant: number, play: number, from: number, upper: number, to: number, lower: number): void {
    const { sprite, view, curtain } = this;
    const { scaleX, scaleY } = sprite;
    const foot = sprite.y - view.top;
    const top = (picture.top + upper) * scaleY;
    const bottom = (picture.top + lower) * scaleY;
    const edge = sprite.x - view.left + picture.left * scaleX - (slant * (top + bottom)) / 2;
    const reach = play + (Math.abs(slant) * (bottom - top)) / 2;
    const left = edge + Math.min(from * scaleX, to * scaleX) - reach;
    const right = edge + Math.max(from * scaleX, to * scaleX) + reach;
    const depth = sprite.layer === LAYERS.flat ? HINDMOST : foot;
    const isWide = right - left > TRIM_ABOVE;
    if (upper >= lower || !curtain.shows(left, foot - sprite.lift + top, right, foot - sprite.lift + bottom, depth, isWide))
      return;
    const seenLeft = ((isWide ? curtain.seen.left : left) - reach - edge) / scaleX;
    const seenRight = ((isWide ? curtain.seen.right : right) + reach - edge) / scaleX;
    const near = Math.max(from, Math.min(seenLeft, seenRight)) / picture.width;
    const far = Math.min(to, Math.max(seenLeft, seenRight)) / picture.width;
    if (near < far) this.put(this.count++ * STRIDE + PART, near, upper / picture.height, far, lower / picture.height);
  }

  private record(picture: Picture, at: number): void {
    const { left, top, width, height, slot } = picture;
    const { sprite, view } = this;
    const { x, y } = slot!;
    this.put(at, sprite.x - view.left, sprite.y - view.top, sprite.turn, sprite.sway);
    this.put(at + 4, left * sprite.scaleX, top * sprite.scaleY, (left + width) * sprite.scaleX, (top + height) * sprite.scaleY);
    this.put(at + 8, x, y, x + width * OVERSAMPLE, y + height * OVERSAMPLE);
    this.put(at + 12, sprite.tint[0], sprite.tint[1], sprite.tint[2], sprite.opacity);
    this.put(at + 16, sprite.shadow, Number(sprite.isTall), sprite.finish, sprite.clearing);
    this.put(at + 20, this.slantOf(picture), sprite.lift, sprite.blending, sprite.gloom);
  }

  private put(at: number, first: number, second: number, third: number, fourth: number): void {
    const { records } = this;
    records[at] = first;
    records[at + 1] = second;
    records[at + 2] = third;
    records[at + 3] = fourth;
  }
}
