// What a planet tells of its saving.
import type { PlanetState } from "../state.js";

export interface SavingApi {}

export function savingApi(_state: PlanetState): SavingApi {
  return {};
}
