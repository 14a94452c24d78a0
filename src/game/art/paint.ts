// Paints one order, finishes its edges and trims it to a picture.
import type { Pen } from "./brush.js";
import { clamp, makeRandom, mix, seedOf } from "./numbers.js";
import { paintFigure, reachOfFigure } from "./painters/figures.js";
import { PAINTERS } from "./painters/index.js";
import { channelsOf } from "./palette.js";
import { MASK_STEP, OVERSAMPLE, type Painting, STRIP_ROWS } from "./painting.js";
import { type FigureOrder, type Order, type SceneryOrder, subjectOf } from "./subject.js";

/** Clear texels around a picture, so that its neighbours in the atlas never bleed into it. */
const PADDING = 2;
/** A block of the mask that is this opaque hides what is behind it. */
const SOLID = 252;
/** A texel that is less opaque than this is clear. */
const FAINTEST = 4;
const OUTLINE = "#2a1c2c70";

function makePen(width: number, height: number): Pen {
  return new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
}

/** A sheet with room to either side of the foot, above it and below it. */
function makeSheet(side: number, above: number, below: number): Pen {
  const [footX, footY] = [Math.ceil(side * OVERSAMPLE), Math.ceil(above * OVERSAMPLE)];
  const pen = makePen(footX * 2, footY + Math.ceil(below * OVERSAMPLE));
  pen.setTransform(OVERSAMPLE, 0, 0, OVERSAMPLE, footX, footY);
  return pen;
}

/** A thin dark edge keeps small figures legible against busy ground. */
function addOutline(pen: Pen): void {
  const copy = makePen(pen.canvas.width, pen.canvas.height);
  const figure = copy.canvas;
  copy.drawImage(pen.canvas, 0, 0);
  copy.globalCompositeOperation = "source-in";
  copy.fillStyle = OUTLINE;
  copy.fillRect(0, 0, figure.width, figure.height);
  pen.globalCompositeOperation = "destination-over";
  for (const offset of [-1, 1]) {
    pen.drawImage(figure, offset, 0);
    pen.drawImage(figure, 0, offset);
  }
}

/** Tints what the picture, moved by `gap`, would not cover. A canvas would take as long over this as over all the painting. */
function tintEdge(image: ImageData, colour: string, gap: [number, number], strengthAt: (x: number, y: number) => number): void {
  const { data, width, height } = image;
  const ink = channelsOf(colour);
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
      const covered = x < gap[0] || y < gap[1] ? 0 : data[at + 3 - 4 * (gap[1] * width + gap[0])];
      if (covered === 255 || data[at + 3] === 0) continue;
      const share = (data[at + 3] / 255) * (1 - covered / 255) * strengthAt(x, y);
      for (let channel = 0; channel < 3; channel++) data[at + channel] = mix(data[at + channel], ink[channel], share);
    }
  }
}

/** Warms the silhouette's sunward edge, less and less towards the lower right. `sheet` is the foot's place on its sheet. */
function addRimLight({ image, footX, footY }: Painting, colour: string, sheet: DOMMatrix): void {
  const [fromX, fromY] = [footX - sheet.e * 0.1, footY - sheet.f * 0.65];
  const [across, down] = [sheet.e * 0.42, sheet.f * 0.45];
  const fadeAt = (x: number, y: number): number => clamp(((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2));
  tintEdge(image, colour, [2, 3], (x, y) => 0.55 * (1 - fadeAt(x, y)));
}

/** Lays snow on every edge that faces the sky. */
const addSnow = ({ image }: Painting, depth: number): void => tintEdge(image, "#f4f6fc", [0, depth], () => 0.9);

function opaqueBounds({
  data,
  width,
  height,
}: Omit<ImageData, "colorSpace">): Record<"left" | "top" | "right" | "bottom", number> {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    const row = 4 * y * width + 3;
    let from = 0;
    while (from < width && data[row + 4 * from] < FAINTEST) from++;
    if (from === width) continue;
    let to = width - 1;
    while (to > right && data[row + 4 * to] < FAINTEST) to--;
    left = Math.min(left, from);
    right = to;
    top = Math.min(top, y);
    bottom = y;
  }
  return { left: Math.min(left, right), top: Math.min(top, bottom), right, bottom };
}

