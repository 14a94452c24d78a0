// Reads the mountain building of the drift as smooth fields: collision belts, coastal ranges and the land behind them.
import type { Random } from "../../math/random.js";
import { mix, smoothstep } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { borderCells, distanceFrom, markedCells, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { broaden, smoothAlong } from "./blur.js";
import type { Crust } from "./drift.js";
import { fractalField } from "./noise.js";
import { DRIFT_LEVEL } from "./pangaea.js";
import { greater, marksOver, ramp, scaled } from "./pointwise.js";

const OROGENY = {
  /** Thicker crust than this flows sideways, for so many sweeps. */
  plateauCrush: 1,
  crushSweeps: 28,
  hinterlandKm: 2200,
  /** Behind a steep slab, and behind a flat one. */
  cordilleraWidthKm: [330, 1500],
  /** The height of the lowest stretches of a coastal range beside its highest. */
  cordilleraSag: 0.35,
} as const;

/** Each runs from 0 to 1, apart from the distance. */
export interface Orogens {
  /** Mountains that are still rising. */
  young: Float32Array;
  /** The part of them that stands over a slab. */
  cordillera: Float32Array;
  /** The scars of past collisions. */
  worn: Float32Array;
  /** How long a slab has fed volcanoes here. */
  arc: Float32Array;
  /** How far the squeeze of a range reaches into the riding plate. */
  hinterland: Float32Array;
  /** The distance behind the mountain front, which folds follow. */
  strikeKm: Float32Array;
}

function spill({ neighbours }: Mesh, { continental, plate }: Crust, cells: number[], thickness: Float32Array): void {
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    const share = (thickness[cell] - OROGENY.plateauCrush) / 6;
    if (share <= 0) continue;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      const next = neighbours[slot];
      if (!continental[next] || plate[next] !== plate[cell]) continue;
      thickness[next] += share;
      thickness[cell] -= share;
    }
  }
}

/** Crust over the limit flows into the riding continent: a small collision leaves a narrow belt, and a great one a plateau. */
function spreadCrush(mesh: Mesh, crust: Crust, crush: Float32Array): Float32Array {
  const thickness = crush.slice();
  const cells = markedCells(crust.continental);
  for (let sweep = 0; sweep < OROGENY.crushSweeps; sweep++) spill(mesh, crust, cells, thickness);
  return smooth(mesh, ramp(thickness, 0, OROGENY.plateauCrush), 2);
}

/** Ranges behind the coasts that have swallowed sea floor. Width and height change along the coast, as the slab's dip does. */
function raiseCordilleras(
  meshes: readonly Mesh[],
  crust: Crust,
  coast: number[],
  melt: Float32Array,
  random: Random,
): Float32Array {
  const mesh = meshes[DRIFT_LEVEL];
  const flatness = fractalField(meshes, DRIFT_LEVEL, random, { from: 2, to: 4, gain: 0.7 });
  const buoyant = fractalField(meshes, DRIFT_LEVEL, random, { from: 3, to: 4, gain: 0.6 });
  const [narrowest, widest] = OROGENY.cordilleraWidthKm;
  const loads = coast.map((cell) => smoothstep(0.5, 4, melt[cell]));
  const load = smoothAlong(mesh, coast, loads, 5);
  const { distanceKm, nearest } = distanceFrom(mesh, coast, 1.15 * widest, crust.continental);
  const cordillera = distanceKm.map((km, cell) => {
    const front = nearest[cell];
    if (front === 0) return 0;
    const flatSlab = smoothstep(-0.6, 1.3, flatness[front]) * load[front];
    const across = (km + 60) / mix(narrowest, widest, flatSlab);
    const height = mix(1, 0.7, flatSlab) * mix(OROGENY.cordilleraSag, 1, smoothstep(-1.3, 0.5, buoyant[cell]));
    return load[front] * height * smoothstep(0, 200, km + 80) * smoothstep(1.15, 0.55, across);
  });
  return smooth(mesh, cordillera);
}

function reachInland(
  meshes: readonly Mesh[],
  crust: Crust,
  fronts: number[],
  collision: Float32Array,
): Pick<Orogens, "hinterland" | "strikeKm"> {
  const mesh = meshes[DRIFT_LEVEL];
  const { distanceKm, nearest } = distanceFrom(mesh, fronts, OROGENY.hinterlandKm, crust.plate);
  const force = broaden(meshes, collision, 1);
  const coarse = meshes[DRIFT_LEVEL - 1];
  const squeeze = distanceKm.subarray(0, coarse.count + 1).map((km, cell) => {
    if (nearest[cell] === 0) return 0;
    const share = mix(0.3, 1, smoothstep(0.1, 0.7, force[nearest[cell]]));
    return share * smoothstep(1, 0.3, km / (share * OROGENY.hinterlandKm));
  });
  return { strikeKm: smooth(mesh, distanceKm, 2), hinterland: smooth(coarse, squeeze, 2) };
}

export function* readOrogens(meshes: readonly Mesh[], crust: Crust, random: Random): Steps<Orogens> {
  const mesh = meshes[DRIFT_LEVEL];
  const crush = smooth(mesh, crust.crush);
  const melt = smooth(mesh, crust.melt, 2);
  const collision = spreadCrush(mesh, crust, crush);
  yield;
  const coast = borderCells(mesh, crust.continental).filter((cell) => crust.continental[cell] && melt[cell] > 0.5);
  const cordillera = raiseCordilleras(meshes, crust, coast, melt, random);
  yield;
  const fronts = coast.concat(markedCells(marksOver(crush, 0.8)));
  const inland = reachInland(meshes, crust, fronts, collision);
  yield;
  return {
    ...inland,
    cordillera,
    young: greater(collision, scaled(cordillera, 0.95)),
    worn: ramp(smooth(mesh, crust.suture, 3), 0, 1 / 3),
    arc: ramp(smooth(mesh, melt, 3), 0.3, 1.8),
  };
}
