// Turns one colour for each cell into an equirectangular picture in which no cell shows.
import { createTriangle, findTriangle, type Mesh, type Steps, walkTo } from "../index.js";

/** For each pixel of a whole-planet picture, the three cells around it. It serves every planet of one level. */
export interface RasterPlan {
  readonly width: number;
  readonly height: number;
  /** Three for each pixel, the nearest first. Rows run from north to south, and longitude from −180 to 180. */
  readonly cells: Int32Array;
  /** The weights of the second and the third, out of 256. */
  readonly weights: Uint8Array;
}

const PIXELS_A_STEP = 32768;
const ALTERNATE_BYTES = 0x00ff00ff;

function planRow(mesh: Mesh, { width, height, cells, weights }: RasterPlan, bearings: Float64Array, row: number): void {
  const triangle = createTriangle();
  const fromPole = ((row + 0.5) / height) * Math.PI;
  const z = Math.cos(fromPole);
  const radius = Math.sin(fromPole);
  let nearest = row === 0 ? 1 : cells[3 * (row - 1) * width];
  for (let column = 0, pixel = row * width; column < width; column++, pixel++) {
    const x = radius * bearings[2 * column];
    const y = radius * bearings[2 * column + 1];
    nearest = walkTo(mesh, nearest, x, y, z);
    findTriangle(mesh, nearest, x, y, z, triangle);
    for (let corner = 0; corner < 3; corner++) cells[3 * pixel + corner] = triangle.cells[corner];
    weights[2 * pixel] = Math.max(0, 256 * triangle.weights[1]);
    weights[2 * pixel + 1] = Math.max(0, 256 * triangle.weights[2]);
  }
}

/** Plans a picture that is `width` pixels wide and half as high. */
export function* planRaster(mesh: Mesh, width: number): Steps<RasterPlan> {
  const height = Math.ceil(width / 2);
  const plan = { width, height, cells: new Int32Array(3 * width * height), weights: new Uint8Array(2 * width * height) };
  const bearings = new Float64Array(2 * width);
  for (let column = 0; column < width; column++) {
    const lon = ((2 * column + 1) / width - 1) * Math.PI;
    bearings.set([Math.cos(lon), Math.sin(lon)], 2 * column);
  }
  for (let row = 0; row < height; row++) {
    planRow(mesh, plan, bearings, row);
    if (row % 8 === 7) yield row / height;
  }
  return plan;
}

/** Blends two channels with each multiplication. */
function blendSpan({ cells, weights }: RasterPlan, colours: Int32Array, pixels: Int32Array, first: number, end: number): void {
  for (let pixel = first; pixel < end; pixel++) {
    let even = 0x00800080;
    let odd = 0x00800080;
    for (let corner = 0; corner < 3; corner++) {
      const colour = colours[cells[3 * pixel + corner]];
      const weight = corner === 0 ? 256 - weights[2 * pixel] - weights[2 * pixel + 1] : weights[2 * pixel + corner - 1];
      even = (even + Math.imul(colour & ALTERNATE_BYTES, weight)) | 0;
      odd = (odd + Math.imul((colour >>> 8) & ALTERNATE_BYTES, weight)) | 0;
    }
    pixels[pixel] = ((even >>> 8) & ALTERNATE_BYTES) | (odd & ~ALTERNATE_BYTES);
  }
}

/** Gives each pixel the colour that weighs most there, so that a border runs through the triangles and not around cells. */
function voteSpan({ cells, weights }: RasterPlan, colours: Int32Array, pixels: Int32Array, first: number, end: number): void {
  for (let pixel = first; pixel < end; pixel++) {
    const second = colours[cells[3 * pixel + 1]];
    const isOutvoted = second === colours[cells[3 * pixel + 2]] && weights[2 * pixel] + weights[2 * pixel + 1] > 128;
    pixels[pixel] = isOutvoted ? second : colours[cells[3 * pixel]];
  }
}

/** RGBA pixels from four bytes for each cell. With `crisp`, colours are classes and are never mixed. */
export function* paintRaster(plan: RasterPlan, cellColours: Uint8Array, { crisp = false } = {}): Steps<Uint8Array> {
  const colours = new Int32Array(cellColours.slice().buffer);
  const pixels = new Int32Array(plan.width * plan.height);
  for (let first = 0; first < pixels.length; first += PIXELS_A_STEP) {
    (crisp ? voteSpan : blendSpan)(plan, colours, pixels, first, Math.min(first + PIXELS_A_STEP, pixels.length));
    yield first / pixels.length;
  }
  return new Uint8Array(pixels.buffer);
}
