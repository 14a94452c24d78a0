// Shrubs, grasses, flowers and the plants that creep or float.
import { blade, curve, fill, gradient, leaf, line, oval, type Pen, type Point, ribbon, shifted } from "../brush.js";
import { mix, type Random, TAU, times } from "../numbers.js";
import { type Ramp, RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { adorn, type Clump, crownClumps, leafClump, leafMass, limb, looseLeaves, twigs } from "./foliage.js";

export function shrub(pen: Pen, random: Random, plant: Subject): void {
  const { height, crownWidth, bare, dress } = plant;
  const clumps = crownClumps(random, { ...plant, crownHeight: height * 1.1, taper: 0.4 });
  if (bare || plant.sparse || dress === "cut") {
    for (const { x, y } of clumps)
      twigs(pen, random, [x * 0.4, random.spread(2)], Math.atan2(y - 14, x), height * random.range(0.2, 0.5), 1.3, plant);
    return clumps.forEach((clump) => bare || looseLeaves(pen, random, clump, plant));
  }
  if (plant.kind === "open") return openShrub(pen, random, clumps, plant);
  leafMass(pen, random, plant.leaves(0.16), { x: 1, y: -height * 0.3, radius: crownWidth * 0.44, squash: 0.45 }, plant);
  for (const clump of clumps) leafClump(pen, random, { ...clump, tone: clump.tone + 0.06 }, plant);
  times(plant.vines, () => tendril(pen, random, plant));
  for (const clump of clumps) adorn(pen, random, { ...clump, tone: clump.tone + 0.15 }, plant);
}

/** Scrub of dry lands: sprays of leaves on stems that fan from the root, with sky between them. */
function openShrub(pen: Pen, random: Random, clumps: Clump[], plant: Subject): void {
  const sprays = clumps.map((clump) => ({
    ...clump,
    x: clump.x * 1.25,
    y: clump.y - plant.height * 0.2,
    radius: clump.radius * 0.74,
    tone: clump.tone + 0.08,
  }));
  for (const { x, y } of sprays) limb(pen, curve([x * 0.1, 0], [x * 0.3, y * 0.6], [x, y], 5), 1.9, 0.8, plant, 0.35);
  for (const spray of sprays) leafClump(pen, random, spray, plant);
  for (const spray of sprays) adorn(pen, random, spray, plant);
}

/** A leafy shoot that arches out of a bush. */
function tendril(pen: Pen, random: Random, { height, crownWidth, leaves, leafSize }: Subject): void {
  const reach = random.spread(crownWidth * 0.65);
  const shoot = curve(
    [reach * 0.2, -height * 0.5],
    [reach * 0.7, -height * random.range(0.9, 1.5)],
    [reach, -height * random.range(0, 0.5)],
    9,
  );
  line(pen, leaves(0.3), 0.8, shoot);
  shoot.forEach((point, index) => leaf(pen, leaves(random.range(0.45, 0.8)), ...point, index % 2 ? 0.6 : 2.5, leafSize, 0.65));
}

export function grass(pen: Pen, random: Random, { height, crownWidth, leaves, count, bladeWidth }: Subject): void {
  times(count, (_, t) => {
    const x = random.spread(crownWidth * 0.38);
    const root = mix(-0.12, 0.12, t) * crownWidth;
    const tall = height * random.range(0.5, 1) * (1 - Math.abs(x) / crownWidth);
    const tip = random.range(0.55, 0.95) - (x / crownWidth) * 0.5;
    const wash = gradient(pen, [0, root], [0, root - tall], [leaves(0.28), leaves(tip)]);
    blade(pen, wash, x, root, (x / crownWidth) * height * 0.9 + height * random.range(-0.2, 0.4), tall, bladeWidth);
  });
}

type Head = (pen: Pen, random: Random, at: Point, petals: Ramp) => void;

const HEADS: Record<string, Head> = {
  disc(pen, _random, [x, y], petals) {
    times(5, (index) =>
      oval(pen, petals(index < 2 ? 0.55 : 0.8), x + Math.cos(index * 1.26 + 0.5) * 1.4, y + Math.sin(index * 1.26 + 0.5), 1.15),
    );
    oval(pen, RAMPS.yellow(0.4), x, y, 0.75);
  },
  bells(pen, random, [x, y], petals) {
    times(4, (_, t) => oval(pen, petals(random.range(0.45, 0.9)), x + t * 3 + random.spread(1), y + t * t * 3, 1.2, 1.5));
  },
  spike(pen, random, [x, y], petals) {
    times(7, (index, t) =>
      oval(pen, petals(0.3 + t * 0.5 + random.spread(0.1)), x + (index % 2 ? 1 : -1) * (1 - t), y + 6 - t * 9, mix(1.7, 0.8, t)),
    );
  },
  umbel(pen, random, [x, y], petals) {
    oval(pen, petals(0.35), x, y + 0.8, 3.4, 1.2);
    times(7, () => oval(pen, petals(random.range(0.6, 0.95)), x + random.spread(3), y + random.spread(1), 1));
  },
  berries(pen, random, [x, y], petals) {
    times(2, () => oval(pen, petals(random.range(0.35, 0.7)), x + random.spread(1.8), y + random.range(1, 4), 1.3));
  },
  plume: (pen, random, at, petals) => leaf(pen, petals(random.range(0.65, 1)), ...at, -1.05 + random.spread(0.3), 6, 0.3),
  cotton(pen, _random, [x, y]) {
    oval(pen, RAMPS.white(0.35), x + 0.8, y + 0.4, 2.3, 1.7, 0.4);
    oval(pen, RAMPS.white(0.9), x + 0.5, y, 1.9, 1.3, 0.4);
  },
  cattail(pen, _random, [x, y]) {
    const head: Point[] = [
      [x, y],
      [x - 0.5, y + 5],
    ];
    line(pen, RAMPS.brown(0.35), 2.2, head);
    line(pen, RAMPS.brown(0.75), 1, shifted(head, -0.6, 0));
  },
};

function stalks(pen: Pen, random: Random, plant: Subject, count: number, head: Head, petals: Ramp): void {
  times(count, (_, t) => {
    const [x, root] = [random.spread(plant.crownWidth * 0.45), mix(-0.13, 0.13, t) * plant.crownWidth];
    const top: Point = [x + random.range(-1, 3), root - plant.height * random.range(0.6, 1)];
    line(pen, plant.leaves(0.5), 0.65, curve([x * 0.7, root], [x * 0.8, mix(root, top[1], 0.6)], top, 4));
    head(pen, random, top, petals);
  });
}

/** Grasses and reeds that carry heads for most of the year. */
export function headedGrass(pen: Pen, random: Random, plant: Subject): void {
  grass(pen, random, { ...plant, height: plant.height * 0.82 });
  if (plant.dress === "cut") return;
  stalks(
    pen,
    random,
    plant,
    plant.clumps * random.range(0.4, 1.2),
    HEADS[plant.kind],
    plant.takesGround ? plant.leaves : RAMPS.straw,
  );
}

/** A low mat of round leaves: clover, ivy, dock. */
export function mat(pen: Pen, random: Random, { crownWidth, leaves, leafSize, count, plumpness }: Subject): void {
  times(count, (_, t) => {
    const [x, y] = [random.spread(crownWidth / 2) * (1 - t * 0.3), random.spread(crownWidth / 5) - t * 5];
    const heading = random.pick([0, Math.PI]) + random.spread(0.8);
    leaf(pen, leaves(0.3 + t * 0.42 - (x / crownWidth) * 0.2), x, y, heading, leafSize * random.range(0.7, 1.2), plumpness);
  });
}

export function flowers(pen: Pen, random: Random, plant: Subject): void {
  mat(pen, random, plant);
  if (plant.dress === "cut") return;
  grass(pen, random, { ...plant, height: plant.height * 0.7, count: 7, bladeWidth: 1.4 });
  if (plant.dress === "bloom") stalks(pen, random, plant, plant.clumps * random.range(0.7, 1.2), HEADS[plant.kind], plant.accent);
  if (plant.dress === "fruit") stalks(pen, random, plant, 4, HEADS.berries, plant.accent);
}

/** Small flowers with no leaves of their own, to stand in turf. */
export function sprinkle(pen: Pen, random: Random, plant: Subject): void {
  stalks(pen, random, plant, plant.clumps * random.range(0.6, 1.2), HEADS[plant.kind], plant.accent);
}

export function pitchers(pen: Pen, random: Random, plant: Subject): void {
  mat(pen, random, plant);
  times(5, (_, t) => {
    const x = random.spread(plant.crownWidth * 0.35);
    const mouth: Point = [x * 1.3, t * 4 - plant.height * random.range(0.6, 1)];
    const wash = gradient(pen, [0, 0], mouth, [plant.leaves(0.4), plant.leaves(0.8), RAMPS.red(0.4)]);
    ribbon(pen, wash, curve([x, t * 4], [x, mouth[1] / 2], mouth), (up) => mix(1.4, 4.2, up));
    oval(pen, RAMPS.red(0.05), ...mouth, 2, 1);
    leaf(pen, RAMPS.red(0.6), mouth[0] - 2, mouth[1] - 0.5, -0.6, 5, 0.55);
  });
}

/** Low, soft hummocks: cushion plants, moss and lichen. */
export function cushions(pen: Pen, random: Random, plant: Subject): void {
  const { crownWidth, count, clumpSize, squash } = plant;
  const hummocks = times(count, (_, t) => {
    const radius = clumpSize * random.range(0.55, 1.2);
    const y = mix(-0.18, 0.18, t) * crownWidth - radius * squash * 0.5;
    return { x: random.spread(crownWidth * 0.36), y, radius, squash, tone: random.range(0.45, 0.62) };
  });
  for (const hummock of hummocks) leafClump(pen, random, hummock, plant);
  for (const hummock of hummocks) adorn(pen, random, hummock, plant);
}

export function lilies(pen: Pen, random: Random, { crownWidth, leaves, accent, dress }: Subject): void {
  times(5, () => {
    const [x, y, size, notch] = [
      random.spread(crownWidth / 2),
      random.spread(crownWidth / 4),
      random.range(3.5, 7),
      random() * TAU,
    ];
    oval(pen, "#0e3c4a55", x + 1, y + 1.6, size, size * 0.55);
    fill(pen, leaves(random.range(0.5, 0.8)), () => {
      pen.moveTo(x, y);
      pen.ellipse(x, y, size, size * 0.55, 0, notch, notch + TAU - 0.6);
    });
  });
  if (dress === "bloom") times(6, (index, t) => leaf(pen, accent(index % 2 ? 1 : 0.72), 0, 0, mix(-3, -0.15, t), 5, 0.45));
}

/** Marks that lie flat: fallen leaves, wood chips, floating weed. */
export function litter(pen: Pen, random: Random, { crownWidth, leaves, count, leafSize }: Subject): void {
  times(count, () => {
    const [x, y] = [random.spread(crownWidth / 2), random.spread(crownWidth / 4)];
    leaf(pen, leaves(random.range(0.45, 0.9)), x, y, random.spread(0.9), leafSize * random.range(0.5, 1), 0.45);
  });
}
