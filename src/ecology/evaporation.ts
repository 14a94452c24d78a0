// Potential evaporation: what wet ground would lose to the air, by the formula of Oudin and others (2005).
import { DAYS_A_YEAR } from "../math/calendar.js";
import { derived, type PlanetState } from "../state.js";
import { monthlyInsolationWm2, tabulateInsolation } from "./sun.js";

/** The water that 1 W/m² would evaporate in a month. */
const MM_A_MONTH_PER_WM2 = (86400 * DAYS_A_YEAR) / 12 / 2.45e6;

/** A month's potential evaporation, from its mean temperature and the sunlight above the air. It stops at −5 °C. */
export function potentialEvaporationMm(temperatureC: number, insolationWm2: number): number {
  return temperatureC > -5 ? (MM_A_MONTH_PER_WM2 / 100) * insolationWm2 * (temperatureC + 5) : 0;
}

const createInsolationTable = ({ settings }: PlanetState): Float32Array => tabulateInsolation(settings.axialTiltDeg);

/** The planet's table for `monthlyDemandMm` and `monthlyInsolationWm2`. Fetch it once, outside any loop over cells. */
export const insolationTableOf = (state: PlanetState): Float32Array => derived(state, createInsolationTable);

/** A month's potential evaporation at a latitude. A cell's twelve add up to its `Climate.yearlyDemandMm`. */
export function monthlyDemandMm(table: Float32Array, latDeg: number, month: number, temperatureC: number): number {
  return potentialEvaporationMm(temperatureC, monthlyInsolationWm2(table, latDeg, month));
}
