// The public names of climate.
export { NO_DATA } from "../../catalogue/settings/climate.js";
export { KOPPEN_CLASSES, type KoppenClass } from "../../ecology/koppen.js";
export { dayLengthHours, declinationDeg, insolationWm2 } from "../../ecology/sun.js";
export type { ClimateApi, Current, Velocity } from "../climate.js";
