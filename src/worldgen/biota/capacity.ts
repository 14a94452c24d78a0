// Writes each land cell's carrying capacity.
import { DRY } from "../../components/water.js";
import { floraCapacityOf, fungaCapacityOf, isIcebound, moistureOf, warmestMonthC, warmHalfC } from "../../ecology/capacity.js";
import { inTurn, type Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";

/** Returns the mean capacity for flora of the land that is free of ice. */
export function* settleCapacity({ grid, components, settings }: PlanetState): Steps<number> {
  const { Terrain, Climate, Life } = components;
  let [flora, landCells] = [0, 0];
  Life.floraCapacity.fill(0);
  Life.fungaCapacity.fill(0);
  yield* inTurn(1, grid.count + 1, (cell) => {
    if (Terrain.water[cell] !== DRY || isIcebound(Climate, cell)) return;
    const warmthC = warmHalfC(Climate, cell);
    const warmestC = warmestMonthC(Climate, cell);
    const moisture = moistureOf(Climate, cell);
    Life.floraCapacity[cell] = 255 * floraCapacityOf(settings.capacity, warmthC, warmestC, moisture) + 0.5;
    Life.fungaCapacity[cell] = 255 * fungaCapacityOf(settings.capacity, warmthC, warmestC, moisture) + 0.5;
    flora += Life.floraCapacity[cell];
    landCells++;
  });
  return flora / 255 / Math.max(1, landCells);
}
