// What people make: houses, camps, fences, and the ruins of them.
import {
  between,
  blob,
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
import { mix, type Random, TAU, times } from "../numbers.js";
import { type Ramp, RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { stone } from "./rocks.js";
import { bole } from "./timber.js";

/** A flat face by its corners: top left, top right, bottom right, bottom left. */
type Face = [Point, Point, Point, Point];

const onFace = (face: Face, across: number, down: number): Point =>
  between(between(face[0], face[1], across), between(face[3], face[2], across), down);

const partOf = (face: Face, left: number, top: number, right: number, bottom: number): Face => [
  onFace(face, left, top),
  onFace(face, right, top),
  onFace(face, right, bottom),
  onFace(face, left, bottom),
];

const wallOn = (from: Point, to: Point, height: number): Face => [[from[0], from[1] - height], [to[0], to[1] - height], to, from];

/** Courses of straw from the eaves up, each overhanging the last. */
function thatch(pen: Pen, random: Random, roof: Face, straw: Ramp, snow: boolean): void {
  polygon(pen, straw(0.3), roof);
  const [top, bottom] = [onFace(roof, 0.5, 0), onFace(roof, 0.5, 1)];
  const heading = Math.atan2(bottom[1] - top[1], bottom[0] - top[0]);
  const length = Math.hypot(bottom[0] - top[0], bottom[1] - top[1]);
  times(5, (_, up) =>
    times(64, (__, across) => {
      const from = onFace(roof, across, mix(0.76, -0.02, up) + random.spread(0.025));
      leaf(pen, straw(0.5 + up * 0.22 + random.spread(0.14)), ...from, heading + random.spread(0.1), length * 0.32, 0.11);
    }),
  );
  line(pen, straw(0.35), 3, [roof[0], roof[1]]);
  if (snow) {
    const hem = times(12, (_, t) => onFace(roof, mix(1.03, -0.03, t), random.range(0.7, 0.98)));
    const ridge = times(6, (_, t) => onFace(roof, mix(-0.03, 1.03, t), random.range(-0.14, -0.07)));
    blob(pen, RAMPS.snow(0.4), shifted([...ridge, ...hem], 0.5, 2.5));
    blob(pen, gradient(pen, top, bottom, [RAMPS.snow(1), RAMPS.snow(0.7)]), [...ridge, ...hem]);
  }
}

function wall(pen: Pen, random: Random, face: Face, tone: number, house: Subject): void {
  const isLog = house.kind === "log";
  const material = isLog ? RAMPS.bark : RAMPS.plaster;
  polygon(
    pen,
    gradient(pen, onFace(face, 0.5, 0), onFace(face, 0.5, 1), [material(tone - 0.35), material(tone), material(tone - 0.1)]),
    face,
  );
  if (isLog)
    return void times(6, (_, t) =>
      bole(pen, random, onFace(face, 0, mix(0.93, 0.08, t)), onFace(face, 1, mix(0.93, 0.08, t)), 3.2, house),
    );
  for (const across of [0.01, 0.34, 0.66, 0.99])
    line(pen, RAMPS.bark(tone * 0.55), 2.2, [onFace(face, across, 0), onFace(face, across, 1)]);
  times(9, (_, t) =>
    stone(pen, random, onFace(face, mix(0.05, 0.95, t), 1.02), 11, 6, { ...house, bark: RAMPS.stone, snow: false }),
  );
}

function opening(pen: Pen, face: Face, ink: string): void {
  polygon(pen, ink, face);
  line(pen, RAMPS.wood(0.35), 1.6, [...face, face[0]]);
  line(pen, RAMPS.wood(0.25), 0.9, [onFace(face, 0.5, 0), onFace(face, 0.5, 1)]);
}

/** A gabled house seen from a corner: its long, sunlit side to the left and its shaded gable to the right. */
export function house(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth: width, height, accent, snow } = thing;
  const eaves = height * 0.4;
  const side = wallOn([-width * 0.46, width * 0.04], [width * 0.16, width * 0.18], eaves);
  const gable = wallOn(side[2], [width * 0.46, -width * 0.02], eaves);
  const peak: Point = [width * 0.31, width * 0.08 - height * 0.84];
  const farPeak: Point = [peak[0] - width * 0.66, peak[1] - width * 0.15];
  polygon(pen, thing.kind === "log" ? RAMPS.bark(0.3) : RAMPS.plaster(0.25), [gable[0], peak, gable[1]]);
  wall(pen, random, gable, 0.42, thing);
  glaze(pen, 0.3, () => polygon(pen, "#282850", [gable[3], gable[0], peak, gable[1], gable[2]]));
  wall(pen, random, side, 0.9, thing);
  opening(pen, partOf(side, 0.41, 0.26, 0.59, 1), RAMPS.brown(0.3));
  for (const left of [0.1, 0.75]) opening(pen, partOf(side, left, 0.34, left + 0.15, 0.66), RAMPS.yellow(0.65));
  line(pen, accent(0.25), 5, [peak, between(peak, gable[1], 1.12)]);
  thatch(pen, random, [farPeak, peak, between(peak, side[1], 1.1), between(farPeak, side[0], 1.1)], accent, snow);
  const chimney = between(farPeak, peak, 0.25);
  times(4, (course) => stone(pen, random, [chimney[0], chimney[1] + 8 - course * 4.5], 13, 7, { ...thing, bark: RAMPS.stone }));
}

/** A ridge of poles under thatch, open at one end. */
export function shelter(pen: Pen, random: Random, { accent, snow }: Subject): void {
  const [peak, ridge]: Point[] = [
    [14, -36],
    [-24, -46],
  ];
  polygon(pen, accent(0.25), [peak, [-8, 11], [37, 2]]);
  polygon(pen, RAMPS.dusk(0.05), [
    [14, -29],
    [0, 9],
    [29, 3],
  ]);
  oval(pen, accent(0.45), 14, 3, 11, 3.4, -0.15);
  thatch(pen, random, [ridge, peak, [-8, 11], [-44, -3]], accent, snow);
  for (const foot of [
    [-7, 12],
    [37, 3],
  ] as Point[])
    line(pen, RAMPS.bark(0.7), 2.4, [foot, between(foot, peak, 1.17)]);
}

/** The hearth alone: its flames move, so they are sprites of their own. */
export function hearth(pen: Pen, random: Random, thing: Subject): void {
  oval(pen, RAMPS.char(0.5), 0, 0, 11, 6);
  oval(pen, RAMPS.red(0.55), 0, 0, 6, 3);
  for (const side of [-1, 1])
    line(pen, RAMPS.bark(0.35), 2.8, [
      [side * 7, 2],
      [-side * 3, -4],
    ]);
  const turns = times(10, (index) => (index / 10) * TAU).sort((a, b) => Math.sin(a) - Math.sin(b));
  for (const turn of turns) stone(pen, random, [Math.cos(turn) * 11, Math.sin(turn) * 6 + 2], 7, 4.5, thing);
}

export function fence(pen: Pen, random: Random, { crownWidth, height, bark, kind }: Subject): void {
  const [runX, runY] = kind === "receding" ? [2, crownWidth * 0.32] : [crownWidth / 2, 0];
  const posts = [-1, 0, 1].map((along): Point => [along * runX, along * runY]);
  for (const [x, y] of posts) {
    const post: Point[] = [
      [x, y],
      [x + random.spread(1), y - height * random.range(0.9, 1.05)],
    ];
    line(pen, bark(0.35), 3, post);
    line(pen, bark(0.8), 1.3, shifted(post, -0.7, 0));
  }
  for (const up of [0.35, 0.72]) {
    const rail = posts.map(([x, y]): Point => [x, y - height * up + random.spread(1)]);
    line(pen, bark(0.4), 2.3, rail);
    line(pen, bark(0.9), 1, shifted(rail, 0, -0.6));
  }
}

/** Courses of blocks, fewer towards a broken end. */
export function masonry(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth, height, count } = thing;
  const blockWidth = crownWidth / count;
  const tallest = random.range(0.1, 0.9);
  times(height / 6.5, (course, up) =>
    times(count, (_, along) => {
      if (count > 1 && Math.abs(along - tallest) > 1.05 - up * 0.9) return;
      const x = count > 1 ? (along - 0.5) * (crownWidth - blockWidth) + (course % 2) * blockWidth * 0.4 : random.spread(0.8);
      stone(pen, random, [x, x * 0.15 - course * 6.5], blockWidth * 1.18, 9.5, thing);
    }),
  );
  times(3, () => stone(pen, random, [random.spread(crownWidth * 0.6), random.range(6, 10)], random.range(6, 11), 5, thing));
}

