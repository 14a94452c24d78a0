// Stone and earth: boulders, crags, ore, heaps and hollows. Their material is the subject's `bark` ramp.
import { between, blob, glaze, gradient, leaf, line, oval, type Pen, type Point, polygon, ribbon, shifted } from "../brush.js";
import { mix, type Random, TAU, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { leafClump } from "./foliage.js";

/** Doubling some corners keeps them sharp when the rest are rounded, so that an outline looks worn and not ruled. */
const worn = (random: Random, corners: Point[]): Point[] =>
  corners.flatMap((corner, index) =>
    random() < 0.75 ? [corner, between(corner, corners[(index + 1) % corners.length], 0.15)] : [corner],
  );

function outline(random: Random, [x, y]: Point, radiusX: number, radiusY: number, corners = 9, raggedness = 0.13): Point[] {
  return times(corners, (index) => {
    const turn = ((index + random.spread(0.3)) / corners) * TAU;
    const reach = 1.03 + random.spread(raggedness);
    return [x + Math.cos(turn) * radiusX * reach, y + Math.sin(turn) * radiusY * reach];
  });
}

function mottle(pen: Pen, random: Random, [x, y]: Point, width: number, height: number, { bark }: Subject): void {
  glaze(pen, 0.3, () =>
    times((width * height) / 22, () => {
      const [across, up] = [random.spread(0.45), random()];
      const tone = 0.25 + up * 0.5 - across * 0.5 + random.spread(0.25);
      leaf(pen, bark(tone), x + across * width, y - up * height, random.spread(0.4), random.range(2.5, 4 + width / 10), 0.32);
    }),
  );
}

/** One stone: a shaded mass, a half-lit flank and a sunlit top, then mottling, a crack, and moss or snow. */
export function stone(pen: Pen, random: Random, foot: Point, width: number, height: number, thing: Subject): void {
  const { bark, snow } = thing;
  const [x, y] = foot;
  const shift = random.spread(0.06);
  const body = outline(random, [x, y - height * 0.38], width / 2, height * 0.66, 8).map(([edgeX, edgeY]): Point => [
    edgeX,
    Math.min(edgeY, y + width * 0.1),
  ]);
  glaze(pen, 0.35, () => oval(pen, bark(0), x + width * 0.12, y, width * 0.56, width * 0.22));
  pen.save();
  blob(pen, gradient(pen, [x, y - height], [x + width * 0.2, y + 3], [bark(0.4 + shift), bark(0.17)]), worn(random, body));
  pen.clip();
  const flank = outline(random, [x - width * 0.24, y - height * 0.5], width * 0.38, height * 0.62, 6);
  blob(pen, gradient(pen, [x, y - height], [x, y + 2], [bark(0.68 + shift), bark(0.36)]), worn(random, flank));
  const top = worn(random, outline(random, [x - width * 0.07, y - height * 0.86], width * 0.42, height * 0.32, 7));
  blob(pen, bark(0.92), shifted(top, -0.5, 0.9));
  blob(pen, gradient(pen, [x - width / 3, y - height], [x + width / 3, y - height * 0.6], [bark(0.86 + shift), bark(0.66)]), top);
  mottle(pen, random, foot, width, height, thing);
  // Desert stone weathers into beds.
  times(bark === RAMPS.sandstone && width > 20 ? height / 8 : 0, (bed) => {
    const seam = times(6, (_, t): Point => [
      x + (t - 0.5) * width,
      y - bed * 6 - 7 + Math.sin(t * Math.PI) * width * 0.1 + random.spread(0.8),
    ]);
    ribbon(pen, `${bark(0.15)}60`, seam, () => random.range(0.3, 1.8));
    ribbon(pen, `${bark(0.9)}40`, shifted(seam, 0, 1.3), () => random.range(0.3, 1.4));
  });
  const crackX = x + random.spread(width * 0.3);
  const crack = times(4, (_, t): Point => [crackX + random.spread(width * 0.05), y - height * mix(0.62, 0, t)]);
  if (width > 20) ribbon(pen, `${bark(0.08)}b0`, crack, (t) => 1.5 * Math.sin(t * 3));
  if (snow) blob(pen, RAMPS.snow(0.9), shifted(top, 0, 1));
  const mossRandom = random.fork();
  times(thing.dress === "rotten" && !snow && width > 14 ? 3 : 0, () => {
    const patch = { x: x + mossRandom.spread(width * 0.4), y: y - height * mossRandom.range(0.6, 1), squash: 0.55, tone: 0.55 };
    leafClump(pen, mossRandom, { ...patch, radius: width * mossRandom.range(0.1, 0.22) }, { leaves: RAMPS.moss, leafSize: 2.6 });
  });
  pen.restore();
}

function rubble(pen: Pen, random: Random, count: number, size: number, thing: Subject): void {
  times(count, (_, t) => {
    const width = size * random.range(0.5, 1.2);
    const foot: Point = [random.spread(thing.crownWidth * 0.46), thing.crownWidth * mix(0.05, 0.16, t)];
    stone(pen, random, foot, width, width * 0.62, thing);
  });
}

/** A boulder with smaller ones at its foot. */
export function rock(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth, height } = thing;
  stone(pen, random, [0, 0], crownWidth * random.range(0.7, 0.9), height * random.range(0.75, 1.1), thing);
  rubble(pen, random, random.range(0.6, 3), crownWidth * 0.28, thing);
}

