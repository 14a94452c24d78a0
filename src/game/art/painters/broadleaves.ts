// Trees whose crowns are lobes of leaves on forking limbs.
import { curve, glaze, glow, gradient, headingAt, leaf, line, oval, type Pen, type Point, ribbon, shifted } from "../brush.js";
import { mix, type Random, smooth, times } from "../numbers.js";
import { blendRamps, RAMPS } from "../palette.js";
import type { Subject } from "../subject.js";
import { adorn, type Clump, crownClumps, leafClump, leafMass, limb, looseLeaves, twigs, whorl } from "./foliage.js";

interface Fork {
  point: Point;
  width: number;
}

export function trunk(pen: Pen, random: Random, spine: Point[], { girth, bark, barkMarks, flare, belly }: Subject): void {
  const widthAt = (t: number): number =>
    girth * (mix(1, belly ? 0.42 : 0.62, t) + flare * 0.55 * (1 - t) ** 7 + belly * Math.sin(t * Math.PI));
  for (const side of [1, -1, 0.25]) {
    const toe: Point = [side * girth * flare * random.range(0.9, 1.2), girth * (0.42 - Math.abs(side) * 0.3)];
    const root = curve([side * girth * 0.15, -girth * 1.3 * flare], [side * girth * 0.35, -1], toe);
    ribbon(pen, bark(side < 0 ? 0.62 : 0.26), root, (t) => girth * mix(0.85, 0.16, t));
  }
  oval(pen, bark(0.24), 0, 0, widthAt(0) / 2, girth * 0.16);
  ribbon(pen, bark(0.24), spine, widthAt);
  ribbon(pen, bark(0.52), shifted(spine, -girth * 0.13, 0), (t) => widthAt(t) * random.range(0.5, 0.66));
  ribbon(pen, bark(0.8), shifted(spine, -girth * 0.28, 0), (t) => widthAt(t) * random.range(0.12, 0.34));
  glaze(pen, barkMarks ? 0.85 : 0.5, () =>
    times(16, () => {
      const [x, y] = random.pick(spine.slice(0, -1));
      const [heading, length] = barkMarks ? [0, girth * 0.6] : [-Math.PI / 2, Math.min(16, girth * 1.2)];
      leaf(pen, RAMPS.bark(0.1), x + random.spread(girth * 0.4), y - random() * 6, heading, length, barkMarks ? 0.25 : 0.07);
    }),
  );
}

/** A tree's crown has two levels: a few big lobes with dark gaps between them, each a dome of small clumps lit on its own. */
function lobeClumps(random: Random, { x, y, radius, squash, tone }: Clump, { leafSize }: Subject): Clump[] {
  const size = Math.max(leafSize * 1.2, radius * 0.5);
  const clumpAt = (across: number, down: number, scale: number, brighter: number): Clump => ({
    x: x + (across + random.spread(0.12)) * radius,
    y: y + (down + random.spread(0.12)) * radius * squash,
    radius: size * scale * random.range(0.85, 1.15),
    tone: tone + brighter,
    squash,
  });
  const skirt = [clumpAt(0.66, 0.08, 0.9, -0.14), clumpAt(0.1, 0.2, 1.05, -0.09), clumpAt(-0.62, 0.12, 0.95, 0)];
  return [...skirt, clumpAt(0.28, -0.42, 1.05, 0.02), clumpAt(-0.3, -0.42, 1.15, 0.15)];
}

/** Autumn reaches the sunlit lobes first, and a cherry in flower is all blossom. */
function dressedLobe(tree: Subject, { tone }: Clump): Subject {
  if (tree.dress === "turning") return { ...tree, leaves: blendRamps(tree.leaves, tree.accent, smooth(0.42, 0.6, tone)) };
  if (tree.dress !== "bloom" || tree.kind !== "blossoming") return tree;
  return { ...tree, dress: "green", leaves: blendRamps(RAMPS.blossom, tree.accent, 0.35) };
}

