// Tells islands from mainlands, and measures how much sea life must cross to reach each.
import { OCEAN } from "../../components/water.js";
import { cellOfHome } from "../../ecology/community.js";
import { inTurn, type Steps } from "../../math/steps.js";
import { connectedPatches, distanceFrom } from "../../sphere/fields.js";
import { ancestorOf, type Mesh } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { PlanetState } from "../../state.js";
import type { Habitats } from "./habitats.js";

const ISLANDS = {
  /** Land of this size is a mainland. So is a planet's largest, whatever its size. */
  mainlandKm2: 700_000,
  /** Crossings are measured on this level's mesh, up to this far. */
  level: 5,
  farthestKm: 4000,
  /** The least crossing to an islet, which is too small to keep all that a short one brings. */
  isletKm: 300,
  /** An island this far out is as poor and as peculiar as any. */
  remoteKm: 2500,
};

export interface Islands {
  /** For each habitat: 0 on a mainland, else a number that its whole island shares. */
  island: Int32Array;
  /** The sea between its island and the nearest mainland. */
  crossingKm: Uint16Array;
}

/** From 0 on a mainland to 1 on the remotest islands. */
export const remotenessOf = ({ crossingKm }: Islands, at: number): number => Math.min(1, crossingKm[at] / ISLANDS.remoteKm);

function markLand(water: Uint8Array): Uint8Array {
  const isLand = new Uint8Array(water.length);
  for (let cell = 1; cell < water.length; cell++) isLand[cell] = water[cell] === OCEAN ? 0 : 1;
  return isLand;
}

export function* findIslands(state: PlanetState, meshes: readonly Mesh[], habitats: Habitats): Steps<Islands> {
  const { grid } = state;
  const coarse = meshes[Math.min(ISLANDS.level, grid.level)];
  const isLand = markLand(state.components.Terrain.water);
  const lands = yield* connectedPatches(grid, isLand);
  const mainlandCells = Math.min(
    (ISLANDS.mainlandKm2 * grid.count) / (4 * Math.PI * RADIUS_KM * RADIUS_KM),
    lands.reduce((largest, cells) => Math.max(largest, cells.length), 0),
  );
  const islands = lands.filter((cells) => cells.length < mainlandCells);
  const islandOf = new Int32Array(grid.count + 1);
  for (const cells of islands) for (const cell of cells) islandOf[cell] = cells[0];
  yield;

  const mainland: number[] = [];
  for (let cell = 1; cell <= coarse.count; cell++) if (isLand[cell] === 1 && islandOf[cell] === 0) mainland.push(cell);
  const { distanceKm } = distanceFrom(coarse, mainland, ISLANDS.farthestKm);
  // Distances run between the middles of cells, so each takes in about one cell's width of land.
  const seaToKm = (cell: number): number =>
    Math.max(0, distanceKm[ancestorOf(meshes, coarse, cell, 0)] - coarse.spacing * RADIUS_KM);
  const crossings = new Map(
    islands.map((cells) => [cells[0], cells.reduce((least, cell) => Math.min(least, seaToKm(cell)), Infinity)]),
  );
  yield;

  const found: Islands = { island: new Int32Array(habitats.count), crossingKm: new Uint16Array(habitats.count) };
  yield* inTurn(0, habitats.count, (at) => {
    const home = habitats.homes[at];
    if (home > grid.count) {
      found.island[at] = home;
      found.crossingKm[at] = Math.max(ISLANDS.isletKm, seaToKm(cellOfHome(state, home)));
    } else if (islandOf[home] !== 0) {
      found.island[at] = islandOf[home];
      found.crossingKm[at] = crossings.get(islandOf[home])!;
    }
  });
  return found;
}
