// The one Excalibur engine. It rests while nothing moves, and lowers its resolution while frames are slow.
import { Color, DisplayMode, Engine, PointerScope, ScrollPreventionMode } from "excalibur";

const PACE = {
  /** Drawing that keeps the next frame waiting longer than this is slow, and less than `quickMs` leaves room to spare. */
  slowMs: 42,
  quickMs: 19,
  framesJudged: 6,
  /** While a scene toils, it is drawn this often. */
  toilMs: 1200,
  /** Shares of the full resolution, along each side. */
  sharpness: [1, 0.8, 0.64, 0.5],
  mostPixelRatio: 2,
  mostCanvasPx: 4096,
};
const THUMBNAIL = { width: 240, height: 150, quality: 0.8 };

export interface StageHandlers {
  onFailure: (error: unknown) => void;
  onContextLost: () => void;
}

export class Stage {
  readonly engine: Engine;
  /** Whether the resolution may fall. `?sharp` in the address keeps it full, for pictures. */
  mayBlur = !new URLSearchParams(location.search).has("sharp");
  /** How long drawing lately kept the next frame waiting. */
  waitMs = 0;
  private blur = 0;
  private waitsMs: number[] = [];
  private frameEndedAt: number | undefined;
  private restMs: number | undefined;
  private isToiling = false;
  private isResting = false;
  private isHalted = false;
  private alarm: number | undefined;

  constructor(canvas: HTMLCanvasElement, { onFailure, onContextLost }: StageHandlers) {
    this.engine = new Engine({
      canvasElement: canvas,
      displayMode: DisplayMode.FillScreen,
      backgroundColor: Color.fromHex("#0a1522"),
      pixelRatio: this.fullPixelRatio,
      pointerScope: PointerScope.Canvas,
      scrollPreventionMode: ScrollPreventionMode.None,
      enableCanvasTransparency: false,
      grabWindowFocus: false,
      physics: false,
      suppressConsoleBootMessage: true,
      suppressPlayButton: true,
      configurePerformanceCanvas2DFallback: { allow: false },
      handleContextLost: onContextLost,
    });
    this.engine.onFatalException = onFailure;
    this.engine.on("preframe", () => this.beginFrame());
    this.engine.on("postframe", () => this.endFrame());
    addEventListener("resize", () => this.wake());
  }

  get isSlow(): boolean {
    return this.waitMs > PACE.slowMs || this.blur > 0;
  }

  /** Called during a frame: no other follows for `ms`, or until `wake`. A scene that never calls this runs freely. */
  rest(ms: number): void {
    this.restMs = ms;
  }

  /** Called during an update, where drawing is dear: updates go on, but are seldom drawn, for as long as each asks again. */
  toil(): void {
    this.isToiling = true;
  }

  wake(): void {
    this.restMs = undefined;
    this.isToiling = false;
    if (!this.isResting) return;
    this.isResting = false;
    clearTimeout(this.alarm);
    requestAnimationFrame(() => this.isHalted || this.engine.clock.start());
  }

  /** Stops for good. */
  halt(): void {
    this.isHalted = true;
    this.engine.stop();
  }

  /** The middle of the next frame, as the data URL of a small JPEG. */
  thumbnail(): Promise<string> {
    const { width, height, quality } = THUMBNAIL;
    const { canvas } = this.engine;
    const small = Object.assign(document.createElement("canvas"), { width, height });
    this.wake();
    return new Promise((resolve) => {
      this.engine.once("postframe", () => {
        const scale = Math.max(width / canvas.width, height / canvas.height);
        const pen = small.getContext("2d")!;
        pen.imageSmoothingQuality = "high";
        pen.setTransform(scale, 0, 0, scale, width / 2, height / 2);
        pen.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
        resolve(small.toDataURL("image/jpeg", quality));
      });
    });
  }

  private get fullPixelRatio(): number {
    return Math.min(devicePixelRatio, PACE.mostPixelRatio, PACE.mostCanvasPx / Math.max(innerWidth, innerHeight));
  }

  /** Resizing clears the canvas, so it is done only just before something is drawn. */
  private beginFrame(): void {
    this.isToiling = false;
    const isRunningFreely = this.frameEndedAt !== undefined;
    if (isRunningFreely) this.judge(performance.now() - this.frameEndedAt!);
    const { screen } = this.engine;
    const pixelRatio = this.fullPixelRatio * PACE.sharpness[isRunningFreely && this.mayBlur ? this.blur : 0];
    if (pixelRatio === screen.pixelRatio) return;
    screen.pixelRatioOverride = pixelRatio;
    screen.applyResolutionAndViewport();
  }

  private endFrame(): void {
    const { engine, isToiling } = this;
    const restMs = isToiling ? Infinity : this.restMs;
    this.restMs = undefined;
    this.frameEndedAt = restMs === undefined ? performance.now() : undefined;
    // What stays on the screen must be sharp, so a blurred frame is followed by one more.
    if (restMs === undefined || engine.screen.pixelRatio < this.fullPixelRatio) return;
    engine.clock.stop();
    this.isResting = true;
    if (isToiling) this.updateUnseen(performance.now() + PACE.toilMs);
    else if (restMs < Infinity) this.alarm = window.setTimeout(() => this.wake(), restMs);
  }

  private updateUnseen(until: number): void {
    const { engine } = this;
    this.alarm = window.setTimeout(() => {
      this.isToiling = false;
      try {
        engine.currentScene.update(engine, 0);
      } catch (error) {
        return engine.onFatalException(error);
      }
      if (this.isResting && this.isToiling && performance.now() < until) this.updateUnseen(until);
      else this.wake();
    });
  }

  private judge(waitMs: number): void {
    if (this.waitsMs.push(waitMs) < PACE.framesJudged) return;
    this.waitMs = this.waitsMs.sort((first, second) => first - second)[PACE.framesJudged / 2];
    this.waitsMs = [];
    if (this.waitMs > PACE.slowMs) this.blur = Math.min(this.blur + 1, PACE.sharpness.length - 1);
    else if (this.waitMs < PACE.quickMs) this.blur = Math.max(this.blur - 1, 0);
  }
}
