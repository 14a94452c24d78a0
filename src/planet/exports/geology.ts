// The public names of geology.
export type { GeologyApi } from "../geology.js";
