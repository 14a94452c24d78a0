// The parts of Excalibur that the view uses. Its own typings are unreadable under "module": "nodenext", because they import each
// other without extensions. With "moduleResolution": "bundler" in tsconfig.json they take over, and this file should be deleted.
import "excalibur";

declare module "excalibur" {
  export class Actor {
    scene: unknown;
    graphics: { forceOnScreen: boolean; onPostDraw: (() => void) | null };
    constructor(options: { name: string; z: number });
    kill(): void;
  }
  export interface RendererPlugin {
    readonly type: string;
    draw(...values: never[]): void;
  }
  export interface ExcaliburGraphicsContext {}
  export interface ExcaliburGraphicsContextWebGL {
    __gl: WebGL2RenderingContext;
    get drawTarget(): { bind(): void };
    lazyRegister(type: string, create: () => RendererPlugin): void;
    draw<Renderer extends RendererPlugin>(type: Renderer["type"], ...values: Parameters<Renderer["draw"]>): void;
  }
  export interface Engine {
    graphicsContext: ExcaliburGraphicsContext;
    screen: {
      resolution: { width: number; height: number };
      readonly pixelRatio: number;
      pixelRatioOverride?: number;
      applyResolutionAndViewport(): void;
    };
  }
}
