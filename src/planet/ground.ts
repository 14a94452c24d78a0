// What a planet tells of its ground.
import type { TerrainChunk } from "../ground/chunk.js";
import type { GroundGrid } from "../ground/ground-grid.js";
import { findLandfall } from "../ground/landfall.js";
import { type Place, placeOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { type ChunkRequest, type GridRequest, sampleGrid, terrainChunk } from "./ground-grids.js";

export interface GroundApi {
  /** A dry place to start, green and in season today. */
  findLandfall(): Place;
  /** The ground at a grid of points. To spread the work over frames, ask for some rows at a time and pass the result back as `into`. */
  sampleGrid(request: GridRequest, into?: GroundGrid): GroundGrid;
  /** A mesh of one square of the ground, for a 3D engine. */
  terrainChunk(request: ChunkRequest): TerrainChunk;
}

export function groundApi(state: PlanetState): GroundApi {
  return {
    findLandfall: () => placeOf(findLandfall(state)),
    sampleGrid: (request, into) => sampleGrid(state, request, into),
    terrainChunk: (request) => terrainChunk(state, request),
  };
}