function paintLobe(pen: Pen, random: Random, lobe: Clump, wholeTree: Subject): void {
  const tree = dressedLobe(wholeTree, lobe);
  const { x, y, radius, squash } = lobe;
  const clumps = lobeClumps(random, lobe, tree);
  if (tree.sparse) return clumps.forEach((clump) => looseLeaves(pen, random, clump, tree));
  const underside = { x: x + radius * 0.08, y: y + radius * squash * 0.26, radius: radius * 0.95, squash };
  const cast = { ...underside, x: x + radius * 0.3, y: y + radius * squash * 0.55 };
  glaze(pen, 0.3, () => leafMass(pen, random, tree.leaves(0.1), cast, tree));
  leafMass(pen, random, tree.leaves(lobe.tone * 0.44), underside, tree);
  const blossom = { ...tree, leaves: (tone: number) => tree.accent(tone - 0.12), leafSize: 4, plumpness: 0.8 };
  for (const clump of clumps) {
    leafClump(pen, random, clump, tree);
    // Flowers open first where the sun is strongest.
    if (tree.dress === "bloom" && clump.tone > 0.52)
      leafClump(pen, random, { ...clump, y: clump.y - clump.radius * 0.2, radius: clump.radius * 0.58 }, blossom);
  }
  for (const clump of clumps) adorn(pen, random, clump, tree);
}

/** How poorly a fork serves a lobe: far is bad, and downhill is worse. */
function costOfLimb({ point }: Fork, { x, y }: Clump): number {
  return Math.hypot(point[0] - x, point[1] - y) + Math.max(0, y - point[1] + Math.abs(point[0] - x) * 0.7) * 1.5;
}

/** Limbs reach the farthest lobes first. Each later one forks from the nearest wood below it, so that none radiate like spokes. */
function branches(pen: Pen, random: Random, spine: Point[], targets: Clump[], tree: Subject): void {
  const forks = spine.slice(6).map((point) => ({ point, width: Math.min(22, tree.girth * 0.72) }));
  const tipWidth = Math.min(1.5, 0.5 + tree.girth * 0.15);
  const hasTwigs = tree.dress === "bare" || tree.sparse;
  for (const target of targets.toSorted((a, b) => costOfLimb(forks[0], b) - costOfLimb(forks[0], a))) {
    const { point, width } = forks.reduce((best, fork) => (costOfLimb(fork, target) < costOfLimb(best, target) ? fork : best));
    const bend: Point = [mix(point[0], target.x, random.range(0.35, 0.8)), mix(point[1], target.y, random.range(0.2, 0.55))];
    const crook = Math.hypot(point[0] - target.x, point[1] - target.y) * 0.035;
    const kinked = ([x, y]: Point, index: number): Point =>
      index ? [x + random.spread(crook), y + random.spread(crook)] : [x, y];
    const path = curve(point, bend, [target.x, target.y]).map(kinked);
    limb(pen, path, width * 0.72, tipWidth, tree, tree.bare || tree.belly ? 0.4 : 0.3);
    forks.push(...[2, 3, 4].map((at) => ({ point: path[at], width: mix(width * 0.72, tipWidth, at / 7) * 1.1 })));
    const twigRandom = random.fork();
    for (const at of hasTwigs ? [4, 6, 7] : []) {
      twigs(pen, twigRandom, path[at], headingAt(path, at) + twigRandom.spread(0.9), tree.clumpSize * 0.5, tipWidth * 1.1, tree);
    }
  }
}

/** Twigs too fine to paint, as a veil that gives a winter crown its shape and its shadow. */
export function twigVeil(pen: Pen, { x, y, radius, squash }: Omit<Clump, "tone">, { snow, bark }: Subject): void {
  pen.globalAlpha = snow ? 0.4 : 0.3;
  glow(pen, snow ? RAMPS.snow(0.3) : bark(0.8), [x, y - radius * 0.3], radius * 1.7, radius * 1.7 * Math.max(0.7, squash));
  pen.globalAlpha = 1;
}

/** Lianas, or a willow's curtain of shoots. */
function strands(pen: Pen, random: Random, lobes: Clump[], { vines, leaves, height }: Subject): void {
  times(vines, () => {
    const lobe = random.pick(lobes);
    const [x, y] = [lobe.x + random.spread(lobe.radius), lobe.y];
    const drop = Math.min(-y - 14, height * random.range(0.3, 0.55));
    const strand = curve(
      [x, y],
      [x + x * 0.1 + random.spread(4), y + drop * 0.4],
      [x + x * 0.1 + random.spread(4), y + drop],
      16,
    );
    const tone = lobe.tone + random.spread(0.14);
    line(pen, leaves(tone - 0.2), 1.1, strand);
    strand.forEach((point, index) =>
      leaf(pen, leaves(tone + random.range(0, 0.2)), ...point, index % 2 ? 1.1 : 2, random.range(4, 7), 0.4),
    );
  });
}

