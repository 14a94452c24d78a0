// Soft sounds, all synthesised: the strokes of work, small chimes, and wind, rain, birds and crickets.
import type { Signal } from "@preact/signals";
import { smooth } from "../art/numbers.js";
import type { Sky } from "../view/index.js";

/** A tone, or filtered noise, that glides between two pitches as it dies away. */
type Voice = [kind: OscillatorType | "noise", fromHz: number, toHz: number, seconds: number, loudness: number, delayS?: number];

// prettier-ignore
const NOISES = {
  step: [["noise", 700, 350, 0.09, 0.1]],
  chop: [["triangle", 230, 90, 0.12, 0.5], ["noise", 1700, 700, 0.07, 0.5]],
  knock: [["triangle", 1250, 900, 0.07, 0.22], ["noise", 3200, 2000, 0.06, 0.35]],
  rustle: [["noise", 2600, 4600, 0.22, 0.25]],
  dig: [["noise", 520, 220, 0.22, 0.7]],
  splash: [["noise", 900, 2400, 0.28, 0.3], ["sine", 420, 900, 0.1, 0.1, 0.06]],
  fall: [["noise", 900, 2200, 0.9, 0.12, 0.25], ["sine", 95, 38, 0.45, 0.55, 1.1], ["noise", 1100, 250, 0.6, 0.35, 1.1]],
  gain: [["sine", 660, 880, 0.12, 0.1, 0.08]],
  refusal: [["triangle", 220, 196, 0.12, 0.16], ["triangle", 175, 165, 0.18, 0.16, 0.11]],
  goal: [["sine", 523, 523, 0.7, 0.16], ["sine", 659, 659, 0.7, 0.16, 0.11], ["sine", 784, 784, 0.8, 0.16, 0.22], ["sine", 1047, 1047, 1.3, 0.14, 0.36]],
  year: [["sine", 392, 392, 1.6, 0.09], ["sine", 784, 784, 0.9, 0.025]],
  bird: [["sine", 2700, 3500, 0.09, 0.03], ["sine", 3000, 3900, 0.08, 0.03, 0.14], ["sine", 3700, 2600, 0.16, 0.025, 0.27]],
  cricket: [["sine", 4300, 4300, 0.04, 0.012], ["sine", 4300, 4300, 0.04, 0.012, 0.07], ["sine", 4300, 4300, 0.04, 0.012, 0.14]],
} satisfies Record<string, Voice[]>;
export type Noise = keyof typeof NOISES;

const VOLUME = 0.55;
/** One noise is not started again sooner, so that a falling wood is no roar. */
const REST_S = 0.11;
/** The chance of a call at each `follow`, in the best of conditions. */
const CALLS = { bird: 0.07, cricket: 0.3 };

export class Sound {
  private readonly output: GainNode;
  private readonly hiss: AudioBuffer;
  private readonly startedAt = new Map<Noise, number>();
  private readonly wind: GainNode;
  private readonly rain: GainNode;

  /** It sounds until the signal is aborted. A browser keeps it silent until the first key or tap. */
  constructor(
    private readonly context: AudioContext,
    private readonly isOn: Signal<boolean>,
    signal: AbortSignal,
  ) {
    this.output = new GainNode(context, { gain: VOLUME });
    this.hiss = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    const samples = this.hiss.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 2 * Math.random() - 1;
    this.wind = this.drone(380);
    this.rain = this.drone(4200);
    this.output.connect(context.destination);
    const attend = (): void => void (isOn.value && !document.hidden ? context.resume() : context.suspend()).catch(() => {});
    for (const type of ["pointerup", "keydown", "visibilitychange"]) document.addEventListener(type, attend, { signal });
    const stopFollowing = isOn.subscribe(attend);
    signal.addEventListener("abort", () => {
      stopFollowing();
      void context.close();
    });
  }

  /** `pitch` multiplies its frequencies. Without it each differs a little from the last. */
  play(noise: Noise, pitch = noise === "goal" ? 1 : 0.92 + 0.16 * Math.random()): void {
    const { context } = this;
    if (!this.isOn.value || context.state !== "running" || context.currentTime < (this.startedAt.get(noise) ?? -1) + REST_S)
      return;
    this.startedAt.set(noise, context.currentTime);
    for (const voice of NOISES[noise]) this.sing(voice, pitch);
  }

  /** Keeps the air's sounds in step with the sky. `life` is how green the land is, from 0 to 1. */
  follow(sky: Sky, life: number): void {
    const { currentTime, state } = this.context;
    if (state !== "running") return;
    const gust = 0.75 + 0.25 * Math.sin(currentTime * 0.7) * Math.sin(currentTime * 0.23);
    const rain = sky.isTimeLapse ? 0 : sky.rain;
    const windMs = sky.isTimeLapse ? 4 : Math.hypot(sky.windEastMs, sky.windNorthMs);
    this.wind.gain.setTargetAtTime(gust * (0.025 + 0.1 * smooth(2, 16, windMs)), currentTime, 0.6);
    this.rain.gain.setTargetAtTime(0.07 * rain, currentTime, 0.8);
    const caller = sky.sunHeightDeg > -3 ? "bird" : "cricket";
    if (!sky.isTimeLapse && Math.random() < CALLS[caller] * life * (1 - rain))
      this.play(caller, caller === "bird" ? 0.7 + 0.5 * Math.random() : 1);
  }

  private filteredHiss(frequency: number): [AudioBufferSourceNode, BiquadFilterNode] {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true });
    return [
      source,
      source.connect(new BiquadFilterNode(this.context, { type: "bandpass", frequency, Q: 0.8 })) as BiquadFilterNode,
    ];
  }

  private drone(frequency: number): GainNode {
    const [source, filter] = this.filteredHiss(frequency);
    const gain = new GainNode(this.context, { gain: 0 });
    filter.connect(gain).connect(this.output);
    source.start();
    return gain;
  }

  private sing([kind, fromHz, toHz, seconds, loudness, delayS = 0]: Voice, pitch: number): void {
    const { context } = this;
    const start = context.currentTime + delayS;
    const tone = kind === "noise" ? undefined : new OscillatorNode(context, { type: kind });
    const [source, pitched] = tone ? [tone, tone] : this.filteredHiss(fromHz);
    const envelope = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(fromHz * pitch, start).exponentialRampToValueAtTime(toHz * pitch, start + seconds);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.008)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    pitched.connect(envelope).connect(this.output);
    source.start(start);
    source.stop(start + seconds);
  }
}
