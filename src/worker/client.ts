// Has a worker make a planet, and builds that planet again on this thread.
import { EcosphereError } from "../errors.js";
import type { GenesisOptions, Planet, PlanetSettings, Schedule } from "../index.js";
import { restorePlanet } from "../planet/loading.js";
import { defaultSchedule } from "../systems/schedule.js";
import type { Report } from "./messages.js";

/** How to make a planet in a worker. */
export interface WorkerOptions extends Omit<GenesisOptions, "schedule"> {
  /** The systems that the planet then lives by. Code cannot be sent to a worker, so its genesis is the built-in one. */
  schedule?: Pick<Schedule, "live"> & Partial<Schedule>;
}

/** Starts a worker, in whichever way the platform has. */
export type StartWorker = (
  onReport: (report: Report) => void,
  onFailure: (error: unknown) => void,
) => { postMessage(settings: unknown): void; terminate(): unknown };

/** The worker's share of the progress. The rest is building the cells' entities here. */
const WORKER_SHARE = 0.95;

function checkGenesis({ schedule }: WorkerOptions): void {
  const builtIn = defaultSchedule().genesis;
  const genesis = schedule?.genesis ?? builtIn;
  if (genesis.length === builtIn.length && genesis.every((system, at) => system === builtIn[at])) return;
  throw new EcosphereError(
    "invalid-argument",
    "An edited genesis cannot be sent to a worker. Use generatePlanet or beginPlanet.",
  );
}

type Result = Extract<Report, { parts: unknown }>;

async function awaitResult(start: StartWorker, settings: unknown, { onProgress, signal }: WorkerOptions): Promise<Result> {
  let worker: ReturnType<StartWorker> | undefined;
  let isOver = false;
  let abort = (): void => {};
  try {
    return await new Promise<Result>((resolve, reject) => {
      function onReport(report: Report): void {
        try {
          if ("error" in report) throw report.code ? new EcosphereError(report.code, report.error.message) : report.error;
          if ("parts" in report) resolve(report);
          else if (!isOver) onProgress?.({ ...report.progress, fraction: WORKER_SHARE * report.progress.fraction });
        } catch (error) {
          reject(error);
        }
      }
      signal?.addEventListener("abort", (abort = () => reject(signal.reason)));
      worker = start(onReport, reject);
      send(worker, settings);
    });
  } finally {
    isOver = true;
    signal?.removeEventListener("abort", abort);
    worker?.terminate();
  }
}

function send(worker: ReturnType<StartWorker>, settings: unknown): void {
  try {
    worker.postMessage(settings);
  } catch (cause) {
    throw new EcosphereError("invalid-settings", `Settings must be plain data and typed arrays: ${(cause as Error).message}`, {
      cause,
    });
  }
}

export async function generateWith(start: StartWorker, settings?: PlanetSettings, options: WorkerOptions = {}): Promise<Planet> {
  checkGenesis(options);
  options.signal?.throwIfAborted();
  const { parts, stages } = await awaitResult(start, settings, options);
  const onProgress = (share: number): void =>
    options.onProgress?.({
      stage: "handover",
      title: "Bringing the planet over",
      fraction: 1 - (1 - share) * (1 - WORKER_SHARE),
    });
  return restorePlanet(new Map(parts.map(([name, fields]) => [name, () => fields])), { ...options, onProgress }, stages);
}
