// Models every animal that goes on four legs, from a frog to an elephant.
import type { Body } from "../bodies.js";
import { clamp, hash, mix, TAU, times } from "../numbers.js";
import { type Ramp, RAMPS } from "../palette.js";
import type { FigureOrder } from "../subject.js";
import { type Ball, ballBetween, type Part, reachFrom, SIDES } from "./rig.js";

/** An animal at one moment. */
export type Model = Body & Pick<FigureOrder, "pose" | "phase"> & NonNullable<FigureOrder["look"]> & { hide: Ramp };

/** How far a foot swings, as a share of the leg, and when in the cycle each falls: fore left, fore right, hind left, hind right. */
const GAITS = {
  walk: { stride: 0.34, beats: [0, 0.5, 0.7, 0.2] },
  run: { stride: 0.72, beats: [0, 0.12, 0.5, 0.62] },
};

function leg(model: Model, hip: Ball, side: number, isHind: boolean): Ball[] {
  const { pose, phase, legs, legWidth, sprawl, depth } = model;
  const gait =
    pose === "run" || (pose === "walk" && model.features.includes("hops")) ? GAITS.run : pose === "walk" ? GAITS.walk : undefined;
  const turn = gait ? (phase + gait.beats[(isHind ? 2 : 0) + (side + 1) / 2]) * TAU : 0;
  const reach = gait ? gait.stride * Math.max(legs, 5) : 0;
  const lift = Math.max(0, -Math.sin(turn)) * reach * 0.55;
  const top: Ball = [hip[0], hip[1] - depth * 0.08, side * depth * 0.24, Math.max(legWidth * 0.7, depth * (isHind ? 0.3 : 0.22))];
  const foot: Ball = [
    hip[0] + Math.cos(turn) * reach + (gait ? 0 : side * 1.2),
    0.8 + lift,
    top[2] + side * sprawl,
    legWidth * 0.42,
  ];
  if (pose === "sleep") return [top, [top[0] + legs * 0.35, 1, top[2] * 1.8, legWidth * 0.45]];
  const [thigh, knee] = [ballBetween(top, foot, 0.4), ballBetween(top, foot, 0.62)];
  const bend = isHind ? -legs * 0.13 : lift * 0.7;
  return [
    top,
    [thigh[0] + bend * 0.2, thigh[1], thigh[2], legWidth * 0.72],
    [knee[0] + bend, knee[1], foot[2], legWidth * 0.48],
    foot,
  ];
}

/** Spots, stripes or a band, on the flanks of a chain of balls. */
export function markingsOn(chain: Ball[], { markings, coat }: Model): Part[] {
  const along = (t: number): Ball => {
    const at = Math.min(chain.length - 2, Math.floor(t * (chain.length - 1)));
    return ballBetween(chain[at], chain[at + 1], t * (chain.length - 1) - at);
  };
  const onFlank = (t: number, angle: number, side: number, size: number): Ball => {
    const [forward, up, across, radius] = along(t);
    return [forward, up + Math.sin(angle) * radius * 0.95, across + side * Math.cos(angle) * radius * 0.95, size];
  };
  const span = Math.hypot(chain[0][0] - chain.at(-1)![0], chain[0][1] - chain.at(-1)![1]);
  const ramp =
    coat === "black" || (coat === "brown" && markings === "spots")
      ? RAMPS.white
      : markings === "spots"
        ? RAMPS.brown
        : RAMPS.dusk;
  const tone = ramp === RAMPS.white ? 0.7 : 0.15;
  return SIDES.flatMap((side) => {
    const mark = (balls: Ball[]): Part => ({ balls, ramp, tone });
    if (markings === "band") return [mark(times(4, (_, t) => onFlank(mix(0.1, 0.9, t), 0.05, side, along(t)[3] * 0.18)))];
    if (markings === "stripes")
      return times(2 + span / 3.2, (_, t) =>
        mark(times(4, (__, up) => onFlank(t, mix(-0.3, 1.6, up), side, mix(0.4, 0.85, up)))),
      );
    return times(markings ? 2 + span * 0.5 : 0, (index, t) =>
      mark([onFlank(t, mix(-0.1, 1.4, hash(index, 1)), side, 0.45 + along(t)[3] * 0.1)]),
    );
  });
}

