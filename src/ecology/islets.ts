// The shape of the islets: far smaller than a cell, they are raised from the seabed wherever the ground is sampled.
import type { IsletRecord } from "../components/crust.js";
import { chance, fold, saltOf } from "../math/hash.js";
import { cos, hypot, pow, sin, TAU } from "../math/portable.js";
import { mix, smoothstep, square } from "../math/scalar.js";
import { type LocalFrame, localFrame } from "../sphere/frame.js";
import { RADIUS_M } from "../sphere/place.js";
import { derived, type PlanetState } from "../state.js";

/** The rise under an islet ends this far from its middle. Genesis leaves at least this much open sea around each. */
export const ISLET_REACH_M = 20_000;
/** Nothing is raised from water shallower than this, so an islet never joins other land. */
const SHALLOWEST_RAISED_M = 14;

const SHAPE = {
  /** The outline is a disc put through this many wavy shears. The long waves give bays and capes, and the short ones coves. */
  shears: 12,
  /** The first wave's number, for each radius, and the ratio of each next one to it. */
  firstWaveNumber: 1.5,
  waveRatio: 1.26,
  /** The steepest slope of the first wave, and the ratio of each next one to it. */
  firstSlope: 0.62,
  slopeRatio: 0.94,
  /** The most that an islet is drawn out: its length grows by this factor, and its width shrinks by it. */
  mostStretch: 1.45,
  /** The shallows reach this many radii beyond the shore, and are this deep at their edge. */
  shallowsRadii: 0.6,
  shallowsM: 9,
  /** The raise comes to its full strength in water this deep. */
  fullDepthM: 60,
};
const BOXES_A_SIDE = 16;

/** Slides the plane along a direction, by a wave that runs across it. That bends an outline and keeps its area. */
interface Shear {
  alongX: number;
  alongY: number;
  waveNumber: number;
  phase: number;
  reach: number;
  /** The slide at the middle, which is taken off so that the crest stays put. */
  middleSlide: number;
}

interface Shape {
  index: number;
  record: IsletRecord;
  frame: LocalFrame;
  stretch: number;
  /** The first runs along the islet's length. */
  shears: Shear[];
}

/** The ground over an islet's rise. */
export interface IsletGround {
  /** Above 0 on the islet's dry land. */
  heightM: number;
  /** An index into the planet's islets. */
  islet: number;
}

function shapeOf(record: IsletRecord, index: number, salt: number): Shape {
  const shears = Array.from({ length: SHAPE.shears }, (_, at) => {
    const bearing = TAU * (chance(salt, -1) + 0.31 * at + 0.1 * chance(salt, 2 * at));
    const waveNumber = SHAPE.firstWaveNumber * pow(SHAPE.waveRatio, at);
    const phase = TAU * chance(salt, 2 * at + 1);
    const reach = (SHAPE.firstSlope * pow(SHAPE.slopeRatio, at)) / waveNumber;
    return { alongX: cos(bearing), alongY: sin(bearing), waveNumber, phase, reach, middleSlide: reach * sin(phase) };
  });
  return { index, record, frame: localFrame(record), stretch: mix(1, SHAPE.mostStretch, chance(salt, -2)), shears };
}

const boxAlong = (coordinate: number): number => ((coordinate + 1.01) * (BOXES_A_SIDE / 2.02)) | 0;
const boxOf = (x: number, y: number, z: number): number =>
  (boxAlong(x) * BOXES_A_SIDE + boxAlong(y)) * BOXES_A_SIDE + boxAlong(z);

/** Files each islet in every box of a coarse lattice that its rise may touch. */
function fileIslets({ stores, settings }: PlanetState): (Shape[] | undefined)[] {
  const boxes = Array.from<Shape[] | undefined>({ length: BOXES_A_SIDE * BOXES_A_SIDE * BOXES_A_SIDE });
  const salt = saltOf(settings.seed, "islet shapes");
  stores.geology.islets.forEach((record, index) => {
    const shape = shapeOf(record, index, fold(salt, index));
    for (let corner = 0; corner < 8; corner++) {
      const [x, y, z] = shape.frame.up.map(
        (middle, axis) => middle + (((corner >> axis) & 1 ? 1 : -1) * ISLET_REACH_M) / RADIUS_M,
      );
      const box = (boxes[boxOf(x, y, z)] ??= []);
      if (!box.includes(shape)) box.push(shape);
    }
  });
  return boxes;
}

/** How far out a point lies: 0 at the middle and 1 on the shore. */
function radiiOut({ record, stretch, shears }: Shape, eastM: number, northM: number): number {
  let x = eastM / record.radiusM;
  let y = northM / record.radiusM;
  for (let at = shears.length - 1; at >= 0; at--) {
    const { alongX, alongY, waveNumber, phase, reach, middleSlide } = shears[at];
    const slide = reach * sin(waveNumber * (y * alongX - x * alongY) + phase) - middleSlide;
    x += slide * alongX;
    y += slide * alongY;
  }
  const { alongX, alongY } = shears[0];
  return hypot((x * alongX + y * alongY) / stretch, (y * alongX - x * alongY) * stretch);
}

function raisedM(shape: Shape, eastM: number, northM: number, seabedM: number): number {
  const out = radiiOut(shape, eastM, northM);
  const { crestM, radiusM } = shape.record;
  const topM = out < 1 ? crestM * (1 - out * out) : -SHAPE.shallowsM * Math.min(1, (out - 1) / SHAPE.shallowsRadii);
  const downSlopeM = Math.max(0, out - 1 - SHAPE.shallowsRadii) * radiusM;
  const flank =
    smoothstep(ISLET_REACH_M / 2, 0, downSlopeM) * smoothstep(ISLET_REACH_M, 0.7 * ISLET_REACH_M, hypot(eastM, northM));
  return mix(seabedM, topM, flank * smoothstep(SHALLOWEST_RAISED_M, SHAPE.fullDepthM, -seabedM));
}

/**
 * The ground at a unit vector whose seabed lies at `seabedM`, or undefined where no islet's rise reaches.
 * The seabed is interpolated toward the crest, so an islet surfaces from any depth.
 */
export function isletGround(state: PlanetState, x: number, y: number, z: number, seabedM: number): IsletGround | undefined {
  if (seabedM > -SHALLOWEST_RAISED_M) return undefined;
  const shapes = derived(state, fileIslets)[boxOf(x, y, z)];
  if (shapes === undefined) return undefined;
  for (const shape of shapes) {
    const { east, north } = shape.frame;
    const eastM = RADIUS_M * (x * east[0] + y * east[1] + z * east[2]);
    const northM = RADIUS_M * (x * north[0] + y * north[1] + z * north[2]);
    if (hypot(eastM, northM) < ISLET_REACH_M) return { heightM: raisedM(shape, eastM, northM, seabedM), islet: shape.index };
  }
  return undefined;
}

/** The area of an islet's dry land, which its outline keeps. */
export const isletAreaKm2 = ({ radiusM }: IsletRecord): number => Math.PI * square(radiusM / 1000);
