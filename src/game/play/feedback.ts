// What tells the player that something happened: gains that fly to the pack, and words over their head.
import { type Signal, signal } from "@preact/signals";
import type { Offset, Stack } from "ecosphere";
import type { Spot } from "../view/projection.js";
import type { Play } from "./play.js";

const SHOWN_MS = { gain: 3500, flight: 900, remark: 2600, eachLetter: 35 };
const MOST = { gains: 5, flights: 14 };

export interface Flight {
  item: string;
  from: Spot;
  delayMs: number;
}

export interface Remark {
  text: string;
  isRefusal: boolean;
  /** A way out that is offered with it. */
  remedy?: { label: string; run(): void };
}

export class Feedback {
  /** What has lately come into the pack, summed by item. */
  readonly gains = signal<readonly Stack[]>([]);
  readonly flights = signal<readonly Flight[]>([]);
  readonly remarks = signal<readonly Remark[]>([]);

  constructor(private readonly play: Play) {}

  /** Puts things into the pack, from a point of the ground. */
  gain(stacks: readonly Stack[], from: Offset): void {
    const { pack, view, sound, session } = this.play;
    pack.add(stacks);
    session.changed();
    if (stacks.length > 0) sound.play("gain");
    stacks.forEach(({ item, count }, index) => {
      const earlier = this.gains.value.find((stack) => stack.item === item);
      const sum = { item, count: count + (earlier?.count ?? 0) };
      const gains = earlier ? this.gains.value.map((stack) => (stack === earlier ? sum : stack)) : [...this.gains.value, sum];
      this.show(this.gains, gains.slice(-MOST.gains), sum, SHOWN_MS.gain);
      if (view.reducedMotion || this.flights.value.length >= MOST.flights) return;
      const flight = { item, from: view.toScreen(from, 1), delayMs: 90 * index };
      this.show(this.flights, [...this.flights.value, flight], flight, SHOWN_MS.flight + flight.delayMs);
    });
  }

  say(text: string): void {
    this.remark({ text, isRefusal: false });
  }

  refuse(text: string, remedy?: Remark["remedy"]): void {
    if (this.remarks.value[0]?.text === text) return;
    this.play.sound.play("refusal");
    this.remark({ text, isRefusal: true, remedy });
  }

  /** Tells of a planting that has failed. */
  mourn(species: string, cause: string): void {
    if (cause !== "fire")
      this.play.landing.prompts.toast(`Your young ${this.play.planet.profile(species)!.plain} has died of ${cause}.`);
  }

  private remark(remark: Remark): void {
    const ms = SHOWN_MS.remark + SHOWN_MS.eachLetter * remark.text.length;
    this.show(this.remarks, [remark], remark, remark.remedy ? 2 * ms : ms);
  }

  private show<Entry>(list: Signal<readonly Entry[]>, entries: Entry[], passing: Entry, ms: number): void {
    list.value = entries;
    setTimeout(() => (list.value = list.value.filter((entry) => entry !== passing)), ms);
  }
}
