// Finds the habitats of a fine grid that hardly differ from one close by, and so can share its community.
import { LAYERS, TERRAINS } from "../../catalogue/species.js";
import { BIOME_SLOTS } from "../../components/biome.js";
import { inTurn, type Steps } from "../../math/steps.js";
import { chordKm } from "../../sphere/fields.js";
import { ancestorOf, cellCountAt, type Mesh } from "../../sphere/icosphere.js";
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

/** The models so far, filed under the two coarse cells that each descends from. Entry 2 × habitat + 0 or 1 stands for it in one file. */
class Register {
  private readonly habitats: Habitats;
  private readonly allowances: Allowances;
  private readonly xyz: Float32Array;
  /** For each coarse cell its newest entry, and for each entry the one before, or −1. */
  private readonly newest = new Int32Array(cellCountAt(TWINS.ownLevel) + 1).fill(-1);
  private readonly earlier: Int32Array;

  constructor({ xyz }: Mesh, habitats: Habitats, allowances: Allowances) {
    this.habitats = habitats;
    this.allowances = allowances;
    this.xyz = xyz;
    this.earlier = new Int32Array(2 * habitats.count);
  }

  file(entry: number, coarseCell: number): void {
    this.earlier[entry] = this.newest[coarseCell];
    this.newest[coarseCell] = entry;
  }

  /** A model under a coarse cell that will do for a habitat, or −1. */
  find(at: number, coarseCell: number): number {
    const { traits } = this.habitats;
    for (let entry = this.newest[coarseCell]; entry >= 0; entry = this.earlier[entry]) {
      if (traits[entry >> 1] === traits[at] && this.willDo(at, entry >> 1)) return entry >> 1;
    }
    return -1;
  }

  private willDo(at: number, model: number): boolean {
    const { habitats, allowances, xyz } = this;
    if (!hasLikePoints(allowances, at, model) || !isAlike(habitats, at, model)) return false;
    return chordKm(xyz, habitats.homes[at], habitats.homes[model]) < TWINS.farthestKm;
  }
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
  const register = new Register(meshes[level], habitats, allowances);
  const coarse = meshes[TWINS.ownLevel];
  const lastCell = level < TWINS.fromLevel ? 0 : meshes[level].count;
  yield* inTurn(0, habitats.count, (at) => {
    const home = habitats.homes[at];
    models[at] = at;
    if (home > lastCell) return;
    const one = ancestorOf(meshes, coarse, home, 0);
    // A coarse cell finds its own file empty, since it comes before all that descend from it.
    let model = register.find(at, one);
    const other = model < 0 ? ancestorOf(meshes, coarse, home, 1) : one;
    if (other !== one) model = register.find(at, other);
    if (model >= 0) {
      models[at] = model;
      return;
    }
    register.file(2 * at, one);
    if (other !== one) register.file(2 * at + 1, other);
  });
  if (lastCell > 0) for (const points of Object.values(allowances)) lowerToLeast(points, models);
  return models;
}
