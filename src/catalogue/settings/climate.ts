// The settings of the climate, and the maps of measured climate that can stand in for it.
import * as v from "valibot";
import { numberIn, setting } from "../check.js";
import { type Raster, raster } from "./raster.js";

/** Marks a gap in a map of measured climate. The model fills it. */
export const NO_DATA = -9999;

export const CLIMATE_SETTINGS = {
  axialTiltDeg: setting(numberIn(0, 90), 23.44, "The tilt of the axis, which makes the seasons."),
  warmthC: setting(numberIn(-30, 30), 0, "About how many degrees warmer than Earth it is. Ice and rain follow."),
  wetness: setting(numberIn(0, 5), 1, "Multiplies all rain and snow."),
};

/** Twelve whole maps, January's first, in which each value is in range or is a gap. */
function monthlyMaps<Name extends string>(name: Name, low: number, high: number): v.GenericSchema<Raster<Name>> {
  return v.pipe(
    raster(name, NO_DATA, high, 12),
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
  temperature: v.optional(monthlyMaps("celsius", -100, 100)),
  precipitation: v.optional(monthlyMaps("millimetres", 0, 6500)),
};
