// Paints the cells' colours into a view, with shaded relief and a smooth coast.
import type { Planet } from "../../index.js";
import { clamp01 } from "../../math/scalar.js";
import { TriangleWalker } from "../walker.js";
import { type Canvas, createCanvas, PAPER } from "./canvas.js";
import type { Grain } from "./grain.js";
import { type Inks, packed } from "./inks.js";
import { shadeCells, shadeOf, type Shading } from "./shading.js";
import type { View } from "./views.js";

/** A picture of the planet, and how much of each pixel is land, out of 255. */
export interface Painting {
  canvas: Canvas;
  land: Uint8Array;
}

const CRUMPLE_STRENGTH = 0.55;
const RED_AND_BLUE = 0xff00ff;
const GREEN = 0xff00;

/** Mixes packed colours, two channels with one multiplication. The shares are out of 256. */
function mixPacked(first: number, second: number, third: number, secondShare: number, thirdShare: number): number {
  const firstShare = 256 - secondShare - thirdShare;
  const outer = (first & RED_AND_BLUE) * firstShare + (second & RED_AND_BLUE) * secondShare + (third & RED_AND_BLUE) * thirdShare;
  const green = (first & GREEN) * firstShare + (second & GREEN) * secondShare + (third & GREEN) * thirdShare;
  return ((outer >>> 8) & RED_AND_BLUE) | ((green >>> 8) & GREEN);
}

/** Classes are voted on, so that a border runs through the triangles and not around cells. */
export function colourAt(walker: TriangleWalker, colours: Int32Array, isCrisp: boolean): number {
  const { firstWeight, secondWeight, thirdWeight } = walker;
  const first = colours[walker.first];
  const second = colours[walker.second];
  const third = colours[walker.third];
  if (!isCrisp) return mixPacked(first, second, third, (256 * secondWeight) | 0, (256 * thirdWeight) | 0);
  if (first === second) return thirdWeight > 0.5 ? third : first;
  if (first === third) return secondWeight > 0.5 ? second : first;
  if (second === third) return firstWeight > 0.5 ? first : second;
  return firstWeight > Math.max(secondWeight, thirdWeight) ? first : secondWeight > thirdWeight ? second : third;
}

export function setPixel({ data }: Canvas, pixel: number, colour: number, brightness: number): void {
  data[3 * pixel] = (colour & 255) * brightness;
  data[3 * pixel + 1] = ((colour >> 8) & 255) * brightness;
  data[3 * pixel + 2] = ((colour >> 16) & 255) * brightness;
}

interface Easel extends Painting, Shading {
  inks: Inks;
  grain: Grain;
  walker: TriangleWalker;
  points: Float64Array;
  /** The crumpled height of each pixel of this row and of the one above, or NaN on water. */
  crumples: Float32Array;
  crumplesAbove: Float32Array;
  cellPx: number;
}

function crumpleShade({ grain, walker, points, crumples, crumplesAbove, roughness }: Easel, column: number): number {
  crumples[column] = grain.crumple(points[3 * column], points[3 * column + 1], points[3 * column + 2]);
  const fall = crumples[column] - crumplesAbove[Math.max(0, column - 1)];
  return Number.isNaN(fall) ? 0 : CRUMPLE_STRENGTH * walker.blend(roughness) * shadeOf(fall);
}

function paintRow(easel: Easel, row: number, reachPx: number): void {
  const { canvas, inks, walker, points, cellPx, grain } = easel;
  const middle = canvas.width / 2;
  const end = Math.min(canvas.width, Math.ceil(middle + reachPx));
  for (let column = Math.max(0, Math.floor(middle - reachPx)); column < end; column++) {
    const pixel = row * canvas.width + column;
    if (grain.hasBends) grain.bend(points, 3 * column, 1);
    walker.moveTo(points, 3 * column);
    const inlandPx = (walker.blend(easel.dryness) - 0.5) * cellPx;
    const land = clamp01(inlandPx + 0.5);
    if (inlandPx <= -1 && column > middle - reachPx + 1 && column < middle + reachPx - 2) {
      // Open water is most of a map, and needs none of what follows.
      setPixel(canvas, pixel, colourAt(walker, inks.water, inks.isCrisp), 1 + inks.seabed * walker.blend(easel.light));
      continue;
    }
    let colour = colourAt(walker, land > 0 ? inks.land : inks.water, inks.isCrisp);
    if (land > 0 && land < 1) colour = mixPacked(colourAt(walker, inks.water, inks.isCrisp), colour, 0, (256 * land) | 0, 0);
    let shade = walker.blend(easel.light) * (inks.seabed + land * (inks.relief - inks.seabed));
    if (land > 0 && inks.relief === 1) shade += land * crumpleShade(easel, column);
    shade -= inks.coastline * clamp01(1 - Math.abs(inlandPx));
    const inside = clamp01(reachPx + 0.5 - Math.abs(column + 0.5 - middle));
    if (inside < 0.99) colour = mixPacked(packed(PAPER), colour, 0, (256 * inside) | 0, 0);
    setPixel(canvas, pixel, colour, 1 + shade * inside);
    easel.land[pixel] = 255 * land * inside;
  }
}

export function paintCells(planet: Planet, view: View, inks: Inks, grain: Grain): Painting {
  const { width, height } = view;
  const easel: Easel = {
    canvas: createCanvas(width, height),
    land: new Uint8Array(width * height),
    ...shadeCells(planet, view),
    inks,
    grain,
    walker: new TriangleWalker(planet.grid),
    points: new Float64Array(3 * width),
    crumples: new Float32Array(width),
    crumplesAbove: new Float32Array(width),
    cellPx: Math.max(2, planet.grid.spacing / view.pixelRadians),
  };
  easel.crumples.fill(NaN);
  for (let row = 0; row < height; row++) {
    easel.crumplesAbove.set(easel.crumples);
    easel.crumples.fill(NaN);
    paintRow(easel, row, view.fillRow(row, easel.points));
  }
  return { canvas: easel.canvas, land: easel.land };
}
