// Plants that carry their leaves in whorls or tufts: palms, ferns, rosettes, yuccas and bamboo.
import { curve, glaze, leaf, line, oval, type Pen, type Point, shifted, toward } from "../brush.js";
import { mix, type Random, TAU, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { trunk } from "./broadleaves.js";
import { broadBlade, frond, limb, whorl } from "./foliage.js";

const PALM_RINGS = [
  { fronds: 6, rise: 0.22, sag: 0.5, tone: 0.22 },
  { fronds: 7, rise: 0.56, sag: 0.46, tone: 0.48 },
];

function bunch(pen: Pen, random: Random, [x, y]: Point, size: number, { dress, accent }: Subject): void {
  times(dress === "fruit" || dress === "bloom" ? 6 : 0, () => {
    const [fruitX, fruitY] = [x + random.spread(size * 1.8), y + random.range(0, size * 2.5)];
    oval(pen, accent(0.35), fruitX, fruitY, size);
    oval(pen, accent(0.75), fruitX - size * 0.25, fruitY - size * 0.3, size * 0.55);
  });
}

/** A leaning, ringed stem under two whorls of fronds. */
export function palm(pen: Pen, random: Random, tree: Subject): void {
  const { height, crownWidth, girth, leaves, bark, plumpness } = tree;
  const top: Point = [random.spread(height * tree.crook), -height + crownWidth * 0.25];
  const spine = curve([0, 0], [top[0] * 0.9, top[1] * 0.4], top, 20);
  trunk(pen, random, spine, tree);
  glaze(pen, 0.45, () =>
    spine.forEach(([x, y]) => line(pen, bark(0.1), 1, curve([x - girth, y - 1], [x, y + 3], [x + girth, y - 1], 4))),
  );
  if (tree.bare) return;
  for (const { fronds, rise, sag, tone } of PALM_RINGS) {
    for (const turn of whorl(random, fronds)) {
      const shape = { turn, rise, sag, length: crownWidth * random.range(0.42, 0.55), width: crownWidth * 0.1 };
      frond(pen, random, top, { ...shape, tone: tone - Math.cos(turn) * 0.13, leaflets: 20, plumpness }, leaves);
    }
  }
  bunch(pen, random, [top[0], top[1] + 3], 2.4, tree);
}

export function fern(pen: Pen, random: Random, { height, leaves }: Subject): void {
  for (const turn of whorl(random, 8)) {
    const shape = { turn, length: height * random.range(0.75, 1.05), rise: 0.8, sag: 0.4, width: height * 0.2 };
    const tone = 0.44 - Math.cos(turn) * 0.15 + random.spread(0.06);
    frond(pen, random, [0, 0], { ...shape, tone, leaflets: 13, plumpness: 0.36 }, leaves);
  }
}

/** Broad blades from one point: a banana when they sag from a stem, an agave when they do not. */
export function rosette(pen: Pen, random: Random, plant: Subject): void {
  const { height, leaves, sag, bladeWidth, girth } = plant;
  const heart: Point = [random.spread(girth), -girth * 4];
  if (girth) limb(pen, curve([0, 0], [0, heart[1] / 2], heart), girth, girth * 0.7, { bark: leaves });
  for (const ring of [0, 1]) {
    for (const turn of whorl(random, 8 - ring * 3)) {
      const shape = { turn, sag, length: height * mix(0.8, 0.5, ring) * random.range(0.85, 1.1), rise: mix(0.55, 1.5, ring) };
      broadBlade(pen, heart, { ...shape, width: height * bladeWidth, tone: 0.45 + ring * 0.14 - Math.cos(turn) * 0.12 }, leaves);
    }
  }
  bunch(pen, random, [heart[0], heart[1] - height * 0.2], 1.7, plant);
}

function daggers(pen: Pen, random: Random, point: Point, plant: Subject): void {
  const { leaves, clumpSize } = plant;
  times(7, () => leaf(pen, RAMPS.straw(random.range(0.1, 0.4)), ...point, 1.57 + random.spread(0.6), clumpSize, 0.14));
  times(34, (_, t) => {
    const angle = random() * TAU;
    const tone = 0.3 + t * 0.3 - Math.cos(angle) * 0.14 - Math.sin(angle) * 0.16;
    leaf(pen, leaves(tone), ...point, angle, clumpSize * mix(1.1, 0.65, t), 0.16);
  });
  bunch(pen, random.fork(), [point[0], point[1] - clumpSize], 1.7, plant);
}

function yuccaArm(pen: Pen, random: Random, from: Point, heading: number, generation: number, plant: Subject): void {
  const length = plant.height * mix(0.42, 0.22, generation / 2) * random.range(0.8, 1.15);
  const to = toward(from, mix(heading, -Math.PI / 2, 0.4), length);
  const width = plant.girth * mix(1, 0.65, generation / 2);
  limb(pen, curve(from, toward(from, heading, length * 0.6), to), width, width * 0.82, plant);
  const own = random.fork();
  if (generation < 2 && plant.height > 40 && (generation === 0 || random() < 0.7)) {
    for (const side of [-1, 1]) yuccaArm(pen, random, to, -Math.PI / 2 + side * random.range(0.6, 1.5), generation + 1, plant);
  } else if (!plant.bare) daggers(pen, own, to, plant);
}

/** Thick, elbowed arms that end in balls of daggers. */
export function yucca(pen: Pen, random: Random, plant: Subject): void {
  yuccaArm(pen, random, [0, 0], -Math.PI / 2 + random.spread(0.2), 0, plant);
}

/** A sheaf of jointed canes that bow outward under sprays of narrow leaves. */
export function bamboo(pen: Pen, random: Random, { height, crownWidth, count, leaves, leafSize, bare }: Subject): void {
  times(count, (_, t) => {
    const out = random.spread(1);
    const tall = height * random.range(0.65, 1);
    const cane = curve(
      [out * crownWidth * 0.13, t * 5 - 3],
      [out * crownWidth * 0.14, -tall * 0.7],
      [out * crownWidth * 0.45, -tall],
      12,
    );
    limb(pen, cane, 3, 0.8, { bark: leaves }, 0.3 + t * 0.25);
    for (const joint of cane.slice(1, 6))
      line(pen, leaves(0.15), 0.7, [...shifted([joint], -1.5, 0), ...shifted([joint], 1.5, 0)]);
    for (const [x, y] of bare ? [] : cane.slice(4)) {
      const tone = 0.25 + t * 0.22 - out * 0.12 - (y / height) * 0.25;
      times(7, () =>
        leaf(
          pen,
          leaves(tone + random.spread(0.08)),
          x + random.spread(8),
          y + random.spread(5),
          1.57 + random.spread(1.5),
          leafSize,
          0.24,
        ),
      );
    }
  });
}
