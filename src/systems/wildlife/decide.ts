// What an animal does next: it flees before all else, and then sleeps, drinks, hunts, keeps with its band or feeds.
import type { Activity } from "../../components/living.js";
import { preysOn } from "../../ecology/community.js";
import { atan2, cos, sin, TAU } from "../../math/portable.js";
import { between } from "../../math/random.js";
import type { Offset } from "../../sphere/frame.js";
import { type Band, type Beast, footingIn, gapM, type Scene } from "./beast.js";
import { bears, isAwake } from "./habits.js";

export const URGES = {
  /** How long each lasts, once the animal has got to where it does it. */
  seconds: {
    rest: [2, 6],
    graze: [4, 12],
    roam: [0.3, 2],
    herd: [0.3, 1],
    drink: [5, 10],
    hunt: [4, 6],
    flee: [0.5, 1.5],
    sleep: [4, 9],
  },
  slakedSeconds: [50, 160],
  fedSeconds: [30, 120],
  /** A band keeps this near its home, and its members this share of their distance of flight from their leader. */
  rangeM: 22,
  herding: 0.7,
  /** How far it looks for water, at how many spots, and for prey. */
  waterM: 45,
  waterSpots: 90,
  preyM: 50,
  /** It stalks nothing that lies farther off than it can go in this long. */
  stalkSeconds: 40,
  /** A sleeper notices a threat at this share of the distance, and one that flees runs this many times that distance. */
  drowsy: 0.4,
  flight: 1.6,
  /** The chances that an idle animal grazes, and else that it wanders. */
  grazing: 0.55,
  roaming: 0.7,
} as const;

const GOLDEN_ANGLE = 2.39996;

export const stepFrom = ({ eastM, northM }: Offset, bearing: number, metres: number): Offset => ({
  eastM: eastM + metres * sin(bearing),
  northM: northM + metres * cos(bearing),
});

export const bearingTo = (from: Offset, to: Offset): number => atan2(to.eastM - from.eastM, to.northM - from.northM);

export function begin({ random }: Scene, beast: Beast, activity: Activity, goal?: Offset): void {
  beast.activity = activity;
  beast.goal = goal;
  beast.quarry = undefined;
  // On the way, this is the time after which it gives up.
  beast.secondsLeft =
    between(random, URGES.seconds[activity]) + (goal ? (1.5 * gapM(beast, goal)) / beast.band.habits.walkMs : 0);
}

/** A spot within some metres of another on which a band can stand, or else that one. */
export function spotNear(scene: Scene, { habits }: Band, middle: Offset, metres: number): Offset {
  for (let attempt = 0; attempt < 4; attempt++) {
    const spot = stepFrom(middle, TAU * scene.random(), metres * Math.sqrt(scene.random()));
    if (bears(habits, footingIn(scene, spot))) return spot;
  }
  return { eastM: middle.eastM, northM: middle.northM };
}

export const spreadM = ({ habits }: Band): number => URGES.herding * habits.waryM;

/** Sends a whole band away from a danger. */
export function scatter(scene: Scene, band: Band, danger: Offset): void {
  for (const beast of band.members) {
    if (beast.activity === "flee" && beast.goal) continue;
    const bearing = bearingTo(danger, beast) + 0.8 * (scene.random() - 0.5);
    begin(scene, beast, "flee", stepFrom(beast, bearing, URGES.flight * band.habits.waryM));
  }
}

export function noticeThreat(scene: Scene, beast: Beast): void {
  const waryM = scene.alarm * beast.band.habits.waryM * (beast.activity === "sleep" ? URGES.drowsy : 1);
  if (scene.threat && gapM(beast, scene.threat) < waryM) scatter(scene, beast.band, scene.threat);
}

function findWater(scene: Scene, { home }: Band): Offset | null {
  for (let at = 1; at <= URGES.waterSpots; at++) {
    const spot = stepFrom(home, GOLDEN_ANGLE * at, URGES.waterM * Math.sqrt(at / URGES.waterSpots));
    const { water } = footingIn(scene, spot);
    if (water !== "none" && water !== "ocean") return spot;
  }
  return null;
}

function goDrinking(scene: Scene, beast: Beast): boolean {
  const { band } = beast;
  if (beast.slakedSeconds > 0 || band.habits.swims || band.habits.hovers) return false;
  if (band.water === undefined) band.water = findWater(scene, band);
  if (band.water === null) return false;
  for (const member of band.members) {
    member.slakedSeconds = between(scene.random, URGES.slakedSeconds);
    begin(scene, member, "drink", band.water);
  }
  return true;
}

function goHunting(scene: Scene, beast: Beast): boolean {
  const { habits, members } = beast.band;
  if (beast.fedSeconds > 0 || habits.animal.diet === "Herbivore") return false;
  const reachM = Math.min(URGES.preyM, URGES.stalkSeconds * (habits.flightM > 0 ? habits.flyMs : habits.walkMs));
  let quarry: Beast | undefined;
  for (const other of scene.beasts.values()) {
    if (other.isLeaving || !preysOn(habits.animal, other.band.habits.animal) || !bears(habits, other.footing)) continue;
    if (gapM(beast, other) < (quarry ? gapM(beast, quarry) : reachM)) quarry = other;
  }
  if (!quarry) return false;
  for (const member of members) {
    member.fedSeconds = between(scene.random, URGES.fedSeconds);
    begin(scene, member, "hunt", quarry);
    member.quarry = quarry;
  }
  return true;
}

export function decide(scene: Scene, beast: Beast): void {
  const { band } = beast;
  const { habits } = band;
  const leader = band.members[0] ?? beast;
  if (!bears(habits, beast.footing)) return begin(scene, beast, "roam", band.home);
  if (!isAwake(habits.animal, scene.sun)) return begin(scene, beast, "sleep");
  if (beast === leader && (goDrinking(scene, beast) || goHunting(scene, beast))) return;
  if (gapM(beast, leader) > 1.5 * spreadM(band)) return begin(scene, beast, "herd", spotNear(scene, band, leader, spreadM(band)));
  if (!habits.hovers && habits.animal.diet !== "Carnivore" && scene.random() < URGES.grazing) return begin(scene, beast, "graze");
  if (!habits.hovers && scene.random() > URGES.roaming) return begin(scene, beast, "rest");
  const [middle, metres] = beast === leader ? [band.home, Math.min(URGES.rangeM, 3 * habits.waryM)] : [leader, spreadM(band)];
  begin(scene, beast, "roam", spotNear(scene, band, middle, metres));
}
