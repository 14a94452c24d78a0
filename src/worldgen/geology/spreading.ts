// Sea-floor spreading: tells true gaps between plates from holes left by binning, and fills them with new floor.
import { square } from "../../math/scalar.js";
import { add, dotAt, squaredDistanceAt, unit } from "../../math/vector.js";
import { STEP_MYR } from "./character.js";
import { type Lithosphere, MOST_PLATES, NO_PLATE } from "./lithosphere.js";
import { rotationRows, turned } from "./motion.js";

/** In cell spacings: an empty cell this near to a parcel is no gap. */
const COVER_REACH = 0.85;

/** The nearest parcel in the cells around an empty one, if its squared distance is under `bestGap`, or else 0. */
function nearestShore({ mesh: { xyz, neighbours }, parcels, top }: Lithosphere, cell: number, bestGap: number): number {
  let nearest = 0;
  for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
    const parcel = top[neighbours[slot]];
    if (parcels.plate[parcel] === NO_PLATE) continue;
    const gap = squaredDistanceAt(parcels.xyz, parcel, xyz[3 * cell], xyz[3 * cell + 1], xyz[3 * cell + 2]);
    if (gap >= bestGap) continue;
    bestGap = gap;
    nearest = parcel;
  }
  return nearest;
}

/** Lends each empty cell a parcel within reach, and returns those with none: the true gaps. */
function coverHoles(world: Lithosphere, cells: number[]): number[] {
  const reach = square(COVER_REACH * world.mesh.spacing);
  const gaps: number[] = [];
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (world.top[cell] === 0) world.top[cell] = nearestShore(world, cell, reach);
    if (world.top[cell] === 0) gaps.push(cell);
  }
  return gaps;
}

/** New floor starts as a copy of its shore, which is right if the gap turns out to be a hole inside one plate. */
function createFloor({ mesh, parcels, top }: Lithosphere, cell: number, shore: number): void {
  const parcel = parcels.free.pop() ?? parcels.end++;
  for (let axis = 0; axis < 3; axis++) parcels.xyz[3 * parcel + axis] = mesh.xyz[3 * cell + axis];
  parcels.plate[parcel] = parcels.plate[shore];
  parcels.bornMyr[parcel] = parcels.bornMyr[shore];
  parcels.continental[parcel] = parcels.continental[shore];
  parcels.ridge[parcel] = parcels.ridge[shore];
  parcels.lane[parcel] = parcels.lane[shore];
  parcels.crush[parcel] = parcels.suture[parcel] = parcels.melt[parcel] = parcels.plume[parcel] = parcels.slabMyr[parcel] = 0;
  top[cell] = parcel;
}

/** Fills gaps ring by ring from both shores, so that a ridge stays midway between its plates. Returns them in that order. */
function fillGaps(world: Lithosphere, gaps: number[]): number[] {
  const filled: number[] = [];
  for (let open = gaps; open.length > 0; open = open.filter((cell) => world.top[cell] === 0)) {
    const shores = open.map((cell) => nearestShore(world, cell, 4.5));
    for (let at = 0; at < open.length; at++) {
      if (shores[at] === 0 || world.top[open[at]] !== 0) continue;
      createFloor(world, open[at], shores[at]);
      filled.push(open[at]);
    }
  }
  return filled;
}

/** The plate on the far side of the gap: seen directly, or learnt from a cell nearer to the middle. */
function plateAcross({ mesh, parcels: { plate }, top }: Lithosphere, across: Uint8Array, cell: number): number {
  let heard = NO_PLATE;
  for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
    const next = mesh.neighbours[slot];
    if (plate[top[next]] !== plate[top[cell]]) return plate[top[next]];
    if (across[next] !== NO_PLATE) heard = across[next];
  }
  return heard;
}

/** The flank that plate `own` has on its ridge with `other`. A rifted plate inherits its parent's, so fracture zones run on. */
function flankBetween({ plates, flanks, ridges }: Lithosphere, own: number, other: number): number {
  if (flanks[own * MOST_PLATES + other]) return flanks[own * MOST_PLATES + other];
  const elders = own > other ? [plates[own].parent, other] : [own, plates[other].parent];
  const inherited = elders.includes(NO_PLATE) ? 0 : flanks[elders[0] * MOST_PLATES + elders[1]];
  const flank =
    inherited || ridges.push({ first: own, second: other, pole: unit(add(plates[own].euler, plates[other].euler, -1)) });
  flanks[own * MOST_PLATES + other] = flank;
  flanks[other * MOST_PLATES + own] = -flank;
  return flank;
}

/** A lane is a latitude about the ridge's own pole. Floor born in one lane lines up, so the lanes' edges are fracture zones. */
function recordBirth(world: Lithosphere, parcel: number, other: number): void {
  const { parcels, ridges } = world;
  const flank = flankBetween(world, parcels.plate[parcel], other);
  const { pole } = ridges[Math.abs(flank) - 1];
  parcels.bornMyr[parcel] = world.nowMyr;
  parcels.continental[parcel] = 0;
  parcels.ridge[parcel] = flank;
  parcels.lane[parcel] = dotAt(parcels.xyz, parcel, pole[0], pole[1], pole[2]);
}

/** A ridge moves at the mean of its plates. */
function carryRidgePoles({ plates, ridges }: Lithosphere): void {
  for (const ridge of ridges) {
    ridge.pole = turned(rotationRows(add(plates[ridge.first].euler, plates[ridge.second].euler), STEP_MYR / 2), ridge.pole);
  }
}

/** Gives a parcel to each of the cells that has none. */
export function spreadFloor(world: Lithosphere, cells: number[]): void {
  const filled = fillGaps(world, coverHoles(world, cells)).reverse();
  const across = new Uint8Array(world.top.length).fill(NO_PLATE);
  for (const cell of filled) across[cell] = plateAcross(world, across, cell);
  for (const cell of filled) {
    const other = plateAcross(world, across, cell);
    if (other !== NO_PLATE && other !== world.parcels.plate[world.top[cell]]) recordBirth(world, world.top[cell], other);
  }
  carryRidgePoles(world);
}
