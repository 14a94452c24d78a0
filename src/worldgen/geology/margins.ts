// Reads the edges of the drifted crust as smooth fields: the continents' margins, the trenches and the rifts.
import { rankField, valueAtRank } from "../../math/ranks.js";
import { linearStep, mix, smoothstep } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { add, cross, dot, pointAt, unit, type Vector } from "../../math/vector.js";
import { borderCells, connectedPatches, distanceFrom, smooth } from "../../sphere/fields.js";
import type { Mesh } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import { broaden, coarsen, smoothAlong } from "./blur.js";
import type { Crust } from "./drift.js";
import { buoyancy } from "./lithosphere.js";
import { DRIFT_LEVEL } from "./pangaea.js";
import { blend, limited, lookUp, marksOver, product, ramp, scaled } from "./pointwise.js";

const MARGINS = {
  reachKm: 1500,
  farthestKm: 8000,
  /** Scraps of ocean this small, trapped in a collision, fill with sediment like the Tarim basin. */
  trappedSeaCells: 40,
  /** How much of the continents' broad outline is mixed into their edge. It drowns ribbons and necks, and fills slots. */
  rounding: 0.2,
  /** The convergence at which a trench appears, and at which it is fully deep. */
  trenchKmPerMyr: [5, 30],
  /** The distance from a trench is carried twice as far as it is used, or its cut-off would draw a second arc. */
  trenchReachKm: 1200,
  /** A step in that distance between neighbours that no trench explains. */
  jumpKm: 450,
} as const;

/** The cells along the plates' borders, and how each moves against the plate across from it. */
export interface Borders {
  cells: number[];
  closingKmPerMyr: number[];
  /** The same where sea floor is there to sink, and else 0. */
  sinkingKmPerMyr: number[];
  /** For every cell of the mesh: 1 on a border's riding side, and else −1. */
  side: Float32Array;
}

/** Kilometres inside the marked cells, and negative outside them. */
export function signedDistanceKm(mesh: Mesh, isInside: Uint8Array, reachKm: number = MARGINS.reachKm): Float32Array {
  const { distanceKm } = distanceFrom(mesh, borderCells(mesh, isInside), reachKm, isInside);
  const halfCellKm = (mesh.spacing * RADIUS_KM) / 2;
  return product(scaled(distanceKm, 1, halfCellKm), scaled(new Float32Array(isInside), 2, -1));
}

/** Kilometres inside the continental crust, which is made to cover `share` of the globe. */
export function* inlandDistance(meshes: readonly Mesh[], { continental }: Crust, share: number): Steps<Float32Array> {
  const mesh = meshes[DRIFT_LEVEL];
  const vote = smooth(mesh, new Float32Array(continental));
  const isOcean = marksOver(scaled(vote, -1), -0.51);
  for (const sea of yield* connectedPatches(mesh, isOcean)) {
    if (sea.length <= MARGINS.trappedSeaCells) for (const cell of sea) isOcean[cell] = 0;
  }
  yield;
  // On a planet that is mostly land, collisions consume so much that the edge must move far.
  const reachKm = mix(MARGINS.reachKm, MARGINS.farthestKm, linearStep(0.45, 0.8, share));
  const seawardKm = smooth(mesh, signedDistanceKm(mesh, isOcean, reachKm));
  yield;
  const broadKm = broaden(meshes, seawardKm, 3);
  const inlandKm = blend(seawardKm, MARGINS.rounding - 1, broadKm, -MARGINS.rounding);
  // Histories consume different amounts of continent. Moving the edge a little keeps the shelves to size.
  const edgeKm = valueAtRank(rankField(inlandKm, -reachKm, reachKm), 1 - share);
  return limited(inlandKm, -Infinity, MARGINS.reachKm, 1, -edgeKm);
}

export function surveyBorders(mesh: Mesh, { plate, continental, eulers }: Crust): Borders {
  const cells = borderCells(mesh, plate);
  const borders: Borders = { cells, closingKmPerMyr: [], sinkingKmPerMyr: [], side: new Float32Array(mesh.count + 1).fill(-1) };
  cells.forEach((cell) => {
    const point = pointAt(mesh.xyz, cell);
    let outward: Vector = [0, 0, 0];
    let stranger = cell;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      if (plate[mesh.neighbours[slot]] === plate[cell]) continue;
      stranger = mesh.neighbours[slot];
      outward = add(outward, add(pointAt(mesh.xyz, stranger), point, -1));
    }
    const closing = RADIUS_KM * dot(cross(add(eulers[plate[cell]], eulers[plate[stranger]], -1), point), unit(outward));
    borders.closingKmPerMyr.push(closing);
    borders.sinkingKmPerMyr.push(continental[cell] && continental[stranger] ? 0 : closing);
    borders.side[cell] = buoyancy(continental, plate, cell) > buoyancy(continental, plate, stranger) ? 1 : -1;
  });
  return borders;
}

/** Where the signed distance jumps, it crosses zero without any trench. */
function clearJumps({ count, neighbours }: Mesh, trenchKm: Float32Array, vigour: Float32Array): void {
  for (let cell = 1; cell <= count; cell++) {
    for (let slot = 6 * cell; slot < 6 * cell + 6 && vigour[cell] > 0; slot++) {
      if (Math.abs(trenchKm[neighbours[slot]] - trenchKm[cell]) > MARGINS.jumpKm) vigour[cell] = 0;
    }
  }
}

/** `trenchKm` is positive on the riding plate. What is drawn from a signed distance stays sharp when that is interpolated. */
export function findTrenches(mesh: Mesh, { plate }: Crust, borders: Borders): Record<"trenchKm" | "subduction", Float32Array> {
  const [slowest, fastest] = MARGINS.trenchKmPerMyr;
  const closing = smoothAlong(mesh, borders.cells, borders.sinkingKmPerMyr, 4);
  const sinking = borders.cells.filter((cell) => closing[cell] > slowest);
  const { distanceKm, nearest } = distanceFrom(mesh, sinking, MARGINS.trenchReachKm, plate);
  const halfCellKm = (mesh.spacing * RADIUS_KM) / 2;
  const trenchKm = product(scaled(distanceKm, 1, halfCellKm), lookUp(borders.side, nearest));
  const nearness = ramp(distanceKm, MARGINS.trenchReachKm / 2, MARGINS.trenchReachKm / 3);
  const vigour = product(nearness, ramp(lookUp(closing, nearest), slowest, fastest));
  clearJumps(mesh, trenchKm, vigour);
  return { trenchKm: smooth(mesh, trenchKm, 8), subduction: smooth(mesh, vigour, 2) };
}

/** Where a continent is being pulled apart now: a narrow floor between broad shoulders. */
export function findRifts(
  meshes: readonly Mesh[],
  borders: Borders,
  inlandKm: Float32Array,
): Record<"graben" | "riftDome", Float32Array> {
  const mesh = meshes[DRIFT_LEVEL];
  const closing = smoothAlong(mesh, borders.cells, borders.closingKmPerMyr, 3);
  const opening = new Float32Array(mesh.count + 1);
  for (const cell of borders.cells) if (inlandKm[cell] > -250) opening[cell] = smoothstep(0.5, 2.5, -closing[cell]);
  return { graben: smooth(mesh, opening), riftDome: ramp(coarsen(meshes, opening, 4), 0, 0.25) };
}
