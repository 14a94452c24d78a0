// Canvases that the processor paints. The GPU would first compile a program for each kind of stroke, and keep frames waiting.

export const penOf = (canvas: HTMLCanvasElement): CanvasRenderingContext2D =>
  canvas.getContext("2d", { willReadFrequently: true })!;

export const penFor = (width: number, height: number): CanvasRenderingContext2D =>
  penOf(Object.assign(document.createElement("canvas"), { width, height }));
