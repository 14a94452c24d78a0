// Has an export made in a worker, on a copy of the world, so that the page never waits for it.
import type { Planet } from "ecosphere";
import type { ExportOptions, ExportSubject, MapOptions } from "ecosphere/maps";

export type Order = { name: string } & (
  | { subject: "map"; options: MapOptions }
  | { subject: ExportSubject; options: ExportOptions }
);

export interface Delivery {
  name: string;
  blob: Blob;
  summary: string;
}

export type Reply = { fraction: number } | { error: string } | Delivery;

export async function fulfil(
  planet: Planet,
  order: Order,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (fraction: number) => void },
): Promise<Delivery> {
  const save = await planet.serialize();
  signal.throwIfAborted();
  const worker = new Worker(new URL("./export.worker.ts", import.meta.url), { type: "module" });
  return new Promise<Delivery>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (): void => reject(new Error("The export stopped. It may need more memory than this device has."));
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("fraction" in data) onProgress(data.fraction);
      else if ("error" in data) reject(new Error(data.error));
      else resolve(data);
    };
    worker.postMessage({ save, order }, [save.buffer]);
  }).finally(() => worker.terminate());
}
