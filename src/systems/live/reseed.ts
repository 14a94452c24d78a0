// The systems of reseed.
import type { LiveSystem } from "../system.js";

export const reseed: LiveSystem = { name: "reseeding", every: "month", run() {} };
