// Moves one animal for a moment: toward its goal, round deep water, and into the air and down again.
import type { Activity } from "../../components/living.js";
import { TAU } from "../../math/portable.js";
import { between } from "../../math/random.js";
import { clamp, clamp01, wrap } from "../../math/scalar.js";
import { type Beast, footingIn, gapM, type Scene } from "./beast.js";
import { bearingTo, begin, decide, noticeThreat, scatter, stepFrom, URGES } from "./decide.js";
import { bears } from "./habits.js";

const MOTION = {
  turnsASecond: 1.2,
  climbMs: 3,
  arrivedM: 0.35,
  /** A bird walks to anything nearer than this. */
  hopM: 4,
  /** A hunter breaks cover at this many times its quarry's distance of flight, and runs for at most this long. */
  rush: 1.3,
  rushSeconds: 6,
  /** Its quarry sees it coming at this share of that distance. */
  surprise: 0.6,
  pounceM: 0.9,
  fadeSeconds: 1.5,
} as const;

/** The turns, in radians, that are tried where the way ahead is barred. */
const DETOURS = [0, 0.8, -0.8, 1.5, -1.5];

const SINGLE_MINDED: readonly Activity[] = ["flee", "hunt", "sleep"];

function isRushing(beast: Beast): boolean {
  return beast.quarry !== undefined && gapM(beast, beast.quarry) < MOTION.rush * beast.quarry.band.habits.waryM;
}

function wantsToFly(beast: Beast): boolean {
  const { habits } = beast.band;
  if (habits.flightM === 0) return false;
  if (!bears(habits, beast.footing) || (habits.hovers && beast.activity !== "sleep")) return true;
  return beast.goal !== undefined && gapM(beast, beast.goal) > (beast.heightM > 0 ? beast.heightM : MOTION.hopM);
}

function arrive(scene: Scene, beast: Beast): void {
  beast.goal = undefined;
  beast.secondsLeft = between(scene.random, URGES.seconds[beast.activity]);
}

/** Returns whether the hunt goes on. */
function pursue(scene: Scene, beast: Beast, quarry: Beast): boolean {
  if (quarry.isLeaving) return false;
  if (isRushing(beast)) beast.secondsLeft = Math.min(beast.secondsLeft, MOTION.rushSeconds);
  if (gapM(beast, quarry) < MOTION.surprise * quarry.band.habits.waryM) scatter(scene, quarry.band, beast);
  if (gapM(beast, quarry) > MOTION.pounceM) return true;
  scene.caught.add(quarry.id);
  Object.assign(quarry, { isLeaving: true, opacity: 0 });
  return false;
}

function speedOf(beast: Beast): number {
  const { habits } = beast.band;
  if (beast.heightM > 0) return habits.flyMs;
  if (beast.activity === "flee" || isRushing(beast)) return habits.runMs;
  return habits.walkMs * (beast.activity === "herd" ? 1.4 : 1);
}

function travel(scene: Scene, beast: Beast, seconds: number): void {
  const [goal, { habits }] = [beast.goal!, beast.band];
  const distanceM = gapM(beast, goal);
  if (distanceM < MOTION.arrivedM) return arrive(scene, beast);
  const turn = wrap(bearingTo(beast, goal) - beast.heading + Math.PI, TAU) - Math.PI;
  const mostTurn = TAU * MOTION.turnsASecond * seconds;
  beast.heading += clamp(turn, -mostTurn, mostTurn);
  // It slows for a sharp turn, and so never circles its goal.
  const speedMs = speedOf(beast) * clamp(1 - Math.abs(turn) / 2, 0.15, 1);
  for (const detour of DETOURS) {
    const next = stepFrom(beast, beast.heading + detour, Math.min(distanceM, speedMs * seconds));
    const footing = footingIn(scene, next);
    if (beast.activity === "drink" && footing.depthM > 0) return arrive(scene, beast);
    if (beast.heightM === 0 && !bears(habits, footing)) continue;
    Object.assign(beast, next, { footing, speedMs });
    return;
  }
  begin(scene, beast, "rest");
}

/** Steps aside from a fellow that outranks it. One that is drinking stays in the water. */
function giveWay(scene: Scene, beast: Beast, seconds: number): void {
  const { members, habits } = beast.band;
  if (beast.heightM > 0 || SINGLE_MINDED.includes(beast.activity)) return;
  const fellow = members.find((other) => other === beast || gapM(beast, other) < habits.roomM);
  if (!fellow || fellow === beast) return;
  for (const detour of DETOURS) {
    const bearing = bearingTo(fellow, beast) + detour;
    const next = stepFrom(beast, bearing, habits.walkMs * seconds);
    const footing = footingIn(scene, next);
    if (!bears(habits, footing) || (beast.activity === "drink" && !beast.goal && footing.depthM === 0)) continue;
    Object.assign(beast, next, { footing }, beast.goal ? {} : { heading: bearing, speedMs: habits.walkMs });
    return;
  }
}

export function moveBeast(scene: Scene, beast: Beast, seconds: number): void {
  beast.opacity = clamp01(beast.opacity + (beast.isLeaving ? -seconds : seconds) / MOTION.fadeSeconds);
  beast.slakedSeconds -= seconds;
  beast.fedSeconds -= seconds;
  beast.secondsLeft -= seconds;
  beast.speedMs = 0;
  noticeThreat(scene, beast);
  if (beast.quarry && !pursue(scene, beast, beast.quarry))
    begin(scene, beast, scene.caught.has(beast.quarry.id) ? "graze" : "rest");
  if (beast.secondsLeft <= 0) decide(scene, beast);
  const climbM = MOTION.climbMs * seconds;
  beast.heightM += clamp((wantsToFly(beast) ? beast.band.habits.flightM : 0) - beast.heightM, -climbM, climbM);
  if (beast.goal) travel(scene, beast, seconds);
  giveWay(scene, beast, seconds);
  // A bird that was coming down over deep water stays in the air.
  if (beast.heightM === 0 && !bears(beast.band.habits, beast.footing)) beast.heightM = climbM;
}

/** How an animal holds itself. */
export type AnimalPose = "stand" | "walk" | "run" | "graze" | "drink" | "sleep" | "fly" | "swim";

export function poseOf({ band: { habits }, heightM, footing, speedMs, activity, goal }: Beast): AnimalPose {
  if (heightM > 0) return "fly";
  if (habits.swims && footing.depthM > 0.15) return "swim";
  if (speedMs > 0) return speedMs > 2 * habits.walkMs ? "run" : "walk";
  return !goal && (activity === "graze" || activity === "drink" || activity === "sleep") ? activity : "stand";
}
