// The marks that all plants are made of: a leaf clump, a limb, a frond, a blade, and the fruit and blossom among them.
import {
  blob,
  curve,
  fill,
  gradient,
  headingAt,
  leaf,
  LIGHT,
  line,
  oval,
  type Pen,
  type Point,
  ribbon,
  shifted,
  traceLeaf,
} from "../brush.js";
import { clamp, mix, type Random, TAU, times } from "../numbers.js";
import { type Ramp, RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";

interface Mass {
  x: number;
  y: number;
  radius: number;
  squash: number;
}

export type Clump = Mass & { tone: number };
type Leafage = Pick<Subject, "leaves" | "leafSize"> & { plumpness?: number; droop?: number };
type Wood = { bark: Ramp; snow?: boolean };

/** A leaf on an arching spine. `turn` is its compass direction around the stem. */
interface Arch {
  turn: number;
  length: number;
  rise: number;
  sag: number;
  width: number;
  tone: number;
}

/** One flat tone: a lumpy core whose edge breaks into leaves, with a few strays beyond it. */
export function leafMass(
  pen: Pen,
  random: Random,
  colour: string,
  { x, y, radius, squash }: Mass,
  { leafSize, plumpness = 0.62, droop = 0.5 }: Leafage,
): void {
  const phase = random() * TAU;
  const edgeAt = (angle: number, scale: number): Point => {
    const reach = radius * scale * (1 + 0.14 * Math.sin(angle * 3 + phase) + 0.1 * Math.sin(angle * 5 - phase));
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * squash];
  };
  blob(
    pen,
    colour,
    times(10, (index) => edgeAt((index / 10) * TAU, 0.92)),
  );
  const count = (radius * (1 + squash) * 5.2) / leafSize;
  // One fill for them all is much quicker than one for each.
  fill(pen, colour, () =>
    times(count, (index) => {
      const angle = ((index + random()) / count) * TAU;
      const [leafX, leafY] = edgeAt(angle, random() < 0.2 ? random.range(0.9, 1.15) : random.range(0.66, 0.88));
      const heading = Math.atan2(Math.sin(angle) * squash + droop, Math.cos(angle)) + random.spread(0.6);
      traceLeaf(pen, leafX, leafY, heading, leafSize * random.range(0.75, 1.25), plumpness);
    }),
  );
}

/** Three leaf masses, each smaller, lighter and nearer the sun, then a few flecks along the lit rim. Shade stays calm and flat. */
export function leafClump(pen: Pen, random: Random, clump: Clump, style: Leafage): void {
  const { x, y, radius, squash, tone } = clump;
  const contrast = mix(0.03, 0.15, tone);
  (tone > 0.34 ? [1, 0.82, 0.5] : [1, 0.75]).forEach((scale, layer) => {
    const lift = radius * (1 - scale) * 1.05;
    const mass = { x: x + LIGHT.x * lift * 0.8, y: y + LIGHT.y * lift * squash * 1.2, radius: radius * scale, squash };
    leafMass(pen, random, style.leaves(tone + (layer - 1) * contrast), mass, style);
  });
  times((radius * (tone - 0.25) * 4.5) / style.leafSize, () => {
    const angle = -2.1 + random.spread(1.1);
    const reach = radius * random.range(0.6, 1.15);
    const colour = style.leaves(tone + contrast * random.range(1.8, 2.9));
    leaf(
      pen,
      colour,
      x + Math.cos(angle) * reach,
      y + Math.sin(angle) * reach * squash,
      random.range(0.6, 2.8),
      style.leafSize * 0.8,
      0.6,
    );
  });
}

/** What is left of a clump as its leaves fall or unfold: single leaves, with the twigs showing between. */
export function looseLeaves(
  pen: Pen,
  random: Random,
  { x, y, radius, squash, tone }: Clump,
  { leaves, leafSize }: Leafage,
): void {
  times((radius / leafSize) ** 2 * 3.2, () => {
    const [across, down] = [random.spread(1), random.spread(1)];
    const colour = leaves(tone + 0.16 - down * 0.12 + random.spread(0.12));
    leaf(pen, colour, x + across * radius, y + down * radius * squash, random.range(0.4, 2.7), leafSize, 0.6);
  });
}

