// Gathers a planet's calls about its living world.
import type { PlanetState } from "../state.js";
import { type AnimalsApi, animalsApi } from "./animals.js";
import { type HistoryApi, historyApi } from "./history.js";
import { type PopulationsApi, populationsApi } from "./populations.js";
import { type WeatherApi, weatherApi } from "./weather.js";

/** A planet's calls about its weather, its populations, its animals and its history. */
export interface LivingApi extends WeatherApi, PopulationsApi, AnimalsApi, HistoryApi {}

export function livingApi(state: PlanetState): LivingApi {
  return { ...weatherApi(state), ...populationsApi(state), ...animalsApi(state), ...historyApi(state) };
}

export { livingAt as describeLiving } from "../ecology/populations/abundance.js";
