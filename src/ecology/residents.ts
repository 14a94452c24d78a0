// Makes the organisms of some homes into entities, and removes them again.
import { addComponent, addEntity, entityExists, hasComponent, removeEntity } from "bitecs";
import { SIZES } from "../catalogue/species.js";
import { makeRoom } from "../components/organism.js";
import { EcosphereError } from "../errors.js";
import type { PlanetState } from "../state.js";
import { cellOfHome, forEachResident, isletOfHome } from "./community.js";

/** The most entities that one call makes. They take about 250 bytes each. */
const MOST_RESIDENTS = 2_000_000;
/** Past every index into `RESOURCE_TYPES`, since an organism is no object on the ground. */
const NO_TYPE = 255;

/** Organisms as entities, each with Taxonomy, Size and Resident. They show the moment at which they were made. */
export interface SpawnedOrganisms {
  /** Empty once they are released. */
  readonly entities: readonly number[];
  /** Removes the entities. The organisms live on. */
  release(): void;
}

function addResident(state: PlanetState, home: number, taxon: number, count: number): number {
  const { Taxonomy, Size, Resident } = state.components;
  const entity = addEntity(state.world);
  makeRoom(Taxonomy, entity, state.grid.count);
  makeRoom(Size, entity, state.grid.count);
  makeRoom(Resident, entity, state.grid.count);
  Taxonomy.profile[entity] = taxon;
  Taxonomy.type[entity] = NO_TYPE;
  Size.grade[entity] = SIZES.indexOf(state.tables.species[taxon].size);
  Size.scale[entity] = 1;
  Resident.cell[entity] = cellOfHome(state, home);
  Resident.islet[entity] = isletOfHome(state, home);
  Resident.count[entity] = count;
  addComponent(state.world, entity, Taxonomy);
  addComponent(state.world, entity, Size);
  addComponent(state.world, entity, Resident);
  return entity;
}

export function spawnResidents(state: PlanetState, homes: readonly number[]): SpawnedOrganisms {
  let total = 0;
  for (const home of homes) forEachResident(state, home, () => total++);
  if (total > MOST_RESIDENTS) {
    throw new EcosphereError(
      "limit-exceeded",
      `That is ${total} organisms, and one call makes at most ${MOST_RESIDENTS}. Ask for a region.`,
    );
  }
  let entities: number[] = [];
  for (const home of homes) forEachResident(state, home, (taxon, count) => entities.push(addResident(state, home, taxon, count)));
  return {
    get entities() {
      return entities;
    },
    release() {
      const { world, components } = state;
      // The host may have removed one, and its id may since have gone to something else.
      for (const entity of entities) {
        if (entityExists(world, entity) && hasComponent(world, entity, components.Resident)) removeEntity(world, entity);
      }
      entities = [];
    },
  };
}
