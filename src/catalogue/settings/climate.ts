// The settings of the climate, and the maps of measured climate that can stand in for it.
import * as v from "valibot";
import { numberIn, setting } from "../check.js";
import { type Raster, raster } from "./raster.js";

/** Marks a gap in a map of measured climate or land use. The model fills it. */
export const NO_DATA = -9999;

export const CLIMATE_SETTINGS = {
  axialTiltDeg: setting(numberIn(0, 90), 23.44, "The tilt of the axis, which makes the seasons."),
  warmthC: setting(numberIn(-30, 30), 0, "About how many degrees warmer than Earth it is. Ice and rain follow."),
  wetness: setting(numberIn(0, 5), 1, "Multiplies all rain and snow."),
};

/** Whole maps, one after another, in which each value is in range or is a gap. */
export function gappedRaster<Name extends string>(
  name: Name,
  low: number,
  high: number,
  layers = 1,
): v.GenericSchema<Raster<Name>> {
  return v.pipe(
    raster(name, NO_DATA, high, layers),
    v.rawCheck(({ dataset, addIssue }) => {
      if (dataset.issues) return;
      const values: ArrayLike<number> = (dataset.value as Raster<Name>)[name];
      for (let at = 0; at < values.length; at++) {
        if (values[at] >= low || values[at] === NO_DATA) continue;
        const message = `a map with a number from ${low} to ${high}, or ${NO_DATA} for a gap, in ${name}[${at}]`;
        return addIssue({ message, input: values[at] });
      }
    }),
  );
}

export const CLIMATE_INPUTS = {
  temperature: v.optional(gappedRaster("celsius", -100, 100, 12)),
  precipitation: v.optional(gappedRaster("millimetres", 0, 6500, 12)),
};