/** Fruit or flowers on a clump, if the plant carries any. */
export function adorn(
  pen: Pen,
  random: Random,
  { x, y, radius, squash, tone }: Clump,
  { dress, accent, snow, ...plant }: Subject,
): void {
  if (snow && tone > 0.4) {
    const [capX, capY, reach] = [x - radius * 0.1, y - radius * squash * 0.45, radius * random.range(0.6, 0.9)];
    oval(pen, RAMPS.snow(tone * 0.7), capX + 0.5, capY + 1.2, reach, reach * squash * 0.62);
    oval(pen, RAMPS.snow(tone + 0.22), capX, capY - 0.4, reach * 0.92, reach * squash * 0.5);
  }
  if (dress !== "fruit" && dress !== "bloom") return;
  if (dress === "fruit")
    return fruitOn(pen, random, [x, y + radius * squash * 0.3], radius, plant.crownHeight ? 0.3 : 0.9, accent);
  times(radius * tone * 1.1, () => {
    const [spotX, spotY] = [x + random.spread(radius * 0.75), y + random.spread(radius * squash * 0.7)];
    oval(pen, accent(tone + 0.1), spotX, spotY, 1.35);
    oval(pen, accent(0.88), spotX - 0.4, spotY - 0.5, 0.7);
  });
}

/** Fruit hangs in a bunch, because single dots all over a crown read as a rash. */
function fruitOn(pen: Pen, random: Random, [x, y]: Point, radius: number, chance: number, colours: Ramp): void {
  const bunchX = x + random.spread(radius * 0.5);
  times(random() < chance ? random.range(2, 4) : 0, () => {
    const [fruitX, fruitY] = [bunchX + random.spread(3), y + random.spread(2.4)];
    oval(pen, colours(0.52), fruitX, fruitY, 1.7);
    oval(pen, colours(0.92), fruitX - 0.5, fruitY - 0.6, 0.85);
  });
}

/** Clumps spread over a lopsided dome. Tone follows the whole crown's light, so that it reads as one volume. */
export function crownClumps(
  random: Random,
  { crownWidth, crownHeight, height, clumps, clumpSize, squash, taper }: Subject,
): Clump[] {
  const phase = random() * TAU;
  return times(clumps, (index) => {
    const out = Math.sqrt((index + 0.5) / Math.round(clumps));
    const angle = phase + index * 2.4 + random.spread(0.3);
    const lobes = 1 + 0.15 * Math.sin(angle * 3 + phase * 5) + random.spread(0.09);
    const [across, down] = [Math.cos(angle) * out, Math.sin(angle) * out];
    const facing = Math.sqrt(1 - out * out);
    const radius = clumpSize * random.range(0.72, 1.25) * mix(1.2, 0.8, out);
    return {
      x: across * lobes * (crownWidth / 2 - clumpSize * 0.7) * (1 + down * taper),
      y: -height + crownHeight / 2 + Math.min(down, 0.7) * lobes * (crownHeight / 2 - clumpSize * squash * 0.5),
      depth: facing + Math.min(down, 0.2) * 0.55 + random.spread(0.15),
      tone: clamp(0.43 + (across * LIGHT.x + down * LIGHT.y) * 0.3 + facing * 0.11 + random.spread(0.05), 0.1, 0.76),
      radius,
      squash,
    };
  }).sort((a, b) => a.depth - b.depth);
}

/** A tapering limb with a lit side and, in winter, a line of snow. */
export function limb(pen: Pen, points: Point[], fromWidth: number, toWidth: number, { bark, snow }: Wood, tone = 0.3): void {
  const widthAt = (t: number): number => mix(fromWidth, toWidth, t);
  if (snow && fromWidth > 1.2) ribbon(pen, RAMPS.snow(0.9), shifted(points, -0.3, -1.3), widthAt);
  ribbon(pen, bark(tone), points, widthAt);
  if (fromWidth > 2.4) ribbon(pen, bark(tone + 0.36), shifted(points, -toWidth * 0.3, -0.3), (t) => widthAt(t) * 0.4);
}

