// Places in GeoJSON's order.
import type { Position } from "geojson";
import { placeOf, type Vector } from "../index.js";

/** The longitude and latitude that a vector points to. */
export function positionOf(point: Vector): Position {
  const { lon, lat } = placeOf(point);
  return [lon, lat];
}
