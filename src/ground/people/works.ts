// Finds the nearest road and the nearest town to a point.
import { saltOf } from "../../math/hash.js";
import { hypot } from "../../math/portable.js";
import { square } from "../../math/scalar.js";
import { neighboursOf } from "../../sphere/icosphere.js";
import { RADIUS_M } from "../../sphere/place.js";
import { derived, type PlanetState } from "../../state.js";
import { memoised } from "../memo.js";
import type { NoisePoint } from "../noise.js";
import { addPass, addSpline, createLeg, type Curve, type Leg, slackOf } from "./legs.js";
import { networkOf, type Town } from "./network.js";
import { profileOf } from "./profile.js";

const SIGHT = {
  /** Roads and towns show on grids up to this spacing, and their earthworks up to this. */
  shownM: 700,
  gradedM: 30,
  /** A line that leaves its chord steeply is up to this many times nearer than its offset says. */
  slant: 2,
} as const;

/** All that can shape the ground nearest to one cell. */
interface Vicinity {
  legs: Leg[];
  towns: Town[];
}

/** What was last found. */
export interface Works {
  readonly near: (cell: number) => Vicinity;
  readonly curve: Curve;
  /** The nearest road within the limit, and the offset to the left of its middle. */
  leg: Leg | null;
  offsetM: number;
  /** The distance to the nearest road that has the point on its other side. */
  rivalM: number;
  /** Its height, blended with any other's nearby, or NaN on a coarse grid; and from 0 at a ferry to 1. */
  heightM: number;
  laid: number;
  /** The nearest town, and the distance to its middle. */
  town: Town | null;
  townM: number;
}

function createVicinities(state: PlanetState): Works["near"] {
  const network = networkOf(state);
  const salt = saltOf(state.settings.seed, "roads");
  const legsFrom = memoised(2048, (cell) =>
    (network.links.get(cell) ?? []).flatMap((link) => (link.isOnward ? createLeg(network, salt, cell, link) : [])),
  );
  return memoised(2048, (cell) => {
    const around = [cell, ...neighboursOf(state.grid, cell)];
    const starts = new Set(
      around.flatMap((each) => network.links.get(each)?.map((link) => (link.isOnward ? each : link.to)) ?? []),
    );
    const legs = [...starts].sort((first, second) => first - second).flatMap(legsFrom);
    return { legs, towns: around.flatMap((each) => network.townIn(each) ?? []) };
  });
}

export function createWorks(state: PlanetState): Works {
  const near = derived(state, createVicinities);
  return {
    near,
    curve: { value: NaN, slope: NaN },
    leg: null,
    offsetM: NaN,
    rivalM: NaN,
    heightM: NaN,
    laid: NaN,
    town: null,
    townM: NaN,
  };
}

/** Follows a leg's passes for as long as the line might come within `limitM`, and tells whether it still might. */
function traceLine(leg: Leg, downM: number, leftM: number, limitM: number, spacingM: number, line: Curve): boolean {
  line.value = line.slope = 0;
  for (let pass = 0, spans = leg.firstSpans; spans <= leg.lastSpans; pass++, spans *= 4) {
    if (Math.abs(leftM - line.value) > slackOf(leg, spans) + SIGHT.slant * limitM) return false;
    if (leg.lengthM < spans * spacingM) break;
    if (pass === leg.passes.length) addPass(leg, spans);
    addSpline(line, leg.passes[pass], leg.lengthM, downM);
  }
  return true;
}

function profileAt({ curve }: Works, leg: Leg, name: "heightsM" | "laid", downM: number): number {
  leg.profile ??= profileOf(leg);
  curve.value = 0;
  addSpline(curve, leg.profile[name], leg.lengthM, downM);
  return curve.value;
}

function findRoad(works: Works, legs: Leg[], { x, y, z, spacingM }: NoisePoint, limitM: number, withHeight: boolean): void {
  const { curve } = works;
  let [total, heightM, leftOfM, rightOfM] = [0, 0, Infinity, Infinity];
  for (const leg of legs) {
    const { along, left, lengthM } = leg;
    const downM = x * along[0] + y * along[1] + z * along[2];
    const leftM = x * left[0] + y * left[1] + z * left[2];
    if (downM < -limitM || downM > lengthM + limitM || !traceLine(leg, downM, leftM, limitM, spacingM, curve)) continue;
    const stretch = hypot(1, curve.slope);
    const asideM = (leftM - curve.value) / stretch;
    const footM = downM + (asideM * curve.slope) / stretch;
    const awayM = hypot(asideM, stretch * Math.max(0, -footM, footM - lengthM));
    if (awayM >= limitM) continue;
    if (asideM < 0) rightOfM = Math.min(rightOfM, awayM);
    else leftOfM = Math.min(leftOfM, awayM);
    if (withHeight) {
      const weight = square((limitM - awayM) / square(awayM + 1));
      total += weight;
      heightM += weight * profileAt(works, leg, "heightsM", footM);
    }
    if (awayM >= Math.abs(works.offsetM)) continue;
    works.leg = leg;
    works.offsetM = asideM < 0 ? -awayM : awayM;
    works.laid = withHeight ? profileAt(works, leg, "laid", footM) : 1;
  }
  works.heightM = heightM / total;
  works.rivalM = Math.max(leftOfM, rightOfM);
}

/** Reads the works around a point that lies nearest to `cell`. A road counts within `limitM`, and a town at any distance. */
export function findWorks(works: Works, cell: number, point: NoisePoint, limitM: number, withHeight: boolean): void {
  works.leg = works.town = null;
  works.offsetM = limitM;
  works.townM = Infinity;
  if (point.spacingM > SIGHT.shownM) return;
  const { legs, towns } = works.near(cell);
  findRoad(works, legs, point, limitM, withHeight && point.spacingM <= SIGHT.gradedM);
  for (const town of towns) {
    const { centre } = town;
    const awayM = RADIUS_M * Math.sqrt(square(point.x - centre[0]) + square(point.y - centre[1]) + square(point.z - centre[2]));
    if (awayM >= works.townM) continue;
    works.town = town;
    works.townM = awayM;
  }
}
