// Turns the standing objects into sprites: their pictures, the darkness and tufts at their feet, and the outline of the chosen one.
import type { Atlas, Picture } from "../art/atlas.js";
import { DESIGNS } from "../art/designs.js";
import { clamp, hash, mix, smooth, times } from "../art/numbers.js";
import type { Dress, SceneryOrder } from "../art/subject.js";
import type { Colour } from "./land.js";
import type { Spot } from "./projection.js";
import { FINISHES, type Sprites, WHITE } from "./sprites.js";
import type { Appearance, Standing } from "./standing.js";

const OUTLINE: Colour = [1, 0.97, 0.8];
/** Anything taller than this many pixels shades other sprites. */
const TALL = 56;
/** Anything lower hides too little to be worth entering in the curtain. */
const SCREENING = 36;
const WADING_GRASS: Colour = [0.9, 1.2, 0.6];
/** These stand out from the ground, so that the eye finds what can be picked. */
const SHOWY: Dress[] = ["bloom", "fruit"];
const dressOf = (picture: Picture): Dress => (picture.order as SceneryOrder).dress;

/** Plants clear within this many pixels of the player in the open and under a closed canopy. Bushes and lone trees only thin. */
const CLEARING = { inOpen: 6, inWood: 120, bushes: 0.55, loneTrees: 0.7, seconds: 0.35, playerMiddle: 22 };

/** How far something should clear. Whole crowns go, so that the gap is edged with leaves. */
function clearingOf(standing: Standing, { player, canopy }: Staging): number {
  const { x, y, shown, clearing } = standing;
  if (!player || !shown || y <= player.y) return 0;
  const { design, size } = shown;
  const height = design.height * size;
  if (height < 20 || design.takesGround || design.blending > 0.1) return 0;
  const isTall = height > TALL;
  // A crown that has cleared stays so a little longer, and does not flicker at the edge.
  const margin = (isTall && design.crownHeight ? mix(CLEARING.inOpen, CLEARING.inWood, canopy) : 0) + clearing * 8;
  const halfDepth = ((design.crownHeight || design.height) * size) / 2;
  const across = (x - player.x) / (design.crownWidth * size * 0.5 + margin);
  const down = (y - height + halfDepth - player.y + CLEARING.playerMiddle) / (halfDepth + margin * 0.75);
  // A conifer's skirt reaches past the oval that stands for a crown.
  const remoteness = across * across + down * down;
  if (remoteness > 2 || (remoteness > 1 && !standing.covers(player.x, player.y - CLEARING.playerMiddle))) return 0;
  return design.crownHeight && isTall ? mix(CLEARING.loneTrees, 1, canopy) : CLEARING.bushes;
}

/** The variants of a design that needs no colours. */
export function picturesOf(atlas: Atlas, design: string): Picture[] {
  return times(DESIGNS[design].variants, (variant) =>
    atlas.pictureOf({ design, variant, growth: 1, dress: "green", snow: false }),
  );
}

export interface Staging {
  seconds: number;
  haste: number;
  clock: number;
  highlighted: Standing | undefined;
  player: Spot | undefined;
  /** How closed the canopy is around the player, from 0 to 1. */
  canopy: number;
  /** Whether feet are hidden by lips of snow or sand instead of tufts. */
  isDrifted: boolean;
  /** Whether pictures are ordered for what lies just off the screen. */
  looksAhead: boolean;
}

export class Stagehand {
  private readonly glow: Picture;
  private readonly tufts: Picture[];
  private readonly lips: Picture[];

  constructor(private readonly sprites: Sprites) {
    [this.glow] = picturesOf(sprites.atlas, "glow");
    this.tufts = picturesOf(sprites.atlas, "tuft");
    this.lips = picturesOf(sprites.atlas, "lip");
  }

  /** Moves an object on by a frame, and returns whether it is near enough to the screen to be drawn. */
  prepare(standing: Standing, staging: Staging): boolean {
    const { sprites } = this;
    const { x, y, shown } = standing;
    const height = shown ? shown.design.height * shown.size : standing.wantedHeight;
    // Its picture rises above its foot, and its shadow falls to the right and below.
    if (!sprites.isNear(x + height * 0.3, y - height * 0.2, height * 0.9 + 60)) {
      standing.isUnseen = true;
      if (staging.looksAhead && standing.wanted && !standing.shown) sprites.atlas.want(standing.wanted);
      return false;
    }
    standing.advance(sprites.atlas, staging.seconds * staging.haste);
    const step = staging.seconds / CLEARING.seconds;
    standing.clearing += clamp(clearingOf(standing, staging) - standing.clearing, -step, step);
    const opaque = standing.clearing === 0 ? standing.opaque : undefined;
    if (opaque?.picture.slot && opaque.design.shadow >= 0.5 && opaque.design.height * opaque.size > SCREENING) {
      this.pose(standing, opaque, staging);
      sprites.hang(opaque.picture);
    }
    return true;
  }

