// One object as the view holds it. It eases to its size and dissolves from one picture to the next, so nothing pops.
import type { Profile } from "ecosphere";
import type { Atlas, Picture } from "../art/atlas.js";
import { type Design, DESIGNS } from "../art/designs.js";
import { hash, mix, smooth } from "../art/numbers.js";
import type { SceneryOrder } from "../art/subject.js";
import type { Colour } from "./land.js";
import type { Look, Setting } from "./looks.js";

/** How long a dissolve takes, and the time in which a size closes most of its gap. */
const DISSOLVE_S = 0.45;
const GROWING_S = 0.25;

/** A picture with the design and size at which it is drawn. */
export interface Appearance {
  picture: Picture;
  design: Design;
  size: number;
}

export const designOf = (picture: Picture): Design => DESIGNS[(picture.order as SceneryOrder).design];

export class Standing {
  /** What it should look like, and the picture of that, if it shows at all. */
  readonly look: Look = { design: "", dress: "green", snow: false, size: 0, growth: 0 };
  wanted: Picture | undefined;
  wantedHeight = 0.5;
  shown: Appearance | undefined;
  fading: Appearance | undefined;
  /** From 0 to 1 through the dissolve from `fading` to `shown`. */
  dissolve = 1;
  /** No two neighbours are alike: each has its own tint, breadth and lean. */
  readonly tint: Colour;
  readonly breadth: number;
  readonly lean: number;
  /** Whether it is anything but a plant. */
  readonly isThing: boolean;
  /** What it does to the ground, from 0 to 1. */
  shade = 0;
  litter = 0;
  scuffing = 0;
  flush = 0;
  ash = 0;
  /** The same as they show, eased. */
  readonly marks = { canopy: 0, scuffed: 0, flush: 0, ash: 0, radius: 0 };
  /** How far it has cleared so as not to hide the player, and how hard it still shakes from a blow. */
  clearing = 0;
  shaking = 0;
  listedAt = 0;
  isGone = false;
  /** Whether it has never been on the screen, and so needs no dissolve. */
  isUnseen = true;

  constructor(
    readonly entity: number,
    readonly profile: Profile,
    readonly variant: number,
    readonly x: number,
    readonly y: number,
    readonly site: Pick<Setting, "stone" | "isMossy" | "isHot" | "drift"> & { isByWater: boolean; isInWater: boolean },
  ) {
    this.isThing = profile.kind !== "flora";
    const variety = this.isThing ? 0.4 : 1;
    const spread = (purpose: number, reach: number): number => (hash(variant, purpose) * 2 - 1) * reach * variety;
    const [warmth, value] = [spread(4, 0.075), 0.99 + spread(5, 0.14)];
    this.tint = [value + warmth, value, value - warmth];
    this.breadth = 1 + spread(6, 0.1);
    this.lean = this.isThing ? 0 : spread(7, 0.05);
  }

  /** Whether a dissolve is under way or due. */
  get isChanging(): boolean {
    return this.dissolve < 1 || this.wanted !== this.shown?.picture;
  }

  get shownOpacity(): number {
    return this.fading ? smooth(0, 0.5, this.dissolve) : this.dissolve;
  }

  get fadingOpacity(): number {
    return smooth(1, this.shown ? 0.5 : 0, this.dissolve);
  }

  /** Whichever of its pictures is drawn at full opacity. One is, all through a dissolve between two. */
  get opaque(): Appearance | undefined {
    return this.shown && this.shownOpacity === 1 ? this.shown : this.fadingOpacity === 1 ? this.fading : undefined;
  }

  advance(atlas: Atlas, seconds: number): void {
    this.dissolve = Math.min(1, this.dissolve + seconds / DISSOLVE_S);
    this.shaking = Math.max(0, this.shaking - seconds * 2.2);
    const { wanted, look } = this;
    if (wanted !== this.shown?.picture && (!wanted || atlas.want(wanted)) && this.dissolve === 1) {
      const design = wanted && designOf(wanted);
      this.fading = this.shown;
      this.shown = design && { picture: wanted, design, size: design === this.shown?.design ? this.shown.size : look.size };
      this.dissolve = this.isUnseen ? 1 : Math.min(1, seconds / DISSOLVE_S);
    }
    if (this.dissolve === 1) this.fading = undefined;
    this.isUnseen = false;
    const { shown, fading } = this;
    if (!shown || !wanted || shown.design !== DESIGNS[look.design]) return;
    shown.size = mix(shown.size, look.size, Math.min(1, seconds / GROWING_S));
    if (fading?.design === shown.design) fading.size = shown.size;
  }

  /** Whether a map pixel lies on its picture. */
  covers(x: number, y: number): boolean {
    if (!this.shown) return false;
    const scale = this.shown.size / this.shown.picture.growth;
    return (
      this.shown.picture.opacityAt((x - this.x + (y - this.y) * this.lean) / scale / this.breadth, (y - this.y) / scale) > 48
    );
  }
}