export function pebbles(pen: Pen, random: Random, thing: Subject): void {
  rubble(pen, random, thing.count * random.range(0.6, 1.3), thing.height * 1.5, thing);
}

/** A pile of blocks, highest at the back and to one side, with fallen ones at its foot. `count` courses make a cairn of it. */
export function crag(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth, height, count } = thing;
  const summit = count > 3 ? 0 : random.spread(0.2);
  const blocks = times(count, (course, up) =>
    times(mix(4, 1.4, up), (_, along) => {
      const across = mix((along - 0.5) * 0.66, summit + (along - 0.5) * 0.2, up) + random.spread(0.05);
      const width = crownWidth * random.range(0.3, 0.48);
      const foot: Point = [across * crownWidth, crownWidth * random.spread(0.05) - (course * height) / (count + 1.2)];
      return { foot, width, tall: (height / count) * random.range(1, 1.7), depth: count > 3 ? course : random() - course };
    }),
  );
  stone(pen, random, [summit * crownWidth * 0.5, -4], crownWidth * 0.66, height * 0.62, thing);
  for (const { foot, width, tall } of blocks.flat().sort((a, b) => a.depth - b.depth))
    stone(pen, random, foot, width, tall, thing);
  rubble(pen, random, 5, crownWidth * 0.13, thing);
}

/** A boulder with a seam of bright crystals. */
export function ore(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth, height, accent, bark } = thing;
  rock(pen, random, { ...thing, dress: "green" });
  times(10, (_, t) => {
    const [x, y] = [mix(-0.3, 0.28, t) * crownWidth, -height * (mix(0.2, 0.6, t) + random.spread(0.15))];
    const facets = outline(random, [x, y], random.range(1.8, 3.4), random.range(1.8, 3.4), 5);
    polygon(pen, bark(0.1), shifted(facets, 0.5, 0.9));
    polygon(pen, accent(0.5), facets);
    polygon(pen, accent(0.92), [[x, y], ...facets.slice(2)]);
  });
}

/** A soft mound that fades into the ground: sand, clay, peat, salt or dug soil. */
export function heap(pen: Pen, random: Random, thing: Subject): void {
  const { crownWidth, height, bark, count } = thing;
  times(5, () =>
    blob(pen, `${bark(0.6)}38`, outline(random, [random.spread(3), 0], crownWidth * 0.5, crownWidth * 0.26, 18, 0.4)),
  );
  times(3, (_, t) => {
    const [x, y, half] = [random.spread(crownWidth * 0.2), t * 5 - 2, crownWidth * mix(0.42, 0.26, t)];
    const wash = gradient(pen, [x - half * 0.5, y - height], [x + half * 0.7, y], [bark(0.85), bark(0.64), bark(0.42)]);
    blob(pen, wash, [
      [x - half * 1.3, y + 2],
      [x - half * 0.2, y - height * mix(1.6, 0.9, t)],
      [x + half * 1.3, y + 2],
      [x, y + half * 0.4],
    ]);
  });
  mottle(pen, random, [0, 4], crownWidth, height + 5, thing);
  rubble(pen, random, count, 4.5, thing);
}

/** A hole with a muddy rim, which holds water unless it is `bare`. */
export function hollow(pen: Pen, random: Random, { crownWidth, squash, bark, bare, snow }: Subject): void {
  const [radiusX, radiusY] = [crownWidth * 0.42, crownWidth * 0.42 * squash];
  times(4, () => blob(pen, `${bark(0.5)}40`, outline(random, [0, 0], radiusX * 1.15, radiusY * 1.25, 20, 0.3)));
  const rim = outline(random, [0, 0], radiusX * 0.9, radiusY * 0.9, 11, 0.36);
  const liquid = snow ? RAMPS.snow : RAMPS.water;
  blob(pen, `${bark(0.2)}c0`, shifted(rim, 0, -1.3));
  blob(pen, gradient(pen, [0, -radiusY], [0, radiusY], bare ? [bark(0.2), bark(0.45)] : [liquid(0.55), liquid(0.85)]), rim);
  times(bare ? 0 : 3, () => {
    const [x, y] = [random.spread(radiusX * 0.4), random.spread(radiusY * 0.5)];
    line(pen, "#ffffff80", 0.7, [
      [x - radiusX * 0.2, y],
      [x + radiusX * 0.2, y],
    ]);
  });
}