  draw(standing: Standing, staging: Staging): void {
    const { sprites } = this;
    const { x, y, shown, fading } = standing;
    if (fading) this.drawAppearance(standing, fading, standing.fadingOpacity, staging);
    if (!shown) return;
    this.drawAppearance(standing, shown, standing.shownOpacity, staging);
    if (shown.design.shadow >= 0.5 && sprites.isNear(x, y, 40)) this.drawFoot(standing, shown, staging);
  }

  /** Darkens the ground where something meets it. */
  drawContact(x: number, y: number, radius: number, darkness: number): void {
    const sprite = this.sprites.begin(x + 2, y + 1, radius / 24);
    sprite.scaleY *= 0.45;
    sprite.finish = FINISHES.contact;
    sprite.shadow = darkness;
    this.sprites.add(this.glow);
  }

  /** Hides a figure's feet in water. */
  drawSunkenFeet(x: number, y: number, radius: number): void {
    this.sprites.begin(x, y + 1.5, radius / 10, DESIGNS.lip).scaleY = 1.3;
    this.sprites.add(this.lips[0]);
  }

  private drawAppearance(standing: Standing, appearance: Appearance, opacity: number, staging: Staging): void {
    const { picture, design, size } = appearance;
    if (standing === staging.highlighted && picture === standing.shown?.picture)
      this.drawOutline(standing, standing.shown, staging);
    const sprite = this.pose(standing, appearance, staging);
    sprite.opacity = opacity;
    sprite.shadow *= 1 - 0.65 * standing.clearing ** 2;
    sprite.tint = standing.look.snow ? WHITE : standing.tint;
    // Grass takes the colour under it, which must not be the water's.
    if (design.takesGround && standing.site.isInWater) Object.assign(sprite, { finish: FINISHES.scenery, tint: WADING_GRASS });
    if (dressOf(picture) === "bloom" || design.barkMarks) sprite.gloom = 0.55;
    sprite.blending =
      standing.site.isInWater || design.takesGround ? 0 : design.blending * (SHOWY.includes(dressOf(picture)) ? 0.2 : 1);
    sprite.isTall = design.height * size > TALL;
    sprite.isMirrored = standing.site.isByWater && !design.flat;
    this.sprites.add(picture);
  }

  private pose(standing: Standing, { picture, design, size }: Appearance, { clock }: Staging): ReturnType<Sprites["begin"]> {
    const sprite = this.sprites.begin(standing.x, standing.y, size / picture.growth, design);
    // Only what is too small to show which side the sun is on may be flipped.
    sprite.scaleX *= standing.breadth * (design.shadow < 0.45 && standing.variant & 1 ? -1 : 1);
    sprite.lean = standing.lean + (standing.shaking * Math.sin(clock * 38) * 5) / (20 + design.height * size * 0.5);
    sprite.clearing = standing.clearing;
    sprite.sway *= Math.min(1, size);
    return sprite;
  }

  private drawOutline(standing: Standing, appearance: Appearance, staging: Staging): void {
    const sprite = this.pose(standing, appearance, staging);
    Object.assign(sprite, { finish: FINISHES.outline, tint: OUTLINE, shadow: 0, opacity: 1 - 0.4 * standing.clearing });
    this.sprites.add(appearance.picture);
  }

  /** A bare foot looks pasted on, so it gets contact darkening and a skirt in the ground's own colour. */
  private drawFoot(standing: Standing, { design, size }: Appearance, { isDrifted }: Staging): void {
    const { x, y, isThing, variant } = standing;
    const reach = (design.girth && design.painter !== "log" ? design.girth * 1.1 : design.crownWidth * 0.36) * size;
    if (reach < 4) return;
    this.drawContact(x, y, reach * 1.9, 0.6 * design.shadow * standing.shownOpacity);
    if (standing.site.isInWater || standing.scuffing > 0.3 || (!isThing && !design.girth)) return;
    const pictures = isDrifted ? this.lips : this.tufts;
    const count = Math.max(2, Math.round(reach / 7));
    for (let index = 0; index < count; index++) {
      const [along, roll] = [index / (count - 1), hash(variant, index, 9)];
      const sprite = this.sprites.begin(
        x + (along * 2 - 1) * reach + roll * 4 - 2,
        y + 3 + Math.sin(along * Math.PI) * reach * 0.35,
        0.8 + roll * 0.3,
        DESIGNS.tuft,
      );
      sprite.opacity = smooth(4, 8, reach) * standing.shownOpacity;
      sprite.sway = isDrifted ? 0 : sprite.sway;
      this.sprites.add(pictures[Math.floor(roll * pictures.length)]);
    }
  }
}
