// The Excalibur system that keeps a planet's time, a slice of each frame.
import { System, SystemPriority, SystemType } from "excalibur";
import { EcosphereError, MINUTES_A_YEAR, type Planet, TIME_LIMITS } from "../../index.js";

/** A longer gap between frames is a hidden tab or a sleeping machine, and world time does not pass in it. */
const LONGEST_FRAME_MS = 5000;
/** Time that a tick of several frames has held back is made up afterwards, as far as this much of the wall clock. */
const MOST_OWED_MS = 250;
const LAST_MINUTE = TIME_LIMITS.ageYears * MINUTES_A_YEAR;

/** How a `WorldClockSystem` starts. */
export interface WorldClockOptions {
  /** World seconds in each real second: 0 pauses, and the default of 1 is real time. */
  speed?: number;
  /** The most that it works in a frame. The default is 4. Where that is too little, world time lags. */
  budgetMs?: number;
  /** The wall clock in milliseconds, in place of `performance.now`. */
  now?: () => number;
}

/** Moves a planet's time on at a chosen speed. It reads the wall clock, because Excalibur reports a slow frame as 1 ms. */
export class WorldClockSystem extends System {
  static override priority = SystemPriority.Highest;
  readonly systemType = SystemType.Update;
  readonly planet: Planet;
  budgetMs: number;
  /** Whether the last frame's ticks outran the budget. */
  isLagging = false;
  /** A minute of world time that it does not pass, for waiting until a given moment. */
  stopsAt = Infinity;
  private readonly now: () => number;
  private worldSecondsASecond = 1;
  private shareOfMinute = 0;
  private owedMs = 0;
  private lastFrameAt: number | undefined;

  constructor(planet: Planet, { speed = 1, budgetMs = 4, now = () => performance.now() }: WorldClockOptions = {}) {
    super();
    this.planet = planet;
    this.speed = speed;
    this.budgetMs = budgetMs;
    this.now = now;
  }

  /** World seconds in each real second. */
  get speed(): number {
    return this.worldSecondsASecond;
  }

  set speed(speed: number) {
    if (!Number.isFinite(speed) || speed < 0) {
      throw new EcosphereError("invalid-argument", `speed must be a finite number of 0 or more, not ${speed}.`);
    }
    this.worldSecondsASecond = speed;
    this.lastFrameAt = undefined;
    this.owedMs = 0;
  }

  /** World time with the share of the minute that has passed, for a sun that moves smoothly. */
  get minutes(): number {
    return this.planet.minutes + this.shareOfMinute;
  }

  onUpdate(): void {
    const now = this.now();
    const elapsedMs = now - (this.lastFrameAt ?? now);
    this.lastFrameAt = now;
    if (elapsedMs > LONGEST_FRAME_MS) return;
    const limit = Math.min(Math.max(this.minutes, this.stopsAt), LAST_MINUTE);
    const target = Math.min(this.minutes + ((elapsedMs + this.owedMs) * this.speed) / 60_000, limit);
    this.isLagging = !this.planet.advanceToward(target, this.budgetMs);
    this.shareOfMinute = this.isLagging ? 0 : target % 1;
    const shortMinutes = target - this.planet.minutes;
    this.owedMs =
      this.isLagging && this.speed > 0 ? Math.min(MOST_OWED_MS, Math.max(0, (60_000 * shortMinutes) / this.speed)) : 0;
  }
}
