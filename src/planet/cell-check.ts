// Refuses a number that is not one of a planet's cells.
import { EcosphereError, shown } from "../errors.js";
import type { PlanetState } from "../state.js";

export function checkCell({ grid }: PlanetState, cell: number): void {
  if (Number.isInteger(cell) && cell >= 1 && cell <= grid.count) return;
  const hint = typeof cell === "object" ? " cellAt(place) gives the cell of a place." : "";
  throw new EcosphereError(
    "invalid-argument",
    `A cell must be a whole number from 1 to ${grid.count}, not ${shown(cell)}.${hint}`,
  );
}
