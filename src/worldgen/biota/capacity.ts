// Writes each land cell's carrying capacity.
import { DRY } from "../../components/water.js";
import { floraCapacityOf, fungaCapacityOf, heatFitAt, isIcebound, moistureOf, warmHalfC } from "../../ecology/capacity.js";
import type { PlanetState } from "../../state.js";

/** What a span of cells adds to the planet's totals. */
export interface CapacityTally {
  landCells: number;
  flora: number;
}

export function settleCapacity({ components, settings }: PlanetState, first: number, end: number, tally: CapacityTally): void {
  const { Terrain, Climate, Life } = components;
  Life.floraCapacity.fill(0, first, end);
  Life.fungaCapacity.fill(0, first, end);
  for (let cell = first; cell < end; cell++) {
    if (Terrain.water[cell] !== DRY || isIcebound(Climate, cell)) continue;
    const warmthC = warmHalfC(Climate, cell);
    const moisture = moistureOf(Climate, cell);
    const full = 255 * heatFitAt(Climate, cell);
    Life.floraCapacity[cell] = full * floraCapacityOf(settings.capacity, warmthC, moisture) + 0.5;
    Life.fungaCapacity[cell] = full * fungaCapacityOf(settings.capacity, warmthC, moisture) + 0.5;
    tally.landCells++;
    tally.flora += Life.floraCapacity[cell];
  }
}
