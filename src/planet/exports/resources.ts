// The public names of resources.
export type { ResourcesApi } from "../resources.js";
export { BODY_PLANS, FOLIAGES, FUNGUS_SHAPES, HUES, PLANT_SHAPES } from "../../catalogue/species.js";
export type { Today } from "../../ground/objects/today.js";
export type { Profile } from "../../ground/objects/traits.js";
export type { PatchShape } from "../../sphere/tiles.js";
export type { Outcome, Refusal, RefusalCode, Success } from "../../systems/actions/outcome.js";
export type { Propagule } from "../../systems/actions/plant.js";
export type { ActionEvent, NatureEvent, PlanetEvents } from "../../systems/events.js";
export type { Regrowth, Resource } from "../../systems/ledger/records.js";
export type { Sink } from "../../systems/watching/mirror.js";
export { type Area, type AreaPatch, MOST_RADIUS_M, type WatchOptions } from "../area.js";
