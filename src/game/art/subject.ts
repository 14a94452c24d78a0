// What can be asked of the painters, and how an order for scenery becomes a subject with numbers and colours.
import type { Animal } from "ecosphere";
import type { Pen } from "./brush.js";
import { type Design, DESIGNS, grown } from "./designs.js";
import type { Random } from "./numbers.js";
import { blendRamps, type Ramp, type RampName, RAMPS } from "./palette.js";

/** The states in which a plant or thing is painted. */
export const DRESSES = [
  "budding",
  "fresh",
  "green",
  "bloom",
  "fruit",
  "turning",
  "turned",
  "parched",
  "thin",
  "bare",
  "cut",
  "dead",
  "burnt",
  "rotten",
] as const;
export type Dress = (typeof DRESSES)[number];

export interface SceneryOrder {
  /** A key of `DESIGNS`. */
  design: string;
  variant: number;
  /** Its share of the design's full size. */
  growth: number;
  dress: Dress;
  snow: boolean;
  /** These replace the design's own ramps. `accent` is whatever the dress shows: petals, fruit or autumn colour. */
  leaves?: RampName;
  bark?: RampName;
  accent?: RampName;
}

/** What a figure can be seen doing. One without a pose of that name stands. */
export const POSES = ["stand", "walk", "run", "graze", "drink", "sleep", "fly", "swim", "swing", "gather"] as const;
export type Pose = (typeof POSES)[number];
/** What the player can hold. */
export const TOOLS = ["none", "axe", "pick", "spade", "sickle", "spear", "can"] as const;
export type Tool = (typeof TOOLS)[number];

export interface FigureOrder {
  /** Without a look it is the player. */
  look?: Animal["look"];
  tool: Tool;
  pose: Pose;
  /** From 0 to 1 through the pose's cycle. */
  phase: number;
  /** In radians: 0 faces right, and π/2 the viewer. */
  yaw: number;
}

export type Order = SceneryOrder | FigureOrder;

/** A design in one state, with its ramps looked up. */
export interface Subject extends Omit<Design, "leaves" | "bark" | "accent"> {
  variant: number;
  dress: Dress;
  snow: boolean;
  /** Whether it has no leaves at all. */
  bare: boolean;
  /** Whether its twigs show through its leaves. */
  sparse: boolean;
  leaves: Ramp;
  bark: Ramp;
  accent: Ramp;
}

export type Painter = (pen: Pen, random: Random, subject: Subject) => void;

function leavesIn(dress: Dress, green: Ramp, accent: Ramp): Ramp {
  if (dress === "turning") return blendRamps(green, accent, 0.3);
  if (dress === "parched") return blendRamps(green, RAMPS.straw, 0.4);
  if (dress === "turned" || dress === "thin") return accent;
  if (dress === "budding") return blendRamps(green, RAMPS.birch, 0.7);
  if (dress === "fresh") return blendRamps(green, RAMPS.birch, 0.55);
  if (dress === "burnt") return RAMPS.char;
  return dress === "dead" || dress === "bare" ? blendRamps(RAMPS.straw, RAMPS.granite, 0.6) : green;
}

export function subjectOf(order: SceneryOrder): Subject {
  const design = grown(DESIGNS[order.design], order.growth);
  const { dress, snow } = order;
  const accent = RAMPS[order.accent ?? design.accent];
  const green = RAMPS[order.leaves ?? design.leaves];
  const bark = dress === "burnt" ? "char" : dress === "dead" ? "deadBark" : (order.bark ?? design.bark);
  return {
    ...design,
    variant: order.variant,
    dress,
    snow,
    bare: dress === "bare" || dress === "dead" || dress === "burnt",
    sparse: dress === "budding" || dress === "thin",
    height: design.height * (dress === "cut" ? 0.38 : 1),
    leaves: design.takesGround ? RAMPS.neutral : leavesIn(dress, green, accent),
    bark: RAMPS[bark],
    accent,
  };
}