function headgear(skull: Ball, side: number, { headgear: kind, head }: Model): Part[] {
  const root = reachFrom(skull, 1.7, skull[3] * 0.8, head * 0.09, side * skull[3] * 0.4);
  if (kind === "horns") {
    const bend = reachFrom(root, 1.75, head * 0.45, head * 0.08, side * head * 0.2);
    return [{ balls: [root, bend, reachFrom(bend, 2.3, head * 0.45, 0.3)], ramp: RAMPS.dusk, tone: 0.5 }];
  }
  if (kind !== "antlers") return [];
  const elbow = reachFrom(root, 1.9 + side * 0.6, head * 0.7, 0.65, side * head * 0.45);
  const tip = reachFrom(elbow, 1.6 + side * 0.35, head * 0.85, 0.4, side * head * 0.1);
  const tines = [ballBetween(root, elbow, 0.4), elbow, ballBetween(elbow, tip, 0.45)].map((from) => [
    from,
    reachFrom(from, 0.8, head * 0.45, 0.35),
  ]);
  return [[root, elbow, tip], ...tines].map((balls) => ({ balls, ramp: RAMPS.wood, tone: 0.8 }));
}

function trunkAndTusks(nose: Ball, { head, hide, phase }: Model): Part[] {
  const middle = reachFrom(nose, -1.2, head * 0.45, head * 0.16);
  const tusk = (side: number): Ball[] => [
    reachFrom(nose, -2, 2, 1, side * 3.5),
    reachFrom(nose, -0.6, head * 0.6, 0.5, side * 4),
  ];
  return [
    { balls: [nose, middle, reachFrom(middle, -1.5 + Math.sin(phase * TAU) * 0.4, head * 0.4, head * 0.09)], ramp: hide },
    ...SIDES.map((side) => ({ balls: tusk(side), ramp: RAMPS.white })),
  ];
}

function neckAndHead(chest: Ball, model: Model): Part[] {
  const { pose, phase, neck, head, hide, depth, ear, earWidth, features } = model;
  // A long neck browses in the trees.
  const isDown = (pose === "graze" && neck < 2 * depth) || pose === "drink";
  const nod = Math.sin(phase * TAU * 2) * (pose === "graze" ? 0.07 : pose === "walk" ? 0.04 : 0);
  const lowest = -Math.asin(clamp((chest[1] - head * 0.8) / neck, 0, 0.85));
  const angle = nod + (isDown ? lowest : model.neckAngle * (pose === "run" || pose === "sleep" ? 0.7 : 1));
  const skull = reachFrom(chest, angle, neck * (pose === "sleep" ? 0.65 : 1) + (isDown ? depth * 0.3 : 0), head * 0.36);
  skull[0] += depth * 0.2;
  const tilt = isDown || features.includes("trunk") ? -1.05 : pose === "sleep" ? -0.7 : -0.3;
  const nose = reachFrom(skull, tilt, head * 0.68, skull[3] * model.muzzle);
  const throat: Ball[] = [
    reachFrom(chest, angle, depth * 0.15, depth * 0.38),
    [...skull.slice(0, 3), Math.min(depth * 0.36, skull[3] * 0.8)] as Ball,
  ];
  const face = SIDES.flatMap((side): Part[] => {
    const root = reachFrom(skull, 2.2, skull[3] * 0.7, earWidth * 0.7, side * skull[3] * 0.65);
    const lobe = reachFrom(root, features.includes("trunk") ? 3.6 : 2.1, ear * 0.5, earWidth, side * ear * 0.22);
    const ears = ear
      ? [{ balls: [root, lobe, reachFrom(lobe, 2, ear * 0.45, earWidth * 0.3)], ramp: hide, tone: 0.55, nearer: 0.4 }]
      : [];
    return [...ears, ...headgear(skull, side, model)];
  });
  const eyes = SIDES.map((side) => ({
    balls: [reachFrom(skull, tilt + 0.8, skull[3] * 0.6, pose === "sleep" ? 0.35 : 0.65, side * skull[3] * 0.6)],
    ramp: RAMPS.black,
  }));
  const snout = { balls: [reachFrom(nose, tilt, nose[3] * 0.8, Math.min(1, nose[3] * 0.6))], ramp: RAMPS.black };
  const crest = throat.map((ball) => reachFrom(ball, angle + 1.57, ball[3] * 0.9, 1.4));
  return [
    { balls: throat, ramp: hide, marks: neck > 10 && model.markings !== "band" ? markingsOn(throat, model) : [] },
    { balls: [skull, nose], ramp: hide, tone: 0.72, nearer: 0.2, marks: [...eyes, snout] },
    ...face,
    ...(features.includes("mane") ? [{ balls: crest, ramp: RAMPS.dusk, tone: 0.35, nearer: -0.1 }] : []),
    ...(features.includes("trunk") ? trunkAndTusks(nose, model) : []),
  ];
}

