// Measures three patterns that a geographer looks for on any planet: dry lees, Mediterranean west coasts and broad rainforest.
import { KOPPEN_CLASSES } from "../../src/ecology/koppen.js";
import { finish } from "../../src/math/steps.js";
import type { Planet } from "../../src/planet/planet.js";
import { connectedPatches } from "../../src/sphere/fields.js";
import { isOcean } from "./bench.js";

const KM_A_DEGREE = 111.2;
const RANGE = { leastM: 1200, overFootM: 600, footKm: 400 };

const classOf = (planet: Planet, cell: number): string => KOPPEN_CLASSES[planet.components.Climate.koppen[cell]];

function landBetween(planet: Planet, fromLat: number, toLat: number): number[] {
  const cells = Array.from({ length: planet.cellCount }, (_, index) => index + 1);
  const isInside = (lat: number): boolean => lat >= fromLat && lat <= toLat;
  return cells.filter((cell) => isInside(Math.abs(planet.grid.lat[cell])) && !isOcean(planet, cell));
}

function cellEastOf(planet: Planet, cell: number, km: number): number {
  const lat = planet.grid.lat[cell];
  return planet.cellAt({ lat, lon: planet.grid.lon[cell] + km / KM_A_DEGREE / Math.cos((lat * Math.PI) / 180) });
}

/** For each crest in the westerlies with lower land on both sides, the rain at its eastern foot over that at its western. */
export function leeRatios(planet: Planet): number[] {
  const { Terrain, Climate } = planet.components;
  return landBetween(planet, 40, 58).flatMap((crest) => {
    const crestM = Terrain.elevationM[crest];
    if (crestM < RANGE.leastM) return [];
    const [west, east] = [-RANGE.footKm, RANGE.footKm].map((km) => cellEastOf(planet, crest, km));
    const isFoot = (cell: number): boolean => !isOcean(planet, cell) && Terrain.elevationM[cell] < crestM - RANGE.overFootM;
    return isFoot(west) && isFoot(east) ? [Climate.yearlyRainMm[east] / Climate.yearlyRainMm[west]] : [];
  });
}

/** For each cell from 32° to 40° with open sea to the west (−1) or the east (1), whether it is Mediterranean. */
export function mediterraneanCoasts(planet: Planet, side: -1 | 1): boolean[] {
  const facesSea = (cell: number): boolean =>
    [300, 800, 1500].every((km) => isOcean(planet, cellEastOf(planet, cell, side * km)));
  const coast = landBetween(planet, 32, 40).filter(facesSea);
  return coast.map((cell) => classOf(planet, cell).startsWith("Cs"));
}

/** The extent of the largest rainforest (Af and Am) from west to east, and its mean depth from north to south. */
export function largestRainforestKm(planet: Planet): { wide: number; deep: number } {
  const { grid } = planet;
  const isForest = new Uint8Array(grid.count + 1);
  for (const cell of landBetween(planet, 0, 90)) isForest[cell] = /A[fm]/.test(classOf(planet, cell)) ? 1 : 0;
  const [largest] = finish(connectedPatches(grid, isForest)).toSorted((first, second) => second.length - first.length);
  if (!largest) return { wide: 0, deep: 0 };
  const wide = 3 * KM_A_DEGREE * new Set(largest.map((cell) => Math.floor(grid.lon[cell] / 3))).size;
  return { wide, deep: largest.reduce((km2, cell) => km2 + grid.areaKm2[cell], 0) / wide };
}

export const median = (values: number[]): number => values.toSorted((first, second) => first - second)[values.length >> 1];
export const shareOf = (flags: boolean[]): number => flags.filter(Boolean).length / flags.length;
