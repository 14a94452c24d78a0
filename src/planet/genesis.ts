// Makes a planet by running the schedule's genesis: to its end, or a slice at a time.
import { type PlanetSettings, resolveSettings } from "../catalogue/settings/index.js";
import { resolveTables } from "../catalogue/tables.js";
import { randomStream } from "../math/random.js";
import type { Steps } from "../math/steps.js";
import { buildMeshes } from "../sphere/icosphere.js";
import { createState, type PlanetState } from "../state.js";
import { defaultSchedule } from "../systems/schedule.js";
import type { DriftSketch, GenesisSystem, Schedule, Workshop } from "../systems/system.js";
import { DRIFT_LEVEL } from "../worldgen/geology/pangaea.js";
import { nextTask, runFor } from "./pacing.js";
import { createPlanet, type Planet } from "./planet.js";

/** How far the making of a planet has come. */
export interface Progress {
  /** The name of the system that is running. */
  stage: string;
  /** What it is doing, in plain words. */
  title: string;
  /** From 0 to 1, over all the stages. It never falls. */
  fraction: number;
}

/** What one stage of genesis did. */
export interface StageReport {
  name: string;
  ms: number;
  summary?: string;
}

/** How to make a planet. None of this is saved with it. */
export interface GenesisOptions {
  /** Called as each stage starts, as it goes on, and at the end. */
  onProgress?: (progress: Progress) => void;
  /** Cancels the work, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** The systems to run, in place of `defaultSchedule()`. */
  schedule?: Schedule;
}

/** A planet in the making. */
export interface Genesis {
  readonly progress: Progress;
  /** The stages that have finished. */
  readonly stages: readonly StageReport[];
  /** The cells as they stand, once they exist. Each stage fills in its own columns. */
  readonly state: PlanetState | undefined;
  /** The crust as it lies now, while the plates are moving. */
  sketch(): DriftSketch | undefined;
  /** Works for about `budgetMs`, and returns the planet once it is whole. */
  step(budgetMs: number): Planet | undefined;
}

const DEFAULT_COST = 10;
const CELLS_COST = 80;
const SLICE_MS = 25;

/** Runs a system, whether or not it pauses. */
export function* runSystem(system: GenesisSystem, workshop: Workshop): Steps<string | void> {
  const result = system.run(workshop);
  return typeof result === "object" ? yield* result : result;
}

/** Starts a planet that the caller drives with `step`, for example once a frame. Bad settings are refused at once. */
export function beginPlanet(
  given?: PlanetSettings,
  { onProgress, signal, schedule = defaultSchedule() }: GenesisOptions = {},
): Genesis {
  const { settings, inputs } = resolveSettings(given);
  const tables = resolveTables(inputs);
  const totalCost = schedule.genesis.reduce((sum, { cost = DEFAULT_COST }) => sum + cost, CELLS_COST);
  const stages: StageReport[] = [];
  let workshop: Workshop | undefined;
  let planet: Planet | undefined;
  let progress: Progress = { stage: "cells", title: "Laying out the cells", fraction: 0 };
  let costDone = 0;

  function* asStage({ name, title = name, cost = DEFAULT_COST }: Omit<GenesisSystem, "run">, steps: Steps<string | void>): Steps {
    const advanceTo = (share: number): void => {
      progress = {
        stage: name,
        title,
        fraction: Math.max(progress.fraction, (costDone + cost * Math.min(share, 1)) / totalCost),
      };
    };
    advanceTo(0);
    onProgress?.(progress);
    for (let ms = 0; ;) {
      signal?.throwIfAborted();
      const start = performance.now();
      const step = steps.next();
      ms += performance.now() - start;
      if (step.done) {
        stages.push(step.value ? { name, ms, summary: step.value } : { name, ms });
        break;
      }
      if (step.value !== undefined) advanceTo(step.value);
      yield;
    }
    costDone += cost;
    yield;
  }

  function* layOutCells(): Steps {
    const meshes = yield* buildMeshes(Math.max(settings.level, DRIFT_LEVEL));
    const state = yield* createState(settings, tables, meshes[settings.level]);
    workshop = { state, inputs, meshes, random: (purpose) => randomStream(settings.seed, purpose), handovers: new Map() };
  }

  function* everything(): Steps {
    yield* asStage({ name: "cells", title: progress.title, cost: CELLS_COST }, layOutCells());
    for (const system of schedule.genesis) yield* asStage(system, runSystem(system, workshop!));
    workshop!.handovers.clear();
    workshop!.state.cache.clear();
    progress = { ...progress, fraction: 1 };
    planet = createPlanet(workshop!.state, schedule.live, stages);
  }

  const steps = everything();
  return {
    get progress() {
      return progress;
    },
    get state() {
      return workshop?.state;
    },
    stages,
    sketch: () => workshop?.sketch?.(),
    step(budgetMs) {
      if (planet) return planet;
      signal?.throwIfAborted();
      runFor(steps, budgetMs);
      onProgress?.(progress);
      return planet;
    },
  };
}

/** Makes a planet. It pauses often, so a page stays responsive and a signal can cancel it. */
export async function generatePlanet(settings?: PlanetSettings, options?: GenesisOptions): Promise<Planet> {
  const genesis = beginPlanet(settings, options);
  for (;;) {
    const planet = genesis.step(SLICE_MS);
    if (planet) return planet;
    await nextTask();
  }
}
