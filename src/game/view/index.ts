// The ground's view: draws a watched area. docs/art.md describes it.
import { finish, type Offset, type Steps } from "ecosphere";
import type { Engine, ExcaliburGraphicsContextWebGL, RendererPlugin } from "excalibur";
import { pause } from "../gpu/waiting.js";
import { type Cues, Director, type World } from "./director.js";
import type { Effects } from "./effects.js";
import { type Camera, FAIR_SKY, type Figure, type Ghost, type Sky } from "./inputs.js";
import { offsetOf, PIXELS_A_METRE, type Spot, spotOf, type Viewport, viewportOf } from "./projection.js";

export type { Burst } from "./effects.js";
export { type Camera, FAIR_SKY, type Figure, type Ghost, type Pose, type Sky, type Tool } from "./inputs.js";
export { groundCompiled, programsOf as compileGround } from "./programs.js";
export { VIEW_RADIUS_M, ZOOMS } from "./projection.js";

/** A pointer that misses every picture still picks an object whose foot is within this many CSS pixels. */
const PICKING_SLACK = 14;

/** Lets a view draw with WebGL at its turn among Excalibur's own renderers. */
class GroundPlugin implements RendererPlugin {
  static readonly TYPE = "ecosphere.ground";
  readonly type = GroundPlugin.TYPE;
  priority = 0;
  readonly hasPendingDraws = false;
  initialize(): void {}
  draw(paint: () => void): void {
    paint();
  }
  flush(): void {}
  dispose(): void {}
}

/** Excalibur would end the frame by copying its own multisampled buffer over the canvas. Going round that saves a tenth of a frame in software. */
function keepCanvas({ drawTarget }: ExcaliburGraphicsContextWebGL): void {
  drawTarget.blitToScreen = () => void Reflect.deleteProperty(drawTarget, "blitToScreen");
}

/** The engine keeps this for good, so it must not close over a view. */
const createPlugin = (): GroundPlugin => new GroundPlugin();

/** It fills the canvas. Set its fields before each frame, and `draw` it from the scene's `onPostDraw`. Screen points are CSS pixels from the canvas's top left corner. */
export class GroundView implements Cues {
  camera: Camera = { eastM: 0, northM: 0, zoom: 1 };
  /** Crowns clear around the one that is the player. */
  figures: readonly Figure[] = [];
  sky: Sky = { ...FAIR_SKY };
  /** The entity to outline. */
  highlighted: number | undefined;
  ghost: Ghost | undefined;
  /** How many times quicker than usual pictures dissolve and grow. */
  haste = 1;
  /** Stills the wind, the water and the weather, and drops the effects. */
  reducedMotion = false;
  /** For pictures and tests: each frame lasts this long whatever the wall clock says, and does all the work that is waiting. */
  stillStepS: number | undefined;
  /** For pictures: frames do their work but draw nothing, which is much quicker with no GPU. */
  isRehearsing = false;
  private readonly context: ExcaliburGraphicsContextWebGL;
  private readonly director: Director;
  private drawnAt: number | undefined;

  /** The area should reach `VIEW_RADIUS_M` from the camera. The view never moves or closes it. */
  constructor(
    private readonly host: Engine,
    world: World,
  ) {
    const context = (this.context = host.graphicsContext as unknown as ExcaliburGraphicsContextWebGL);
    this.director = new Director(context.__gl, world);
    context.lazyRegister(GroundPlugin.TYPE, createPlugin);
  }

  get effects(): Pick<Effects, "fell" | "shake" | "burst" | "ripple"> {
    return this.director.effects;
  }

  /** Whether the last frame lacked nothing: all of its ground was baked and all of its pictures painted. */
  get isReady(): boolean {
    return this.director.isReady;
  }

  /** Whether the last frame lacked nothing but pictures. */
  get isSurveyed(): boolean {
    return this.director.isSurveyed;
  }

  /** Whether the worker still has pictures to paint. */
  get isPainting(): boolean {
    return this.director.atlas.isPainting;
  }

  draw(): void {
    this.context.draw<GroundPlugin>(GroundPlugin.TYPE, () => finish(this.paint()));
  }

  /** Does a frame's baking and painting in several tasks, without drawing. The engine must run no frame meanwhile. */
  async rehearse(): Promise<void> {
    this.isRehearsing = true;
    for (const steps = this.paint(); !steps.next().done;) await pause();
    this.isRehearsing = false;
  }

  /** The point of the ground under a point of the screen. */
  toMetres(point: Spot): Offset {
    return offsetOf(this.onMap(point));
  }

  /** Where a point of the ground, or one some metres above it, is on the screen. */
  toScreen(offset: Offset, heightM = 0): Spot {
    const [{ x, y }, { left, top, scale }] = [spotOf(offset), this.viewport];
    return { x: (x - left) * scale, y: (y - top - heightM * PIXELS_A_METRE) * scale };
  }

  /** The entity whose picture is under a point of the screen. A natural pond has no picture, and is never picked. */
  pick(point: Spot): number | undefined {
    const { x, y } = this.onMap(point);
    return this.director.pick(x, y, PICKING_SLACK / this.viewport.scale);
  }

  /** The animal under a point of the screen. */
  pickFigure(point: Spot): Figure | undefined {
    const { x, y } = this.onMap(point);
    return this.director.figures.at(x, y);
  }

  /** Frees its textures. */
  dispose(): void {
    this.director.dispose();
  }

  private get viewport(): Viewport {
    const { width, height } = this.host.screen.resolution;
    return viewportOf(this.camera, width, height);
  }

  private onMap({ x, y }: Spot): Spot {
    const { left, top, scale } = this.viewport;
    return { x: left + x / scale, y: top + y / scale };
  }

  /** Excalibur reports a long frame as 1 ms, so the view keeps its own time. */
  private *paint(): Steps {
    const now = performance.now();
    const seconds = this.stillStepS ?? Math.min(0.25, (now - (this.drawnAt ?? now)) / 1000);
    this.drawnAt = now;
    if (yield* this.director.draw(this.viewport, this, seconds)) keepCanvas(this.context);
  }
}
