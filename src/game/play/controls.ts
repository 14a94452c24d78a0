// Turns held keys, the mouse and fingers on the canvas into steering, taps, rings and zoom.
import { signal } from "@preact/signals";
import type { Offset } from "ecosphere";
import { RADIANS } from "../art/numbers.js";
import { isGameKey } from "../hud/keys.js";
import type { Spot } from "../view/projection.js";
import { bearingDeg } from "./offsets.js";
import type { Play } from "./play.js";

const PIXELS = { tapSlack: 10, stickRuns: 64, mouseRuns: 190, wheelLine: 32 };
const ZOOM_A_WHEEL_PIXEL = 0.0012;
/** By position, so that WASD is the same four keys on every layout. */
const WAYS: Record<string, [east: number, north: number]> = {
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
  ArrowUp: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, -1],
  ArrowRight: [1, 0],
};

interface Press {
  from: Spot;
  /** The ground that was under it at first. */
  ground: Offset;
  at: Spot;
  isTouch: boolean;
  isDrag: boolean;
}

const pointOf = ({ clientX, clientY }: MouseEvent): Spot => ({ x: clientX, y: clientY });
const gapPx = (first: Spot, second: Spot): number => Math.hypot(first.x - second.x, first.y - second.y);

export class Controls {
  /** Where the mouse rests on the canvas, unless keys have been used since. */
  mouse: Spot | undefined;
  /** A finger that steers: where it came down, and where it is. */
  readonly stick = signal<{ from: Spot; at: Spot } | undefined>(undefined);
  /** Whether the last steering was by keys, which then also choose. */
  isByKeys = false;
  private readonly keys = new Set<string>();
  /** Keys that went down since the last frame. One that is already up again still makes a step. */
  private readonly struck = new Set<string>();
  private readonly presses = new Map<number, Press>();
  private isShiftDown = false;
  private isPinch = false;

  /** Listens until the signal is aborted. */
  constructor(
    private readonly play: Play,
    canvas: HTMLElement,
    signal: AbortSignal,
  ) {
    addEventListener("keydown", (event) => this.pressKey(event), { signal });
    addEventListener("keyup", (event) => this.releaseKey(event), { signal });
    addEventListener("blur", () => this.keys.clear(), { signal });
    canvas.addEventListener("pointerdown", (event) => this.press(event, canvas), { signal });
    canvas.addEventListener("pointermove", (event) => this.move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.release(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.release(event), { signal });
    canvas.addEventListener("pointerleave", () => (this.mouse = undefined), { signal });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    canvas.addEventListener("wheel", (event) => this.roll(event), { signal, passive: false });
  }

  /** Tells the walker which way is asked for in this frame. */
  steer(): void {
    const { walker } = this.play;
    walker.steeringDeg = undefined;
    walker.wantsToRun = this.isShiftDown;
    if (this.keys.size + this.struck.size > 0) this.steerByKeys();
    else if (this.presses.size === 1 && !this.isPinch && !this.play.hands.drawsRings) this.steerByPointer();
  }

  private steerByKeys(): void {
    let [east, north] = [0, 0];
    for (const code in WAYS) {
      if (!this.keys.has(code) && !this.struck.has(code)) continue;
      east += WAYS[code][0];
      north += WAYS[code][1];
    }
    this.struck.clear();
    if (east || north) this.play.walker.steeringDeg = Math.atan2(Math.sign(east), Math.sign(north)) / RADIANS;
  }

  /** A finger is a stick about where it came down. The mouse leads the player towards itself. */
  private steerByPointer(): void {
    const { walker, view } = this.play;
    const [{ from, at, isTouch, isDrag }] = this.presses.values();
    const origin = isTouch ? from : view.toScreen(walker.figure);
    if (!isDrag || gapPx(origin, at) < PIXELS.tapSlack) return;
    walker.steeringDeg = bearingDeg(view.toMetres(origin), view.toMetres(at));
    walker.wantsToRun ||= gapPx(origin, at) > (isTouch ? PIXELS.stickRuns : PIXELS.mouseRuns);
  }

  private pressKey(event: KeyboardEvent): void {
    this.isShiftDown = event.shiftKey;
    if (!Object.hasOwn(WAYS, event.code) || !isGameKey(event)) return;
    event.preventDefault();
    this.keys.add(event.code);
    this.struck.add(event.code);
    this.isByKeys = true;
    this.mouse = undefined;
  }

  private releaseKey(event: KeyboardEvent): void {
    this.isShiftDown = event.shiftKey;
    this.keys.delete(event.code);
  }

  private press(event: PointerEvent, canvas: HTMLElement): void {
    const at = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    this.presses.set(event.pointerId, {
      from: at,
      at,
      ground: this.play.view.toMetres(at),
      isTouch: event.pointerType !== "mouse",
      isDrag: false,
    });
    this.isPinch = this.presses.size > 1;
    this.isByKeys = false;
    if (this.isPinch) this.stick.value = this.play.hands.ring.value = undefined;
  }

  private move(event: PointerEvent): void {
    const { hands, view } = this.play;
    const [press, at] = [this.presses.get(event.pointerId), pointOf(event)];
    this.mouse = event.pointerType === "mouse" && !press?.isDrag ? at : undefined;
    if (!press) return;
    const other = [...this.presses.values()].find((each) => each !== press);
    if (other) this.play.zoomBy(Math.max(1, gapPx(at, other.at)) / Math.max(1, gapPx(press.at, other.at)));
    press.at = at;
    press.isDrag ||= gapPx(press.from, at) > PIXELS.tapSlack;
    if (!press.isDrag || this.isPinch || this.play.lapse.isRunning) return;
    if (hands.drawsRings) hands.drawRing(press.ground, view.toMetres(at));
    else if (press.isTouch) this.stick.value = { from: press.from, at };
  }

  private release(event: PointerEvent): void {
    const { hands, lapse } = this.play;
    const press = this.presses.get(event.pointerId);
    this.presses.delete(event.pointerId);
    this.stick.value = undefined;
    if (event.type === "pointercancel") hands.ring.value = undefined;
    else if (!press || this.isPinch || lapse.isRunning) return;
    else if (press.isDrag) hands.finishRing();
    else hands.tap(press.from, event.button === 2);
  }

  private roll(event: WheelEvent): void {
    event.preventDefault();
    this.play.zoomBy(Math.exp(-ZOOM_A_WHEEL_PIXEL * event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS.wheelLine)));
  }
}
