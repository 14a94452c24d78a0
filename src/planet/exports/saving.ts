// The public names of saving.
export type { SaveFile } from "../../save/file.js";
export { SAVE_LIMITS } from "../../save/refusals.js";
export { type LoadOptions, loadPlanet } from "../loading.js";
export type { SavingApi } from "../saving.js";