function tailOf(rump: Ball, { tail, tailWidth, tailAngle, phase, pose, hide }: Model): Part {
  const root = reachFrom(rump, 2.7, rump[3] * 0.85, tailWidth * 0.6);
  const angle = pose === "run" ? mix(tailAngle, Math.PI, 0.6) : tailAngle;
  const swish = Math.sin(phase * TAU) * tail * 0.14;
  const middle = reachFrom(root, angle, tail * 0.55, tailWidth, swish);
  const tip = reachFrom(middle, angle - 0.3, tail * 0.45, tailWidth * 0.35, swish);
  return {
    balls: [root, middle, tip].map(([forward, up, side, radius]) => [forward, Math.max(radius, up), side, radius]),
    ramp: hide,
    tone: 0.58,
    nearer: -0.5,
  };
}

export function beast(model: Model): Part[] {
  const { length, depth, legs, slope, pose, phase, hide, features } = model;
  const isBounding = pose === "run" || (pose === "walk" && features.includes("hops"));
  const bound = isBounding ? Math.sin(phase * TAU) : 0;
  const spineUp = depth * 0.45 + (pose === "sleep" ? 0 : legs) + Math.max(0, bound) * (features.includes("hops") ? 5 : 1.8);
  const half = (length - depth) / 2;
  const rump: Ball = [-half, spineUp - bound * 0.8, 0, depth * 0.5];
  const chest: Ball = [
    half,
    spineUp + (pose === "sleep" ? 0 : slope) + bound * 0.8,
    0,
    depth * (features.includes("hops") ? 0.4 : 0.52),
  ];
  const waist = ballBetween(rump, chest, 0.45);
  const torso: Ball[] = [rump, [waist[0], waist[1] - depth * 0.03, 0, depth * 0.47], chest];
  const [neck, ...head] = neckAndHead(chest, model);
  const [farLegs, nearLegs] = SIDES.map((side) => [leg(model, chest, side, false), leg(model, rump, side, true)]);
  const hump = features.includes("hump") ? [[waist, reachFrom(waist, 1.57, depth * 0.55, depth * 0.3)]] : [];
  const hooves = nearLegs.map((balls) => ({
    balls: [ballBetween(balls.at(-2)!, balls.at(-1)!, 0.7), balls.at(-1)!],
    ramp: hide,
    tone: 0.12,
  }));
  const belly = {
    balls: [0.25, 0.8].map((t) => reachFrom(ballBetween(rump, chest, t), -1.57, depth * 0.3, depth * 0.13, depth * 0.36)),
    ramp: hide,
    tone: 0.7,
  };
  const marks = [belly, ...hooves, ...markingsOn(torso, model), ...neck.marks!];
  const parts: Part[] = [
    ...farLegs.map((balls) => ({ balls, ramp: hide, tone: 0.36, nearer: -length })),
    { balls: torso, fused: [neck.balls, ...nearLegs, ...hump], ramp: hide, marks },
    ...head,
    tailOf(rump, model),
  ];
  if (features.includes("shell"))
    parts.push({ balls: [reachFrom(waist, 1.57, depth * 0.25, depth * 0.78)], ramp: RAMPS.olive, tone: 0.5, nearer: 1 });
  return parts;
}
