// The WebGL context, which is made before the engine has loaded.

/** Those that Excalibur would ask for, given the stage's options. */
const CONTEXT: WebGLContextAttributes = {
  antialias: false,
  premultipliedAlpha: false,
  alpha: false,
  depth: false,
  powerPreference: "high-performance",
};

/** The context that a stage on this canvas will draw with, unless the browser has none. */
export const contextOf = (canvas: HTMLCanvasElement): WebGL2RenderingContext | null => canvas.getContext("webgl2", CONTEXT);
