// All of a planet's components, and the stores that hold what belongs to no one entity.
import { type Biome, createBiome } from "./biome.js";
import { createResident, createRosterStore, type Resident, type RosterStore } from "./biota.js";
import { type AtmosphereStore, type Climate, createAtmosphereStore, createClimate } from "./climate.js";
import { createGeologyStore, createIslet, type GeologyStore, type Islet } from "./crust.js";
import { createHumanStore, type HumanStore } from "./human.js";
import { createLife, type Life } from "./life.js";
import {
  createCreature,
  createHistoryStore,
  createPopulationStore,
  type Creature,
  type HistoryStore,
  type PopulationStore,
} from "./living.js";
import { createOrganismComponents, type OrganismComponents } from "./organism.js";
import { createTerrain, type Terrain } from "./terrain.js";
import { createWaterStore, type WaterStore } from "./water.js";

/** The four components that every cell has. */
export type CellComponents = { Terrain: Terrain; Climate: Climate; Biome: Biome; Life: Life };

/** A planet's bitECS components, as structures of arrays indexed by entity. */
export type Components = CellComponents & { Resident: Resident; Creature: Creature; Islet: Islet } & OrganismComponents;

/** Each store is flat `Fields`, saved and hashed whole. What a save lacks keeps the value that it is created with. */
export type Stores = {
  geology: GeologyStore;
  atmosphere: AtmosphereStore;
  water: WaterStore;
  rosters: RosterStore;
  populations: PopulationStore;
  history: HistoryStore;
  human: HumanStore;
};

export function createComponents(cellCount: number): Components {
  const size = cellCount + 1;
  return {
    Terrain: createTerrain(size),
    Climate: createClimate(size),
    Biome: createBiome(size),
    Life: createLife(size),
    Resident: createResident(),
    Creature: createCreature(),
    ...createOrganismComponents(),
    Islet: createIslet(),
  };
}

export function createStores(): Stores {
  return {
    geology: createGeologyStore(),
    atmosphere: createAtmosphereStore(),
    water: createWaterStore(),
    rosters: createRosterStore(),
    populations: createPopulationStore(),
    history: createHistoryStore(),
    human: createHumanStore(),
  };
}
