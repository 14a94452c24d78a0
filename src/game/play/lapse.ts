// Runs a time-lapse: takes the clock through the legs of a script, and gives it back afterwards.
import { signal } from "@preact/signals";
import type { Offset } from "ecosphere";
import { FASTEST_WITH_DAYS, type Session, USUAL_SPEED } from "../session.js";

/** A leap asks for its years this much faster than it is shown, which leaves the rest of its time for the picture to change. */
const LEAP_HASTE = 8;

export interface Leg {
  /** The minute at which it ends, and the least time that it takes. */
  until: number;
  seconds: number;
  /** A leap shows only its end. From summer to summer, years can pass quickly and the seasons never strobe. */
  isLeap?: boolean;
  title: string;
  line?: string;
  /** How far the whole lapse has come. Without it, this leg is the whole. */
  share?: number;
}

export interface Script {
  legs: Generator<Leg, void>;
  /** What the camera rests on, and how much of the ground around it should show. With it the player steps out of the picture. */
  scene?: Offset & { radiusM: number };
  /** Whether it is short enough for the sun to move. */
  showsSun?: boolean;
}

export class Lapse {
  readonly leg = signal<Leg | undefined>(undefined);
  script: Script | undefined;
  /** The minute at which the present leg began. */
  legBegan = 0;
  private elapsedS = 0;
  private speed = 0;
  private before = { speed: USUAL_SPEED as number, isPaused: false };

  constructor(private readonly session: Session) {}

  get isRunning(): boolean {
    return this.script !== undefined;
  }

  /** Whether the area should be left as it is, because the world is in the middle of a leap. */
  get holdsPicture(): boolean {
    const leg = this.leg.value;
    return leg?.isLeap === true && this.session.planet.minutes < leg.until;
  }

  begin(script: Script): void {
    const { speed, isPaused } = this.session;
    this.stop();
    this.before = { speed: speed.value > FASTEST_WITH_DAYS ? USUAL_SPEED : speed.value, isPaused: isPaused.value };
    this.script = script;
    isPaused.value = false;
    this.beginLeg();
  }

  stop(): void {
    const { speed, isPaused, clock } = this.session;
    if (!this.script) return;
    this.script = this.leg.value = undefined;
    clock.stopsAt = Infinity;
    speed.value = this.before.speed;
    isPaused.value ||= this.before.isPaused;
  }

  /** `isShown` is whether the area has caught up with the clock. */
  update(seconds: number, isShown: boolean): void {
    const { speed, isPaused, planet } = this.session;
    const leg = this.leg.value;
    if (!leg) return;
    // The player has taken the clock back.
    if (speed.value !== this.speed || isPaused.value) return this.stop();
    this.elapsedS += seconds;
    if (planet.minutes >= leg.until && isShown && this.elapsedS >= leg.seconds) this.beginLeg();
  }

  private beginLeg(): void {
    const { planet, clock, speed } = this.session;
    const { value: leg } = this.script!.legs.next();
    if (!leg) return this.stop();
    this.leg.value = leg;
    this.legBegan = planet.minutes;
    this.elapsedS = 0;
    clock.stopsAt = leg.until;
    this.speed = speed.value = (60 * Math.max(1, leg.until - planet.minutes) * (leg.isLeap ? LEAP_HASTE : 1)) / leg.seconds;
  }
}
