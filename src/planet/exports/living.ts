// The public names of living.
export type { LivingApi } from "../living.js";
export type { Sun } from "../../ecology/weather/sun-position.js";
export type { CloudRequest, Weather } from "../weather.js";
