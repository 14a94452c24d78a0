// The settings of the climate.
import { numberIn, setting } from "../check.js";

export const CLIMATE_SETTINGS = {
  axialTiltDeg: setting(numberIn(0, 90), 23.44, "The tilt of the axis, which makes the seasons."),
};

export const CLIMATE_INPUTS = {};
