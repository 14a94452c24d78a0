import type { PlanetState } from "../../state.js";
export function adoptHostWrites(_state: PlanetState): void {}
