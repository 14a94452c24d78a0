// Judges places to stand: dry and open underfoot, in a glade by a wood, with water, a trail and rock in sight.
import { cos, hypot, sin, TAU } from "../math/portable.js";
import { bump, clamp01, smoothstep } from "../math/scalar.js";
import type { Steps } from "../math/steps.js";
import type { Vector } from "../math/vector.js";
import { localFrame, pointIn } from "../sphere/frame.js";
import { placeOf } from "../sphere/place.js";
import { steepnessOf } from "./landform.js";
import { stepFrom } from "./leads.js";
import { aim } from "./probe.js";
import { finishReading, type Reader, readGround, readSlowFields } from "./reader.js";

const SCENE = {
  /** How many of the best places are looked around. */
  looks: 36,
  /** The rings on which a scene is judged, in metres: underfoot, the glade, the screen and a short walk. */
  ringsM: [6, 15, 27, 70],
  spokes: 10,
  /** A start is this far from any water, and no steeper than this. */
  dryM: 4,
  steepest: 0.3,
} as const;

/** The distance from the last spot to any water. */
export function waterGapM({ spot }: Reader): number {
  const brookM = spot.brookHalfWidthM > 0 ? Math.abs(spot.brookOffsetM) - spot.brookHalfWidthM : Infinity;
  return Math.min(spot.shoreM, spot.pondM, brookM);
}

/** How good the last spot is to stand on. It is 0 where nobody could. */
function footingOf(reader: Reader): number {
  const { spot, land } = reader;
  const gapM = waterGapM(reader);
  if (gapM < SCENE.dryM || steepnessOf(land) > SCENE.steepest || spot.use.tilled > 0) return 0;
  const open = 1.1 - Math.max(spot.wooded, spot.rockiness);
  return open * (1 + bump((Math.min(spot.pondM, spot.shoreM) - 9) / 14) + 0.3 * bump((gapM - 12) / 16)) * (1 - steepnessOf(land));
}

/** The true slope underfoot, with dunes, banks and outcrops. */
function slopeAt(reader: Reader, point: Vector): number {
  const [hereM, firstM, secondM] = [point, stepFrom(point, 1, 0), stepFrom(point, 0, 1)].map((each) => {
    readGround(reader, ...each);
    return reader.spot.heightM;
  });
  return hypot(firstM - hereM, secondM - hereM);
}

/**
 * How well the land around a point composes: open near, wooded beyond, and with water, a trail and rock in sight.
 * Games look north, so woods to the south would hide the glade, and woods to the north back it.
 */
function sceneryOf(reader: Reader, centre: Vector): number {
  const { spot } = reader;
  const frame = localFrame(placeOf(centre));
  const wooded = SCENE.ringsM.map(() => 0);
  let [pond, brook, trail, rock, flooded, backed, dunes] = [0, 0, 0, 0, 0, 0, 0];
  SCENE.ringsM.forEach((radiusM, ring) => {
    for (let spoke = 0; spoke < SCENE.spokes; spoke++) {
      const angle = (TAU * (spoke + ring / 2)) / SCENE.spokes;
      readGround(reader, ...pointIn(frame, radiusM * cos(angle), radiusM * sin(angle)));
      wooded[ring] += spot.wooded / SCENE.spokes;
      flooded += +(waterGapM(reader) < 0) / SCENE.spokes;
      if (ring > 2) continue;
      rock += spot.rockiness / SCENE.spokes;
      backed += (spot.wooded * sin(angle)) / SCENE.spokes;
      dunes += (spot.sand * smoothstep(20, 40, spot.shoreM)) / SCENE.spokes;
      pond = Math.max(pond, +(Math.min(spot.pondM, spot.shoreM) < 0) * (ring < 2 ? 1 : 0.5));
      brook = Math.max(brook, clamp01(spot.brookHalfWidthM) * bump(spot.brookOffsetM / 10));
      trail = Math.max(trail, clamp01(2 * spot.trailHalfWidthM) * bump(spot.trailOffsetM / 8));
    }
  });
  const glade = 2 - wooded[0] - 1.5 * wooded[1] + 2 * bump((wooded[2] - 0.55) / 0.6) + smoothstep(0, 0.5, wooded[3]) + 2 * backed;
  return glade + 1.3 * pond + brook + 0.6 * trail + smoothstep(0, 0.5, rock) - 0.5 * dunes - Math.max(0, flooded - 0.6);
}

/** Weighs the ground at a reader's probe. */
export interface Judge {
  /** By all but the spot, which is dear to read. 0 rules it out. */
  weigh(reader: Reader): number;
  /** Whether the spot has what is asked of it. */
  accepts(reader: Reader): boolean;
}

/** The best scene among some points, if one can be stood on. */
export function* bestScene(reader: Reader, points: Vector[], judge: Judge): Steps<Vector | undefined> {
  const byMerit = (first: { merit: number }, second: { merit: number }): number => second.merit - first.merit;
  const tried: { point: Vector; suited: number; merit: number }[] = [];
  for (const point of points) {
    yield;
    aim(reader.probe.point, ...point, 0);
    readSlowFields(reader);
    const suited = judge.weigh(reader);
    if (suited === 0) continue;
    finishReading(reader, true);
    if (judge.accepts(reader)) tried.push({ point, suited, merit: suited * footingOf(reader) });
  }
  const best = tried
    .filter(({ merit }) => merit > 0)
    .sort(byMerit)
    .slice(0, SCENE.looks)
    .filter(({ point }) => slopeAt(reader, point) <= SCENE.steepest);
  for (const scene of best) {
    yield;
    scene.merit = scene.suited * (3 + sceneryOf(reader, scene.point));
  }
  return best.sort(byMerit)[0]?.point;
}
