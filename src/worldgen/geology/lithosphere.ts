// The state of the drift: plates, and the parcels of crust that they carry. Parcels count from 1, as cells do.
import type { Steps } from "../../math/steps.js";
import { cross, dotAt, unit, type Vector } from "../../math/vector.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { buildLocator, cellNear, type Locator } from "../../sphere/locate.js";
import { type Character, STEP_MYR } from "./character.js";
import type { Pangaea } from "./pangaea.js";

/** A cell notes its plate as one bit of a small integer. */
export const MOST_PLATES = 30;
/** The plate of a parcel that has been consumed, and the parent of a plate that has none. */
export const NO_PLATE = 255;
/** The age of the ocean's floor when the drift starts: its mean, and how far it varies across a plate. */
const FIRST_FLOOR_MYR = { mean: 50, spread: 40 };
/** A texel of the locator is two thirds of a cell across at most. */
const LOCATOR_SIDE = 160;

export interface Plate {
  /** The angular velocity in radians per Myr. */
  euler: Vector;
  parent: number;
  /** Set on a block that swings away from its parent, and rejoins it at that step. */
  swing: { spin: Vector; lastStep: number } | undefined;
  /** In parcels, as last measured. */
  area: number;
  land: number;
  /** The sum of the places of its parcels, and of those that sank in this step. */
  middle: Float64Array;
  slab: Float64Array;
}

export interface Parcels {
  /** One past the last parcel in use. */
  end: number;
  free: number[];
  xyz: Float32Array;
  /** Where it came to when the plates last moved. */
  cell: Int32Array;
  plate: Uint8Array;
  continental: Uint8Array;
  bornMyr: Float32Array;
  /** The ridge that made it, counted from 1. The sign tells the flank. */
  ridge: Int16Array;
  /** Where along that ridge: the sine of its latitude about the ridge's pole. */
  lane: Float32Array;
  /** Continental parcels consumed beneath it, less what will have worn away by the end. */
  crush: Float32Array;
  /** The same, never fading. */
  suture: Float32Array;
  /** Oceanic parcels consumed beneath it, fading. */
  melt: Float32Array;
  /** When the last of them sank, and from which plate. */
  slabMyr: Float32Array;
  slabPlate: Uint8Array;
  /** Hotspot lava, fading. */
  plume: Float32Array;
}

export interface Ridge {
  first: number;
  second: number;
  pole: Vector;
}

/** A place where one continent has gone under another in this step. */
export interface Contact {
  point: Vector;
  lower: number;
  upper: number;
}

export interface Lithosphere {
  readonly mesh: Mesh;
  readonly locator: Locator;
  readonly character: Character;
  /** Noise on the cells, which bends the lines along which plates break. */
  readonly flaws: Pangaea["flaws"];
  readonly plates: Plate[];
  readonly parcels: Parcels;
  /** The parcel that rides highest in each cell, or 0. */
  readonly top: Int32Array;
  /** That parcel's plate as a bit, or 0 if the cell has no parcel of its own. */
  readonly owner: Int32Array;
  readonly ridges: Ridge[];
  /** For each pair of plates, the flank that the first has on their ridge, or 0. */
  readonly flanks: Int16Array;
  contacts: Contact[];
  /** The first of the steps that are being taken, and how many are taken at once. */
  step: number;
  stride: number;
  nowMyr: number;
  /** The share of a deposit made now that lasts to the end. */
  survival: number;
}

export function createPlate(euler: Vector, parent = NO_PLATE): Plate {
  return { euler, parent, swing: undefined, area: 0, land: 0, middle: new Float64Array(3), slab: new Float64Array(3) };
}

function createParcels(capacity: number): Parcels {
  const [bytes, floats] = [(): Uint8Array => new Uint8Array(capacity), (): Float32Array => new Float32Array(capacity)];
  return {
    end: 1,
    free: [],
    xyz: new Float32Array(3 * capacity),
    cell: new Int32Array(capacity),
    plate: bytes().fill(NO_PLATE),
    continental: bytes(),
    bornMyr: floats(),
    ridge: new Int16Array(capacity),
    lane: floats(),
    crush: floats(),
    suture: floats(),
    melt: floats(),
    slabMyr: floats(),
    slabPlate: bytes(),
    plume: floats(),
  };
}

