// Trees with one straight stem: whorled conifers, and spires.
import { curve, glaze, gradient, headingAt, leaf, oval, type Pen, type Point, ribbon, shifted, toward } from "../brush.js";
import { mix, type Random, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { trunk, twigVeil } from "./broadleaves.js";
import { adorn, leafClump, limb, whorl } from "./foliage.js";

function snowLoad(pen: Pen, random: Random, spine: Point[], width: number, tone: number): void {
  const lumps = spine.map(([x, y], index) => [
    x + random.spread(1.5),
    y - 2,
    width * mix(0.45, 0.4, index / spine.length) * random.range(0.7, 1.25),
  ]);
  for (const [x, y, size] of lumps) oval(pen, RAMPS.snow(tone * 0.9), x, y, size, size * 0.66);
  for (const [x, y, size] of lumps)
    oval(pen, RAMPS.snow(tone * 1.2 + 0.3), x - size * 0.15, y - size * 0.25, size * 0.85, size * 0.5);
}

function bough(
  pen: Pen,
  random: Random,
  top: Point,
  turn: number,
  length: number,
  tone: number,
  { leaves, snow, sag }: Subject,
): void {
  const tip: Point = [top[0] + Math.cos(turn) * length, top[1] + length * (sag + Math.sin(turn) * 0.42)];
  const spine = curve(top, [mix(top[0], tip[0], 0.45), mix(top[1], tip[1], 0.8)], tip, Math.round(4 + length / 6));
  const width = 2.6 + length * 0.25;
  [-0.17, 0.02].forEach((brighter, layer) => {
    const path = shifted(spine, layer * -0.6, layer ? -1 : 2);
    const wash = gradient(pen, top, tip, [leaves(tone + brighter - 0.25), leaves(tone + brighter + 0.2 * layer)]);
    ribbon(pen, wash, path, (t) => width * Math.sin(mix(0.5, 3, t)) * 0.8);
    path.forEach(([x, y], index) => {
      const t = index / (path.length - 1);
      for (const side of t === 1 ? [-0.7, 0, 0.7] : [-1, 1]) {
        const heading = headingAt(path, index) + side * random.range(0.5, 0.85);
        const colour = leaves(tone + brighter + mix(-0.2, 0.2 * layer, t) + random.spread(0.03));
        leaf(pen, colour, x, y, heading, width * mix(1.15, 0.55, t) * (layer ? 0.8 : 1.05), 0.27);
      }
    });
  });
  if (snow && random() < 0.66) snowLoad(pen, random, spine.slice(Math.floor(spine.length * 0.3), -1), width * 1.25, tone);
}

function bareBough(pen: Pen, random: Random, top: Point, turn: number, fullLength: number, tree: Subject): void {
  const isAlive = tree.dress === "bare";
  if (!isAlive && random() < 0.5) return;
  const length = fullLength * (isAlive ? 1 : random.range(0.3, 0.8));
  const tip: Point = [top[0] + Math.cos(turn) * length, top[1] + length * (random.range(0.1, 0.45) + Math.sin(turn) * 0.3)];
  const spine = curve(top, [mix(top[0], tip[0], 0.5), tip[1] + length * 0.1], tip, 7);
  limb(pen, spine, 0.8 + length * 0.035, 0.5, tree, 0.42);
  for (const point of isAlive ? spine.slice(2) : []) {
    for (const side of [-0.6, 0.6]) {
      const twig = [point, toward(point, 1.57 + side + random.spread(0.5), 2 + length * random.range(0.08, 0.22))];
      limb(pen, twig, 0.9, 0.3, tree.snow && side < 0 ? { bark: RAMPS.snow } : tree, random.range(0.45, 0.85));
    }
  }
}

/** Whorls of drooping boughs from the bottom up, each over a dark skirt. */
export function conifer(pen: Pen, random: Random, tree: Subject): void {
  const { height, crownWidth, crownHeight, count, leaves, bare } = tree;
  const lean = random.spread(height * 0.025);
  const breadth = random.range(0.88, 1.1);
  limb(
    pen,
    [
      [lean * 0.5, -height * 0.68],
      [lean, -height * 0.97],
    ],
    tree.girth * 0.6,
    0.6,
    tree,
  );
  trunk(pen, random.fork(), curve([0, 0], [0, -height * 0.3], [lean * 0.5, -height * 0.7]), tree);
  times(count, (_, t) => {
    const length = (crownWidth / 2) * breadth * mix(1, 0.13, t ** (1 + tree.taper)) * random.range(0.88, 1.1);
    const top: Point = [lean * t, -height + 5 + (crownHeight - crownWidth * 0.4) * (1 - t) ** 1.15];
    const gloom = gradient(pen, [0, top[1] + length * 0.5], [0, top[1] + length * 1.25], ["#142a5a", "#142a5a00"]);
    if (tree.dress === "bare") twigVeil(pen, { x: top[0], y: top[1] + length * 0.5, radius: length * 0.75, squash: 0.7 }, tree);
    if (!bare) glaze(pen, 0.5, () => oval(pen, gloom, top[0] + 3, top[1] + length * 0.7, length * 1.3, length * 0.7));
    for (const turn of whorl(random, mix(11, 6, t)).filter((each) => Math.sin(each) > -0.6)) {
      const tone = 0.47 + t * 0.17 - Math.cos(turn) * 0.27 + random.spread(0.05);
      const reach = length * random.range(0.82, 1.12);
      if (bare) bareBough(pen, random.fork(), top, turn, reach, tree);
      else bough(pen, random.fork(), top, turn, reach, tone, tree);
    }
  });
  if (!bare) leaf(pen, leaves(0.7), lean, -height + 8, -Math.PI / 2, 7 + height * 0.03, 0.18);
}

/** A flame of upswept sprays: a cypress or a juniper. */
export function spire(pen: Pen, random: Random, tree: Subject): void {
  if (tree.bare) return conifer(pen, random, { ...tree, crownHeight: tree.height * 0.9, count: 8 });
  const { height, crownWidth, clumps, clumpSize } = tree;
  const lean = random.spread(crownWidth * 0.15);
  trunk(pen, random, curve([0, 0], [0, -height * 0.1], [0, -height * 0.3]), tree);
  times(clumps, (index, t) => {
    const fullness = Math.sin(mix(0.12, 2.5, t ** 0.85));
    const across = Math.sin(index * 2.4) * random.range(0.7, 1);
    const radius = clumpSize * mix(0.4, 1, fullness);
    const x = lean * (1 - t) + across * Math.max(0, (crownWidth / 2) * fullness - radius * 0.7);
    const clump = { x, y: mix(-height + radius, -height * 0.2, t), radius, squash: 1.35, tone: 0.58 - across * 0.27 - t * 0.16 };
    const own = random.fork();
    leafClump(pen, own, clump, tree);
    if (index % 2) adorn(pen, own, clump, tree);
  });
}
