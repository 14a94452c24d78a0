// The lie of the land as life finds it, which the three kinds share.
import type { Random } from "../../math/random.js";
import type { Steps } from "../../math/steps.js";
import type { Mesh } from "../../sphere/icosphere.js";
import type { PlanetState } from "../../state.js";
import { type Allowances, allowPoints } from "./allowances.js";
import { type Habitats, surveyHabitats } from "./habitats.js";
import { findIslands, type Islands } from "./islands.js";
import { mapProvinces, type Provinces } from "./provinces.js";
import { findModels } from "./twins.js";

export interface Geography {
  habitats: Habitats;
  islands: Islands;
  allowances: Allowances;
  /** See `findModels`. */
  models: Int32Array;
  provinces: Provinces;
}

export function* surveyGeography(state: PlanetState, meshes: readonly Mesh[], random: Random): Steps<Geography> {
  const habitats = yield* surveyHabitats(state);
  const islands = yield* findIslands(state, meshes, habitats);
  const allowances = yield* allowPoints(state, habitats, islands);
  const models = yield* findModels(meshes, state.grid.level, habitats, allowances);
  return { habitats, islands, allowances, models, provinces: yield* mapProvinces(state, meshes, habitats, models, random) };
}
