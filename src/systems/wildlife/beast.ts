// An animal on watched ground, and the scene that it moves in. None of this is saved.
import type { Activity } from "../../components/living.js";
import type { Sun } from "../../ecology/weather/sun-position.js";
import { hypot } from "../../math/portable.js";
import type { Random } from "../../math/random.js";
import { type LocalFrame, type Offset, pointIn } from "../../sphere/frame.js";
import type { PatchKey } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { type Footing, footingAt, type Habits } from "./habits.js";

/** Animals of one kind that go together. The first leads. */
export interface Band {
  readonly patch: PatchKey;
  readonly taxon: number;
  readonly habits: Habits;
  readonly home: Offset;
  members: Beast[];
  /** Where it drinks: undefined until it has looked, and null if there is no fresh water near. */
  water?: Offset | null;
}

export interface Beast extends Offset {
  readonly id: string;
  readonly entity: number;
  readonly band: Band;
  readonly scale: number;
  /** Radians clockwise from north. */
  heading: number;
  speedMs: number;
  heightM: number;
  footing: Footing;
  activity: Activity;
  /** Until it next thinks what to do. */
  secondsLeft: number;
  /** Where it is going, if anywhere. A hunter's is its quarry. */
  goal: Offset | undefined;
  quarry: Beast | undefined;
  /** Until it wants to drink, and to hunt. */
  slakedSeconds: number;
  fedSeconds: number;
  /** It fades in when it comes, and out once it is no longer among those drawn. */
  opacity: number;
  isLeaving: boolean;
}

export interface Scene {
  readonly state: PlanetState;
  readonly random: Random;
  readonly beasts: Map<string, Beast>;
  /** Prey that other animals have caught. They stay out of this scene, but no stock is the less for it. */
  readonly caught: Set<string>;
  frame: LocalFrame;
  sun: Sun;
  threat: Offset | undefined;
  /** A factor on the distance at which animals flee the threat. */
  alarm: number;
}

export const gapM = (one: Offset, other: Offset): number => hypot(one.eastM - other.eastM, one.northM - other.northM);

export const footingIn = ({ state, frame }: Scene, { eastM, northM }: Offset): Footing =>
  footingAt(state, pointIn(frame, eastM, northM));
