// The public names of living.
export type { LivingApi } from "../living.js";
