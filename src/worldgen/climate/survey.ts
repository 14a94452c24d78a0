// What the climate needs to know of the relief: a map of one-degree pixels, the boxes' crests, and the view each way.
import { OCEAN } from "../../components/water.js";
import { cos, exp, RADIANS } from "../../math/portable.js";
import { clamp, square } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { type Grid, nearestCell } from "../../sphere/grid.js";
import { pointOf } from "../../sphere/place.js";
import {
  AWAY_FROM_POLE,
  BOXES,
  byBox,
  byRow,
  COLUMNS,
  COS_LAT,
  eastSlope,
  type Field,
  type FlowField,
  newField,
} from "./boxes.js";
import { NORTH_OF, type Profile, ROW_OF, SOUTH_OF, STEP, WEST_OF, zonalMean } from "./boxes.js";
import { Transport } from "./transport.js";

const WIDTH = 360;
const HEIGHT = 180;
const BLOCK = WIDTH / COLUMNS;
const VIEW_DEGREES = 5;

/** The cells' heights, and which of them are ocean. */
export interface Relief {
  elevationM: Int16Array;
  water: Uint8Array;
}

interface Pixels {
  land: Float32Array;
  heightKm: Float32Array;
}

/** For each pixel with land, looking one way: the highest ground in reach, the height close by, and the share of sea. */
export interface View {
  crestKm: Float32Array;
  nearKm: Float32Array;
  sea: Float32Array;
}

interface Boxes {
  land: Field;
  heightKm: Field;
  /** The mean crest that air must cross to reach the next box. */
  crestKm: FlowField;
}

export interface Survey extends Boxes {
  zonalHeightKm: Profile;
  landAround: Field;
  landSlope: Field;
  views: Record<"east" | "west" | "north" | "south", View>;
}

/** How far each box lies under the ranges on three sides, in km. */
export type Shelter = Record<"west" | "north" | "south", Field>;

const newPixels = (): Float32Array => new Float32Array(WIDTH * HEIGHT);
const pixelAt = (x: number, y: number): number => clamp(y, 0, HEIGHT - 1) * WIDTH + ((x + WIDTH) % WIDTH);
export const pixelOf = (lat: number, lon: number): number => pixelAt((lon + 180) | 0, (lat + 90) | 0);

/** Averages the cells into pixels. A pixel that holds no cell takes the nearest. */
function rasterise(grid: Grid, { elevationM, water }: Relief): Pixels {
  const [count, land, heightKm] = [newPixels(), newPixels(), newPixels()];
  const add = (pixel: number, cell: number): void => {
    const share = 1 / ++count[pixel];
    land[pixel] += share * ((water[cell] === OCEAN ? 0 : 1) - land[pixel]);
    heightKm[pixel] += share * (Math.max(elevationM[cell], 0) / 1000 - heightKm[pixel]);
  };
  for (let cell = 1; cell <= grid.count; cell++) add(pixelOf(grid.lat[cell], grid.lon[cell]), cell);
  for (let pixel = 0; pixel < count.length; pixel++) {
    if (count[pixel] > 0) continue;
    add(pixel, nearestCell(grid, ...pointOf({ lat: Math.floor(pixel / WIDTH) - 89.5, lon: (pixel % WIDTH) - 179.5 })));
  }
  return { land, heightKm };
}

function coarsen(pixels: Pixels): Boxes {
  const [land, heightKm, crestKm] = [newField(), newField(), { east: newField(), north: newField() }];
  const middle = BLOCK >> 1;
  for (let box = 0; box < BOXES; box++) {
    const x = (box % COLUMNS) * BLOCK;
    const y = ROW_OF[box] * BLOCK;
    for (let across = 0; across < BLOCK; across++) {
      let crestEast = 0;
      let crestNorth = 0;
      for (let along = 0; along <= BLOCK; along++) {
        crestEast = Math.max(crestEast, pixels.heightKm[pixelAt(x + middle + along, y + across)]);
        crestNorth = Math.max(crestNorth, pixels.heightKm[pixelAt(x + across, y + middle + along)]);
        if (along === BLOCK) continue;
        land[box] += pixels.land[pixelAt(x + along, y + across)] / (BLOCK * BLOCK);
        heightKm[box] += pixels.heightKm[pixelAt(x + along, y + across)] / (BLOCK * BLOCK);
      }
      crestKm.east[box] += crestEast / BLOCK;
      crestKm.north[box] += crestNorth / BLOCK;
    }
  }
  return { land, heightKm, crestKm };
}

