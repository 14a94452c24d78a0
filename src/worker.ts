// Makes a planet off the main thread, in a browser.
import type { Planet, PlanetSettings } from "./index.js";
import { generateWith, type StartWorker, type WorkerOptions } from "./worker/client.js";

export type { WorkerOptions };

const start: StartWorker = (onReport, onFailure) => {
  // Bundlers find a worker's script by this exact form.
  const worker = new Worker(new URL("./worker/thread.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }): void => onReport(data);
  worker.onerror = ({ message }): void =>
    onFailure(new Error(`The planet's worker failed: ${message ?? "its script did not load"}.`));
  return worker;
};

/** As `generatePlanet`, and to the same `stateHash`, with the work done in a worker. */
export function generatePlanetInWorker(settings?: PlanetSettings, options?: WorkerOptions): Promise<Planet> {
  return generateWith(start, settings, options);
}
