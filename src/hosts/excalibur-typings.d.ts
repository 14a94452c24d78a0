// Excalibur's typings import each other without extensions, so under "module": "nodenext" the package seems to export nothing.
// These are the parts that the project uses. With "module": "esnext" and "moduleResolution": "bundler" in tsconfig.json
// the real typings take over, and this file should be deleted.
import "excalibur";

declare module "excalibur" {
  export enum SystemType {
    Update = "update",
    Draw = "draw",
  }
  export enum DisplayMode {
    FillScreen = "FillScreen",
  }
  export enum PointerScope {
    Canvas = "Canvas",
  }
  export enum ScrollPreventionMode {
    None = 0,
  }
  export class SystemPriority {
    static readonly Highest: number;
  }
  export class Color {
    static fromHex(hex: string): Color;
  }
  export abstract class System {
    static priority: number;
    abstract readonly systemType: SystemType;
    onInitialize?(world: World, scene: Scene): void;
    abstract onUpdate(elapsed: number): void;
  }
  export class World {
    add(system: System): void;
    remove(system: System): void;
  }
  export class Scene {
    world: World;
    backgroundColor?: Color;
    on(event: string, handler: () => void): void;
    update(engine: Engine, elapsed: number): void;
    onPostUpdate(engine: Engine, elapsed: number): void;
    onPostDraw(context: ExcaliburGraphicsContext, elapsed: number): void;
  }
  export interface RendererPlugin {
    readonly type: string;
    priority: number;
    readonly hasPendingDraws: boolean;
    initialize(gl: WebGL2RenderingContext, context: ExcaliburGraphicsContextWebGL): void;
    draw(...values: never[]): void;
    flush(): void;
    dispose(): void;
  }
  export interface ExcaliburGraphicsContext {
    asWebGL(feature: string): ExcaliburGraphicsContextWebGL | null;
  }
  export class ExcaliburGraphicsContextWebGL {
    get drawTarget(): { bind(): void };
    register(renderer: RendererPlugin): void;
    draw<Renderer extends RendererPlugin>(type: Renderer["type"], ...values: Parameters<Renderer["draw"]>): void;
  }
  export class Engine {
    canvas: HTMLCanvasElement;
    currentScene: Scene;
    graphicsContext: ExcaliburGraphicsContext;
    clock: { start(): void; stop(): void };
    screen: {
      resolution: { width: number; height: number };
      readonly pixelRatio: number;
      pixelRatioOverride?: number;
      applyResolutionAndViewport(): void;
    };
    onFatalException: (error: unknown) => void;
    constructor(options: object);
    on(event: string, handler: () => void): void;
    once(event: string, handler: () => void): void;
    addScene(name: string, scene: Scene): void;
    removeScene(name: string): void;
    goToScene(name: string): Promise<void>;
    start(name: string): Promise<void>;
    stop(): void;
  }
}
