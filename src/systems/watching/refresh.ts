import type { Steps } from "../../math/steps.js";
import type { PlanetState } from "../../state.js";
export function* refreshAreas(_state: PlanetState): Steps {
  yield;
}
