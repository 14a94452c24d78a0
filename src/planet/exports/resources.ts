// The public names of resources.
export type { ResourcesApi } from "../resources.js";
export { BODY_PLANS, FOLIAGES, FUNGUS_SHAPES, HUES, PLANT_SHAPES } from "../../catalogue/species.js";
