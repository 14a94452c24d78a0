// Scatters and draws the decor. Each kind gathers in drifts of its own noise.
import type { Atlas, Picture } from "../art/atlas.js";
import { GROUND_SQUASH } from "../art/brush.js";
import { type Design, DESIGNS } from "../art/designs.js";
import { cloudNoise, hash, mix, smooth } from "../art/numbers.js";
import type { RampName } from "../art/palette.js";
import type { Cover } from "./cover.js";
import { type Kind, KINDS, NEEDS } from "./decor-kinds.js";
import type { Land } from "./land.js";
import { stoneOf } from "./looks.js";
import type { Box } from "./projection.js";
import type { Sprites } from "./sprites.js";

/** How much of each season's growth there is, from 0 to 1. */
export type Growing = Record<"lushness" | "flowering" | "spring" | "ripeness" | "warmth" | "lyingSnow", number>;

/** How far a piece may reach from its foot, and the time between judgements of which pieces show. */
const REACH = 46;
const JUDGING_S = 0.12;

interface Piece {
  x: number;
  y: number;
  size: number;
  picture: Picture;
  design: Design;
  needs: number;
  /** How much of what it needs makes it show, from 0 to 1. */
  threshold: number;
  opacity: number;
}

function scatterKind(land: Land, atlas: Atlas, box: Box, kind: Kind, salt: number): Piece[] {
  if (kind.isSown && !land.patches.some(({ isFarmed }) => isFarmed)) return [];
  const design = DESIGNS[kind.design];
  const [columns, rows] = [Math.round(box.width / kind.spacing), Math.round(box.height / kind.spacing / GROUND_SQUASH)];
  const threshold = mix(0.8, 0.25, kind.drifts);
  const pieces: Piece[] = [];
  for (let index = 0; index < columns * rows; index++) {
    const roll = (purpose: number): number => hash(box.left + index, box.top + purpose, salt);
    const across = ((index % columns) + roll(0) * (kind.isSown ? 0.3 : 1)) / columns;
    const down = (Math.floor(index / columns) + (kind.isSown ? 0.4 + 0.2 * roll(1) : roll(1))) / rows;
    const [x, y] = [box.left + across * box.width, box.top + down * box.height];
    const drift = smooth(threshold - 0.07, threshold + 0.12, cloudNoise(x / 140, y / 64, salt));
    if (roll(2) >= drift) continue;
    land.moveTo(x, y);
    if (roll(2) >= drift * kind.chanceAt(land)) continue;
    const bark: RampName | undefined = design.bark === "stone" ? stoneOf(land.patch.ground) : undefined;
    const picture = atlas.pictureOf({
      design: kind.design,
      variant: Math.floor(roll(3) * design.variants),
      growth: 1,
      dress: design.kind && design.painter !== "shrub" ? "bloom" : "green",
      snow: false,
      bark,
    });
    pieces.push({
      x,
      y,
      size: mix(0.8, 1.15, roll(4)) * mix(0.7, 1, drift),
      picture,
      design,
      needs: NEEDS[kind.needs],
      threshold: roll(5),
      opacity: 0.5,
    });
  }
  return pieces;
}

function supplyOf({ needs, x, y }: Piece, cover: Cover, { lushness, flowering, spring, ripeness, warmth }: Growing): number {
  if (needs === NEEDS.nothing) return 1;
  if (needs === NEEDS.sown || needs === NEEDS.ripe) return lushness * (needs === NEEDS.ripe ? ripeness : 1 - ripeness) * 1.4;
  if (needs === NEEDS.litter) return cover.at("litter", x, y);
  const unscuffed = 1 - cover.at("scuffed", x, y);
  if (needs === NEEDS.felling) return 0.8 - unscuffed - 4 * cover.at("ash", x, y);
  if (needs === NEEDS.mildness) return Math.max(lushness, warmth) * unscuffed;
  if (needs === NEEDS.summer) return lushness * unscuffed;
  const canopy = cover.at("canopy", x, y);
  if (needs === NEEDS.shade) return unscuffed * (canopy * 1.4 - 0.4) * lushness;
  if (needs === NEEDS.spring) return unscuffed * spring * Math.min(1, canopy * 2.5);
  if (needs === NEEDS.flush) return cover.at("flush", x, y) * lushness * (1 - canopy) * (1 - cover.at("ash", x, y));
  return unscuffed * (1 - canopy) * (needs === NEEDS.meadow ? flowering : 1);
}

/** The decor of one square of the map. */
export class Decor {
  private readonly pieces: Piece[];
  private showing: Piece[] = [];
  private judgedAt = -Infinity;

  constructor(
    land: Land,
    atlas: Atlas,
    private readonly box: Box,
  ) {
    this.pieces = KINDS.flatMap((kind, index) => scatterKind(land, atlas, box, kind, land.salt + 2 * index));
  }

  draw(sprites: Sprites, cover: Cover, growing: Growing, clock: number): void {
    const { left, top, width } = this.box;
    if (!sprites.isNear(left + width / 2, top + width / 2, width / 2 + REACH)) return;
    // Each square has its own beat, so that few are judged in any one frame.
    const beat = Math.floor(clock / JUDGING_S + hash(left, top));
    if (beat !== this.judgedAt) this.judge(cover, growing);
    this.judgedAt = beat;
    for (const piece of this.showing) {
      if (!sprites.isNear(piece.x, piece.y, REACH)) continue;
      const sprite = sprites.begin(piece.x, piece.y, piece.size, piece.design);
      sprite.opacity = piece.opacity;
      sprite.blending = piece.design.takesGround ? 0 : piece.design.blending;
      sprites.add(piece.picture);
    }
  }

  private judge(cover: Cover, growing: Growing): void {
    this.showing = this.pieces.filter((piece) => {
      const supply = supplyOf(piece, cover, growing) * (1 - growing.lyingSnow * (piece.needs === NEEDS.nothing ? 0.8 : 1.5));
      piece.opacity = smooth(0, 0.1, supply * 1.1 - piece.threshold);
      return piece.opacity > 0;
    });
  }
}
