// What the coarse grid needs to know of the relief: each box's land and height, the crests between boxes, and their shelter.
import { exp } from "../../math/portable.js";
import { square } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import type { Grid } from "../../sphere/grid.js";
import {
  AWAY_FROM_POLE,
  BOXES,
  byBox,
  byRow,
  COLUMNS,
  COS_LAT,
  EAST_OF,
  eastSlope,
  type Field,
  type FlowField,
} from "./boxes.js";
import { newField, NORTH_OF, type Profile, ROW_OF, ROWS, SOUTH_OF, STEP, WEST_OF, zonalMean } from "./boxes.js";
import { lookUpwind, mapRelief, pixelAt, type Relief, type ReliefMap, type Upwind, WIDTH } from "./pixels.js";
import { ONES, Transport } from "./transport.js";

const BLOCK = WIDTH / COLUMNS;
const PER_PIXEL = 1 / (BLOCK * BLOCK);
/** The radians within which land makes a sea enclosed. */
const SURROUNDINGS = 0.12;
/** The radians inland over which sea air loses its character. */
const SEA_AIR_REACH = 0.25;
/** A range shelters no more than this many boxes. */
const SHELTERED_BOXES = 8;

interface Boxes {
  land: Field;
  heightKm: Field;
  /** The mean crest that air must cross to reach the next box. */
  crestKm: FlowField;
}

/** The relief as the climate sees it. Nothing in it depends on a fitted constant. */
export interface Survey extends Boxes {
  zonalHeightKm: Profile;
  /** The share of land round about, and its slope towards the east. */
  landAround: Field;
  landSlope: Field;
  map: ReliefMap;
  upwind: Upwind;
}

/** How far each box lies under the ranges on three sides, in km. */
export type Shelter = Record<"west" | "north" | "south", Field>;

/** The share of each box's air that is fresh from the sea: from each side, and from the west if no range stood in the way. */
export type SeaAir = Record<"west" | "east" | "unblocked", Field>;

function measureBox({ sea, heightKm }: ReliefMap, boxes: Boxes, box: number): void {
  const x = (box % COLUMNS) * BLOCK;
  const y = ROW_OF[box] * BLOCK;
  const middle = BLOCK >> 1;
  for (let across = 0; across < BLOCK; across++) {
    let crestEast = 0;
    let crestNorth = 0;
    for (let along = 0; along <= BLOCK; along++) {
      crestEast = Math.max(crestEast, heightKm[pixelAt(x + middle + along, y + across)]);
      crestNorth = Math.max(crestNorth, heightKm[pixelAt(x + across, y + middle + along)]);
    }
    for (let pixel = (y + across) * WIDTH + x, end = pixel + BLOCK; pixel < end; pixel++) {
      boxes.land[box] += (1 - sea[pixel]) * PER_PIXEL;
      boxes.heightKm[box] += heightKm[pixel] * PER_PIXEL;
    }
    boxes.crestKm.east[box] += crestEast * (1 / BLOCK);
    boxes.crestKm.north[box] += crestNorth * (1 / BLOCK);
  }
}

export function* surveyRelief(grid: Grid, relief: Relief): Steps<Survey> {
  const map = yield* mapRelief(grid, relief);
  const upwind = yield* lookUpwind(map);
  const boxes = { land: newField(), heightKm: newField(), crestKm: { east: newField(), north: newField() } };
  yield* inTurn(0, BOXES, (box) => measureBox(map, boxes, box));
  const landAround = new Transport().blur(boxes.land, SURROUNDINGS);
  const landSlope = byBox((box) => eastSlope(landAround, box));
  return { ...boxes, zonalHeightKm: zonalMean(boxes.heightKm), landAround, landSlope, map, upwind };
}

/** The share of air that gets over the crest between neighbouring boxes. */
export function mountainGates({ crestKm }: Survey, halvingKm: number): FlowField {
  const gates = (crests: Field): Field => byBox((box) => 1 / (1 + square(crests[box] / halvingKm)));
  return { east: gates(crestKm.east), north: gates(crestKm.north) };
}

const fadingAlongRows = (reach: number): Profile => byRow((row) => exp((-STEP * COS_LAT[row]) / reach));

function shelterTowards(next: Int32Array, heightKm: Field, crestAheadKm: Field, fading: Profile): Field {
  return byBox((box, row) => {
    let shelterKm = 0;
    let weight = AWAY_FROM_POLE[row];
    for (let steps = 0, at = box; steps < SHELTERED_BOXES; steps++, at = next[at], weight *= fading[row]) {
      shelterKm = Math.max(shelterKm, weight * (crestAheadKm[at] - heightKm[box]));
    }
    return shelterKm;
  });
}

/** A range shelters the boxes behind it, less with distance. */
export function broadShelter({ heightKm, crestKm }: Survey, reach: number): Shelter {
  const alongColumns = byRow(() => exp(-STEP / reach));
  const crestWestKm = byBox((box) => crestKm.east[WEST_OF[box]]);
  const crestSouthKm = byBox((box) => crestKm.north[SOUTH_OF[box]]);
  return {
    west: shelterTowards(WEST_OF, heightKm, crestWestKm, fadingAlongRows(reach)),
    north: shelterTowards(NORTH_OF, heightKm, crestKm.north, alongColumns),
    south: shelterTowards(SOUTH_OF, heightKm, crestSouthKm, alongColumns),
  };
}

/** Carries sea air twice round each row, through the gate by which it enters each box. */
function seaAirTowards(next: Int32Array, land: Field, gateInto: Field): Field {
  const [share, fading] = [newField(), fadingAlongRows(SEA_AIR_REACH)];
  for (let row = 0; row < ROWS; row++) {
    let carried = 0;
    for (let steps = 0, box = row * COLUMNS; steps < 2 * COLUMNS; steps++, box = next[box]) {
      share[box] = carried = fading[row] * gateInto[box] * carried + (1 - fading[row]) * (1 - land[box]);
    }
  }
  return share;
}

export function traceSeaAir({ land }: Survey, gates: FlowField): SeaAir {
  const westernGates = byBox((box) => gates.east[WEST_OF[box]]);
  return {
    west: seaAirTowards(EAST_OF, land, westernGates),
    east: seaAirTowards(WEST_OF, land, gates.east),
    unblocked: seaAirTowards(EAST_OF, land, ONES),
  };
}
