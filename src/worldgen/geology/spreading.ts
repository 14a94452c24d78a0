// Sea-floor spreading: tells true gaps between plates from holes left by binning, and fills them with new floor.
import { square } from "../../math/scalar.js";
import { add, dotAt, squaredDistanceAt, unit } from "../../math/vector.js";
import { STEP_MYR } from "./character.js";
import { type Lithosphere, MOST_PLATES, NO_PLATE, strideMyr } from "./lithosphere.js";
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
  return cells.filter((cell) => (world.top[cell] = nearestShore(world, cell, reach)) === 0);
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

/** Fills those gaps that touch a shore, adds them to `filled`, and returns the rest. */
function fillRing(world: Lithosphere, gaps: number[], filled: number[]): number[] {
  const shores = new Int32Array(gaps).map((cell) => nearestShore(world, cell, 4.5));
  return gaps.filter((cell, at) => {
    if (shores[at] === 0) return true;
    createFloor(world, cell, shores[at]);
    filled.push(cell);
    return false;
  });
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

/** Opens a ridge between two plates, and returns the flank of `own`. A rifted plate inherits its parent's, so fracture zones run on. */
function openRidge({ plates, flanks, ridges }: Lithosphere, own: number, other: number): number {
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
  const { parcels, ridges, flanks } = world;
  if (other === NO_PLATE || other === parcels.plate[parcel]) return;
  const flank = flanks[parcels.plate[parcel] * MOST_PLATES + other] || openRidge(world, parcels.plate[parcel], other);
  const { pole } = ridges[Math.abs(flank) - 1];
  parcels.bornMyr[parcel] = world.nowMyr - strideMyr(world) / 2;
  parcels.continental[parcel] = 0;
  parcels.ridge[parcel] = flank;
  parcels.lane[parcel] = dotAt(parcels.xyz, parcel, pole[0], pole[1], pole[2]);
}

/** A ridge moves at the mean of its plates. */
function carryRidgePoles({ plates, ridges, stride }: Lithosphere): void {
  for (const ridge of ridges) {
    ridge.pole = turned(
      rotationRows(add(plates[ridge.first].euler, plates[ridge.second].euler), (stride * STEP_MYR) / 2),
      ridge.pole,
    );
  }
}

/** Gives a parcel to each of the cells that has none. Gaps fill from both shores, so that a ridge stays midway between its plates. */
export function spreadFloor(world: Lithosphere, cells: number[]): void {
  const filled: number[] = [];
  for (let gaps = coverHoles(world, cells); gaps.length > 0;) gaps = fillRing(world, gaps, filled);
  const across = new Uint8Array(world.top.length).fill(NO_PLATE);
  const lookAcross = (cell: number): number => (across[cell] = plateAcross(world, across, cell));
  filled.reverse().forEach(lookAcross);
  // The second look reaches the cells that came before their informants in the first.
  filled.forEach(lookAcross);
  filled.forEach((cell) => recordBirth(world, world.top[cell], across[cell]));
  carryRidgePoles(world);
}
