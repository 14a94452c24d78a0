// The player's vigour, and what restores it or is made by hand: rest, food, tools.
import { signal } from "@preact/signals";
import { clamp, smooth } from "../art/numbers.js";
import type { Recipe } from "./pack.js";
import type { Play } from "./play.js";
import { FULL_VIGOUR } from "./progress.js";

const VIGOUR = {
  /** Below this the player cannot run, and works at `tiredPace`. Nothing is ever forbidden. */
  tired: 15,
  tiredPace: 0.6,
  /** What a second beside a fire restores. */
  byFire: 2,
  fireM: 5,
  /** Work takes up to twice as much as the air cools between these. */
  chillC: [8, -8],
} as const;

export class Body {
  readonly isByFire = signal(false);

  constructor(private readonly play: Play) {}

  get isTired(): boolean {
    return this.play.progress.vigour.value < VIGOUR.tired;
  }

  tire(effort: number): void {
    const { progress, feedback, air } = this.play;
    const wasTired = this.isTired;
    const chill = this.isByFire.value ? 0 : smooth(...VIGOUR.chillC, air.temperatureC.value);
    progress.vigour.value = Math.max(0, progress.vigour.value - effort * (1 + chill));
    if (this.isTired && !wasTired) feedback.say("You are tired, and slow. Eat, sleep, or rest by a fire.");
  }

  /** Call it a few times a second. */
  rest(seconds: number): void {
    const { surroundings, walker, work } = this.play;
    this.isByFire.value =
      surroundings.nearest(walker.figure, VIGOUR.fireM, ({ profile }) => profile.key === "campfire") !== undefined;
    if (this.isByFire.value) this.restore(VIGOUR.byFire * seconds);
    walker.canRun = !this.isTired;
    work.pace = this.isTired ? VIGOUR.tiredPace : 1;
  }

  eat(item: string): void {
    const { pack, feedback, progress, sound, session } = this.play;
    if (progress.vigour.value >= FULL_VIGOUR) return feedback.say("You are not hungry.");
    if (!pack.take([{ item, count: 1 }])) return;
    this.restore(pack.nourishment(item));
    sound.play("gain");
    session.changed();
  }

  /** Why a recipe cannot be made now, if it cannot. */
  hindranceTo({ cost, needsFire }: Recipe): string | undefined {
    return this.play.pack.lack(cost) ?? (needsFire && !this.isByFire.value ? "That needs a campfire beside you." : undefined);
  }

  make(recipe: Recipe): void {
    const { pack, feedback, walker, journal } = this.play;
    const hindrance = this.hindranceTo(recipe);
    if (hindrance) return feedback.refuse(hindrance);
    pack.take(recipe.cost);
    feedback.gain([{ item: recipe.key, count: recipe.makes ?? 1 }], walker.figure);
    journal.note(`make-${recipe.kind}`);
  }

  private restore(amount: number): void {
    const { vigour } = this.play.progress;
    vigour.value = clamp(vigour.value + amount, 0, FULL_VIGOUR);
  }
}
