// Deals life afresh on a planet that already has its land and climate.
import type * as v from "valibot";
import { checked, record } from "../catalogue/check.js";
import type { Inputs } from "../catalogue/settings/index.js";
import { LIFE_INPUTS, LIFE_SETTINGS } from "../catalogue/settings/life.js";
import { reviseSpecies } from "../catalogue/species-table.js";
import { createRosterStore } from "../components/biota.js";
import { EcosphereError } from "../errors.js";
import { finish } from "../math/steps.js";
import { randomStream } from "../math/random.js";
import { buildMeshes } from "../sphere/icosphere.js";
import type { PlanetState } from "../state.js";
import { measureCapacity, spreadFauna, spreadFlora, spreadFunga } from "../systems/genesis/biota.js";
import { stockPopulations } from "../systems/genesis/populations.js";
import { adoptHostWrites } from "../systems/ledger/host-writes.js";
import type { Workshop } from "../systems/system.js";
import { finishTick, tickerOf } from "../systems/ticks.js";
import { renewGround } from "../systems/watching/renew.js";
import { runSystem } from "./genesis.js";

const LIFE = record({ ...LIFE_SETTINGS, ...LIFE_INPUTS });

/** The settings and the records that `regenerateLife` accepts. */
export type LifeChanges = Partial<v.InferInput<typeof LIFE>>;

const isGroup = (value: unknown): value is object => typeof value === "object" && value !== null && !Array.isArray(value);

/** The changes, with the planet's own value for each setting, and each field of one, that they leave out. */
function overOwnSettings({ settings }: PlanetState, changes: unknown): unknown {
  if (!isGroup(changes)) return changes;
  const merged: Record<string, unknown> = { ...changes };
  for (const name of Object.keys(LIFE_SETTINGS) as (keyof typeof LIFE_SETTINGS)[]) {
    const [own, given] = [settings[name], merged[name]];
    if (given === undefined) merged[name] = own;
    else if (isGroup(own) && isGroup(given)) merged[name] = { ...own, ...given };
  }
  return merged;
}

export function regenerateLife(state: PlanetState, changes: LifeChanges): void {
  if (tickerOf(state).isInSystem) throw new EcosphereError("busy", "Life cannot be regenerated from inside a live system.");
  const { species, extraSpecies, ...settings } = checked(LIFE, overOwnSettings(state, changes), "Life", "invalid-settings");
  const inputs: Inputs = { species, extraSpecies };
  const table = reviseSpecies(state.tables.species, inputs, state.tables);
  finishTick(state);
  adoptHostWrites(state);
  const speciesBefore = state.tables.species.length;
  state.settings = { ...state.settings, ...settings };
  state.tables = { ...state.tables, species: table };
  Object.assign(state.stores.rosters, createRosterStore());
  const meshes = finish(buildMeshes(state.grid.level));
  const workshop: Workshop = {
    state,
    inputs,
    meshes,
    random: (purpose) => randomStream(state.settings.seed, purpose),
    handovers: new Map(),
  };
  for (const system of [measureCapacity, spreadFlora, spreadFauna, spreadFunga, stockPopulations])
    finish(runSystem(system, workshop));
  renewGround(state, speciesBefore);
}
