// One open world: its planet, its clock, its save slot, and the game's own data that is saved with it.
import { signal } from "@preact/signals";
import { type Json, MINUTES_A_DAY, MINUTES_A_YEAR, type Place, type Planet } from "ecosphere";
import { WorldClockSystem } from "ecosphere/excalibur";
import type { AutosaveOptions, SaveStatus, Slot } from "ecosphere/storage";
import * as v from "valibot";
import type { Stage } from "./stage.js";

/** The speeds on offer, in world seconds a second. */
export const SPEEDS = [
  { name: "Real time", speed: 1 },
  { name: "A minute a second", speed: 60 },
  { name: "An hour a second", speed: 3600 },
  { name: "A day a second", speed: 60 * MINUTES_A_DAY },
  { name: "A month a second", speed: 5 * MINUTES_A_YEAR },
  { name: "A year in 3 seconds", speed: 20 * MINUTES_A_YEAR },
] as const;
export const USUAL_SPEED = SPEEDS[1].speed;
/** At any greater speed days would strobe, so they are not shown. */
export const FASTEST_WITH_DAYS = SPEEDS[2].speed;
/** The work of ticks in one frame. A time-lapse gets more, and more again where frames are long anyway. */
const BUDGETS_MS = { usual: 4, lapse: 10, groundLapse: 5, slowLapse: 60 };
/** How often the HUD hears that time has passed. */
const TICKER_MS = 200;
/** Packing a new world takes a second or two, so it gives way to the first sight of that world for at most this long. */
const FIRST_SAVE_MS = 4000;

export const PLACE = v.object({ lat: v.pipe(v.number(), v.minValue(-90), v.maxValue(90)), lon: v.pipe(v.number(), v.finite()) });

/** A save may come from any host or release, so whatever is missing or odd takes its default, and what is unknown is kept. */
const HOST_DATA = v.looseObject({
  isOnGround: v.fallback(v.boolean(), false),
  livesOn: v.fallback(v.boolean(), false),
  standing: v.fallback(v.nullable(PLACE), null),
  marks: v.fallback(v.array(v.object({ place: PLACE, label: v.string() })), []),
});

/** A place that the globe pins, and that the player can go back to. */
export type Mark = { place: { lat: number; lon: number }; label: string };

export class Session {
  readonly slot: Slot;
  readonly planet: Planet;
  readonly clock: WorldClockSystem;
  /** World seconds a second. Set it to change the speed. It is kept while the world is paused. */
  readonly speed = signal<number>(USUAL_SPEED);
  readonly isPaused = signal(false);
  /** World time, a few times a second, for the HUD. */
  readonly minutes = signal(0);
  /** Rises at the same pace, even while the world is paused. */
  readonly ticks = signal(0);
  readonly saveStatus;
  /** Whether the world moves on while the game is closed. */
  readonly livesOn;
  readonly marks;
  isOnGround: boolean;
  /** Where the player stands or last stood, if they have ever landed. */
  standing: () => Place | undefined;
  private readonly stage: Stage;
  private landfall: { place: Place; month: number } | undefined;
  private readonly parts: Record<string, unknown>;
  private readonly keepers = new Map<string, () => Json>();
  private readonly stops: (() => void)[];

  /** `landfall` is this month's, if it has been found already. */
  constructor(slot: Slot, stage: Stage, landfall?: Place) {
    const { hostData } = slot.planet;
    const isRecord = typeof hostData === "object" && hostData !== null && !Array.isArray(hostData);
    const { isOnGround, livesOn, standing, marks, ...parts } = v.parse(HOST_DATA, isRecord ? hostData : {});
    this.slot = slot;
    this.stage = stage;
    this.planet = slot.planet;
    this.landfall = landfall && { place: landfall, month: slot.planet.date.month };
    this.clock = new WorldClockSystem(slot.planet);
    this.saveStatus = signal<SaveStatus>(slot.status);
    this.livesOn = signal(livesOn);
    this.marks = signal<readonly Mark[]>(marks);
    this.isOnGround = isOnGround && standing !== null;
    this.standing = () => standing ?? undefined;
    this.parts = parts;
    this.minutes.value = slot.planet.minutes;
    const ticker = setInterval(() => {
      this.minutes.value = slot.planet.minutes;
      this.ticks.value++;
    }, TICKER_MS);
    this.stops = [
      () => clearInterval(ticker),
      ...[this.speed, this.isPaused].map((each) => each.subscribe(() => this.setPace())),
    ];
  }

  /** What was last kept under a name, unchecked: validate it before use. */
  recall(name: string): unknown {
    return this.keepers.get(name)?.() ?? this.parts[name];
  }

  /** Has every save hold what `read` gives at that moment. The function returned stops that, and keeps the last value. */
  keep(name: string, read: () => Json): () => void {
    this.keepers.set(name, read);
    return () => {
      this.parts[name] = read();
      this.keepers.delete(name);
    };
  }

  /** Has a change to the game's own data saved soon. The planet's actions announce themselves. */
  changed(): void {
    this.slot.changed();
  }

  /** A good place to land in this season. */
  async findLandfall(): Promise<Place> {
    const { month } = this.planet.date;
    if (this.landfall?.month !== month) this.landfall = { place: await this.planet.findLandfallAsync(), month };
    return this.landfall.place;
  }

  startSaving(isArriving: () => boolean): void {
    const options: AutosaveOptions = {
      hostData: () => this.hostData(),
      thumbnail: () => this.stage.thumbnail(),
      onStatus: (status) => (this.saveStatus.value = status),
    };
    this.slot.autosave({ ...options, firstMs: FIRST_SAVE_MS });
    const waiting = setInterval(() => {
      if (isArriving() && this.slot.status.state === "unsaved") return;
      clearInterval(waiting);
      this.slot.autosave(options);
    }, TICKER_MS);
    this.stops.push(() => clearInterval(waiting));
  }

  /** Moves one step along `SPEEDS`. */
  shiftSpeed(steps: 1 | -1): void {
    const next =
      steps > 0 ? SPEEDS.find(({ speed }) => speed > this.speed.value) : SPEEDS.findLast(({ speed }) => speed < this.speed.value);
    this.speed.value = next?.speed ?? this.speed.value;
    this.isPaused.value = false;
  }

  /** Rejects, and stays open, if the last save fails. */
  async close({ save = true } = {}): Promise<void> {
    await this.slot.close({ save });
    for (const stop of this.stops) stop();
  }

  private setPace(): void {
    // A pause shows the date that it stopped on, without waiting for the ticker.
    this.minutes.value = this.planet.minutes;
    this.clock.speed = this.isPaused.value ? 0 : this.speed.value;
    const lapseMs = this.stage.isSlow ? BUDGETS_MS.slowLapse : BUDGETS_MS[this.isOnGround ? "groundLapse" : "lapse"];
    this.clock.budgetMs = this.clock.speed > FASTEST_WITH_DAYS ? lapseMs : BUDGETS_MS.usual;
    this.stage.wake();
  }

  private hostData(): Json {
    const standing = this.standing();
    return {
      ...(this.parts as Record<string, Json>),
      ...Object.fromEntries([...this.keepers].map(([name, read]) => [name, read()])),
      isOnGround: this.isOnGround,
      livesOn: this.livesOn.value,
      standing: standing ? { lat: standing.lat, lon: standing.lon } : null,
      marks: this.marks.value,
    };
  }
}
