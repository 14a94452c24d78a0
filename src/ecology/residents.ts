// Makes the organisms of some homes into entities, and removes them again.
import { addComponent, addEntity, entityExists, hasComponent, removeEntity } from "bitecs";
import { SIZES } from "../catalogue/species.js";
import type { Column } from "../components/fields.js";
import { makeRoom } from "../components/organism.js";
import { EcosphereError } from "../errors.js";
import type { PlanetState } from "../state.js";
import { cellOfHome, isletOfHome } from "./community.js";
import { forEachResident } from "./populations/abundance.js";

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

/** A new entity with Taxonomy, Size and one more component, whose columns `fill` writes before any observer can look. */
export function addOrganism(
  state: PlanetState,
  taxon: number,
  own: Record<string, Column>,
  fill: (entity: number) => void,
): number {
  const { Taxonomy, Size } = state.components;
  const entity = addEntity(state.world);
  const components = [Taxonomy, Size, own];
  for (const component of components) makeRoom(component, entity, state.grid.count);
  Taxonomy.profile[entity] = taxon;
  Taxonomy.type[entity] = NO_TYPE;
  Size.grade[entity] = SIZES.indexOf(state.tables.species[taxon].size);
  Size.scale[entity] = 1;
  fill(entity);
  for (const component of components) addComponent(state.world, entity, component);
  return entity;
}

/** The host may have removed it, and its id may since have gone to something else. */
export function removeOrganism({ world }: PlanetState, entity: number, own: Record<string, Column>): void {
  if (entityExists(world, entity) && hasComponent(world, entity, own)) removeEntity(world, entity);
}

function addResident(state: PlanetState, home: number, taxon: number, count: number, abundance: number): number {
  const { Resident } = state.components;
  return addOrganism(state, taxon, Resident, (entity) => {
    Resident.cell[entity] = cellOfHome(state, home);
    Resident.islet[entity] = isletOfHome(state, home);
    Resident.count[entity] = count;
    Resident.abundance[entity] = abundance;
  });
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
  for (const home of homes)
    forEachResident(state, home, (taxon, count, abundance) => entities.push(addResident(state, home, taxon, count, abundance)));
  return {
    get entities() {
      return entities;
    },
    release() {
      for (const entity of entities) removeOrganism(state, entity, state.components.Resident);
      entities = [];
    },
  };
}
