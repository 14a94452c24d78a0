// The public names of ground.
export type { GroundApi } from "../ground.js";
export { BLEND_NODES, GROUND_NODES, type PatchGround } from "../../ground/patch-ground.js";
