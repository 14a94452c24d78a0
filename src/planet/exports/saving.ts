// The public names of saving.
export type { SavingApi } from "../saving.js";
