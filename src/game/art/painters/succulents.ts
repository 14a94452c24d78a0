// Cacti: ribbed columns, budding pads and barrels.
import { curve, glaze, gradient, leaf, line, oval, type Pen, type Point, shifted, toward } from "../brush.js";
import { mix, type Random, TAU, times } from "../numbers.js";
import type { Subject } from "../subject.js";

function crownWithFlower(pen: Pen, [x, y]: Point, { dress, accent }: Subject): void {
  if (dress === "bloom") times(6, (index, t) => leaf(pen, accent(index % 2 ? 0.9 : 0.65), x, y + 1, mix(-3, -0.15, t), 4, 0.5));
  if (dress === "fruit") oval(pen, accent(0.5), x, y, 1.7, 2.1);
}

/** Many thin strokes, each lighter and nearer the sun, round the column off. */
function column(pen: Pen, random: Random, path: Point[], girth: number, plant: Subject): void {
  const { leaves } = plant;
  times(6, (_, t) =>
    line(pen, leaves(mix(0.16, 0.66, t)), girth * mix(1, 0.2, t), shifted(path, -girth * 0.27 * t, -girth * 0.1 * t)),
  );
  glaze(pen, 0.4, () =>
    [-0.14, 0.06, 0.26].forEach((rib) => line(pen, leaves(0.14 - rib * 0.5), 0.7, shifted(path, girth * rib, 0))),
  );
  for (const [x, y] of path) {
    times(3, () =>
      oval(pen, `${leaves(0.95)}a0`, x + random.pick([-0.52, -0.28, -0.04]) * girth, y + random.spread(4), 0.7, 0.45),
    );
  }
  const [topX, topY] = path.at(-1)!;
  crownWithFlower(pen, [topX, topY - girth * 0.45], plant);
}

/** Ribbed columns with elbowed arms. */
export function cactus(pen: Pen, random: Random, plant: Subject): void {
  const { height, girth, count } = plant;
  const firstSide = random.pick([-1, 1]);
  times(height < 60 ? 0 : count * random.range(0.3, 1.2), (index) => {
    const reach = (index % 2 ? -firstSide : firstSide) * girth * random.range(1.3, 1.9);
    const joint = -height * (random.range(0.26, 0.44) + Math.floor(index / 2) * 0.22);
    const arm = curve([0, joint], [reach * 1.15, joint + 4], [reach, joint - height * random.range(0.24, 0.38)], 10);
    column(pen, random, arm, girth * 0.75, plant);
  });
  column(
    pen,
    random,
    curve([0, -girth * 0.3], [random.spread(4), -height / 2], [random.spread(4), -height + girth / 2], 14),
    girth,
    plant,
  );
}

function pad(pen: Pen, random: Random, plant: Subject, from: Point, heading: number, generation: number): void {
  const { leaves, height } = plant;
  const size = height * mix(0.22, 0.16, generation / 2);
  const [x, y] = toward(from, heading, size);
  oval(pen, leaves(0.22 + generation * 0.08), x, y, size, size * 0.74, heading);
  oval(pen, leaves(0.42 + generation * 0.12 + random.spread(0.08)), x - 0.8, y - 0.7, size * 0.86, size * 0.6, heading);
  times(4, () => oval(pen, leaves(0.95), x + random.spread(size * 0.5), y + random.spread(size * 0.5), 0.4));
  if (generation === 2) return crownWithFlower(pen, toward(from, heading, size * 2), plant);
  for (const side of [-1, 1])
    pad(pen, random, plant, toward(from, heading, size * 1.6), heading + side * random.range(0.3, 1), generation + 1);
}

/** Flat pads that bud from one another. */
export function pads(pen: Pen, random: Random, plant: Subject): void {
  pad(pen, random, plant, [-3, 0], -1.9, 0);
  pad(pen, random, plant, [4, 2], -1, 1);
}

export function barrels(pen: Pen, random: Random, plant: Subject): void {
  times(random.range(1.5, 3.4), (index) => {
    const radius = (plant.height / 2) * (index ? random.range(0.5, 0.7) : 1);
    const [x, y] = [[0, 1, -1][index] * plant.height * 0.6, index * 1.5 - radius * 0.8];
    oval(
      pen,
      gradient(pen, [x - radius, y - radius], [x + radius, y + radius], [0.8, 0.45, 0.12].map(plant.leaves)),
      x,
      y,
      radius,
    );
    times(5, (_, t) => {
      const out = Math.cos(mix(0.1, 0.4, t) * TAU) * radius;
      const rib = curve([x, y - radius * 0.85], [x + out * 1.7, y - radius * 0.4], [x + out * 0.7, y + radius * 0.8], 6);
      line(pen, `${plant.leaves(0.15)}80`, 0.7, rib);
      for (const [spineX, spineY] of rib) oval(pen, plant.leaves(1), spineX - 0.8, spineY, 0.45);
    });
    crownWithFlower(pen, [x, y - radius * 0.9], plant);
  });
}
