// Turns shapes on the sphere into RFC 7946's flat ones: cut at the antimeridian, closed along the poles, and wound anticlockwise.
import { geoEquirectangular, type GeoGeometryObjects, geoStream } from "d3-geo";
import { polygonArea, polygonContains } from "d3-polygon";
import type { MultiLineString, MultiPolygon, Polygon, Position } from "geojson";
import { clamp } from "../../math/scalar.js";

type Pair = [lon: number, lat: number];

/** Four places of a degree are 11 m. */
const DIGITS = 4;
/** How far a straight line in longitude and latitude may stray from the great circle. */
const STRAY_DEG = 0.01;
/** Cells lie exactly on the antimeridian. A point is kept off it, so that a line crosses it cleanly or not at all. */
const FARTHEST_LON = 179.999;

export const rounded = ([lon, lat]: Position): Pair => [+lon.toFixed(DIGITS), +lat.toFixed(DIGITS)];
const offTheCut = ([lon, lat]: Position): Position => [clamp(lon, -FARTHEST_LON, FARTHEST_LON), lat];

function pieces(shape: GeoGeometryObjects): Pair[][] {
  const lines: Pair[][] = [];
  const ignore = (): void => {};
  const sink = {
    lineStart: (): void => void lines.push([]),
    point(lon: number, lat: number): void {
      const [line, pair] = [lines.at(-1)!, rounded([lon, lat])];
      if (pair[0] !== line.at(-1)?.[0] || pair[1] !== line.at(-1)?.[1]) line.push(pair);
    },
    lineEnd: ignore,
    polygonStart: ignore,
    polygonEnd: ignore,
  };
  const inDegrees = geoEquirectangular()
    .scale(180 / Math.PI)
    .translate([0, 0])
    .reflectY(true)
    .precision(STRAY_DEG);
  geoStream(shape, inDegrees.stream(sink));
  return lines;
}

export function flatLine(positions: Position[]): MultiLineString {
  const lines = pieces({ type: "LineString", coordinates: positions.map(offTheCut) }).filter((line) => line.length > 1);
  return { type: "MultiLineString", coordinates: lines };
}

/** The rings have their area on the right. With none, the area is the whole planet. */
export function flatArea(rings: Position[][]): MultiPolygon {
  const shape: Polygon = { type: "Polygon", coordinates: rings.map((ring) => ring.map(offTheCut)) };
  const flat = pieces(rings.length > 0 ? shape : { type: "Sphere" })
    .filter((ring) => ring.length > 2)
    .map((ring) => [...ring, ring[0]].reverse());
  // d3 counts an area as positive where y runs down the screen.
  const polygons = flat.filter((ring) => polygonArea(ring) < 0).map((outer) => [outer]);
  for (const hole of flat.filter((ring) => polygonArea(ring) > 0)) {
    polygons.find(([outer]) => polygonContains(outer, hole[0]))!.push(hole);
  }
  return { type: "MultiPolygon", coordinates: polygons };
}
