// Everything that one planet is. Systems read and write this, and no module keeps state of its own.
import type { World } from "bitecs";
import type { Settings } from "./catalogue/settings/index.js";
import type { Tables } from "./catalogue/tables.js";
import { createCellWorld } from "./components/cell-entities.js";
import type { Fields } from "./components/fields.js";
import { type Components, createComponents, createStores, type Stores } from "./components/index.js";
import type { Steps } from "./math/steps.js";
import { buildGrid, type Grid } from "./sphere/grid.js";
import type { Mesh } from "./sphere/icosphere.js";

/** What a system works on. */
export interface PlanetState {
  settings: Settings;
  tables: Tables;
  readonly grid: Grid;
  readonly world: World;
  readonly components: Components;
  readonly stores: Stores;
  /** World time, in whole minutes from the first 1 January. */
  minutes: number;
  /** The saved state of hosts' own systems: see `savedFields`. */
  readonly extensions: Map<string, Fields>;
  /** What is worked out from the rest and never saved: see `derived`. */
  readonly cache: Map<unknown, unknown>;
}

/** A planet whose cells are entities with empty columns. */
export function* createState(settings: Settings, tables: Tables, mesh: Mesh): Steps<PlanetState> {
  const grid = yield* buildGrid(mesh);
  const components = createComponents(grid.count);
  yield;
  const world = createCellWorld(grid.count, [components.Terrain, components.Climate, components.Biome, components.Life]);
  return {
    settings,
    tables,
    grid,
    world,
    components,
    stores: createStores(),
    minutes: 0,
    extensions: new Map(),
    cache: new Map(),
  };
}

/** What `create` makes for this planet, made on first use. `create` is the key, so pass the same function each time. */
export function derived<Value>(state: PlanetState, create: (state: PlanetState) => Value): Value {
  let value = state.cache.get(create) as Value | undefined;
  if (value === undefined) state.cache.set(create, (value = create(state)));
  return value;
}

/** As `derived`, for what takes long enough to need pauses. */
export function* derivedInSteps<Value>(state: PlanetState, create: (state: PlanetState) => Steps<Value>): Steps<Value> {
  if (!state.cache.has(create)) {
    const value = yield* create(state);
    // Another caller may have made it during a pause, and changed it since.
    if (!state.cache.has(create)) state.cache.set(create, value);
  }
  return state.cache.get(create) as Value;
}

/**
 * Columns and plain data of a host's own system, which are saved, loaded and hashed with the planet.
 * `create` gives the starting values. The result is the same object every time, so it can serve as a bitECS component.
 */
export function savedFields<Own extends Fields>(state: PlanetState, name: string, create: () => Own): Own {
  if (!state.extensions.has(name)) state.extensions.set(name, create());
  return state.extensions.get(name) as Own;
}