function lookFromRow({ land, heightKm }: Pixels, y: number, eastward: number, northward: number, view: View): void {
  for (let distance = 1; distance <= VIEW_DEGREES; distance++) {
    const weight = 1 / (1 << distance);
    const seenRow = pixelAt(0, y + distance * northward);
    const shift = (Math.round(distance * eastward) + WIDTH) | 0;
    for (let x = 0, pixel = y * WIDTH; x < WIDTH; x++, pixel++) {
      if (land[pixel] === 0) continue;
      const seen = seenRow + ((x + shift) % WIDTH);
      if (heightKm[seen] > view.crestKm[pixel]) view.crestKm[pixel] = heightKm[seen];
      view.nearKm[pixel] += weight * heightKm[seen];
      view.sea[pixel] += weight * (1 - land[seen]);
    }
  }
}

function lookOut(pixels: Pixels, eastward: number, northward: number): View {
  const view = { crestKm: newPixels(), nearKm: newPixels(), sea: newPixels() };
  for (let y = 0; y < HEIGHT; y++)
    lookFromRow(pixels, y, eastward * Math.min(1 / cos((y - 89.5) * RADIANS), 12), northward, view);
  return view;
}

export function* surveyRelief(grid: Grid, relief: Relief): Steps<Survey> {
  const pixels = rasterise(grid, relief);
  yield;
  const views = {
    east: lookOut(pixels, 1, 0),
    west: lookOut(pixels, -1, 0),
    north: lookOut(pixels, 0, 1),
    south: lookOut(pixels, 0, -1),
  };
  yield;
  const boxes = coarsen(pixels);
  const landAround = new Transport().blur(boxes.land, 0.12);
  const landSlope = byBox((box) => eastSlope(landAround, box));
  return { ...boxes, zonalHeightKm: zonalMean(boxes.heightKm), landAround, landSlope, views };
}

/** The share of air that gets over the crest between neighbouring boxes. */
export function mountainGates({ crestKm }: Survey, halvingKm: number): FlowField {
  const gate = (km: number): number => 1 / (1 + square(km / halvingKm));
  return { east: crestKm.east.map(gate), north: crestKm.north.map(gate) };
}

function shelterTowards(next: Int32Array, heightKm: Field, crestAheadKm: Field, fading: Profile): Field {
  return byBox((box, row) => {
    let shelterKm = 0;
    for (let steps = 0, at = box, weight = AWAY_FROM_POLE[row]; steps < 8; steps++, at = next[at], weight *= fading[row]) {
      shelterKm = Math.max(shelterKm, weight * (crestAheadKm[at] - heightKm[box]));
    }
    return shelterKm;
  });
}

/** A range shelters the boxes behind it, less with distance. */
export function broadShelter({ heightKm, crestKm }: Survey, reach: number): Shelter {
  const alongRows = byRow((row) => exp((-STEP * COS_LAT[row]) / reach));
  const alongColumns = byRow(() => exp(-STEP / reach));
  const crestWestKm = byBox((box) => crestKm.east[WEST_OF[box]]);
  const crestSouthKm = byBox((box) => crestKm.north[SOUTH_OF[box]]);
  return {
    west: shelterTowards(WEST_OF, heightKm, crestWestKm, alongRows),
    north: shelterTowards(NORTH_OF, heightKm, crestKm.north, alongColumns),
    south: shelterTowards(SOUTH_OF, heightKm, crestSouthKm, alongColumns),
  };
}
