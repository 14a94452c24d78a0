// Where the sun stands in the sky of a place.
import { DAYS_A_YEAR, MINUTES_A_DAY } from "../../math/calendar.js";
import { asin, atan2, cos, DEGREES, RADIANS, sin } from "../../math/portable.js";
import { wrap } from "../../math/scalar.js";
import type { Place } from "../../sphere/place.js";
import { dayLengthHours, declinationDeg } from "../sun.js";

/** The sun as a place sees it. */
export interface Sun {
  /** Over the horizon: negative at night. */
  heightDeg: number;
  /** Clockwise from north. */
  bearingDeg: number;
  /** 0 in the polar night, and 24 under the midnight sun. */
  dayLengthHours: number;
  /** From 0 to 24, with the sun highest at 12. */
  localHour: number;
  /** Where it stands straight overhead. */
  overhead: Place;
}

export const localHourAt = (lon: number, minutes: number): number => wrap(minutes / 60 + lon / 15, 24);

export function sunAt({ lat, lon }: Place, minutes: number, tiltDeg: number): Sun {
  const day = wrap(minutes / MINUTES_A_DAY, DAYS_A_YEAR);
  const localHour = localHourAt(lon, minutes);
  const overhead = { lat: declinationDeg(day, tiltDeg), lon: 180 - 15 * localHourAt(0, minutes) };
  const [latitude, declination, hourAngle] = [lat * RADIANS, overhead.lat * RADIANS, (localHour - 12) * 15 * RADIANS];
  const up = sin(latitude) * sin(declination) + cos(latitude) * cos(declination) * cos(hourAngle);
  const north = cos(latitude) * sin(declination) - sin(latitude) * cos(declination) * cos(hourAngle);
  const east = -cos(declination) * sin(hourAngle);
  return {
    heightDeg: asin(up) * DEGREES,
    bearingDeg: wrap(atan2(east, north) * DEGREES, 360),
    dayLengthHours: dayLengthHours(day, lat, tiltDeg),
    localHour,
    overhead,
  };
}