/** Gives each cell the parcel of its own number. */
function seedParcels({ mesh, parcels }: Lithosphere, start: Pangaea): void {
  parcels.end = mesh.count + 1;
  parcels.xyz.set(mesh.xyz);
  parcels.plate.set(start.plate.subarray(1), 1);
  parcels.continental.set(start.continental);
  parcels.suture.set(start.suture);
}

/** The first floor is made as if each plate had long been moving as it does now: oldest in front, and laned about its pole. */
function ageFirstFloor({ parcels, top }: Lithosphere, poles: Float32Array, headings: Float32Array): void {
  const { xyz, plate, ridge, lane, bornMyr, end } = parcels;
  for (let parcel = 1; parcel < end; parcel++) {
    const x = xyz[3 * parcel];
    const y = xyz[3 * parcel + 1];
    const z = xyz[3 * parcel + 2];
    top[parcel] = parcel;
    ridge[parcel] = plate[parcel] + 1;
    lane[parcel] = dotAt(poles, plate[parcel], x, y, z);
    bornMyr[parcel] = -FIRST_FLOOR_MYR.mean - FIRST_FLOOR_MYR.spread * dotAt(headings, plate[parcel], x, y, z);
  }
}

export function* createLithosphere(mesh: Mesh, character: Character, start: Pangaea): Steps<Lithosphere> {
  const world: Lithosphere = {
    mesh,
    locator: buildLocator(mesh, LOCATOR_SIDE),
    character,
    flaws: start.flaws,
    plates: start.eulers.map((euler) => createPlate(euler)),
    parcels: createParcels(3 * mesh.count),
    top: new Int32Array(mesh.count + 1),
    owner: new Int32Array(mesh.count + 1),
    ridges: start.eulers.map((euler, plate) => ({ first: plate, second: plate, pole: unit(euler) })),
    flanks: new Int16Array(MOST_PLATES * MOST_PLATES),
    contacts: [],
    step: 0,
    stride: 1,
    nowMyr: 0,
    survival: 0.5,
  };
  yield;
  seedParcels(world, start);
  yield;
  measurePlates(world);
  const headings = world.plates.flatMap(({ euler, middle }) => unit(cross(euler, vectorOf(middle))));
  ageFirstFloor(world, new Float32Array(world.ridges.flatMap(({ pole }) => pole)), new Float32Array(headings));
  return world;
}

export const strideMyr = ({ stride }: Lithosphere): number => stride * STEP_MYR;

export const vectorOf = (sum: Float64Array): Vector => [sum[0], sum[1], sum[2]];

/** The parcel on top at a place. */
export const parcelAt = ({ top, locator }: Lithosphere, [x, y, z]: Vector): number => top[cellNear(locator, x, y, z)];

/** Continents ride over sea floor, and between equals the later plate rides. A fixed order keeps a trench's polarity along it. */
export function buoyancy(continental: Uint8Array, plate: Uint8Array, index: number): number {
  return continental[index] * MOST_PLATES + plate[index];
}

/** Areas and middles, from every fourth parcel. */
export function measurePlates({ parcels, plates }: Lithosphere): void {
  for (const plate of plates) {
    plate.area = plate.land = 0;
    plate.middle.fill(0);
  }
  for (let parcel = 1; parcel < parcels.end; parcel += 4) {
    if (parcels.plate[parcel] === NO_PLATE) continue;
    const plate = plates[parcels.plate[parcel]];
    plate.area += 4;
    plate.land += 4 * parcels.continental[parcel];
    for (let axis = 0; axis < 3; axis++) plate.middle[axis] += parcels.xyz[3 * parcel + axis];
  }
}

/** A plate's parcels within a chord's length of a place. */
export function parcelsNear({ end, plate, xyz }: Parcels, owner: number, [x, y, z]: Vector, chord: number): number[] {
  const found: number[] = [];
  const leastDot = 1 - (chord * chord) / 2;
  for (let parcel = 1; parcel < end; parcel++) {
    if (plate[parcel] === owner && dotAt(xyz, parcel, x, y, z) >= leastDot) found.push(parcel);
  }
  return found;
}

/** Makes one plate part of another. */
export function weld({ plate }: Parcels, lesser: number, greater: number): void {
  for (let at = plate.indexOf(lesser); at >= 0; at = plate.indexOf(lesser, at)) plate[at] = greater;
}
