// An Excalibur plugin that compiles the engine's own renderers when they are first used. Compiling them at the start freezes the page.
import { type ExcaliburGraphicsContext, Plugin } from "excalibur";

export class LazyRenderers extends Plugin {
  constructor() {
    super("ecosphere.lazy-renderers");
  }

  override onGraphicsPreInitialize(context: ExcaliburGraphicsContext): void {
    const webGl = context.asWebGL("Live World")!;
    webGl.register = (renderer): void => webGl.lazyRegister(renderer.type, () => renderer);
  }

  override onGraphicsPostInitialize(context: ExcaliburGraphicsContext): void {
    Reflect.deleteProperty(context, "register");
  }
}
