// The public names of resources.
export type { ResourcesApi } from "../resources.js";
