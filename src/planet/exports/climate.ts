// The public names of climate.
export type { ClimateApi } from "../climate.js";
