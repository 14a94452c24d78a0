// Follows finished rivers: down from a cell, and up from a mouth.
import type { Terrain } from "../../components/terrain.js";
import { OCEAN } from "../../components/water.js";
import { chordKm } from "../../sphere/fields.js";
import { neighboursOf } from "../../sphere/icosphere.js";
import type { PlanetState } from "../../state.js";

export interface Course {
  mouth: number;
  basinKm2: number;
  cells: number[];
  lengthKm: number;
}

export function courseFrom({ downstream }: Terrain, start: number): number[] {
  const cells: number[] = [];
  for (let cell = start; cell !== 0; cell = downstream[cell]) cells.push(cell);
  return cells;
}

function traceRiver({ grid, components }: PlanetState, mouth: number): Course {
  const { downstream, dischargeM3s } = components.Terrain;
  const tributariesOf = (cell: number): number[] => neighboursOf(grid, cell).filter((next) => downstream[next] === cell);
  let basinKm2 = 0;
  for (const waiting = [mouth]; waiting.length > 0;) {
    const cell = waiting.pop()!;
    basinKm2 += grid.areaKm2[cell];
    waiting.push(...tributariesOf(cell));
  }
  const cells = [mouth];
  let lengthKm = 0;
  for (let forks = tributariesOf(mouth); forks.length > 0;) {
    const greatest = forks.reduce((best, fork) => (dischargeM3s[fork] > dischargeM3s[best] ? fork : best));
    lengthKm += chordKm(grid.xyz, greatest, downstream[greatest]);
    cells.push(greatest);
    forks = tributariesOf(greatest);
  }
  return { mouth, basinKm2, cells: cells.reverse(), lengthKm };
}

/** The rivers that end with some water and at least a given flow, the greatest first. */
export function findRivers(state: PlanetState, leastM3s: number): Course[] {
  const { water, downstream, dischargeM3s } = state.components.Terrain;
  const mouths: number[] = [];
  for (let cell = 1; cell <= state.grid.count; cell++) {
    const isEnd = downstream[cell] === 0 || water[downstream[cell]] === OCEAN;
    if (isEnd && dischargeM3s[cell] > 0 && dischargeM3s[cell] >= leastM3s) mouths.push(cell);
  }
  return mouths.sort((one, other) => dischargeM3s[other] - dischargeM3s[one]).map((mouth) => traceRiver(state, mouth));
}
