// What a system is, and how a host edits a list of them.
import { suggestion } from "../catalogue/check.js";
import type { Inputs } from "../catalogue/settings/index.js";
import { EcosphereError } from "../errors.js";
import type { Random } from "../math/random.js";
import type { Steps } from "../math/steps.js";
import type { Mesh } from "../sphere/icosphere.js";
import type { PlanetState } from "../state.js";

/** The crust as it lies at one moment of the drift, on a mesh that may be coarser or finer than the planet's. */
export interface DriftSketch {
  mesh: Mesh;
  myrAgo: number;
  plate: Uint8Array;
  /** A rough height for each cell of that mesh. */
  elevationM: Float32Array;
}

/** What the systems of genesis share while a planet forms. None of it but `state` outlives them. */
export interface Workshop {
  readonly state: PlanetState;
  readonly inputs: Inputs;
  /** The meshes of levels 0 up to the planet's own, and at least to 6. */
  readonly meshes: readonly Mesh[];
  /** A stream of chance that depends only on the seed and the purpose. */
  random(purpose: string): Random;
  /** Results that one system leaves for a later one: see `Handover`. */
  readonly handovers: Map<unknown, unknown>;
  /** Draws the drift as it stands, for anyone who is watching. It is set only while the plates move. */
  sketch?: () => DriftSketch;
}

/** A typed pigeonhole in a workshop. */
export interface Handover<Value> {
  leave(workshop: Workshop, value: Value): void;
  /** What was left, or undefined if that system did not run. */
  read(workshop: Workshop): Value | undefined;
  /** As `read`, and lets go of its memory. */
  take(workshop: Workshop): Value | undefined;
}

export function handover<Value>(): Handover<Value> {
  const self: Handover<Value> = {
    leave: (workshop, value) => void workshop.handovers.set(self, value),
    read: (workshop) => workshop.handovers.get(self) as Value | undefined,
    take(workshop) {
      const value = self.read(workshop);
      workshop.handovers.delete(self);
      return value;
    },
  };
  return self;
}

/** One stage in the making of a planet. */
export interface GenesisSystem {
  readonly name: string;
  /** What is happening, for a progress bar: "Continents drift". */
  readonly title?: string;
  /** Its share of the work beside the others, for progress: about its milliseconds at level 7. The default is 10. */
  readonly cost?: number;
  /** Does the work, as a generator if it should pause along the way. It may return a line on what it did. */
  run(workshop: Workshop): Steps<string | void> | string | void;
}

/** One process of the living world. */
export interface LiveSystem {
  readonly name: string;
  /** It runs at the first minute of each of these. */
  readonly every: "day" | "month" | "year";
  /** `day` counts from the world's beginning. A generator may be spread over several frames. */
  run(state: PlanetState, day: number): Steps | void;
}

/** The order of all systems. */
export interface Schedule {
  genesis: GenesisSystem[];
  live: LiveSystem[];
}

function indexOf(systems: readonly { name: string }[], name: string): number {
  const names = systems.map((system) => system.name);
  if (names.includes(name)) return names.indexOf(name);
  throw new EcosphereError("invalid-argument", `No system is called "${name}". ${suggestion(name, names)}`);
}

/** Puts a system into a list, before or after the one with a given name. */
export function insertSystem<System extends { name: string }>(
  systems: System[],
  where: { before: string } | { after: string },
  system: System,
): void {
  if (systems.some(({ name }) => name === system.name)) {
    throw new EcosphereError("invalid-argument", `There is already a system called "${system.name}".`);
  }
  systems.splice("before" in where ? indexOf(systems, where.before) : indexOf(systems, where.after) + 1, 0, system);
}

/** Puts a system in the place of the one with a given name. */
export function replaceSystem<System extends { name: string }>(systems: System[], name: string, system: System): void {
  systems[indexOf(systems, name)] = system;
}

/** Takes the system with a given name out of a list. */
export function removeSystem(systems: { name: string }[], name: string): void {
  systems.splice(indexOf(systems, name), 1);
}
