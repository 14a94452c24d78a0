// The planet that users hold: one object, with each subject's calls on it.
import type { World } from "bitecs";
import type { Settings } from "../catalogue/settings/index.js";
import type { Tables } from "../catalogue/tables.js";
import type { Components } from "../components/index.js";
import type { Grid } from "../sphere/grid.js";
import type { PlanetState } from "../state.js";
import { defaultSchedule } from "../systems/schedule.js";
import type { LiveSystem } from "../systems/system.js";
import { tickerOf } from "../systems/ticks.js";
import { asGuest } from "../systems/watching/guest.js";
import { type BiomesApi, biomesApi } from "./biomes.js";
import { type BiotaApi, biotaApi } from "./biota.js";
import { type CellsApi, cellsApi } from "./cells.js";
import { type ClimateApi, climateApi } from "./climate.js";
import type { StageReport } from "./genesis.js";
import { type GeologyApi, geologyApi } from "./geology.js";
import { type GroundApi, groundApi } from "./ground.js";
import { type HumanApi, humanApi } from "./human.js";
import { type LivingApi, livingApi } from "./living.js";
import { type ResourcesApi, resourcesApi } from "./resources.js";
import { type SavingApi, savingApi } from "./saving.js";
import { type TimeApi, timeApi } from "./time.js";

interface Parts {
  /** The planet's own bitECS world. A new game can add its entities here. */
  readonly world: World;
  readonly components: Components;
  /** Cells are entities 1 to this. */
  readonly cellCount: number;
  /** The cells' positions, neighbours and areas as arrays, for work on many at once. */
  readonly grid: Grid;
  /** The settings that it was made with, defaults included. */
  readonly settings: Readonly<Settings>;
  readonly tables: Readonly<Tables>;
  /** What each stage of genesis did. It is empty on a loaded planet. */
  readonly stages: readonly StageReport[];
  /** What systems work on. */
  readonly state: PlanetState;
}

/** A living planet. */
export interface Planet
  extends
    Parts,
    CellsApi,
    GeologyApi,
    ClimateApi,
    BiomesApi,
    BiotaApi,
    LivingApi,
    HumanApi,
    GroundApi,
    ResourcesApi,
    TimeApi,
    SavingApi {}

const SUBJECTS = [
  cellsApi,
  geologyApi,
  climateApi,
  biomesApi,
  biotaApi,
  livingApi,
  humanApi,
  groundApi,
  resourcesApi,
  timeApi,
  savingApi,
];

export function createPlanet(
  state: PlanetState,
  liveSystems: readonly LiveSystem[],
  stages: readonly StageReport[] = [],
): Planet {
  const builtIn = defaultSchedule().live;
  tickerOf(state).systems = liveSystems.map((system) => (builtIn.includes(system) ? system : asGuest(system)));
  const { world, components, grid } = state;
  const planet: Parts = {
    world,
    components,
    grid,
    cellCount: grid.count,
    get settings() {
      return state.settings;
    },
    get tables() {
      return state.tables;
    },
    stages,
    state,
  };
  // Copying descriptors, unlike spreading, keeps getters live.
  for (const subject of SUBJECTS) Object.defineProperties(planet, Object.getOwnPropertyDescriptors(subject(state)));
  return planet as Planet;
}
