// The settings of the living world: how much its weather varies, and how often it burns.
import { numberIn, setting } from "../check.js";

export const LIVE_SETTINGS = {
  weatherVariability: setting(
    numberIn(0, 2),
    1,
    "How far months and years stray from the normals. At 0 showers still pass, but no drought, frost or storm strikes.",
  ),
  wildfire: setting(numberIn(0, 10), 1, "How often stand-killing fires come, beside their natural rate. At 0 nothing burns."),
};
