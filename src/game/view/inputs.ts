// What the play tells the ground's view in each frame.
import type { Offset } from "ecosphere";
import type { Pose, Tool } from "../art/subject.js";

export type { Pose, Tool };

/** The point of the frame at the middle of the screen. */
export interface Camera extends Offset {
  /** 1 shows about 70 m across a wide screen. It is kept within `ZOOMS`. */
  zoom: number;
}

/** The player or an animal. */
export interface Figure extends Offset {
  /** Anything that stays the same from frame to frame. */
  id: number | string;
  /** An animal's index in `planet.profiles`, or "player". */
  profile: number | "player";
  /** Degrees clockwise from north. */
  headingDeg: number;
  pose: Pose;
  /** From 0 to 1 through the pose. Without it the pose loops at its own pace. A swing strikes at 0.6. */
  phase?: number;
  tool?: Tool;
  /** Its size beside a grown one's. */
  scale?: number;
  /** How far it flies above the ground. */
  heightM?: number;
  opacity?: number;
}

/** The light and weather. Shares run from 0 to 1, and the view eases between the values that it is given. */
export interface Sky {
  /** Above the horizon: negative at night. */
  sunHeightDeg: number;
  /** Clockwise from north. */
  sunBearingDeg: number;
  cloud: number;
  /** The wind's speed towards the east and towards the north. */
  windEastMs: number;
  windNorthMs: number;
  /** How hard it rains or snows: 1 is a downpour or a blizzard. */
  rain: number;
  snowfall: number;
  /** The share of open ground under snow. */
  lyingSnow: number;
  /** How far ice has spread from the shores of fresh water. */
  frozen: number;
  /** Holds the light at a fair morning and stops the rain, so that fast time never strobes. Snow still lies. */
  isTimeLapse: boolean;
}

export const FAIR_SKY: Readonly<Sky> = {
  sunHeightDeg: 48,
  sunBearingDeg: 190,
  cloud: 0.2,
  windEastMs: 3,
  windNorthMs: 0,
  rain: 0,
  snowfall: 0,
  lyingSnow: 0,
  frozen: 0,
  isTimeLapse: false,
};

/** Something that the player is about to build or plant, shown as a ghost. */
export interface Ghost extends Offset {
  /** An index in `planet.profiles`. */
  profile: number;
  isAllowed: boolean;
}
