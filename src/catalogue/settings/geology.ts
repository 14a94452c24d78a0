// The settings of plates, relief and sea level.
import * as v from "valibot";
import { integerIn, numberIn, setting } from "../check.js";
import { raster } from "./raster.js";

export const GEOLOGY_SETTINGS = {
  landFraction: setting(numberIn(0, 1), 0.29, "The share of the planet that is land."),
  plates: setting(integerIn(2, 20), 12, "The number of plates when the drift ends."),
  continents: setting(integerIn(1, 12), 5, "Few or many continents, from 1, a supercontinent, to 12. Some collide and join."),
  mountains: setting(numberIn(0, 2), 1, "How mountainous the land is: 0 is hills, 1 is like Earth and 2 is half as high again."),
  ageGyr: setting(
    numberIn(1, 10),
    4.5,
    "The planet's age in billions of years. An older one has slower plates, fewer volcanoes and land that is more worn.",
  ),
  craters: setting(integerIn(0, 500), 3, "The number of great impact craters, from 180 to 900 km across."),
  isletDensity: setting(numberIn(0, 20), 1, "Islets in each 10 million km² of open sea."),
};

export const GEOLOGY_INPUTS = {
  relief: v.optional(raster("metres", -30000, 30000)),
};
