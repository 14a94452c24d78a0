// Figures are modelled as chains of balls and flat sheets in three dimensions, so that one model faces any way.
import { fill, glaze, type Pen, type Point, polygon } from "../brush.js";
import { mix, TAU } from "../numbers.js";
import type { Ramp } from "../palette.js";

/** A ball, in pixels from the figure's foot. */
export type Ball = [forward: number, up: number, side: number, radius: number];

export interface Part {
  balls: Ball[];
  ramp: Ramp;
  /** The tone of its lit side. */
  tone?: number;
  /** Whether the balls are only the corners of a flat shape: a wing, a fin or a blade. */
  isSheet?: boolean;
  /** Drawn as if it were this much nearer the viewer. */
  nearer?: number;
  /** More chains that are shaded as one mass with it. */
  fused?: Ball[][];
  /** Flat markings, which show only on the side that faces the viewer. */
  marks?: Part[];
}

/** How far down the screen a point moves as it comes one pixel nearer. */
const TILT = 0.45;
/** A part is its shaded whole, then smaller and lighter copies nearer the sun. */
const LAYERS = [
  { size: 1, brighter: -0.24 },
  { size: 0.86, brighter: -0.13 },
  { size: 0.7, brighter: -0.03 },
  { size: 0.42, brighter: 0.09 },
];

export const SIDES = [-1, 1];

/** The ball at a distance from another, at an angle above the forward direction. */
export function reachFrom([forward, up, side]: Ball, angle: number, distance: number, radius: number, outward = 0): Ball {
  return [forward + Math.cos(angle) * distance, up + Math.sin(angle) * distance, side + outward, radius];
}

export const ballBetween = (from: Ball, to: Ball, share: number): Ball =>
  from.map((value, axis) => mix(value, to[axis], share)) as Ball;

const depthOf = ([forward, , side]: Ball, yaw: number): number => forward * Math.sin(yaw) + side * Math.cos(yaw);
const meanDepth = ({ balls, nearer = 0 }: Part, yaw: number): number =>
  balls.reduce((sum, ball) => sum + depthOf(ball, yaw), 0) / balls.length + nearer;
const project = (ball: Ball, yaw: number): Point => [
  ball[0] * Math.cos(yaw) - ball[2] * Math.sin(yaw),
  depthOf(ball, yaw) * TILT - ball[1],
];

/** Fills the tapering capsule between each ball and the next. */
function fillChain(pen: Pen, colour: string, balls: Ball[], yaw: number, size: number): void {
  const circles = balls.map((ball) => {
    const [x, y] = project(ball, yaw);
    const lift = ball[3] * (1 - size) * 0.9;
    return { x: x - lift * 0.35, y: y - lift * 0.9, radius: ball[3] * size };
  });
  fill(pen, colour, () =>
    circles.forEach((to, index) => {
      const from = circles[Math.max(0, index - 1)];
      const across = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
      pen.moveTo(to.x + to.radius, to.y);
      pen.arc(to.x, to.y, to.radius, 0, TAU);
      pen.moveTo(from.x + Math.cos(across) * from.radius, from.y + Math.sin(across) * from.radius);
      pen.arc(from.x, from.y, from.radius, across, across + Math.PI);
      pen.arc(to.x, to.y, to.radius, across + Math.PI, across + TAU);
    }),
  );
}

function paintPart(pen: Pen, part: Part, yaw: number): void {
  const { balls, ramp, tone = 0.66, marks = [], fused = [] } = part;
  if (part.isSheet) {
    polygon(
      pen,
      ramp(tone),
      balls.map((ball) => project(ball, yaw)),
    );
    return fillChain(pen, ramp(tone - 0.12), balls, yaw, 1);
  }
  for (const { size, brighter } of LAYERS) {
    for (const chain of [balls, ...fused]) fillChain(pen, ramp(tone + brighter), chain, yaw, size);
  }
  const shown = marks.filter((mark) => mark.balls[0][2] * Math.cos(yaw) >= -0.5);
  glaze(pen, 0.9, () => shown.forEach((mark) => fillChain(pen, mark.ramp(mark.tone ?? 0.2), mark.balls, yaw, 1)));
}

export function paintRig(pen: Pen, parts: Part[], yaw: number): void {
  for (const part of parts.toSorted((a, b) => meanDepth(a, yaw) - meanDepth(b, yaw))) paintPart(pen, part, yaw);
}
