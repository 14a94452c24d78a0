// The brush shapes that every painter shares. Painters work in pixels, with the origin at the thing's foot and y pointing down.
import { mix, TAU, times } from "./numbers.js";

export type Pen = OffscreenCanvasRenderingContext2D;
export type Point = [x: number, y: number];
export type Ink = string | CanvasGradient;

/** Towards the sun, on screen. */
export const LIGHT = { x: -0.62, y: -0.78 };
/** How much the ground is foreshortened from north to south. */
export const GROUND_SQUASH = 0.65;

export function fill(pen: Pen, colour: Ink, trace: () => void): void {
  pen.fillStyle = colour;
  pen.beginPath();
  trace();
  pen.fill();
}

export function oval(pen: Pen, colour: Ink, x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): void {
  fill(pen, colour, () => pen.ellipse(x, y, radiusX, radiusY, turn, 0, TAU));
}

export function polygon(pen: Pen, colour: Ink, points: Point[]): void {
  fill(pen, colour, () => points.forEach(([x, y]) => pen.lineTo(x, y)));
}

/** A closed shape with rounded corners, steered by the points. */
export function blob(pen: Pen, colour: Ink, points: Point[]): void {
  fill(pen, colour, () => {
    const last = points.at(-1)!;
    pen.moveTo((last[0] + points[0][0]) / 2, (last[1] + points[0][1]) / 2);
    points.forEach(([x, y], index) => {
      const next = points[(index + 1) % points.length];
      pen.quadraticCurveTo(x, y, (x + next[0]) / 2, (y + next[1]) / 2);
    });
  });
}

export function line(pen: Pen, colour: Ink, width: number, points: Point[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  points.forEach(([x, y]) => pen.lineTo(x, y));
  pen.stroke();
}

export function gradient(pen: Pen, from: Point, to: Point, colours: string[]): CanvasGradient {
  const result = pen.createLinearGradient(...from, ...to);
  colours.forEach((colour, index) => result.addColorStop(index / (colours.length - 1), colour));
  return result;
}

/** Adds to the path a pointed leaf that starts at (x, y). */
export function traceLeaf(pen: Pen, x: number, y: number, angle: number, length: number, plumpness = 0.5): void {
  const alongX = Math.cos(angle) * length;
  const alongY = Math.sin(angle) * length;
  pen.moveTo(x, y);
  pen.quadraticCurveTo(x + alongX / 2 + alongY * plumpness, y + alongY / 2 - alongX * plumpness, x + alongX, y + alongY);
  pen.quadraticCurveTo(x + alongX / 2 - alongY * plumpness, y + alongY / 2 + alongX * plumpness, x, y);
}

export function leaf(pen: Pen, colour: Ink, x: number, y: number, angle: number, length: number, plumpness?: number): void {
  fill(pen, colour, () => traceLeaf(pen, x, y, angle, length, plumpness));
}

/** A blade of grass that rises from (x, y) and leans over. */
export function blade(pen: Pen, colour: Ink, x: number, y: number, lean: number, height: number, width: number): void {
  fill(pen, colour, () => {
    pen.moveTo(x - width / 2, y);
    pen.quadraticCurveTo(x + lean * 0.15 - width / 2, y - height * 0.7, x + lean, y - height);
    pen.quadraticCurveTo(x + lean * 0.15 + width / 2, y - height * 0.6, x + width / 2, y);
  });
}

export const between = (from: Point, to: Point, share: number): Point => [mix(from[0], to[0], share), mix(from[1], to[1], share)];

export const toward = ([x, y]: Point, heading: number, distance: number): Point => [
  x + Math.cos(heading) * distance,
  y + Math.sin(heading) * distance,
];

/** Points along a quadratic curve. */
export function curve(from: Point, bend: Point, to: Point, count = 8): Point[] {
  return times(count, (_, t) => between(between(from, bend, t), between(bend, to, t), t));
}

export function headingAt(points: Point[], index: number): number {
  const before = points[Math.max(0, index - 1)];
  const after = points[Math.min(points.length - 1, index + 1)];
  return Math.atan2(after[1] - before[1], after[0] - before[0]);
}

/** A band along the points, whose width is a function of progress. */
export function ribbon(pen: Pen, colour: Ink, points: Point[], widthAt: (progress: number) => number): void {
  const edge = (side: number): Point[] =>
    points.map((point, index) =>
      toward(point, headingAt(points, index) + Math.PI / 2, (side * widthAt(index / (points.length - 1))) / 2),
    );
  polygon(pen, colour, [...edge(1), ...edge(-1).reverse()]);
}

export const shifted = (points: Point[], byX: number, byY: number): Point[] => points.map(([x, y]) => [x + byX, y + byY]);

/** Paints only over what is already there. */
export function glaze(pen: Pen, opacity: number, paint: () => void): void {
  pen.save();
  pen.globalCompositeOperation = "source-atop";
  pen.globalAlpha = opacity;
  paint();
  pen.restore();
}

/** An oval that fades to nothing at its edge. `colour` is "#rrggbb". */
export function glow(pen: Pen, colour: string, [x, y]: Point, radiusX: number, radiusY = radiusX): void {
  pen.save();
  pen.transform(radiusX, 0, 0, radiusY, x, y);
  const falloff = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  ["ff", "b0", "38", "00"].forEach((alpha, index) => falloff.addColorStop(index / 3, colour + alpha));
  oval(pen, falloff, 0, 0, 1);
  pen.restore();
}
