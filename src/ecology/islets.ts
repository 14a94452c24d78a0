// The shape of the islets: far smaller than a cell, they are raised from the seabed wherever the ground is sampled.
import type { IsletRecord } from "../components/crust.js";
import { fold, saltOf, signedChance } from "../math/hash.js";
import { hypot } from "../math/portable.js";
import { mix, smoothstep, square } from "../math/scalar.js";
import { type LocalFrame, localFrame } from "../sphere/frame.js";
import { RADIUS_M } from "../sphere/place.js";
import { derived, type PlanetState } from "../state.js";

/** The rise under an islet ends this far from its middle. Genesis leaves at least this much open sea around each. */
export const ISLET_REACH_M = 20_000;
/** Nothing is raised from water shallower than this, so an islet never joins other land. */
export const SHALLOWEST_RAISED_M = 14;

const SHAPE = {
  /** Waves around the outline. The long ones give bays and capes, and the short ones coves. */
  harmonics: 16,
  /** The most that they can move the shore together, as a share of the radius. */
  mostRelief: 0.8,
  /** The most that an islet is drawn out: its length grows by this factor, and its width shrinks by it. */
  mostStretch: 1.6,
  /** The shallows reach this many radii beyond the shore, and are this deep at their edge. */
  shallowsRadii: 0.6,
  shallowsM: 9,
  /** The raise comes to its full strength in water this deep. */
  fullDepthM: 60,
};
const BOXES_A_SIDE = 16;

interface Shape {
  index: number;
  record: IsletRecord;
  frame: LocalFrame;
  /** The cosine and sine of the long axis's bearing. */
  axis: [number, number];
  stretch: number;
  /** The cosine's and the sine's share of each harmonic, from the second up. */
  waves: Float64Array;
  /** The radius about which the outline waves. It is a little under the mean radius, to keep the area. */
  baseM: number;
}

/** The ground over an islet's rise. */
export interface IsletGround {
  /** Above 0 on the islet's dry land. */
  heightM: number;
  /** An index into the planet's islets. */
  islet: number;
}

function shapeOf(record: IsletRecord, index: number, salt: number): Shape {
  const drawn = Float64Array.from({ length: 2 * SHAPE.harmonics }, (_, at) => signedChance(salt, at) / (2 + (at >> 1)));
  let reach = 0;
  for (let at = 0; at < drawn.length; at += 2) reach += hypot(drawn[at], drawn[at + 1]);
  const waves = drawn.map((share) => (share * SHAPE.mostRelief) / reach);
  const meanSquare = waves.reduce((sum, share) => sum + square(share) / 2, 1);
  const [east, north] = [signedChance(salt, -2), signedChance(salt, -3) || 1];
  return {
    index,
    record,
    frame: localFrame(record),
    axis: [east / hypot(east, north), north / hypot(east, north)],
    stretch: mix(1, SHAPE.mostStretch, Math.abs(signedChance(salt, -4))),
    waves,
    baseM: record.radiusM / Math.sqrt(meanSquare),
  };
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
function radiiOut({ axis, stretch, waves, baseM }: Shape, eastM: number, northM: number): number {
  const along = (eastM * axis[0] + northM * axis[1]) / stretch;
  const across = (northM * axis[0] - eastM * axis[1]) * stretch;
  const round = hypot(along, across) / baseM;
  if (round === 0) return 0;
  const turnCos = along / (round * baseM);
  const turnSin = across / (round * baseM);
  let outline = 1;
  for (let at = 0, waveCos = turnCos, waveSin = turnSin; at < waves.length; at += 2) {
    const nextCos = waveCos * turnCos - waveSin * turnSin;
    waveSin = waveSin * turnCos + waveCos * turnSin;
    waveCos = nextCos;
    outline += waves[at] * waveCos + waves[at + 1] * waveSin;
  }
  return round / outline;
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

/** The area of an islet's dry land, which its outline is scaled to keep. */
export const isletAreaKm2 = ({ radiusM }: IsletRecord): number => Math.PI * square(radiusM / 1000);
