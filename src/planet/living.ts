// What a planet tells of its living.
import type { PlanetState } from "../state.js";

export interface LivingApi {}

export function livingApi(_state: PlanetState): LivingApi {
  return {};
}

export { describeCapacity as describeLiving } from "./biota.js";
