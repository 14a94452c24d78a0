// The settings of people, and the maps of land use that can stand in for the model's.
import * as v from "valibot";
import { numberIn, setting } from "../check.js";
import { gappedRaster } from "./climate.js";

export const HUMAN_SETTINGS = {
  settlementDensity: setting(numberIn(0, 3), 1, "How thickly people have settled. At 0 there is no town, road, field or ruin."),
};

export const HUMAN_INPUTS = {
  landUse: v.optional(gappedRaster("farmed", 0, 1)),
  pastLandUse: v.optional(gappedRaster("farmed", 0, 1)),
};
