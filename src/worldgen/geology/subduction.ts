// Moves the parcels and settles where they overlap. They turn rigidly and are never resampled: the mesh only finds overlaps and gaps.
import { add, dotAt, pointAt, type Vector } from "../../math/vector.js";
import { cellNear } from "../../sphere/locate.js";
import { STEP_MYR } from "./character.js";
import { buoyancy, type Lithosphere, NO_PLATE } from "./lithosphere.js";
import { rotationRows } from "./motion.js";

/** What a consumed continental parcel adds to the lasting scar of a collision. */
const SUTURE_A_PARCEL = 0.3;

/** Turns every parcel and files it in a cell. `buried` gets each that lies under another plate's, followed by its cell. */
function turnParcels({ parcels, top, owner, locator }: Lithosphere, turns: Float32Array, buried: number[]): void {
  const { xyz, plate, continental, end } = parcels;
  for (let parcel = 1; parcel < end; parcel++) {
    if (plate[parcel] === NO_PLATE) continue;
    const row = 3 * plate[parcel];
    const oldX = xyz[3 * parcel];
    const oldY = xyz[3 * parcel + 1];
    const oldZ = xyz[3 * parcel + 2];
    const x = (xyz[3 * parcel] = dotAt(turns, row, oldX, oldY, oldZ));
    const y = (xyz[3 * parcel + 1] = dotAt(turns, row + 1, oldX, oldY, oldZ));
    const z = (xyz[3 * parcel + 2] = dotAt(turns, row + 2, oldX, oldY, oldZ));
    const cell = cellNear(locator, x, y, z);
    const bit = 1 << plate[parcel];
    if (owner[cell] & ~bit) {
      const sinks = buoyancy(continental, plate, parcel) < buoyancy(continental, plate, top[cell]);
      buried.push(sinks ? parcel : top[cell], cell);
      if (sinks) continue;
    }
    top[cell] = parcel;
    owner[cell] = bit;
  }
}

function consume(world: Lithosphere, lower: number, upper: number): void {
  const { parcels } = world;
  if (parcels.continental[lower]) {
    parcels.crush[upper] += world.survival + parcels.crush[lower];
    parcels.suture[upper] += SUTURE_A_PARCEL;
    world.contacts.push({ point: pointAt(parcels.xyz, lower), lower: parcels.plate[lower], upper: parcels.plate[upper] });
  } else {
    parcels.melt[upper] += world.survival;
    parcels.slabMyr[upper] = world.nowMyr;
    parcels.slabPlate[upper] = parcels.plate[lower];
    const { slab } = world.plates[parcels.plate[lower]];
    for (let axis = 0; axis < 3; axis++) slab[axis] += parcels.xyz[3 * lower + axis];
  }
  parcels.plate[lower] = NO_PLATE;
  parcels.free.push(lower);
}

function subduct(world: Lithosphere, buried: number[]): void {
  const { parcels, top } = world;
  for (let at = 0; at < buried.length; at += 2) {
    const upper = top[buried[at + 1]];
    if (parcels.plate[upper] !== parcels.plate[buried[at]]) consume(world, buried[at], upper);
  }
}

/**
 * The one sweep over all cells. Binning a turned lattice leaves false holes: one with four neighbours, all of one plate, borrows
 * a parcel here. Returns the few cells that need a closer look.
 */
function findUnsettled({ mesh: { count, neighbours }, top, owner }: Lithosphere): number[] {
  const unsettled: number[] = [];
  for (let cell = 1; cell <= count; cell++) {
    const at = 6 * cell;
    const half = owner[neighbours[at]] | owner[neighbours[at + 1]] | owner[neighbours[at + 2]];
    const around = half | owner[neighbours[at + 3]] | owner[neighbours[at + 4]] | owner[neighbours[at + 5]];
    if (around === owner[cell] && around !== 0) continue;
    let occupied = 0;
    let lender = cell;
    for (let slot = at; slot < at + 6; slot++) {
      if (owner[neighbours[slot]] === 0) continue;
      occupied++;
      lender = neighbours[slot];
    }
    if (owner[cell] === 0 && occupied >= 4 && around === owner[lender]) top[cell] = top[lender];
    else unsettled.push(cell);
  }
  return unsettled;
}

/** Empties a cell, and any hole beside it that borrowed its parcel. */
function vacate({ mesh, top, owner }: Lithosphere, cell: number, unsettled: number[]): void {
  for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
    if (top[mesh.neighbours[slot]] !== top[cell]) continue;
    top[mesh.neighbours[slot]] = 0;
    unsettled.push(mesh.neighbours[slot]);
  }
  top[cell] = owner[cell] = 0;
}

/** A parcel among strangers either slipped through a hole in the upper plate, and sinks, or broke off its own, and docks. */
function settleStray(world: Lithosphere, cell: number, unsettled: number[]): void {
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
  if (balance < 2 || continental[top[cell]] > continental[stranger]) return;
  if (buoyancy(continental, plate, stranger) > buoyancy(continental, plate, top[cell])) {
    consume(world, top[cell], stranger);
    vacate(world, cell, unsettled);
  } else {
    plate[top[cell]] = plate[stranger];
    owner[cell] = 1 << plate[stranger];
  }
}

/**
 * Moves the crust by one step, with `wander` added to every plate's turning, and sinks what is overridden.
 * Returns the cells near borders and gaps, some of them empty.
 */
export function moveCrust(world: Lithosphere, wander: Vector): number[] {
  const buried: number[] = [];
  world.contacts = [];
  world.top.fill(0);
  world.owner.fill(0);
  turnParcels(
    world,
    new Float32Array(world.plates.flatMap(({ euler }) => rotationRows(add(euler, wander), STEP_MYR).flat())),
    buried,
  );
  subduct(world, buried);
  const unsettled = findUnsettled(world);
  for (let at = 0; at < unsettled.length; at++)
    if (world.owner[unsettled[at]] !== 0) settleStray(world, unsettled[at], unsettled);
  return unsettled;
}
