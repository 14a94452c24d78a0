// A flat map in metres around a place: the tangent plane, reached from the planet's centre.
import { checkRange, EcosphereError } from "../errors.js";
import { cos, RADIANS, sin } from "../math/portable.js";
import { add, cross, dot, unit, type Vector } from "../math/vector.js";
import { type Place, placeOf, pointOf, RADIUS_M } from "./place.js";

/** Metres east and north of a frame's origin. */
export type Offset = {
  eastM: number;
  northM: number;
};

/** A flat map around a place. Its scale is true to 0.03% within 100 km of the origin. */
export interface LocalFrame {
  readonly origin: Place;
  /** The frame's axes as unit vectors. A unit vector p lies R·(p·east)/(p·up) metres east of the origin. */
  readonly up: Vector;
  readonly east: Vector;
  readonly north: Vector;
  /** Where a place lies on the map. One on the far half of the planet is refused. */
  toLocal(place: Place): Offset;
  /** The place at a point of the map. */
  toPlace(offset: Offset): Place;
}

const FARTHEST_M = 1e12;

/** The unit vector at a point of a frame. */
export function pointIn({ up, east, north }: Pick<LocalFrame, "up" | "east" | "north">, eastM: number, northM: number): Vector {
  return unit(add(add(up, east, eastM / RADIUS_M), north, northM / RADIUS_M));
}

/** Makes the flat map around a place. At a pole, the place's longitude settles which way is east. */
export function localFrame(origin: Place): LocalFrame {
  const up = pointOf(origin);
  const east: Vector = [-sin(origin.lon * RADIANS), cos(origin.lon * RADIANS), 0];
  const axes = { up, east, north: cross(up, east) };
  return {
    origin: { lat: origin.lat, lon: origin.lon },
    ...axes,
    toLocal(place) {
      const point = pointOf(place);
      const depth = dot(point, up);
      if (depth <= 0) throw new EcosphereError("invalid-argument", "That place is on the far half of the planet from the frame.");
      return { eastM: (RADIUS_M * dot(point, east)) / depth, northM: (RADIUS_M * dot(point, axes.north)) / depth };
    },
    toPlace({ eastM, northM }) {
      const checked = (name: string, metres: number): number => checkRange(name, metres, -FARTHEST_M, FARTHEST_M);
      return placeOf(pointIn(axes, checked("eastM", eastM), checked("northM", northM)));
    },
  };
}
