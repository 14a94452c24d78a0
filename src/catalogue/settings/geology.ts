// The settings of plates, relief and sea level.
import * as v from "valibot";
import { numberIn, setting } from "../check.js";
import { raster } from "./raster.js";

export const GEOLOGY_SETTINGS = {
  landFraction: setting(numberIn(0, 1), 0.29, "The share of the planet that is land."),
};

export const GEOLOGY_INPUTS = {
  relief: v.optional(raster("metres", -30000, 30000)),
};
