// Statistics of a planet's relief. Counts and the coast depend on the size of the cells, so compare planets of one level.
import type { Planet } from "../../src/index.js";
import { finish } from "../../src/math/steps.js";
import { connectedPatches } from "../../src/sphere/fields.js";
import { type Mesh, neighboursOf } from "../../src/sphere/icosphere.js";
import { findHollows, findShores, flood } from "../../src/worldgen/water/flood.js";

const RANGE_M = 2000;
const SHELF_M = -200;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function groups(mesh: Mesh, test: (cell: number) => boolean): number[][] {
  const marks = new Uint8Array(mesh.count + 1).map((_, cell) => +test(cell));
  return finish(connectedPatches(mesh, marks)).map((cells) => [...cells]);
}

/** The cell of a group that takes most steps to reach from `start`, and those steps. */
function farthest(mesh: Mesh, members: Set<number>, start: number): [number, number] {
  const steps = new Map([[start, 0]]);
  for (const [cell, taken] of steps) {
    for (const next of neighboursOf(mesh, cell)) if (members.has(next) && !steps.has(next)) steps.set(next, taken + 1);
  }
  return [...steps].at(-1)!;
}

/** The length in cells along a group, so that a curved belt counts as long. */
function lengthOf(mesh: Mesh, cells: number[]): number {
  const members = new Set(cells);
  return 1 + farthest(mesh, members, farthest(mesh, members, cells[0])[0])[1];
}

/** The hollows of five cells or more that would lie over 20 m deep if every basin filled to its brim. */
function countBasins({ grid, components: { Terrain } }: Planet): number {
  const heightM = new Float32Array(Terrain.elevationM);
  const { hollows, hollowOf } = findHollows(heightM, flood(findShores(grid, Terrain.water), heightM));
  const isDeep = (cell: number): boolean => hollowOf[cell] > 0 && hollows[hollowOf[cell] - 1].brimM - heightM[cell] > 20;
  return groups(grid, isDeep).filter((cells) => cells.length >= 5).length;
}

export function measureShape(planet: Planet) {
  const { grid } = planet;
  const { elevationM } = planet.components.Terrain;
  const areaOf = (cells: number[]): number => sum(cells.map((cell) => grid.areaKm2[cell]));
  const quantile = (cells: number[], share: number): number => {
    let leftKm2 = share * areaOf(cells);
    const sorted = cells.toSorted((first, second) => elevationM[first] - elevationM[second]);
    return elevationM[sorted.find((cell) => (leftKm2 -= grid.areaKm2[cell]) <= 0) ?? sorted.at(-1)!];
  };
  const isSea = (cell: number): boolean => elevationM[cell] <= 0;
  const masses = groups(grid, (cell) => !isSea(cell));
  const [land, sea] = [masses.flat(), groups(grid, isSea).flat()];
  const [landKm2, seaKm2] = [areaOf(land), areaOf(sea)];
  const sideKm = (cell: number): number => Math.sqrt((2 * grid.areaKm2[cell]) / (3 * Math.sqrt(3)));
  const coastKm = sum(land.map((cell) => neighboursOf(grid, cell).filter(isSea).length * sideKm(cell)));
  const ranges = groups(grid, (cell) => elevationM[cell] > RANGE_M).filter((cells) => cells.length >= 10);
  return {
    landPercent: (100 * landKm2) / (landKm2 + seaKm2),
    landMedianM: quantile(land, 0.5),
    land95M: quantile(land, 0.95),
    highestM: quantile(land, 1),
    seaMedianM: quantile(sea, 0.5),
    coastRatio: coastKm / Math.sqrt(landKm2),
    landMasses: masses.filter((cells) => areaOf(cells) > 0.01 * landKm2).length,
    largestMassPercent: (100 * Math.max(...masses.map(areaOf))) / landKm2,
    smallIslands: masses.filter((cells) => cells.length < 10).length,
    rangeElongation: sum(ranges.map((cells) => lengthOf(grid, cells) ** 2)) / ranges.flat().length,
    shelfPercent: (100 * areaOf(sea.filter((cell) => elevationM[cell] > SHELF_M))) / seaKm2,
    closedBasins: countBasins(planet),
  };
}
