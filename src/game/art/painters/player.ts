// Models the player: a walker in a red cloak and a straw hat, with a pack and a tool.
import { mix, smooth, TAU, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import type { FigureOrder, Pose, Tool } from "../subject.js";
import { type Ball, ballBetween, type Part, reachFrom, SIDES } from "./rig.js";

const STRIDES: Partial<Record<Pose, number>> = { walk: 5, run: 7.5 };
/** The outline of each tool's head: pixels along the handle from the hand, and out towards its edge. */
const TOOL_HEADS: Record<Exclude<Tool, "none">, number[][]> = {
  axe: [
    [11, -1],
    [14, -1],
    [16, 5],
    [10, 5],
  ],
  pick: [
    [12, -7],
    [15, 0],
    [12, 7],
    [13, 0],
  ],
  spade: [
    [11, -2.6],
    [16, -2.4],
    [19, 0],
    [16, 2.4],
    [11, 2.6],
  ],
  sickle: [
    [6, 0],
    [11, -2],
    [15, 1],
    [14, 7],
    [13, 2],
    [10.5, 0],
  ],
  spear: [
    [19, 0],
    [21, -1.7],
    [26, 0],
    [21, 1.7],
  ],
  can: [
    [0, 1],
    [6, 1],
    [6, 3],
    [11, 0],
    [6, 7],
    [0, 7],
  ],
};

/** The angle of the arms through a stroke: a slow wind-up, a quick blow at 0.6, and a recovery. */
function strokeAngle(phase: number): number {
  return -0.6 + 2.5 * smooth(0, 0.42, phase) * smooth(0.62, 0.46, phase);
}

function toolIn(hand: Ball, angle: number, tool: Tool): Part[] {
  if (tool === "none") return [];
  const at = ([along, out]: number[], radius: number): Ball =>
    reachFrom(reachFrom(hand, angle, along, radius), angle - Math.PI / 2, out, radius);
  return [
    { balls: [at([-3, 0], 0.8), at([TOOL_HEADS[tool][0][0] + 2, 0], 0.8)], ramp: RAMPS.wood, tone: 0.4 },
    { balls: TOOL_HEADS[tool].map((corner) => at(corner, 0.5)), ramp: RAMPS.white, tone: 0.4, isSheet: true },
  ];
}

function headOn(neck: Ball): Part[] {
  const face = reachFrom(neck, 1.4, 4.6, 4.3);
  const brim = times(15, (_, t): Ball => [
    face[0] + Math.cos(t * TAU) * 7.6,
    face[1] + 4.6 + Math.cos(t * TAU) * 1.1,
    Math.sin(t * TAU) * 7.6,
    0.6,
  ]);
  return [
    { balls: [reachFrom(face, Math.PI, 1.4, 4.5)], ramp: RAMPS.brown, tone: 0.3, nearer: 5 },
    { balls: [reachFrom(face, -0.3, 0.9, 3.8)], ramp: RAMPS.skin, tone: 0.7, nearer: 5.4 },
    ...SIDES.map((side) => ({ balls: [reachFrom(face, 0.1, 3.5, 0.65, side * 1.8)], ramp: RAMPS.black, tone: 0.2, nearer: 5.2 })),
    { balls: brim, ramp: RAMPS.straw, tone: 0.76, isSheet: true, nearer: 12 },
    { balls: [reachFrom(face, 1.6, 5.6, 3.3)], ramp: RAMPS.cloak, tone: 0.5, nearer: 13 },
    { balls: [reachFrom(face, 1.6, 6.8, 3.1)], ramp: RAMPS.straw, tone: 0.9, nearer: 14 },
  ];
}

function legsOf(hips: Ball, stride: number, phase: number): Part[] {
  return SIDES.map((side) => {
    const turn = phase * TAU + (side * Math.PI) / 2;
    const heel: Ball = [
      Math.cos(turn) * stride + (stride ? 0 : side),
      1.5 + Math.max(0, -Math.sin(turn)) * stride * 0.5,
      side * 2.3,
      1.6,
    ];
    const hip: Ball = [hips[0], hips[1], side * 2.2, 2.1];
    const knee = reachFrom(ballBetween(hip, heel, 0.5), 0, (14 - hips[1] + heel[1]) * 0.6, 1.8);
    return { balls: [hip, knee, heel, reachFrom(heel, 0, 2, 1.4)], ramp: RAMPS.dusk, tone: 0.48, nearer: -9 };
  });
}

/** A round boat of hide, with its far side behind the sitter and its near side in front. */
function coracle(phase: number): Part[] {
  const ring = (up: number, reach: number, radius: number): Ball[] =>
    times(17, (_, t): Ball => [Math.cos(t * TAU) * reach * 1.15, up, Math.sin(t * TAU) * reach, radius]);
  const blade: Ball = [9 * Math.cos(phase * TAU), 0, 14, 2.2];
  return [
    { balls: ring(2, 10, 3.4), ramp: RAMPS.brown, tone: 0.4, nearer: -30 },
    { balls: ring(5, 11, 0.6), ramp: RAMPS.bark, tone: 0.3, isSheet: true, nearer: -29 },
    { balls: ring(5.5, 12, 1.3), ramp: RAMPS.wood, tone: 0.6, nearer: -28 },
    { balls: [[5, 15, 2, 0.8], ballBetween([5, 15, 2, 0.8], blade, 0.7), blade], ramp: RAMPS.wood },
  ];
}

export function player({ pose, phase, tool }: FigureOrder): Part[] {
  const stride = STRIDES[pose] ?? 0;
  const isStooping = pose === "gather" || pose === "drink";
  const crouch = pose === "sleep" || pose === "swim" ? 1.7 : isStooping ? 0.35 + 0.65 * Math.sin(phase * Math.PI) : 0;
  const lean =
    pose === "swing"
      ? mix(0.3, -0.12, (strokeAngle(phase) + 0.6) / 2.5)
      : Math.min(pose === "swim" ? 0.2 : 1, crouch) * 0.7 + stride * 0.02;
  const hips: Ball = [-crouch * 2, 14.5 - crouch * 5 + (stride ? Math.cos(phase * TAU * 2) * 0.7 : 0), 0, 6.2];
  const neck = reachFrom(hips, Math.PI / 2 - lean, 10.5, 4.2);
  const pack = reachFrom(ballBetween(hips, neck, 0.55), Math.PI - lean, 5.6, 3.7);
  const arms = SIDES.flatMap((side): Part[] => {
    const shoulder = reachFrom(neck, -1.57, 1, 1.9, side * 4.3);
    const swung = -1.35 - Math.cos(phase * TAU + (side * Math.PI) / 2) * stride * 0.13;
    const angle = pose === "swing" ? strokeAngle(phase) : isStooping ? -0.9 + side * 0.2 : swung;
    const hand = reachFrom(shoulder, angle, 9, 1.6, pose === "swing" ? -side * 2.4 : side * 1.2);
    const sleeve = { balls: [shoulder, ballBetween(shoulder, hand, 0.8)], ramp: RAMPS.cloak, tone: 0.52 };
    const held = side > 0 && !crouch ? toolIn(hand, pose === "swing" ? angle + 0.45 : 0.25, tool) : [];
    return [sleeve, ...held, { balls: [hand], ramp: RAMPS.skin, nearer: 0.5 }];
  });
  return [
    ...(pose === "swim" ? coracle(phase) : legsOf(hips, stride, phase)),
    { balls: [hips, neck], ramp: RAMPS.cloak, tone: 0.7 },
    { balls: [reachFrom(pack, -1.57, 2, 3.7), reachFrom(pack, 1.57, 1.5, 3.4)], ramp: RAMPS.tan, tone: 0.55 },
    { balls: SIDES.map((side) => reachFrom(pack, 1.57, 5, 2, side * 3.4)), ramp: RAMPS.sage },
    { balls: SIDES.map((side) => reachFrom(neck, 1.4, 1, 1.8, side * 2)), ramp: RAMPS.white, nearer: 2 },
    ...arms,
    ...headOn(neck),
  ];
}