export function broadleaf(pen: Pen, random: Random, tree: Subject): void {
  const lean = random.spread(tree.height * tree.crook);
  const [woodRandom, trunkRandom, leafRandom] = [random.fork(), random.fork(), random.fork()];
  const lobes = crownClumps(random, tree);
  const top: Point = [lean, -tree.height + tree.crownHeight * (tree.bare && tree.kind === "upright" ? 0.3 : 0.62)];
  const spine = curve([0, 0], [-lean * 1.5, -tree.height * 0.25], top, 12);
  const isBehind = (lobe: Clump): boolean => lobe.y > top[1] && Math.abs(lobe.x) < tree.clumpSize * 1.1;
  for (const lobe of tree.bare ? [] : lobes.filter(isBehind)) {
    paintLobe(pen, leafRandom.fork(), { ...lobe, y: lobe.y - 6, tone: lobe.tone * 0.75 }, tree);
  }
  for (const lobe of tree.dress === "bare" ? lobes : []) twigVeil(pen, lobe, tree);
  const isSnag = tree.bare && tree.dress !== "bare";
  branches(pen, woodRandom, spine, isSnag ? lobes.filter((_, index) => index % 2) : lobes, tree);
  trunk(pen, trunkRandom, spine, tree);
  if (tree.bare) return;
  const crownBase = -tree.height + tree.crownHeight;
  const shadeOnTrunk = gradient(pen, [0, crownBase - 12], [0, crownBase + 14], ["#14283a", "#14283a00"]);
  glaze(pen, 0.5, () => oval(pen, shadeOnTrunk, 0, crownBase - 12, tree.girth * 2.5, 30));
  strands(pen, random, lobes, tree);
  for (const lobe of lobes.filter((each) => !isBehind(each))) paintLobe(pen, leafRandom.fork(), lobe, tree);
  if (tree.kind === "weeping") strands(pen, random, lobes, tree);
}

/** Bare limbs fan out from a low fork and carry flat plates of tiny leaves. */
export function flatTop(pen: Pen, random: Random, tree: Subject): void {
  const plates = crownClumps(random, tree);
  const fork: Point = [random.spread(tree.height * 0.06), -tree.height * tree.fork * random.range(0.88, 1.12)];
  const spine = curve([0, 0], [-fork[0] * 0.4, fork[1] / 2], fork, 9);
  const lowX = random.pick([-0.3, 0.3]) * random.range(0.7, 1.2) * tree.crownWidth;
  const lowPlate = {
    x: lowX,
    y: -tree.height + tree.crownHeight * 1.15,
    tone: 0.42,
    radius: tree.clumpSize * 0.85,
    squash: tree.squash,
  };
  if (!tree.belly) plates.push(lowPlate);
  branches(pen, random.fork(), spine, plates, tree);
  trunk(pen, random.fork(), spine, tree);
  if (tree.bare) return;
  for (const plate of plates.sort((a, b) => b.y - a.y))
    paintLobe(pen, random.fork(), { ...plate, tone: plate.tone + 0.04 }, tree);
}

/** A broadleaf lifted on arching stilt roots. */
export function mangrove(pen: Pen, random: Random, tree: Subject): void {
  const lift = tree.height * 0.2;
  for (const turn of whorl(random, 10)) {
    const reach = tree.crownWidth * random.range(0.12, 0.3);
    const toe: Point = [Math.cos(turn) * reach, Math.sin(turn) * reach * 0.3];
    const root = curve([0, -lift * random.range(0.7, 1.5)], [toe[0] * random.range(0.6, 1), -lift * random.range(0.7, 1.1)], toe);
    const hop = curve(root[4], [toe[0] * 1.45, root[4][1] - 3], [toe[0] * 1.5, toe[1] * 1.4]);
    const tone = 0.3 + Math.sin(turn) * 0.14;
    limb(pen, hop, tree.girth * 0.36, tree.girth * 0.26, tree, tone);
    limb(pen, root, tree.girth * 0.66, tree.girth * 0.3, tree, tone);
  }
  pen.translate(0, -lift);
  broadleaf(pen, random, { ...tree, height: tree.height - lift, flare: 0.2 });
}
