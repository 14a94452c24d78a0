// The land as running water meets it: its heights, its roughness, and the rain that it does not evaporate.
import { OCEAN } from "../../components/water.js";
import { MINUTES_A_YEAR } from "../../math/calendar.js";
import { inSpans, type Steps } from "../../math/steps.js";
import type { Grid } from "../../sphere/grid.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { PlanetState } from "../../state.js";

/** What every stage of the rivers reads. The arrays hold 0 at sea, but for `sea` and the heights. */
export interface Land {
  readonly grid: Grid;
  readonly spacingKm: number;
  readonly sea: Uint8Array;
  readonly heightM: Float32Array;
  /** The height of the cell's valleys, which steers its streams. */
  readonly floorM: Float32Array;
  /** The mean step in height to the neighbours. */
  readonly roughnessM: Float32Array;
  /** The rain that the ground does not evaporate. What falls on an ice sheet leaves as ice, and is not counted. */
  readonly runoffM3s: Float32Array;
  /** How much more the cell would lose if it were all open water. */
  readonly thirstM3s: Float32Array;
  /** The share under ice, out of 255. */
  readonly ice: Uint8Array;
}

const M3S_PER_MM_KM2 = 1000 / (60 * MINUTES_A_YEAR);

const BALANCE = {
  /** The share of the demand that a whole landscape can meet, since its plants shut their pores and storms run off at once. */
  landDemand: 0.92,
  /** A cell's valleys lie this many times its roughness under its mean height, so rivers cross ranges where they are most broken. */
  valleyDepth: 0.8,
  /** Open water is darker and windier than wet ground, and evaporates this much more. */
  openWater: 1.15,
  /** Even a frozen lake loses this much more than the ground, by sublimation and seepage. */
  leastThirstMm: 30,
};

/** A year's evaporation from the ground, by the curve of Turc and Pike: all the rain in a desert, and the whole demand in a wet land. */
export function evaporationMm(rainMm: number, wetGroundMm: number): number {
  const demandMm = BALANCE.landDemand * wetGroundMm;
  return rainMm === 0 ? 0 : (rainMm * demandMm) / Math.sqrt(rainMm * rainMm + demandMm * demandMm);
}

function surveyCells(land: Land, { Terrain, Climate }: PlanetState["components"], first: number, end: number): void {
  const { neighbours, areaKm2 } = land.grid;
  const { elevationM, water } = Terrain;
  for (let cell = first; cell < end; cell++) {
    land.heightM[cell] = land.floorM[cell] = elevationM[cell];
    if (water[cell] === OCEAN) {
      land.sea[cell] = 1;
      continue;
    }
    let stepsM = 0;
    for (let slot = 6 * cell; slot < 6 * cell + 6; slot++) {
      const next = neighbours[slot];
      stepsM += Math.abs((water[next] === OCEAN ? 0 : elevationM[next]) - elevationM[cell]);
    }
    land.roughnessM[cell] = stepsM / 6;
    land.floorM[cell] -= (BALANCE.valleyDepth * stepsM) / 6;
    const demandMm = Climate.yearlyDemandMm[cell];
    const rainMm = Climate.yearlyRainMm[cell];
    const lostMm = evaporationMm(rainMm, demandMm);
    const m3sPerMm = areaKm2[cell] * M3S_PER_MM_KM2;
    land.runoffM3s[cell] = (rainMm - lostMm) * m3sPerMm * (1 - Climate.ice[cell] / 255);
    land.thirstM3s[cell] = Math.max(BALANCE.leastThirstMm, BALANCE.openWater * demandMm - lostMm) * m3sPerMm;
  }
}

export function* surveyLand({ grid, components }: PlanetState): Steps<Land> {
  const size = grid.count + 1;
  const land: Land = {
    grid,
    spacingKm: grid.spacing * RADIUS_KM,
    sea: new Uint8Array(size),
    heightM: new Float32Array(size),
    floorM: new Float32Array(size),
    roughnessM: new Float32Array(size),
    runoffM3s: new Float32Array(size),
    thirstM3s: new Float32Array(size),
    ice: components.Climate.ice,
  };
  yield* inSpans(grid.count, (first, end) => surveyCells(land, components, first, end));
  return land;
}
