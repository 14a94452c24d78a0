// The public names of human.
export type { HumanApi } from "../human.js";
