// Distances and bearings between points of the frame, and between places.
import { localFrame, type Offset, type Place, pointOf } from "ecosphere";
import { RADIANS } from "../art/numbers.js";

export const gapM = (from: Offset, to: Offset): number =>
  Math.sqrt((to.eastM - from.eastM) ** 2 + (to.northM - from.northM) ** 2);

/** Degrees clockwise from north. */
export const bearingDeg = (from: Offset, to: Offset): number =>
  Math.atan2(to.eastM - from.eastM, to.northM - from.northM) / RADIANS;

export const stepped = ({ eastM, northM }: Offset, headingDeg: number, metres: number): Offset => ({
  eastM: eastM + metres * Math.sin(headingDeg * RADIANS),
  northM: northM + metres * Math.cos(headingDeg * RADIANS),
});

/** The way to set out for a place, however far off it is. */
export function courseDeg(from: Place, to: Place): number {
  const [{ east, north }, point] = [localFrame(from), pointOf(to)];
  const along = (axis: number[]): number => axis[0] * point[0] + axis[1] * point[1] + axis[2] * point[2];
  return Math.atan2(along(east), along(north)) / RADIANS;
}

/** A place as a save holds it. */
export const plainPlace = ({ lat, lon }: Place): { lat: number; lon: number } => ({ lat, lon });
