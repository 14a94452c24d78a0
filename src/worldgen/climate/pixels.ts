// The relief on a map of one-degree pixels, and what a wind from each side has crossed on its way to each of them.
import { OCEAN } from "../../components/water.js";
import { cos, exp, RADIANS, sin } from "../../math/portable.js";
import { clamp } from "../../math/scalar.js";
import { inSpans, type Steps } from "../../math/steps.js";
import type { Grid } from "../../sphere/grid.js";
import { createTriangle, slideTriangle, type Triangle } from "../../sphere/locate.js";

export const WIDTH = 360;
export const HEIGHT = 180;

/** The degrees of arc over which air forgets what it has crossed. */
const MEMORY_DEG = {
  /** The ground just upwind, which sets the slope that it climbs and whether it comes off the sea. */
  near: 1.8,
  crest: 15,
  /** The moisture of the open sea. */
  marine: 10,
};
/** The share that air trades with each side at every pixel, which blurs a shadow's edges as it lengthens. */
const SIDEWAYS_MIXING = 0.25;

/** One value a pixel. Rows run from south to north. */
export type Pixels = Float32Array;

/** The cells' heights, and which of them are ocean. */
export interface Relief {
  elevationM: Int16Array;
  water: Uint8Array;
}

/** The share of each pixel that is sea, and its mean height with the sea counted as 0. */
export interface ReliefMap {
  sea: Pixels;
  heightKm: Pixels;
}

/** What lies upwind of each pixel. The lists are for winds from the west, east, south and north. */
export interface Upwind {
  heightKm: Pixels[];
  sea: Pixels[];
  /** For the westerly storms alone: the highest crest that they have crossed, and how much of their air is from the sea. */
  crestKm: Pixels;
  marine: Pixels;
}

/** A wind's way over the map: `lanes` run side by side, and each is `steps` long. Offsets are in pixels. */
interface Course {
  start: number;
  step: number;
  steps: number;
  laneStep: number;
  lanes: number;
}

const FROM_WEST: Course = { start: 0, step: 1, steps: WIDTH, laneStep: WIDTH, lanes: HEIGHT };
const FROM_EAST: Course = { ...FROM_WEST, start: WIDTH - 1, step: -1 };
const FROM_SOUTH: Course = { start: 0, step: WIDTH, steps: HEIGHT, laneStep: 1, lanes: WIDTH };
const FROM_NORTH: Course = { ...FROM_SOUTH, start: WIDTH * (HEIGHT - 1), step: -WIDTH };

/** A height as the air feels it. Weather stops at the tropopause, so a host's loftier relief counts as no higher. */
export const airHeightKm = (elevationM: number): number => clamp(elevationM * 0.001, -2, 9);

const newPixels = (): Pixels => new Float32Array(WIDTH * HEIGHT);
/** Of each column's longitude. Those from −90° to 90° serve for the rows' latitudes, and the next half turn for their cosines. */
const COLUMN_SINES = new Float64Array(WIDTH).map((_, x) => sin((x + 0.5 - WIDTH / 2) * RADIANS));
const ROW_SINES = COLUMN_SINES.subarray(WIDTH / 4);
const ROW_COSINES = COLUMN_SINES.subarray(WIDTH / 2);
export const pixelAt = (x: number, y: number): number => clamp(y, 0, HEIGHT - 1) * WIDTH + ((x + WIDTH) % WIDTH);

function binCells({ lat, lon }: Grid, relief: Relief, map: ReliefMap, count: Pixels, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    const pixel = pixelAt((lon[cell] + 180) | 0, (lat[cell] + 90) | 0);
    const share = 1 / ++count[pixel];
    map.sea[pixel] += share * ((relief.water[cell] === OCEAN ? 1 : 0) - map.sea[pixel]);
    map.heightKm[pixel] += share * (Math.max(airHeightKm(relief.elevationM[cell]), 0) - map.heightKm[pixel]);
  }
}

/** Pixels outnumber cells near the poles and on coarse levels. An empty one blends the three cells around it. */
function fillGaps(grid: Grid, relief: Relief, map: ReliefMap, count: Pixels, y: number, triangle: Triangle): void {
  const ring = ROW_COSINES[y];
  const up = ROW_SINES[y];
  for (let x = 0, pixel = y * WIDTH; x < WIDTH; x++, pixel++) {
    if (count[pixel] > 0) continue;
    slideTriangle(grid, triangle, ring * COLUMN_SINES[(x + WIDTH / 4) % WIDTH], ring * COLUMN_SINES[x], up);
    let sea = 0;
    let heightKm = 0;
    for (let corner = 0; corner < 3; corner++) {
      const cell = triangle.cells[corner];
      const weight = triangle.weights[corner];
      const isSea = Number(relief.water[cell] === OCEAN);
      sea += weight * isSea;
      heightKm += weight * (1 - isSea) * Math.max(airHeightKm(relief.elevationM[cell]), 0);
    }
    map.sea[pixel] = sea;
    map.heightKm[pixel] = heightKm;
  }
}

