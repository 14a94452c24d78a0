// Places on the planet, as latitude and longitude or as unit vectors.
import { checkRange, EcosphereError, shown } from "../errors.js";
import { atan2, cos, DEGREES, hypot, RADIANS, sin } from "../math/portable.js";
import { wrap } from "../math/scalar.js";
import { cross, dot, length, type Vector } from "../math/vector.js";

export const RADIUS_KM = 6371;
/** The planet's radius in metres. Every planet is the size of Earth. */
export const RADIUS_M = 1000 * RADIUS_KM;

/** A place, in degrees north and east. Longitude wraps; a latitude past ±90 is refused. */
export type Place = {
  lat: number;
  lon: number;
};

/** The unit vector of a place. It refuses anything that is not one. */
export function pointOf(place: Place): Vector {
  if (typeof place !== "object" || place === null) {
    throw new EcosphereError("invalid-argument", `A place must be { lat, lon } in degrees, not ${shown(place)}.`);
  }
  const lat = checkRange("lat", place.lat, -90, 90) * RADIANS;
  if (!Number.isFinite(place.lon)) {
    throw new EcosphereError("invalid-argument", `lon must be a finite number of degrees, not ${shown(place.lon)}.`);
  }
  const lon = (wrap(place.lon + 180, 360) - 180) * RADIANS;
  return [cos(lat) * cos(lon), cos(lat) * sin(lon), sin(lat)];
}

export const latitudeOf = (x: number, y: number, z: number): number => atan2(z, hypot(x, y)) * DEGREES;
export const longitudeOf = (x: number, y: number): number => atan2(y, x) * DEGREES;

/** The place that a vector of any length points to. */
export const placeOf = ([x, y, z]: Vector): Place => ({ lat: latitudeOf(x, y, z), lon: longitudeOf(x, y) });

/** The great-circle distance between two places, in metres. */
export function distanceM(from: Place, to: Place): number {
  const [first, second] = [pointOf(from), pointOf(to)];
  return RADIUS_M * atan2(length(cross(first, second)), dot(first, second));
}
