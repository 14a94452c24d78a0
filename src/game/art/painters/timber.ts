// Dead wood: stumps, logs, stacks and brush.
import {
  between,
  blade,
  curve,
  glaze,
  gradient,
  leaf,
  line,
  oval,
  type Pen,
  type Point,
  polygon,
  ribbon,
  shifted,
} from "../brush.js";
import { mix, type Random, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { leafClump, twigs } from "./foliage.js";

/** Fresh wood is pale, and greys as it rots. */
function cutFace(pen: Pen, [x, y]: Point, radiusX: number, radiusY: number, { bark, dress }: Subject): void {
  const wood = dress === "green" ? RAMPS.wood : bark;
  oval(pen, bark(0.4), x, y, radiusX + 0.8, radiusY + 0.8);
  [0.85, 0.5, 0.8, 0.45, 0.75].forEach((tone, ring) => {
    const scale = [1, 0.7, 0.6, 0.32, 0.22][ring];
    oval(pen, wood(tone), x, y, radiusX * scale, radiusY * scale);
  });
}

function mossOver(pen: Pen, random: Random, spots: Point[], radius: number, { dress }: Subject): void {
  for (const [x, y] of dress === "rotten" ? spots : []) {
    const patch = { x: x + random.spread(2), y, radius: radius * random.range(0.6, 1.1), squash: 0.6, tone: 0.5 };
    glaze(pen, 0.95, () => leafClump(pen, random, patch, { leaves: RAMPS.moss, leafSize: 2.6 }));
  }
}

export function stump(pen: Pen, random: Random, thing: Subject): void {
  const { height, girth, bark } = thing;
  const radius = (girth / 2) * random.range(0.8, 1.1);
  const top = -height * random.range(0.45, 0.8);
  for (const turn of [0.1, 3, 1, 2.1]) {
    const toe: Point = [Math.cos(turn) * radius * random.range(1.6, 2.1), Math.sin(turn) * radius * 0.95];
    const root = curve([toe[0] * 0.3, top * 0.7], [toe[0] * 0.45, toe[1] * 0.4], toe);
    ribbon(pen, bark(0.45 - Math.cos(turn) * 0.28), root, (t) => radius * mix(1, 0.2, t));
  }
  const wash = gradient(pen, [-radius, 0], [radius, 0], [bark(0.85), bark(0.5), bark(0.2)]);
  polygon(pen, wash, [
    [-radius - 0.5, top],
    [radius + 0.5, top],
    [radius * 1.1, 0],
    [0, radius * 0.4],
    [-radius * 1.1, 0],
  ]);
  times(4, (_, t) => leaf(pen, bark(0.15), mix(-0.6, 0.7, t) * radius, top + 2, 1.57 + random.spread(0.15), -top + 2, 0.08));
  cutFace(pen, [0, top], radius, radius * 0.6, thing);
  const splinters = thing.dress === "green" ? RAMPS.wood : bark;
  times(3, (index) =>
    blade(pen, splinters(0.6 + index * 0.15), (index - 0.5) * radius * 0.35, top - radius * 0.3, 0.5, random.range(2, 5), 2.6),
  );
  mossOver(
    pen,
    random,
    [
      [-radius * 0.6, top],
      [-radius, 0],
      [radius * 0.5, 1],
    ],
    radius * 0.7,
    thing,
  );
  if (thing.snow) oval(pen, RAMPS.snow(0.8), 0, top - 1, radius * 1.1, radius * 0.7);
}

/** A trunk that lies from `near`, its cut end, to `far`. */
export function bole(pen: Pen, random: Random, near: Point, far: Point, radius: number, thing: Subject): void {
  const { bark } = thing;
  const [middleX, middleY] = between(near, far, 0.5);
  const spine = curve(near, [middleX, middleY + random.spread(radius * 0.5)], far);
  const widthAt = (t: number): number => radius * mix(2, 1.6, t);
  oval(pen, bark(0.3), ...far, radius * 0.45, radius * 0.8);
  for (const [x, y] of thing.kind === "fallen" ? [spine[3], spine[5]] : []) {
    ribbon(
      pen,
      bark(0.6),
      [
        [x, y],
        [x + 6, y - radius * random.range(1.6, 2.6)],
      ],
      (t) => radius * mix(0.7, 0.35, t),
    );
  }
  ribbon(pen, bark(0.26), spine, widthAt);
  ribbon(pen, bark(0.56), shifted(spine, 0, -radius * 0.3), (t) => widthAt(t) * 0.62);
  ribbon(pen, bark(0.82), shifted(spine, 0, -radius * 0.58), () => radius * random.range(0.3, 0.7));
  const heading = Math.atan2(far[1] - near[1], far[0] - near[0]);
  times(9, () => {
    const [x, y] = between(near, far, random() * 0.8);
    leaf(pen, bark(0.22), x, y + random.spread(radius * 0.7), heading, radius * 2, 0.07);
  });
  mossOver(pen, random.fork(), shifted([spine[2], spine[3], spine[6]], 0, -radius * 0.6), radius * 1.2, thing);
  cutFace(pen, near, radius * 0.8, radius * 0.92, thing);
}

const LOG_TILTS = [0.3, -0.24, 0.06, 0.55];

export function log(pen: Pen, random: Random, thing: Subject): void {
  // Each variant has fallen another way.
  const tilt = LOG_TILTS[thing.variant % LOG_TILTS.length];
  const half = (thing.crownWidth * 0.42) / Math.hypot(1, tilt * 1.3);
  bole(pen, random, [-half, half * tilt - thing.girth * 0.3], [half, -half * tilt - thing.girth * 0.3], thing.girth / 2, thing);
}

export function woodpile(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth, girth, count } = thing;
  times(count, (row) =>
    times(count - row, (column) => {
      const place = column + row / 2;
      const near: Point = [-crownWidth * 0.42 + place * girth * 0.9, place * 1.5 - row * girth * 0.82];
      bole(pen, random, near, [near[0] + crownWidth * 0.5, near[1] - crownWidth * 0.24], girth / 2, thing);
    }),
  );
}

/** A tangle of lopped branches. */
export function brush(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth, height, bark } = thing;
  oval(pen, `${bark(0.1)}c0`, 0, -height * 0.2, crownWidth * 0.34, height * 0.4);
  times(22, (_, t) => {
    const side = random.pick([-1, 1]);
    const from: Point = [-side * random.range(0, crownWidth * 0.4), random.range(-height * 0.6, 3)];
    const to: Point = [from[0] + side * crownWidth * 0.4, from[1] - random.range(-2, height * 0.5)];
    line(pen, bark(mix(0.3, 0.95, t)), random.range(1, 2), [from, to]);
    if (t > 0.6) twigs(pen, random, to, side > 0 ? -0.4 : -2.7, 4, 0.8, thing);
  });
}
