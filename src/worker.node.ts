// Makes a planet off the main thread, in Node.
import { Worker } from "node:worker_threads";
import type { Planet, PlanetSettings } from "./index.js";
import { generateWith, type StartWorker, type WorkerOptions } from "./worker/client.js";

export type { WorkerOptions };

// A thread inherits the program's flags unless told otherwise, and cannot start under some, such as --input-type.
const start: StartWorker = (onReport, onFailure) =>
  new Worker(new URL("./worker/thread.node.js", import.meta.url), { execArgv: [] })
    .on("message", onReport)
    .on("error", onFailure);

/** As `generatePlanet`, and to the same `stateHash`, with the work done in a worker thread. */
export function generatePlanetInWorker(settings?: PlanetSettings, options?: WorkerOptions): Promise<Planet> {
  return generateWith(start, settings, options);
}
