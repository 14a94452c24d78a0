// The core of Ecosphere. It runs in Node, a browser or a worker.
export type { PlanetSettings, Settings } from "./catalogue/settings/index.js";
export type { Raster } from "./catalogue/settings/raster.js";
export type { Tables } from "./catalogue/tables.js";
export type { Item, ItemRecord, Stack, Thing, ThingRecord } from "./catalogue/things.js";
export type { Column, Fields, Json } from "./components/fields.js";
export type { Components } from "./components/index.js";
export { FATES, RESOURCE_TYPES, type ResourceType, type Stage, STAGES } from "./components/organism.js";
export { WATERS } from "./components/water.js";
export { EcosphereError, type ErrorCode } from "./errors.js";
export { MINUTES_A_DAY, MINUTES_A_YEAR, MONTH_NAMES } from "./math/calendar.js";
export type { Steps } from "./math/steps.js";
export type { Vector } from "./math/vector.js";
export type { CellDescription } from "./planet/cells.js";
export {
  beginPlanet,
  generatePlanet,
  type Genesis,
  type GenesisOptions,
  type Progress,
  type StageReport,
} from "./planet/genesis.js";
export type { Planet } from "./planet/planet.js";
export { type AdvanceOptions, dateOf, type Span, TIME_LIMITS, type WorldDate } from "./planet/time.js";
export { type LocalFrame, localFrame, type Offset } from "./sphere/frame.js";
export { type Grid, nearestCell } from "./sphere/grid.js";
export type { Mesh } from "./sphere/icosphere.js";
export { createTriangle, findTriangle, type Triangle, walkTo } from "./sphere/locate.js";
export { distanceM, type Place, placeOf, pointOf, RADIUS_M } from "./sphere/place.js";
export { type PlanetState, savedFields } from "./state.js";
export { defaultSchedule } from "./systems/schedule.js";
export {
  type DriftSketch,
  type GenesisSystem,
  insertSystem,
  type LiveSystem,
  removeSystem,
  replaceSystem,
  type Schedule,
  type Workshop,
} from "./systems/system.js";
export * from "./planet/exports/biomes.js";
export * from "./planet/exports/biota.js";
export * from "./planet/exports/climate.js";
export * from "./planet/exports/game.js";
export * from "./planet/exports/geology.js";
export * from "./planet/exports/ground.js";
export * from "./planet/exports/human.js";
export * from "./planet/exports/living.js";
export * from "./planet/exports/resources.js";
export * from "./planet/exports/saving.js";
