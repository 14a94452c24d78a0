// The systems of regrow.
import type { LiveSystem } from "../system.js";

export const regrow: LiveSystem = { name: "regrowth", every: "month", run() {} };