export function twigs(pen: Pen, random: Random, from: Point, heading: number, length: number, width: number, style: Wood): void {
  const to: Point = [from[0] + Math.cos(heading) * length, from[1] + Math.sin(heading) * length];
  const bend: Point = [
    mix(from[0], to[0], 0.5) + random.spread(length * 0.2),
    mix(from[1], to[1], 0.5) + random.spread(length * 0.2),
  ];
  limb(
    pen,
    curve(from, bend, to, 4),
    width,
    width * 0.65,
    { bark: style.snow && width < 0.7 ? RAMPS.snow : style.bark },
    style.snow && width < 0.7 ? 0.1 : mix(0.7, 0.45, clamp(width - 0.5)),
  );
  if (width < 0.55) return;
  for (const side of [-1, 1]) twigs(pen, random, to, heading + side * random.range(0.2, 0.6), length * 0.7, width * 0.62, style);
}

/** An arching spine with leaflets on both sides. `turn` is its compass direction around the stem. */
export function frond(
  pen: Pen,
  random: Random,
  origin: Point,
  { turn, length, rise, sag, width, tone, leaflets, plumpness }: Arch & { leaflets: number; plumpness: number },
  colours: Ramp,
): void {
  const reachX = Math.cos(turn) * length;
  const reachY = Math.sin(turn) * length * 0.55;
  const bend: Point = [origin[0] + reachX * 0.45, origin[1] + reachY * 0.45 - length * rise];
  const spine = curve(origin, bend, [origin[0] + reachX, origin[1] + reachY - length * (rise - sag)], leaflets);
  spine.forEach(([x, y], index) => {
    if (index < leaflets * 0.14) return;
    const t = index / (leaflets - 1);
    const size = width * Math.sin(mix(0.7, 2.75, t)) * random.range(0.9, 1.1);
    for (const side of [-1, 1]) {
      const heading = headingAt(spine, index) + side * mix(1.15, 0.6, t);
      const hanging = Math.atan2(Math.sin(heading) + 0.3, Math.cos(heading));
      const sunward = Math.cos(heading) * LIGHT.x + Math.sin(heading) * LIGHT.y;
      leaf(pen, colours(tone + sunward * 0.11 + t * 0.14), x, y, hanging, size, plumpness);
    }
  });
  line(pen, colours(tone + 0.25), length / 70 + 0.3, spine);
}

/** A broad, two-toned blade on a stalk, for bananas, agaves and forest herbs. */
export function broadBlade(pen: Pen, origin: Point, { turn, length, rise, sag, width, tone }: Arch, colours: Ramp): void {
  const reachX = Math.cos(turn) * length;
  const reachY = Math.sin(turn) * length * 0.55;
  const tip: Point = [origin[0] + reachX, origin[1] + reachY - length * (rise - sag)];
  const spine = curve(origin, [origin[0] + reachX * 0.4, origin[1] + reachY * 0.4 - length * rise], tip, 10);
  const widthAt = (t: number): number => width * Math.sin(Math.PI * mix(0.04, 1, t ** 1.2));
  ribbon(pen, gradient(pen, origin, tip, [colours(tone - 0.3), colours(tone)]), spine, widthAt);
  const litHalf = shifted(spine, -width * 0.13, -width * 0.2);
  ribbon(pen, gradient(pen, origin, tip, [colours(tone - 0.15), colours(tone + 0.24)]), litHalf, (t) => widthAt(t) * 0.5);
}

/** Compass directions around a stem, ordered back to front. */
export function whorl(random: Random, count: number): number[] {
  const start = random() * TAU;
  return times(count, (index) => start + ((index + random.spread(0.3)) / Math.round(count)) * TAU).sort(
    (a, b) => Math.sin(a) - Math.sin(b),
  );
}
