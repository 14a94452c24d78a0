// The public names of living.
export type { LivingApi } from "../living.js";
export type { Sun } from "../../ecology/weather/sun-position.js";
export type { CloudRequest, Weather } from "../weather.js";
export { ACTIVITIES, type Activity, type HistoryEvent } from "../../components/living.js";
export type { Biomass } from "../../ecology/populations/biomass.js";
export type { Reading, Tallies } from "../../ecology/populations/history.js";
export type { Intervention } from "../../systems/actions/manage.js";
export type { AnimalPose } from "../../systems/wildlife/move.js";
export type { GroundAnimal, Wildlife, WildlifeInput } from "../animals.js";
export type { History, Report, ReportRequest } from "../history.js";
