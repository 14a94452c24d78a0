// Where each pixel of a map lies on the planet. d3 projects lines forward; pixels are unprojected a row at a time, for speed.
import { geoEqualEarth, geoEquirectangular, geoGnomonic, geoOrthographic, type GeoProjection } from "d3-geo";
import { localFrame, type Place, RADIUS_M, type Vector } from "../../index.js";
import type { PROJECTIONS } from "../options.js";

export interface View {
  width: number;
  height: number;
  projection: GeoProjection;
  /** The angle that a pixel spans in the middle of the map. */
  pixelRadians: number;
  /** Fills in a unit vector for each pixel of a row. Returns how many pixels of map lie on each side of the middle. */
  fillRow(row: number, points: Float64Array): number;
  /** The direction of the picture's top left corner, where the light comes from, if it is one direction for the whole map. */
  light?: Vector;
}

const RADIANS = Math.PI / 180;
/** The share of the picture that a rounded outline fills. */
const INSET = 0.97;

/** For projections whose parallels are straight and evenly divided. */
function parallelView(projection: GeoProjection, width: number, middleLon: number, inset: number): View {
  const height = Math.ceil(width / 2);
  projection.fitWidth(inset * width, { type: "Sphere" }).translate([width / 2, height / 2]);
  const poleY = projection([0, 90])![1];
  const unrotated = Array.from({ length: height }, (_, row) => {
    const [lonStep, lat] = projection.invert!([width / 2 + 1, Math.min(row + 0.5, height - 1e-6)])!;
    return { step: lonStep * RADIANS, lat: lat * RADIANS };
  });
  return {
    width,
    height,
    projection: projection.rotate([-middleLon, 0]),
    pixelRadians: (2 * Math.PI) / width,
    fillRow(row, points) {
      if (Math.abs(row + 0.5 - height / 2) > height / 2 - poleY) return 0;
      const { step, lat } = unrotated[row];
      const [z, cosStep, sinStep] = [Math.sin(lat), Math.cos(step), Math.sin(step)];
      const firstLon = middleLon * RADIANS + (0.5 - width / 2) * step;
      let x = Math.cos(lat) * Math.cos(firstLon);
      let y = Math.cos(lat) * Math.sin(firstLon);
      for (let at = 0; at < 3 * width; at += 3) {
        points[at] = x;
        points[at + 1] = y;
        points[at + 2] = z;
        const turnedX = x * cosStep - y * sinStep;
        y = x * sinStep + y * cosStep;
        x = turnedX;
      }
      return Math.PI / step;
    },
  };
}

/** A square view down onto a place. `radiusPx` is the planet's radius; a globe curves away, and a flat map does not. */
function overheadView(middle: Place, width: number, radiusPx: number, isGlobe: boolean): View {
  const { up, east, north } = localFrame(middle);
  const projection = isGlobe ? geoOrthographic() : geoGnomonic();
  return {
    width,
    height: width,
    projection: projection
      .rotate([-middle.lon, -middle.lat])
      .scale(radiusPx)
      .translate([width / 2, width / 2])
      .clipExtent([
        [0, 0],
        [width, width],
      ]),
    pixelRadians: 1 / radiusPx,
    light: north.map((part, axis) => Math.SQRT1_2 * (part - east[axis])) as Vector,
    fillRow(row, points) {
      const northward = (width / 2 - row - 0.5) / radiusPx;
      for (let column = 0; column < width; column++) {
        const eastward = (column + 0.5 - width / 2) / radiusPx;
        const aside = eastward * eastward + northward * northward;
        const upward = isGlobe ? Math.sqrt(Math.max(0, 1 - aside)) : 1;
        const shrink = 1 / Math.sqrt(aside + upward * upward);
        for (let axis = 0; axis < 3; axis++) {
          points[3 * column + axis] = shrink * (up[axis] * upward + east[axis] * eastward + north[axis] * northward);
        }
      }
      return isGlobe ? radiusPx * Math.sqrt(Math.max(0, 1 - northward * northward)) : width;
    },
  };
}

export function planetView(projection: (typeof PROJECTIONS)[number], width: number, middle: Place): View {
  if (projection === "globe") return overheadView(middle, width, (INSET * width) / 2, true);
  if (projection === "equal-earth") return parallelView(geoEqualEarth(), width, middle.lon, INSET);
  return parallelView(geoEquirectangular(), width, middle.lon, 1);
}

export const regionView = (middle: Place, width: number, spanKm: number): View =>
  overheadView(middle, width, (width * RADIUS_M) / (1000 * spanKm), false);
