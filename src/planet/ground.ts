// What a planet tells of its ground.
import { explainConditions } from "../ecology/explain-biome.js";
import type { TerrainChunk } from "../ground/chunk.js";
import type { GroundGrid } from "../ground/ground-grid.js";
import { readerOf, readGround } from "../ground/reader.js";
import { finish } from "../math/steps.js";
import { type Place, pointOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { describeTile, type TileDescription } from "./describe-tile.js";
import { type ChunkRequest, type GridRequest, sampleGrid, terrainChunk } from "./ground-grids.js";
import { type GroundSample, sampleGround } from "./ground-sample.js";
import { runPolitely } from "./pacing.js";
import { findLandfall, findPlace, type LandfallOptions, type Wish } from "./wishes.js";

/** A planet's calls about the ground, which is a function of a point. */
export interface GroundApi {
  /** The ground at a place, as nature and people made it. It changes smoothly everywhere. */
  sample(place: Place): GroundSample;
  /** The main reasons for the biome at a place, in one plain sentence. */
  explainBiome(place: Place): string;
  /** The tile, about 1 km square, that holds a place. */
  describeTile(place: Place): TileDescription;
  /**
   * A dry, walkable place to start: green and in season today, in a glade by a wood and near water, as far as the planet allows.
   * A biome that the planet lacks is refused. With no land at all, it gives the shallowest water.
   */
  findLandfall(options?: LandfallOptions): Place;
  /** As `findLandfall`, without freezing a page. */
  findLandfallAsync(options?: LandfallOptions): Promise<Place>;
  /** A dry, walkable place that meets a wish, such as "temperate coast with a river", or undefined if none is found. */
  findPlace(wish: Wish | string): Place | undefined;
  /** The ground at a grid of points. To spread the work over frames, ask for some rows at a time and pass the result back as `into`. */
  sampleGrid(request: GridRequest, into?: GroundGrid): GroundGrid;
  /** A mesh of one square of the ground, for a 3D engine. */
  terrainChunk(request: ChunkRequest): TerrainChunk;
}

export function groundApi(state: PlanetState): GroundApi {
  return {
    sample: (place) => sampleGround(state, place),
    explainBiome(place) {
      const reader = readerOf(state);
      readGround(reader, ...pointOf(place));
      return explainConditions(state.tables.biomes, reader.habitat.here);
    },
    describeTile: (place) => describeTile(state, place),
    findLandfall: (options) => finish(findLandfall(state, options)),
    findLandfallAsync: (options) => runPolitely(findLandfall(state, options)),
    findPlace: (wish) => findPlace(state, wish),
    sampleGrid: (request, into) => sampleGrid(state, request, into),
    terrainChunk: (request) => terrainChunk(state, request),
  };
}
