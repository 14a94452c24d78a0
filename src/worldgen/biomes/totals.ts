// Sums of biomes over the whole planet.
import { BIOME_SLOTS } from "../../components/biome.js";
import type { PlanetState } from "../../state.js";

/** The area of each biome of the table. */
export function biomeAreasKm2({ grid, tables, components: { Biome } }: PlanetState): Float64Array {
  const areasKm2 = new Float64Array(tables.biomes.length);
  for (let cell = 1; cell <= grid.count; cell++) {
    for (let slot = BIOME_SLOTS * cell; slot < BIOME_SLOTS * (cell + 1) && Biome.weights[slot] > 0; slot++) {
      areasKm2[Biome.biomes[slot]] += (grid.areaKm2[cell] * Biome.weights[slot]) / 255;
    }
  }
  return areasKm2;
}

/** The key of the widest biome on land, if there is land. */
export function commonestBiome(state: PlanetState): string | undefined {
  const { biomes } = state.tables;
  const areasKm2 = biomeAreasKm2(state).map((areaKm2, biome) => (biomes[biome].realm === "land" ? areaKm2 : 0));
  const widestKm2 = Math.max(...areasKm2);
  return widestKm2 > 0 ? biomes[areasKm2.indexOf(widestKm2)].key : undefined;
}
