// The systems of ecosystem.
import type { LiveSystem } from "../system.js";

export const bringWeather: LiveSystem = { name: "weather", every: "month", run() {} };

export const growVegetation: LiveSystem = { name: "vegetation", every: "month", run() {} };

export const grazeAndHunt: LiveSystem = { name: "grazing", every: "month", run() {} };

export const migrate: LiveSystem = { name: "migration", every: "month", run() {} };

export const decay: LiveSystem = { name: "decay", every: "month", run() {} };
