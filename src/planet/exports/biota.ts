// The public names of biota.
export type { BiotaApi } from "../biota.js";
export type { Animal, Fungus, Plant, Species } from "../../catalogue/species.js";
