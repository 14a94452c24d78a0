// Moves the parcels and settles where they overlap. They turn rigidly and are never resampled: the mesh only finds overlaps and gaps.
import { add, dotAt, pointAt, type Vector } from "../../math/vector.js";
import { cellNear } from "../../sphere/locate.js";
import { buoyancy, type Lithosphere, NO_PLATE, strideMyr } from "./lithosphere.js";
import { rotationRows } from "./motion.js";

/** What a consumed continental parcel adds to the lasting scar of a collision. */
const SUTURE_A_PARCEL = 0.3;
/** A stray has this many more neighbours of other plates than of its own. */
const LEAST_STRANGERS = 2;

/** Turns every parcel by its plate's matrix, and notes the cell that it comes to. */
function turnParcels({ parcels, locator }: Lithosphere, turns: Float32Array): void {
  const { xyz, plate, cell, end } = parcels;
  for (let parcel = 1; parcel < end; parcel++) {
    if (plate[parcel] === NO_PLATE) continue;
    const row = 3 * plate[parcel];
    const oldX = xyz[3 * parcel];
    const oldY = xyz[3 * parcel + 1];
    const oldZ = xyz[3 * parcel + 2];
    const x = (xyz[3 * parcel] = dotAt(turns, row, oldX, oldY, oldZ));
    const y = (xyz[3 * parcel + 1] = dotAt(turns, row + 1, oldX, oldY, oldZ));
    const z = (xyz[3 * parcel + 2] = dotAt(turns, row + 2, oldX, oldY, oldZ));
    cell[parcel] = cellNear(locator, x, y, z);
  }
}

/** Files every parcel in its cell. `buried` gets each that lies under another plate's. */
function fileParcels({ parcels, top, owner }: Lithosphere, buried: number[]): void {
  const { plate, continental, end } = parcels;
  for (let parcel = 1; parcel < end; parcel++) {
    if (plate[parcel] === NO_PLATE) continue;
    const cell = parcels.cell[parcel];
    const bit = 1 << plate[parcel];
    if (owner[cell] & ~bit) {
      const sinks = buoyancy(continental, plate, parcel) < buoyancy(continental, plate, top[cell]);
      buried.push(sinks ? parcel : top[cell]);
      if (sinks) continue;
    }
    top[cell] = parcel;
    owner[cell] = bit;
  }
}

function collide({ parcels, contacts, survival }: Lithosphere, lower: number, upper: number): void {
  parcels.crush[upper] += survival + parcels.crush[lower];
  parcels.suture[upper] += SUTURE_A_PARCEL;
  contacts.push({ point: pointAt(parcels.xyz, lower), lower: parcels.plate[lower], upper: parcels.plate[upper] });
}

function subduct({ parcels, plates, survival, nowMyr }: Lithosphere, lower: number, upper: number): void {
  parcels.melt[upper] += survival;
  parcels.slabMyr[upper] = nowMyr;
  parcels.slabPlate[upper] = parcels.plate[lower];
  const { slab } = plates[parcels.plate[lower]];
  for (let axis = 0; axis < 3; axis++) slab[axis] += parcels.xyz[3 * lower + axis];
}

function consume(world: Lithosphere, lower: number, upper: number): void {
  const { plate, continental, free } = world.parcels;
  if (plate[lower] === plate[upper]) return;
  if (continental[lower]) collide(world, lower, upper);
  else subduct(world, lower, upper);
  plate[lower] = NO_PLATE;
  free.push(lower);
}

/**
 * The one sweep over all cells. Binning a turned lattice leaves false holes: one with four neighbours, all of one plate, borrows
 * a parcel here. Other empty cells go to `holes`, and cells that other plates nearly surround go to `strays`.
 */
function findUnsettled({ mesh: { count, neighbours }, top, owner }: Lithosphere, holes: number[], strays: number[]): void {
  for (let cell = 1; cell <= count; cell++) {
    const at = 6 * cell;
    const own = owner[cell];
    const half = owner[neighbours[at]] | owner[neighbours[at + 1]] | owner[neighbours[at + 2]];
    const around = half | owner[neighbours[at + 3]] | owner[neighbours[at + 4]] | owner[neighbours[at + 5]];
    if (around === own && own !== 0) continue;
    let balance = 0;
    let lender = cell;
    for (let slot = at; slot < at + 6; slot++) {
      const next = neighbours[slot];
      if (owner[next] === 0) continue;
      balance += owner[next] === own ? -1 : 1;
      lender = next;
    }
    if (own !== 0) {
      if (balance >= LEAST_STRANGERS) strays.push(cell);
    } else if (balance >= 4 && around === owner[lender]) top[cell] = top[lender];
    else holes.push(cell);
  }
}

/** Empties a cell, and any hole beside it that borrowed its parcel. */
function vacate({ mesh, top, owner }: Lithosphere, cell: number, holes: number[]): void {
  for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
    if (top[mesh.neighbours[slot]] !== top[cell]) continue;
    top[mesh.neighbours[slot]] = 0;
    holes.push(mesh.neighbours[slot]);
  }
  top[cell] = owner[cell] = 0;
  holes.push(cell);
}

/** A parcel among strangers either slipped through a hole in the upper plate, and sinks, or broke off its own, and docks. */
function settleStray(world: Lithosphere, cell: number, holes: number[]): void {
  const { mesh, parcels, top, owner } = world;
  const { continental, plate } = parcels;
  let balance = 0;
  let stranger = 0;
  for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
    const next = mesh.neighbours[slot];
    if (owner[next] === 0) continue;
    balance += owner[next] === owner[cell] ? -1 : 1;
    if (owner[next] !== owner[cell]) stranger = top[next];
  }
  // A headland that docked with sea floor would be carried straight back into its own continent.
  if (balance < LEAST_STRANGERS || continental[top[cell]] > continental[stranger]) return;
  if (buoyancy(continental, plate, stranger) > buoyancy(continental, plate, top[cell])) {
    consume(world, top[cell], stranger);
    vacate(world, cell, holes);
  } else {
    plate[top[cell]] = plate[stranger];
    owner[cell] = 1 << plate[stranger];
  }
}

/**
 * Moves the crust by one stride, with `wander` added to every plate's turning, and sinks what is overridden.
 * Returns the cells that are left empty.
 */
export function moveCrust(world: Lithosphere, wander: Vector): number[] {
  const buried: number[] = [];
  const turns = world.plates.flatMap(({ euler }) => rotationRows(add(euler, wander), strideMyr(world)).flat());
  world.contacts = [];
  world.top.fill(0);
  world.owner.fill(0);
  turnParcels(world, new Float32Array(turns));
  fileParcels(world, buried);
  buried.forEach((lower) => consume(world, lower, world.top[world.parcels.cell[lower]]));
  const holes: number[] = [];
  const strays: number[] = [];
  findUnsettled(world, holes, strays);
  strays.forEach((cell) => settleStray(world, cell, holes));
  return holes;
}