export function well(pen: Pen, random: Random, thing: Subject): void {
  const radius = thing.crownWidth * 0.36;
  const ring = (from: number): void =>
    void times(3, (course) =>
      times(7, (_, t) => {
        const turn = from + (t + (course % 2) * 0.07) * Math.PI;
        stone(pen, random, [Math.cos(turn) * radius, Math.sin(turn) * radius * 0.55 - course * 4], 9, 6, thing);
      }),
    );
  ring(Math.PI);
  oval(pen, RAMPS.dusk(0), 0, -8, radius * 0.85, radius * 0.42);
  line(pen, RAMPS.bark(0.55), 2.4, [
    [-radius, -6],
    [-radius, -thing.height],
    [radius, -thing.height + 1],
    [radius, -6],
  ]);
  line(pen, RAMPS.straw(0.6), 0.8, [
    [0, -thing.height],
    [0, -12],
  ]);
  ring(0);
}

export function pots(pen: Pen, random: Random, { bark, height }: Subject): void {
  times(2, (index) => {
    const [x, size] = [index * 10 - 4, height * mix(0.5, 0.34, index)];
    oval(pen, gradient(pen, [x - size, -size * 2], [x + size, 0], [bark(0.9), bark(0.2)]), x, index * 2 - size, size * 0.9, size);
    oval(pen, bark(0.8), x, index * 2 - size * 1.8, size * 0.6, size * 0.3);
    oval(pen, bark(0), x, index * 2 - size * 1.8, size * 0.42, size * 0.18);
  });
  times(5, () => leaf(pen, bark(random.range(0.4, 0.9)), random.spread(12), random.range(2, 6), random.spread(1), 4.5, 0.6));
}

export function plough(pen: Pen, _random: Random, { bark, accent }: Subject): void {
  for (const shift of [3, 0])
    line(pen, bark(0.7 - shift * 0.1), 1.8, shifted(curve([-2, -2], [-10, -8], [-17, -19]), shift, -shift / 2));
  ribbon(pen, bark(0.55), curve([-7, -7], [4, -14], [16, -6]), () => 2.6);
  leaf(pen, accent(0.45), -7, -5, 0.4, 16, 0.45);
  line(
    pen,
    accent(0.3),
    1.4,
    times(13, (_, t) => [15 + Math.cos(t * TAU) * 4, -4 + Math.sin(t * TAU) * 5]),
  );
}
