// The order in which a planet is made, and in which it lives.
import { blendBiomes, formSoil } from "./genesis/biomes.js";
import { measureCapacity, spreadFauna, spreadFlora, spreadFunga } from "./genesis/biota.js";
import { settleMonths, solveAtmosphere } from "./genesis/climate.js";
import { driftPlates, erodeLand, layPlates, raiseIslets, raiseRelief } from "./genesis/geology.js";
import { settlePeople } from "./genesis/human.js";
import { stockPopulations } from "./genesis/populations.js";
import { runRivers } from "./genesis/water.js";
import { breed } from "./live/breeding.js";
import { decay } from "./live/decay.js";
import { kindleFires } from "./live/fire.js";
import { grazeAndHunt } from "./live/grazing.js";
import { recordHistory } from "./live/history.js";
import { migrate } from "./live/migration.js";
import { regrow } from "./live/regrow.js";
import { reseed } from "./live/reseed.js";
import { growVegetation } from "./live/vegetation.js";
import { bringWeather } from "./live/weather.js";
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
    live: [bringWeather, kindleFires, growVegetation, grazeAndHunt, breed, migrate, decay, recordHistory, reseed, regrow],
  };
}
