// Ways to smooth a field that the stages of geology share.
import { refine, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";

/** A wide blur at a quarter of the cost: `sweeps` are made on the level below the field's own, where each counts as four. */
export function broaden(meshes: readonly Mesh[], field: Float32Array, sweeps: number): Float32Array {
  const level = meshes.findIndex(({ count }) => count + 1 === field.length);
  const coarse = smooth(meshes[level - 1], smooth(meshes[level], field), sweeps);
  return smooth(meshes[level], refine(meshes[level], coarse));
}

/** Averages values that are given only on some cells over the nearby ones among them. The result is 0 on all other cells. */
export function smoothAlong({ count, neighbours }: Mesh, cells: number[], values: number[], sweeps: number): Float32Array {
  const field = new Float32Array(count + 1);
  const isGiven = new Uint8Array(count + 1);
  const means = new Float32Array(values);
  for (const cell of cells) isGiven[cell] = 1;
  for (let sweep = 0; sweep <= sweeps; sweep++) {
    for (let at = 0; at < cells.length; at++) field[cells[at]] = means[at];
    for (let at = 0; at < cells.length && sweep < sweeps; at++) {
      let weight = 1;
      for (let slot = 6 * cells[at]; slot < 6 * cells[at] + 6; slot++) {
        means[at] += field[neighbours[slot]];
        weight += isGiven[neighbours[slot]];
      }
      means[at] /= weight;
    }
  }
  return field;
}

/** Smooths among cells of the same label, and leaves those of label 0 as they are. */
export function smoothWithin(mesh: Mesh, field: Float32Array, labels: Uint8Array, sweeps: number): Float32Array {
  const { count, neighbours } = mesh;
  const result = field.slice();
  for (let cell = 1; cell <= count; cell++) {
    if (labels[cell] === 0) continue;
    let sum = field[cell];
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++)
      sum += field[labels[neighbours[slot]] === labels[cell] ? neighbours[slot] : cell];
    result[cell] = sum / 7;
  }
  return sweeps > 1 ? smoothWithin(mesh, result, labels, sweeps - 1) : result;
}
