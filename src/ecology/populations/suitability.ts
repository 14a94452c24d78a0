// Whether an animal could make a living in a land that genesis did not give it.
import type { Animal } from "../../catalogue/species.js";
import { BIOME_SLOTS } from "../../components/biome.js";
import { LAKE } from "../../components/water.js";
import type { PlanetState } from "../../state.js";
import { isIcebound } from "../capacity.js";
import { preysOn } from "../community.js";
import type { Ecosystem } from "./ecosystem.js";
import { rowsIn } from "./rows.js";

const SETTLING = {
  /** Its least affinity for the blend of biomes. */
  leastAffinity: 0.25,
  /** How far the warmest or the coldest month may lie beyond what suits it fully. */
  marginC: 2,
} as const;

function bearsClimate({ components: { Climate } }: PlanetState, cell: number, { needs }: Animal): boolean {
  const months = Climate.temperatureDeciC.subarray(12 * cell, 12 * cell + 12);
  const fits = (deciC: number, [low, high]: readonly number[]): boolean =>
    deciC / 10 >= low - SETTLING.marginC && deciC / 10 <= high + SETTLING.marginC;
  return !isIcebound(Climate, cell) && fits(Math.max(...months), needs.summerC) && fits(Math.min(...months), needs.winterC);
}

function affinityFor({ components: { Biome }, tables }: PlanetState, cell: number, { biomes }: Animal): number {
  let sum = 0;
  for (let slot = BIOME_SLOTS * cell; slot < BIOME_SLOTS * (cell + 1); slot++) {
    sum += Biome.weights[slot] * (biomes[tables.biomes[Biome.biomes[slot]].key] ?? 0);
  }
  return sum / 255;
}

export function suits(state: PlanetState, { lands, rows, store }: Ecosystem, land: number, animal: Animal): boolean {
  const cell = lands.cells[land];
  const isIslet = lands.homes[land] !== cell;
  if (state.components.Terrain.water[cell] === LAKE) {
    if (animal.terrain !== "water" && animal.terrain !== "waterside") return false;
  } else if (isIslet ? animal.terrain === "water" : affinityFor(state, cell, animal) < SETTLING.leastAffinity) return false;
  if (!bearsClimate(state, cell, animal)) return false;
  if (animal.diet !== "Carnivore") return true;
  return rowsIn(rows, land).some(
    (row) => store.stocks[row] > 0 && preysOn(animal, state.tables.species[rows.columns.taxon[row]] as Animal),
  );
}
