// Finds the habitats of a fine grid that hardly differ from one close by, and so can share its community.
import { LAYERS, TERRAINS } from "../../catalogue/species.js";
import { BIOME_SLOTS } from "../../components/biome.js";
import { square } from "../../math/scalar.js";
import { inTurn, type Steps } from "../../math/steps.js";
import { squaredDistanceAt } from "../../math/vector.js";
import { birthMeshOf, cellCountAt, type Mesh } from "../../sphere/icosphere.js";
import { RADIUS_KM } from "../../sphere/place.js";
import type { Allowances } from "./allowances.js";
import { type Habitats, LAYER, TERRAIN } from "./habitats.js";
import { NEED, NEED_COUNT } from "./needs.js";

const TWINS = {
  /** Planets share from this level up. Their cells of that level, 240 km apart, always have a community of their own. */
  fromLevel: 7,
  ownLevel: 5,
  farthestKm: 200,
  /** The most that twins differ by: in steps of a need's scale, and out of 255 in their first biome and in their water. */
  needSteps: 5,
  weight: 90,
  water: 160,
  /** Their points differ by one, and this share of the model's, at most. The community is made with the least of them. */
  points: 0.05,
};

const isNear = (points: Uint8Array, at: number, model: number): boolean =>
  Math.abs(points[at] - points[model]) <= 1 + TWINS.points * points[model];

function hasLikePoints({ flora, fauna, funga, carnivores }: Allowances, at: number, model: number): boolean {
  if ((carnivores[model] === 0) !== (carnivores[at] === 0)) return false;
  return isNear(flora, at, model) && isNear(fauna, at, model) && isNear(funga, at, model) && isNear(carnivores, at, model);
}

function isAlike({ biomes, weights, needRows, terrains, layers }: Habitats, at: number, model: number): boolean {
  if (biomes[BIOME_SLOTS * at] !== biomes[BIOME_SLOTS * model]) return false;
  if (Math.abs(weights[BIOME_SLOTS * at] - weights[BIOME_SLOTS * model]) > TWINS.weight) return false;
  for (let need = NEED.summerC; need <= NEED.moisture; need++) {
    if (Math.abs(needRows[NEED_COUNT * at + need] - needRows[NEED_COUNT * model + need]) > TWINS.needSteps) return false;
  }
  // The model may lack a little of what the habitat has, but must not bring life that it has no place for.
  for (let terrain = TERRAIN.waterside; terrain <= TERRAIN.water; terrain++) {
    const own = terrains[TERRAINS.length * at + terrain];
    const modelled = terrains[TERRAINS.length * model + terrain];
    if (Math.abs(own - modelled) > TWINS.water || (own === 0 && modelled > 0)) return false;
  }
  for (let layer = LAYER.understory; layer <= LAYER.canopy; layer++) {
    if (layers[LAYERS.length * at + layer] === 0 && layers[LAYERS.length * model + layer] > 0) return false;
  }
  return true;
}

/** The first of the neighbours' models that will do for a habitat, or else the habitat itself. */
function chooseModel(
  { neighbours, xyz }: Mesh,
  habitats: Habitats,
  allowances: Allowances,
  modelOfCell: Int32Array,
  at: number,
): number {
  const cell = habitats.homes[at];
  for (let turn = 0; turn < 6; turn++) {
    // Slots 0 and 3 hold the two coarser cells that this one lies between, which are the nearest models.
    const model = modelOfCell[neighbours[6 * cell + 3 * (turn & 1) + (turn >> 1)]];
    if (model < 0 || habitats.traits[at] !== habitats.traits[model]) continue;
    if (!hasLikePoints(allowances, at, model) || !isAlike(habitats, at, model)) continue;
    const gap = squaredDistanceAt(xyz, habitats.homes[model], xyz[3 * cell], xyz[3 * cell + 1], xyz[3 * cell + 2]);
    if (gap < square(TWINS.farthestKm / RADIUS_KM)) return model;
  }
  return at;
}

function lowerToLeast(points: Uint8Array, models: Int32Array): void {
  for (let at = 0; at < models.length; at++) points[models[at]] = Math.min(points[models[at]], points[at]);
}

/**
 * For each habitat, its model: itself, or an earlier one that is its own model and whose community it takes.
 * A model's allowances are lowered to what all its twins can afford.
 */
export function* findModels(
  meshes: readonly Mesh[],
  level: number,
  habitats: Habitats,
  allowances: Allowances,
): Steps<Int32Array> {
  const models = new Int32Array(habitats.count);
  const modelOfCell = new Int32Array(meshes[level].count + 1).fill(-1);
  const lastOwn = cellCountAt(level < TWINS.fromLevel ? level : TWINS.ownLevel);
  yield* inTurn(0, habitats.count, (at) => {
    const home = habitats.homes[at];
    models[at] = at;
    if (home >= modelOfCell.length) return;
    if (home > lastOwn) models[at] = chooseModel(birthMeshOf(meshes, home), habitats, allowances, modelOfCell, at);
    modelOfCell[home] = models[at];
  });
  if (level >= TWINS.fromLevel) for (const points of Object.values(allowances)) lowerToLeast(points, models);
  return models;
}
