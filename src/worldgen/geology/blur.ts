// Ways to smooth a field that the stages of geology share.
import { refine, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";

/** A wide blur at a quarter of the cost: `sweeps` are made on the level below the field's own, where each counts as four and where it stays. */
export function coarsen(meshes: readonly Mesh[], field: Float32Array, sweeps: number): Float32Array {
  const level = meshes.findIndex(({ count }) => count + 1 === field.length);
  return smooth(meshes[level - 1], smooth(meshes[level], field), sweeps);
}

/** The same blur, brought back to the field's own level. */
export function broaden(meshes: readonly Mesh[], field: Float32Array, sweeps: number): Float32Array {
  const mesh = meshes.find(({ count }) => count + 1 === field.length)!;
  return smooth(mesh, refine(mesh, coarsen(meshes, field, sweeps)));
}

/** Writes to each of some cells its mean with the neighbours that have its label. */
function meanAmongLike(
  { neighbours }: Mesh,
  cells: number[],
  labels: Uint8Array,
  field: Float32Array,
  result: Float32Array,
): void {
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    let sum = field[cell];
    let members = 1;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      if (labels[neighbours[slot]] !== labels[cell]) continue;
      sum += field[neighbours[slot]];
      members++;
    }
    result[cell] = sum / members;
  }
}

/** Averages values that are given only on some cells over the nearby ones among them. The result is 0 on all other cells. */
export function smoothAlong(mesh: Mesh, cells: number[], values: number[], sweeps: number): Float32Array {
  let [field, spare] = [new Float32Array(mesh.count + 1), new Float32Array(mesh.count + 1)];
  const isGiven = new Uint8Array(mesh.count + 1);
  for (let at = 0; at < cells.length; at++) {
    isGiven[cells[at]] = 1;
    field[cells[at]] = values[at];
  }
  for (let sweep = 0; sweep < sweeps; sweep++) {
    meanAmongLike(mesh, cells, isGiven, field, spare);
    [field, spare] = [spare, field];
  }
  return field;
}

/** Smooths among cells of the same label. `border` lists the cells that touch another. */
export function smoothWithin(
  mesh: Mesh,
  field: Float32Array,
  labels: Uint8Array,
  border: number[],
  sweeps: number,
): Float32Array {
  const result = smooth(mesh, field);
  meanAmongLike(mesh, border, labels, field, result);
  return sweeps > 1 ? smoothWithin(mesh, result, labels, border, sweeps - 1) : result;
}
