// Carries heights from one level of mesh to another, keeping the coast where it is.
import { fold, signedChance } from "../../math/hash.js";
import { inSpans, type Steps } from "../../math/steps.js";
import { refine, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";

/** The detail of a new level: in roots of metres everywhere, and as shares of the land's height and of the slope across a cell. */
const DETAIL = { plain: 0.35, height: 0.025, slope: 0.3 };
/** Sea deeper than this, in roots of metres, pulls no harder on the land beside it. */
const DEEPEST_PULL = 14;

const toRoot = (metres: number): number => Math.sign(metres) * Math.sqrt(Math.abs(metres));
const fromRoot = (root: number): number => root * Math.abs(root);

function roughen({ neighbours }: Mesh, roots: Float32Array, rough: Float32Array, salt: number, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    let sum = 0;
    let slope = 0;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      const other = roots[neighbours[slot]];
      sum += roots[cell] > 0 ? Math.max(other, -DEEPEST_PULL) : other;
      slope += Math.abs(other - roots[cell]) / 3;
    }
    const rounded = 0.7 * roots[cell] + 0.05 * sum;
    rough[cell] =
      rounded +
      signedChance(salt, cell) *
        (DETAIL.plain + DETAIL.height * Math.max(0, rounded) + DETAIL.slope * Math.min(slope, DEEPEST_PULL));
  }
}

/**
 * Heights over sea level on another mesh: averaged onto a coarser one, or interpolated and roughened onto a finer one.
 * The work is done in signed roots of metres, where deep water cannot outweigh low land.
 */
export function* rescale(
  meshes: readonly Mesh[],
  metres: Float32Array,
  from: number,
  to: number,
  salt: number,
): Steps<Float32Array> {
  if (from === to) return metres;
  let roots: Float32Array = metres.map(toRoot);
  for (let level = from; level > to; level--) roots = smooth(meshes[level], roots).subarray(0, meshes[level - 1].count + 1);
  for (let level = from + 1; level <= to; level++) {
    yield;
    const plain = refine(meshes[level], roots);
    const rough = (roots = new Float32Array(plain.length));
    yield* inSpans(meshes[level].count, (first, end) => roughen(meshes[level], plain, rough, fold(salt, level), first, end));
  }
  return roots.map(fromRoot);
}
