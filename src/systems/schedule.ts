// The order in which a planet is made, and in which it lives.
import { blendBiomes, formSoil } from "./genesis/biomes.js";
import { measureCapacity, spreadFauna, spreadFlora, spreadFunga } from "./genesis/biota.js";
import { settleMonths, solveAtmosphere } from "./genesis/climate.js";
import { driftPlates, erodeLand, layPlates, raiseIslets, raiseRelief } from "./genesis/geology.js";
import { settlePeople } from "./genesis/human.js";
import { stockPopulations } from "./genesis/populations.js";
import { runRivers } from "./genesis/water.js";
import { bringWeather, decay, grazeAndHunt, growVegetation, migrate } from "./live/ecosystem.js";
import { regrow } from "./live/regrow.js";
import { reseed } from "./live/reseed.js";
import type { Schedule } from "./system.js";

/** A new copy of the built-in order, to edit with `insertSystem`, `replaceSystem` and `removeSystem`. */
export function defaultSchedule(): Schedule {
  return {
    genesis: [
      layPlates,
      driftPlates,
      raiseRelief,
      erodeLand,
      raiseIslets,
      solveAtmosphere,
      settleMonths,
      runRivers,
      formSoil,
      blendBiomes,
      measureCapacity,
      spreadFlora,
      spreadFauna,
      spreadFunga,
      stockPopulations,
      settlePeople,
    ],
    live: [bringWeather, growVegetation, grazeAndHunt, migrate, decay, reseed, regrow],
  };
}
