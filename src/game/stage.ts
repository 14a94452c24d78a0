// The one Excalibur engine. It rests while nothing moves, and lowers its resolution while frames are slow.
import { Color, DisplayMode, Engine, PointerScope, ScrollPreventionMode } from "excalibur";
import { contextOf } from "./gpu/context.js";
import { LazyRenderers } from "./gpu/lazy-renderers.js";
import type { Sharpness } from "./gpu/sharpness.js";
import { takeThumbnail } from "./gpu/thumbnail.js";
import { gpuIdle } from "./gpu/waiting.js";

const MOST = { pixelRatio: 2, canvasPx: 4096 };
/** Updates that are not drawn follow each other for this long, and then other tasks get a turn. */
const TOIL_MS = 20;

export class Stage {
  readonly engine: Engine;
  readonly gl: WebGL2RenderingContext;
  /** Whether the resolution may fall. `?sharp` in the address keeps it full, for pictures. */
  mayBlur = !new URLSearchParams(location.search).has("sharp");
  onContextLost = (): void => {};
  private readonly sharpness: Sharpness;
  /** Unless the next frame follows a rest. */
  private frameEndedAt: number | undefined;
  private restMs: number | undefined;
  private isToiling = false;
  private isResting = false;
  /** The pieces of work that are keeping frames back. */
  private hiders = 0;
  private isHalted = false;
  private alarm: number | undefined;

  constructor(canvas: HTMLCanvasElement, sharpness: Sharpness) {
    this.gl = contextOf(canvas)!;
    this.sharpness = sharpness;
    this.engine = new Engine({
      canvasElement: canvas,
      displayMode: DisplayMode.FillScreen,
      backgroundColor: Color.fromHex("#0a1522"),
      pixelRatio: this.pixelRatio,
      pointerScope: PointerScope.Canvas,
      scrollPreventionMode: ScrollPreventionMode.None,
      enableCanvasTransparency: false,
      grabWindowFocus: false,
      physics: false,
      plugins: [new LazyRenderers()],
      suppressConsoleBootMessage: true,
      suppressMinimumBrowserFeatureDetection: true,
      suppressPlayButton: true,
      configurePerformanceCanvas2DFallback: { allow: false },
      handleContextLost: () => this.onContextLost(),
    });
    this.engine.on("preframe", () => this.beginFrame());
    this.engine.on("postupdate", () => this.fitCanvas());
    this.engine.on("postframe", () => this.endFrame());
    addEventListener("resize", () => this.wake());
    this.tellStyles();
  }

  get isSlow(): boolean {
    return this.sharpness.share < 1;
  }

  /** Whether moving pictures have the lowest resolution. */
  get isBlurred(): boolean {
    return this.mayBlur && this.sharpness.isLeast;
  }

  /** How long drawing lately kept the next frame waiting. */
  get waitMs(): number {
    return this.sharpness.waitMs;
  }

  /** Called during a frame: no other follows for `ms`, or until `wake`. A scene that never calls this runs freely. */
  rest(ms: number): void {
    this.restMs = ms;
  }

  /** Called during a frame or an update, where drawing is dear: updates go on, but are not drawn, for as long as each asks again. */
  toil(): void {
    this.isToiling = true;
  }

  wake(): void {
    this.restMs = undefined;
    this.isToiling = false;
    if (!this.isResting || this.hiders > 0) return;
    this.isResting = false;
    clearTimeout(this.alarm);
    const start = (): number => requestAnimationFrame(() => this.isHalted || this.isResting || this.engine.clock.start());
    if (this.isSlow) void gpuIdle(this.gl).then(start);
    else start();
  }

  /** Runs no frame until some work has ended, for when the canvas is covered or frames are too dear. */
  async hideDuring<Result>(work: () => Promise<Result>): Promise<Result> {
    this.stopClock();
    this.hiders++;
    try {
      return await work();
    } finally {
      this.hiders--;
      this.wake();
    }
  }

  /** Stops for good. */
  halt(): void {
    this.isHalted = true;
    this.engine.stop();
  }

  /** The middle of the next frame, as the data URL of a small JPEG. */
  thumbnail(): Promise<string> {
    this.wake();
    // Reading it back would freeze the page behind any slow frame that had been begun meanwhile.
    const take = (): Promise<string> => (this.isSlow ? this.hideDuring(() => takeThumbnail(this.gl)) : takeThumbnail(this.gl));
    return new Promise((resolve) => this.engine.once("postframe", () => resolve(take())));
  }

  /** What will stay on the screen is drawn in full. */
  private get pixelRatio(): number {
    const full = Math.min(devicePixelRatio, MOST.pixelRatio, MOST.canvasPx / Math.max(innerWidth, innerHeight));
    return this.mayBlur && this.restMs === undefined ? full * this.sharpness.share : full;
  }

  /** With no GPU, the page's own fades and shadows are as dear as frames. */
  private tellStyles(): void {
    document.documentElement.classList.toggle("slow", this.isBlurred);
  }

  private beginFrame(): void {
    this.isToiling = false;
    if (this.frameEndedAt === undefined) return;
    this.sharpness.judge(performance.now() - this.frameEndedAt);
    this.tellStyles();
  }

  /** Resizing clears the canvas and waits for the GPU, so it is done just before drawing, and only after a rest. */
  private fitCanvas(): void {
    const { screen } = this.engine;
    if (this.frameEndedAt !== undefined || this.pixelRatio === screen.pixelRatio) return;
    screen.pixelRatioOverride = this.pixelRatio;
    screen.applyResolutionAndViewport();
  }

  private endFrame(): void {
    const { restMs, isToiling } = this;
    const isFitted = this.pixelRatio === this.engine.screen.pixelRatio;
    this.restMs = undefined;
    this.frameEndedAt = performance.now();
    if (isFitted && !isToiling && restMs === undefined) return;
    this.stopClock();
    if (isToiling) this.updateUnseen();
    else if (!isFitted) this.wake();
    else if (restMs! < Infinity) this.alarm = window.setTimeout(() => this.wake(), restMs);
  }

  private stopClock(): void {
    clearTimeout(this.alarm);
    this.engine.clock.stop();
    this.isResting = true;
    this.frameEndedAt = undefined;
  }

  private updateUnseen(): void {
    const { engine } = this;
    this.alarm = window.setTimeout(() => {
      const deadline = performance.now() + TOIL_MS;
      try {
        do {
          this.isToiling = false;
          engine.currentScene.update(engine, 0);
        } while (this.isResting && this.isToiling && performance.now() < deadline);
      } catch (error) {
        return engine.onFatalException(error);
      }
      if (this.isResting && this.isToiling) this.updateUnseen();
      else this.wake();
    });
  }
}