export function* mapRelief(grid: Grid, relief: Relief): Steps<ReliefMap> {
  const [map, count] = [{ sea: newPixels(), heightKm: newPixels() }, newPixels()];
  yield* inSpans(grid.count, (first, end) => binCells(grid, relief, map, count, first, end));
  const triangle = createTriangle();
  for (let y = 0; y < HEIGHT; y++) {
    fillGaps(grid, relief, map, count, y, triangle);
    if (y % 10 === 0) yield;
  }
  return map;
}

/** Moves the air of every lane over one pixel. `air` has a spare lane at each end, and `kept` is the share that each remembers. */
type Crossing = typeof keepFadingMean;

function keepFadingMean(
  air: Float64Array,
  kept: Float64Array,
  ground: Pixels,
  seen: Pixels,
  first: number,
  laneStep: number,
): void {
  for (let lane = 0, pixel = first; lane < kept.length; lane++, pixel += laneStep) {
    const carried = (seen[pixel] = air[lane + 1]);
    air[lane + 1] = ground[pixel] + kept[lane] * (carried - ground[pixel]);
  }
}

function keepFadingPeak(
  air: Float64Array,
  kept: Float64Array,
  ground: Pixels,
  seen: Pixels,
  first: number,
  laneStep: number,
): void {
  for (let lane = 0, pixel = first; lane < kept.length; lane++, pixel += laneStep) {
    const carried = (seen[pixel] = air[lane + 1]);
    air[lane + 1] = Math.max(ground[pixel], kept[lane] * carried);
  }
}

/** Each spare lane holds the lane beyond: round the planet for meridians, and itself at a pole. */
function mixSideways(air: Float64Array, wraps: boolean): void {
  const lanes = air.length - 2;
  air[lanes + 1] = air[wraps ? 1 : lanes];
  let before = air[wraps ? lanes : 1];
  for (let lane = 1; lane <= lanes; lane++) {
    const here = air[lane];
    air[lane] = here + SIDEWAYS_MIXING * (before + air[lane + 1] - 2 * here);
    before = here;
  }
}

/** What air remembers of `ground` as it reaches each pixel. Along the parallels it takes a run-up, so no seam shows. */
function blowOver(ground: Pixels, course: Course, memoryDeg: number, cross: Crossing = keepFadingMean): Pixels {
  const { start, step, steps, laneStep, lanes } = course;
  const isZonal = steps === WIDTH;
  const kept = new Float64Array(lanes).fill(exp(-1 / memoryDeg));
  const air = new Float64Array(lanes + 2);
  const seen = newPixels();
  for (let lane = 0; lane < lanes; lane++) {
    air[lane + 1] = ground[start + lane * laneStep];
    if (isZonal) kept[lane] = exp(-ROW_COSINES[lane] / memoryDeg);
  }
  for (let done = isZonal ? -Math.min(WIDTH, Math.ceil(25 * memoryDeg)) : 0; done < steps; done++) {
    cross(air, kept, ground, seen, (start + step * ((done + steps) % steps)) | 0, laneStep);
    mixSideways(air, !isZonal);
  }
  return seen;
}

export function* lookUpwind({ sea, heightKm }: ReliefMap): Steps<Upwind> {
  const near: Pick<Upwind, "heightKm" | "sea"> = { heightKm: [], sea: [] };
  for (const course of [FROM_WEST, FROM_EAST, FROM_SOUTH, FROM_NORTH]) {
    near.heightKm.push(blowOver(heightKm, course, MEMORY_DEG.near));
    near.sea.push(blowOver(sea, course, MEMORY_DEG.near));
    yield;
  }
  return {
    ...near,
    crestKm: blowOver(heightKm, FROM_WEST, MEMORY_DEG.crest, keepFadingPeak),
    marine: blowOver(sea, FROM_WEST, MEMORY_DEG.marine),
  };
}

/** The height of the range that most shelters a place from a wind towards `east` and `north`, or 0 if none stands over it. */
export function findCrestKm(
  { heightKm }: ReliefMap,
  lat: number,
  lon: number,
  placeKm: number,
  east: number,
  north: number,
): number {
  const speed = Math.sqrt(east * east + north * north) + 1e-9;
  const stepX = -east / speed / Math.max(cos(lat * RADIANS), 0.1);
  const stepY = -north / speed;
  let crestKm = 0;
  let bestRiseKm = 0.2;
  for (let away = 1; away <= MEMORY_DEG.crest; away++) {
    const km = heightKm[pixelAt(((lon + 540 + away * stepX) | 0) % WIDTH, (lat + 90 + away * stepY) | 0)];
    const riseKm = (km - placeKm) / (1 + away / MEMORY_DEG.crest);
    if (riseKm <= bestRiseKm) continue;
    bestRiseKm = riseKm;
    crestKm = km;
  }
  return crestKm;
}
