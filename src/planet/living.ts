// Gathers a planet's calls about its living world.
import type { PlanetState } from "../state.js";
import { type WeatherApi, weatherApi } from "./weather.js";

/** A planet's calls about its weather, its populations, its animals and its history. */
export interface LivingApi extends WeatherApi {}

export function livingApi(state: PlanetState): LivingApi {
  return { ...weatherApi(state) };
}

export { describeCapacity as describeLiving } from "./biota.js";
