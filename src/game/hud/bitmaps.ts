// The HUD's line art as bitmaps. SVG would have the browser multisample the whole HUD, which costs seconds with no GPU.
import { penFor } from "../gpu/pen.js";

export type Drawing = (pen: CanvasRenderingContext2D) => void;

const painted = new Map<string, string>();

/** The data URL of a square drawing, which is sharp at about a CSS pixel to a unit. The same key always gives the same one. */
export function bitmapOf(key: string, units: number, draw: Drawing): string {
  const scale = Math.max(2, Math.ceil(devicePixelRatio));
  const name = `${key} ${scale}`;
  if (!painted.has(name)) {
    const pen = penFor(units * scale, units * scale);
    pen.scale(scale, scale);
    pen.lineCap = pen.lineJoin = "round";
    draw(pen);
    painted.set(name, pen.canvas.toDataURL());
  }
  return painted.get(name)!;
}

export interface Inks {
  fill?: string;
  line?: string;
  width?: number;
}

/** Fills and outlines a path that is written as in SVG. */
export function drawPath(pen: CanvasRenderingContext2D, path: string, { fill, line, width = 1 }: Inks): void {
  const shape = new Path2D(path);
  Object.assign(pen, { fillStyle: fill, strokeStyle: line, lineWidth: width });
  if (fill) pen.fill(shape);
  if (line) pen.stroke(shape);
}
