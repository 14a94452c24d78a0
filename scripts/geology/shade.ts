// Draws a planet's relief, tinted by height and lit from the upper left, as a map or as a globe.
import { encode } from "fast-png";
import { createTriangle, findTriangle, type Planet, pointOf, type Vector, walkTo } from "../../src/index.js";
import { clamp, linearStep, mix } from "../../src/math/scalar.js";

// Metres, then red, green and blue.
// prettier-ignore
const SEA = [[-9000, 6, 14, 52], [-6000, 22, 50, 108], [-4500, 40, 82, 146], [-3000, 72, 124, 182], [-1000, 112, 164, 208], [-150, 150, 198, 226], [0, 172, 214, 234]];
// prettier-ignore
const LAND = [[0, 84, 136, 84], [200, 116, 158, 96], [500, 168, 182, 118], [1000, 206, 194, 134], [2000, 178, 138, 92], [3500, 146, 112, 96], [5500, 240, 238, 238]];

/** A picture's size, and the direction that it shows at shares of its width and height, if any. */
export interface View {
  width: number;
  height: number;
  kmPerPixel: number;
  pointAt(across: number, down: number): Vector | undefined;
}

export function mapView(width: number): View {
  const pointAt = (across: number, down: number): Vector => pointOf({ lat: 90 - 180 * down, lon: 360 * across - 180 });
  return { width, height: width / 2, kmPerPixel: 40030 / width, pointAt };
}

/** The globe from over the north pole (1) or the south (−1). */
export function poleView(width: number, pole: 1 | -1): View {
  const pointAt = (across: number, down: number): Vector | undefined => {
    const [x, y] = [2.04 * (across - 0.5), 2.04 * pole * (0.5 - down)];
    return x * x + y * y < 1 ? [x, y, pole * Math.sqrt(1 - x * x - y * y)] : undefined;
  };
  return { width, height: width, kmPerPixel: 13000 / width, pointAt };
}

function tint(metres: number): number[] {
  const stops = metres > 0 ? LAND : SEA;
  const upper = stops.findIndex(([stop], at) => at > 0 && (stop >= metres || at === stops.length - 1));
  const share = linearStep(stops[upper - 1][0], stops[upper][0], metres);
  return [1, 2, 3].map((channel) => mix(stops[upper - 1][channel], stops[upper][channel], share));
}

/** The height under each pixel, or NaN off the globe. The coast follows the cells' vote. */
function sampleHeights({ grid, components: { Terrain } }: Planet, view: View): Float32Array {
  const triangle = createTriangle();
  let cell = 1;
  return new Float32Array(view.width * view.height).map((_, pixel) => {
    const point = view.pointAt(((pixel % view.width) + 0.5) / view.width, (Math.floor(pixel / view.width) + 0.5) / view.height);
    if (!point) return NaN;
    cell = walkTo(grid, cell, ...point);
    findTriangle(grid, cell, ...point, triangle);
    const votes = [0, 0];
    const sums = [0, 0];
    triangle.cells.forEach((corner, at) => {
      const side = +(Terrain.elevationM[corner] > 0);
      votes[side] += triangle.weights[at];
      sums[side] += triangle.weights[at] * Terrain.elevationM[corner];
    });
    const side = +(votes[1] > votes[0]);
    return sums[side] / votes[side];
  });
}

/** A PNG file. */
export function shade(planet: Planet, view: View): Uint8Array {
  const { width, height, kmPerPixel } = view;
  const metres = sampleHeights(planet, view);
  const data = new Uint8Array(3 * metres.length).fill(255);
  metres.forEach((own, pixel) => {
    if (Number.isNaN(own)) return;
    const seen = (at: number): number => (own > 0 ? Math.max : Math.min)(0, metres[clamp(at, 0, metres.length - 1)] || own);
    const mPerKm = (seen(pixel + 1) - seen(pixel - 1) + seen(pixel + width) - seen(pixel - width)) / kmPerPixel;
    const light = 1 + 0.45 * Math.tanh(mPerKm / (own > 0 ? 55 : 150));
    tint(own).forEach((channel, at) => (data[3 * pixel + at] = Math.min(255, channel * light)));
  });
  return encode({ width, height, channels: 3, data });
}