/** The mean opacity of each block of texels. */
function maskOf({ data, width, height }: ImageData): Uint8Array {
  const columns = Math.ceil(width / MASK_STEP);
  const sums = new Float32Array(columns * Math.ceil(height / MASK_STEP));
  for (let y = 0; y < height; y++) {
    const rowStart = Math.floor(y / MASK_STEP) * columns;
    for (let x = 0; x < width; x++) sums[rowStart + Math.floor(x / MASK_STEP)] += data[(y * width + x) * 4 + 3];
  }
  return Uint8Array.from(sums, (sum) => Math.ceil(sum / (MASK_STEP * MASK_STEP)));
}

function solidRunsOf(mask: Uint8Array, columns: number): Uint8Array {
  // One row more, which is empty, for whoever reads just past the end.
  const runs = new Uint8Array(2 * (mask.length / columns + 1));
  for (let row = 0; row * columns < mask.length; row++) {
    for (let column = 0, from = 0; column < columns; column++) {
      if (mask[row * columns + column] < SOLID) from = column + 1;
      else if (column + 1 - from > runs[2 * row + 1] - runs[2 * row]) runs.set([from, column + 1], 2 * row);
    }
  }
  return runs;
}

function paintedStripsOf({ data, width, height }: ImageData): Uint8Array {
  const tall = STRIP_ROWS * MASK_STEP;
  const strips = new Uint8Array(2 * Math.ceil(height / tall));
  for (let strip = 0; strip * tall < height; strip++) {
    // Filtering reads one row past each edge.
    const [first, end] = [Math.max(0, strip * tall - 1), Math.min(height, (strip + 1) * tall + 1)];
    const { left, right } = opaqueBounds({ data: data.subarray(4 * width * first), width, height: end - first });
    strips.set([Math.floor(left / MASK_STEP), Math.floor(right / MASK_STEP) + 1], 2 * strip);
  }
  return strips;
}

function trim(pen: Pen, foot: DOMMatrix): Painting {
  const { left, top, right, bottom } = opaqueBounds(pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height));
  const image = pen.getImageData(left - PADDING, top - PADDING, right - left + 1 + 2 * PADDING, bottom - top + 1 + 2 * PADDING);
  const mask = maskOf(image);
  const columns = Math.ceil(image.width / MASK_STEP);
  return {
    image,
    mask,
    solidRuns: solidRunsOf(mask, columns),
    paintedStrips: paintedStripsOf(image),
    footX: foot.e - left + PADDING,
    footY: foot.f - top + PADDING,
  };
}

function paintScenery(order: SceneryOrder): Painting {
  const subject = subjectOf(order);
  const { crownWidth, height, crownHeight, bare, snow, flat } = subject;
  const pen = makeSheet(crownWidth * 0.78 + 18, height * 1.2 + crownWidth * 0.4 + 12, crownWidth * 0.45 + 10);
  const foot = pen.getTransform();
  PAINTERS[subject.painter](pen, makeRandom(seedOf(`${order.design} ${order.variant}`)), subject);
  const painting = trim(pen, foot);
  if (snow && !flat && !bare) addSnow(painting, crownHeight ? 2 : 4);
  else if (crownHeight && !bare) addRimLight(painting, subject.leaves(0.95), foot);
  return painting;
}

function paintOutlinedFigure(order: FigureOrder): Painting {
  const reach = reachOfFigure(order);
  const pen = makeSheet(reach, reach * 1.3, reach * 0.6);
  const foot = pen.getTransform();
  paintFigure(pen, order);
  pen.resetTransform();
  addOutline(pen);
  return trim(pen, foot);
}

export const paint = (order: Order): Painting => ("design" in order ? paintScenery(order) : paintOutlinedFigure(order));
