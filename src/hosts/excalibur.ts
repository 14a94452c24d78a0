// Excalibur systems that make a planet and keep its time, a slice of each frame.
import { System, SystemPriority, SystemType, type World } from "excalibur";
import {
  beginPlanet,
  EcosphereError,
  type Genesis,
  type GenesisOptions,
  MINUTES_A_YEAR,
  type Planet,
  type PlanetSettings,
  TIME_LIMITS,
} from "../index.js";

/** Frames that are slow for other reasons get a larger slice, up to this, so that the work still ends in good time. */
const LONGEST_SLICE_MS = 150;
/** A longer gap between frames is a hidden tab or a sleeping machine, and world time does not pass in it. */
const LONGEST_FRAME_MS = 5000;
const LAST_MINUTE = TIME_LIMITS.ageYears * MINUTES_A_YEAR;

/** How a `FormingSystem` works. */
export interface FormingOptions extends GenesisOptions {
  /** The least that it works in a frame. The default is 10. */
  budgetMs?: number;
}

/** Makes a planet inside a scene's frames. It removes itself once the planet is whole, or the work is cancelled or fails. */
export class FormingSystem extends System {
  static override priority = SystemPriority.Highest;
  readonly systemType = SystemType.Update;
  /** The planet in the making: its progress, its cells so far, and a sketch of the drift. */
  readonly genesis: Genesis;
  /** The finished planet. It rejects with the signal's reason after a cancel, or with what a stage threw. */
  readonly planet: Promise<Planet>;
  private readonly budgetMs: number;
  private readonly cancelling = new AbortController();
  private settle!: { resolve(planet: Planet): void; reject(reason: unknown): void };
  private leaveScene = (): void => {};
  private sliceEndedAt = Infinity;

  /** Bad settings are refused at once. */
  constructor(settings?: PlanetSettings, { budgetMs = 10, ...options }: FormingOptions = {}) {
    super();
    const signal = AbortSignal.any([this.cancelling.signal, ...(options.signal ? [options.signal] : [])]);
    this.budgetMs = budgetMs;
    this.genesis = beginPlanet(settings, { ...options, signal });
    this.planet = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
  }

  /** Stops the work at the next frame. */
  cancel(): void {
    this.cancelling.abort();
  }

  override onInitialize(world: World): void {
    this.leaveScene = () => world.remove(this);
  }

  onUpdate(): void {
    const restOfFrameMs = performance.now() - this.sliceEndedAt;
    try {
      const planet = this.genesis.step(Math.max(this.budgetMs, Math.min(restOfFrameMs, LONGEST_SLICE_MS)));
      this.sliceEndedAt = performance.now();
      if (!planet) return;
      this.settle.resolve(planet);
    } catch (reason) {
      this.settle.reject(reason);
    }
    this.leaveScene();
  }
}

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
  private readonly now: () => number;
  private worldSecondsASecond = 1;
  private shareOfMinute = 0;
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
    const target = Math.min(this.minutes + (elapsedMs * this.speed) / 60_000, LAST_MINUTE);
    this.isLagging = !this.planet.advanceToward(target, this.budgetMs);
    this.shareOfMinute = this.isLagging ? 0 : target % 1;
  }
}
