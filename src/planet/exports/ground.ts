// The public names of ground.
export type { GroundApi } from "../ground.js";
export { BLEND_NODES, GROUND_NODES, type PatchGround } from "../../ground/patch-ground.js";
export type { TerrainChunk } from "../../ground/chunk.js";
export type { GroundGrid } from "../../ground/ground-grid.js";
export type { Palette } from "../../ground/paint.js";
export { GROUND_WATERS, type GroundWater } from "../../ground/water.js";
export type { ChunkRequest, GridRequest } from "../ground-grids.js";
export type { Pressures } from "../../ground/pressures.js";
export type { TileDescription } from "../describe-tile.js";
export type { GroundSample } from "../ground-sample.js";
export type { LandfallOptions, Wish } from "../wishes.js";
