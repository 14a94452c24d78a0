// What people make, apart from houses: hearths, fences, wells, and the ruins of them.
import { curve, gradient, leaf, line, oval, type Pen, type Point, ribbon, shifted } from "../brush.js";
import { mix, type Random, TAU, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { stone } from "./rocks.js";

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
