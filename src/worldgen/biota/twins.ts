// Finds the habitats of a fine grid that hardly differ from a coarser cell beside them, and so can share its community.
import { LAYERS, TERRAINS } from "../../catalogue/species.js";
import { BIOME_SLOTS } from "../../components/biome.js";
import type { Steps } from "../../math/steps.js";
import { cellCountAt, type Mesh } from "../../sphere/icosphere.js";
import { type Habitats, LAYER, overHabitats, TERRAIN } from "./habitats.js";
import { NEED, NEED_COUNT } from "./needs.js";

const TWINS = {
  /** Every cell up to this level has a community of its own. They lie 120 km apart, which is finer than any range. */
  ownLevel: 6,
  /** The most that twins differ by: in steps of a need's scale, and out of 255 in their first biome and in their water. */
  needSteps: 3,
  weight: 60,
  water: 110,
};

function areTwins({ traits, biomes, weights, needRows, terrains, layers }: Habitats, one: number, other: number): boolean {
  if (traits[one] !== traits[other] || biomes[BIOME_SLOTS * one] !== biomes[BIOME_SLOTS * other]) return false;
  if (Math.abs(weights[BIOME_SLOTS * one] - weights[BIOME_SLOTS * other]) > TWINS.weight) return false;
  for (let need = NEED.summerC; need <= NEED.moisture; need++) {
    if (Math.abs(needRows[NEED_COUNT * one + need] - needRows[NEED_COUNT * other + need]) > TWINS.needSteps) return false;
  }
  // The second may lack what the first has, but must not bring life that the first has no place for.
  for (let terrain = TERRAIN.waterside; terrain <= TERRAIN.water; terrain++) {
    const own = terrains[TERRAINS.length * one + terrain];
    const its = terrains[TERRAINS.length * other + terrain];
    if (Math.abs(own - its) > TWINS.water || (own === 0 && its > 0)) return false;
  }
  for (let layer = LAYER.understory; layer <= LAYER.canopy; layer++) {
    if (layers[LAYERS.length * one + layer] === 0 && layers[LAYERS.length * other + layer] > 0) return false;
  }
  return true;
}

/** For each habitat, from index 2 × its own: those of its two parent cells that are its twins, or −1. Parents come earlier. */
export function* findTwins(meshes: readonly Mesh[], level: number, habitats: Habitats): Steps<Int32Array> {
  const { count, homes } = habitats;
  const twins = new Int32Array(2 * count).fill(-1);
  const habitatOf = new Int32Array(meshes[level].count + 1).fill(-1);
  const lastOwn = cellCountAt(TWINS.ownLevel);
  let mesh = meshes[0];
  yield* overHabitats(count, (at) => {
    const cell = homes[at];
    if (cell >= habitatOf.length) return;
    habitatOf[cell] = at;
    if (cell <= lastOwn) return;
    while (cell > mesh.count) mesh = meshes[mesh.level + 1];
    for (let side = 0; side < 2; side++) {
      const parent = habitatOf[mesh.neighbours[6 * cell + 3 * side]];
      if (parent >= 0 && areTwins(habitats, at, parent)) twins[2 * at + side] = parent;
    }
  });
  return twins;
}
