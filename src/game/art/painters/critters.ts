// Models the animals that fly, crawl or slither.
import { mix, TAU, times } from "../numbers.js";
import { RAMPS } from "../palette.js";
import { markingsOn, type Model } from "./beasts.js";
import { type Ball, type Part, reachFrom, SIDES } from "./rig.js";

const isMoving = ({ pose }: Model): boolean => pose === "walk" || pose === "run" || pose === "swim";

function wingOf(breast: Ball, side: number, { pose, phase, wing, length, depth, hide }: Model): Part {
  const root = reachFrom(breast, 2, depth * 0.15, depth * 0.3, side * depth * 0.3);
  if (pose !== "fly") return { balls: [root, reachFrom(root, 3.35, length * 0.75, 0.6)], ramp: hide, tone: 0.42 };
  const beat = Math.sin(phase * TAU) * 0.9 + 0.15;
  const out = (forward: number, share: number): Ball => [
    root[0] + forward * wing,
    root[1] + Math.sin(beat) * wing * share,
    root[2] + side * Math.cos(beat) * wing * share,
    0.5,
  ];
  return {
    balls: [out(0.1, 0), out(0.22, 0.5), out(-0.15, 1), out(-0.36, 0.55), out(-0.36, 0)],
    ramp: hide,
    tone: 0.55,
    isSheet: true,
  };
}

function birdLegs(belly: Ball, model: Model): Part[] {
  const { legs, legWidth, phase } = model;
  return SIDES.map((side) => {
    const swing = isMoving(model) ? Math.cos(phase * TAU) * side * legs * 0.4 : side * 0.6;
    const joint = (forward: number, up: number): Ball => [belly[0] + forward, up, side * belly[3] * 0.35, legWidth / 2];
    return {
      balls: [joint(0, belly[1]), joint(swing * 0.4 - legs * 0.12, legs * 0.5), joint(swing, 0.5), joint(swing + 1.5, 0.4)],
      ramp: RAMPS.tan,
      tone: 0.45,
      nearer: -belly[3],
    };
  });
}

export function bird(model: Model): Part[] {
  const { pose, phase, length, depth, legs, neck, head, muzzle, tail, tailWidth, tailAngle, hide } = model;
  const isStanding = pose !== "fly" && pose !== "swim" && pose !== "sleep";
  const isPecking = pose === "graze" || pose === "drink";
  const belly: Ball = [0, depth * 0.42 + (isStanding ? legs : 0), 0, depth * 0.5];
  const pitch = isPecking ? -0.2 : pose === "fly" ? 0 : 0.35;
  const [breast, vent] = [
    reachFrom(belly, pitch, length * 0.16, depth * 0.47),
    reachFrom(belly, pitch + Math.PI, length * 0.42, depth * 0.24),
  ];
  const neckAngle = isPecking ? -0.7 + Math.sin(phase * TAU) * 0.25 : pose === "fly" ? 0.15 : model.neckAngle;
  const skull = reachFrom(breast, neckAngle, pose === "sleep" ? depth * 0.5 : neck, head * 0.5);
  const bill = [
    reachFrom(skull, 0, head * 0.35, head * 0.2),
    reachFrom(skull, isPecking ? -0.9 : -0.15, head * (0.5 + muzzle), 0.3),
  ];
  const eyes = SIDES.map((side) => ({ balls: [reachFrom(skull, 0.6, head * 0.22, 0.5, side * head * 0.25)], ramp: RAMPS.black }));
  const torso = [vent, belly, breast];
  return [
    { balls: [vent, reachFrom(vent, tailAngle, tail, tailWidth)], ramp: hide, tone: 0.42, nearer: -0.2 },
    { balls: torso, ramp: hide, tone: 0.72, marks: markingsOn(torso, model) },
    {
      balls: [reachFrom(breast, neckAngle, depth * 0.2, depth * 0.24), reachFrom(skull, 0, 0, head * 0.3), skull],
      ramp: hide,
      tone: 0.74,
      marks: eyes,
    },
    { balls: bill, ramp: RAMPS.orange },
    ...SIDES.map((side) => wingOf(breast, side, model)),
    ...(isStanding ? birdLegs(belly, model) : []),
  ];
}

export function crawler(model: Model): Part[] {
  const { length, depth, legs, legPairs, sprawl, head, phase, hide, features } = model;
  const torso: Ball[] = [
    [-length * 0.2, legs + depth * 0.3, 0, depth / 2],
    [length * 0.1, legs + depth * 0.3, 0, depth * 0.42],
  ];
  const limbs = SIDES.flatMap((side) =>
    times(legPairs, (pair, t): Part => {
      const step = isMoving(model) ? Math.sin((phase + pair / 2 + side / 4) * TAU) : 0;
      const forward = mix(-0.6, 0.6, t) * length + step;
      return {
        balls: [
          [0, legs, 0, 0.4],
          [forward * 0.7, legs * 2, side * sprawl * 0.7, 0.4],
          [forward, 0, side * sprawl, 0.3],
        ],
        ramp: hide,
        tone: 0.3,
        nearer: -3,
      };
    }),
  );
  const claws = SIDES.map((side) => ({
    balls: [reachFrom(torso[1], 0, 1, 0.6, side * 2), reachFrom(torso[1], 0.3, length * 0.6, 1.6, side * 4)],
    ramp: hide,
  }));
  const face = { balls: [reachFrom(torso[1], 0, length * 0.35, head / 2)], ramp: hide, tone: 0.4 };
  return [
    ...limbs,
    { balls: torso, ramp: hide, marks: markingsOn(torso, model) },
    ...(features.includes("claws") ? claws : [face]),
  ];
}

/** One waving body: a snake, a fish with fins, or a snail under its shell. */
export function serpent(model: Model): Part[] {
  const { length, depth, sprawl, phase, hide, features } = model;
  const spine = times(14, (_, t): Ball => {
    const wave = Math.sin((t * 1.6 + (isMoving(model) ? phase : 0)) * TAU) * sprawl * (1 - t * 0.6);
    return [(t - 0.5) * length, depth / 2, wave, (depth / 2) * Math.sin(mix(0.3, 2.4, t))];
  });
  const [tip, nose] = [spine[0], spine[13]];
  const parts: Part[] = [
    { balls: spine, ramp: hide, marks: markingsOn(spine, model) },
    { balls: [reachFrom(nose, 1, depth * 0.15, 0.5, depth * 0.2)], ramp: RAMPS.black, nearer: 9 },
  ];
  if (features.includes("fins"))
    parts.push({ balls: [tip, reachFrom(tip, 2.4, depth, 0.3), reachFrom(tip, 3.9, depth, 0.3)], ramp: hide, isSheet: true });
  if (features.includes("shell")) parts.push({ balls: [[-1, depth * 1.5, 0, depth * 1.2]], ramp: RAMPS.tan, nearer: 2 });
  return parts;
}
