// The atlas: pictures are ordered when first wanted, painted in workers, and uploaded a few at a time.
import { MASK_STEP, OVERSAMPLE, type Painting } from "./painting.js";
import { Shelves, type Slot } from "./shelves.js";
import { commission } from "./studio.js";
import type { Order } from "./subject.js";

const ATLAS = {
  width: 4096,
  tallest: 6144,
  /** Orders that the workers hold at once. The rest wait here, where they can be dropped if they go out of view. */
  ordersInFlight: 24,
  texelsAFrame: 250_000,
  /** A picture that has not been wanted for this many frames may give up its slot. */
  staleFrames: 3,
};

/** One sprite. It has no slot until it has been painted, and may lose it again while nobody uses it. */
export class Picture {
  slot: Slot | undefined;
  isOrdered = false;
  wantedAt = 0;
  /** Its box around its foot, in pixels. */
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  mask: Uint8Array = new Uint8Array(0);
  maskColumns = 0;
  solidRuns: Uint8Array = new Uint8Array(0);
  paintedStrips: Uint8Array = new Uint8Array(0);
  /** The share of its design's size at which it is painted. */
  readonly growth: number;

  constructor(readonly order: Order) {
    this.growth = "growth" in order ? order.growth : 1;
  }

  /** From 0 to 255, at a point in pixels from its foot. */
  opacityAt(x: number, y: number): number {
    const column = Math.floor(((x - this.left) * OVERSAMPLE) / MASK_STEP);
    const row = Math.floor(((y - this.top) * OVERSAMPLE) / MASK_STEP);
    const index = row * this.maskColumns + column;
    return column < 0 || column >= this.maskColumns || index < 0 || index >= this.mask.length ? 0 : this.mask[index];
  }
}

interface Delivery {
  picture: Picture;
  painting: Painting;
}

export class Atlas {
  readonly shelves: Shelves;
  private readonly pictures = new Map<string, Picture>();
  private readonly delivered: Delivery[] = [];
  private waiting: Picture[] = [];
  private inFlight = 0;
  private frame = 0;
  private isHurried = false;
  private failure: Error | undefined;

  constructor(largestTexture: number) {
    this.shelves = new Shelves(Math.min(ATLAS.width, largestTexture), Math.min(ATLAS.tallest, largestTexture));
  }

  get isPainting(): boolean {
    return this.inFlight > 0;
  }

  /** Whether every picture that was wanted has arrived. */
  get isIdle(): boolean {
    return this.inFlight + this.waiting.length + this.delivered.length === 0;
  }

  /** The same order always gives the same picture. */
  pictureOf(order: Order): Picture {
    const key = JSON.stringify(order);
    const picture = this.pictures.get(key) ?? new Picture(order);
    this.pictures.set(key, picture);
    return picture;
  }

  /** Says that a picture is needed in this frame, and returns whether it can be drawn. */
  want(picture: Picture): boolean {
    picture.wantedAt = this.frame;
    if (picture.slot) return true;
    if (!picture.isOrdered) this.waiting.push(picture);
    picture.isOrdered = true;
    return false;
  }

  /** Begins a frame by handing the finished paintings to `upload`: only some if hurried. */
  receive(isHurried: boolean, upload: (image: ImageData, slot: Slot) => void): void {
    if (this.failure) throw this.failure;
    this.isHurried = isHurried;
    for (const picture of this.waiting) picture.isOrdered = picture.wantedAt >= this.frame - ATLAS.staleFrames;
    this.waiting = this.waiting.filter((picture) => picture.isOrdered);
    for (let texels = 0; (!isHurried || texels < ATLAS.texelsAFrame) && this.delivered.length > 0;) {
      const { picture, painting } = this.delivered.shift()!;
      upload(painting.image, this.place(picture, painting));
      texels += painting.image.width * painting.image.height;
    }
    this.frame++;
  }

  dispose(): void {
    this.waiting = [];
  }

  /** Sends waiting orders to the workers. While frames are hurried, one core is left for them. */
  dispatch(): void {
    for (const picture of this.waiting.splice(0, ATLAS.ordersInFlight - this.inFlight)) {
      this.inFlight++;
      commission(picture.order, !this.isHurried).then(
        (painting) => {
          this.delivered.push({ picture, painting });
          this.inFlight--;
          this.dispatch();
        },
        (error: Error) => (this.failure = error),
      );
    }
  }

  private place(picture: Picture, { image: { width, height }, mask, solidRuns, paintedStrips, footX, footY }: Painting): Slot {
    const slot = this.shelves.claim(width, height) ?? this.reclaim(width, height) ?? this.startAfresh(width, height);
    const box = { left: -footX / OVERSAMPLE, top: -footY / OVERSAMPLE, width: width / OVERSAMPLE, height: height / OVERSAMPLE };
    Object.assign(picture, box, {
      slot,
      mask,
      solidRuns,
      paintedStrips,
      maskColumns: Math.ceil(width / MASK_STEP),
      isOrdered: false,
    });
    return slot;
  }

  /** Takes the slot of a picture that is out of use, preferring a snug one that has been so for long. */
  private reclaim(width: number, height: number): Slot | undefined {
    let loser: Picture | undefined;
    let bestScore = 0;
    for (const picture of this.pictures.values()) {
      const { slot, wantedAt } = picture;
      if (!slot || slot.width < width || slot.height < height) continue;
      const score = (this.frame - wantedAt - ATLAS.staleFrames) / (slot.width * slot.height) ** 2;
      if (score > bestScore) [loser, bestScore] = [picture, score];
    }
    const slot = loser?.slot;
    if (loser) loser.slot = undefined;
    return slot;
  }

  private startAfresh(width: number, height: number): Slot {
    for (const picture of this.pictures.values()) picture.slot = undefined;
    this.shelves.clear();
    return this.shelves.claim(width, height)!;
  }
}
