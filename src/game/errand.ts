// One request to a worker of its own, from both ends, for work that would freeze the page.

export interface Watching {
  signal: AbortSignal;
  onProgress?: (fraction: number) => void;
}

type Reply<Result> = { fraction: number } | { error: string } | { result: Result };

/** The worker is ended once it has answered, or the signal is aborted. */
export function sendOnErrand<Result>(
  worker: Worker,
  request: object,
  { signal, onProgress }: Watching,
  transfer: Transferable[] = [],
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (): void => reject(new Error("The work stopped. It may need more memory than this device has."));
    worker.onmessage = ({ data }: MessageEvent<Reply<Result>>): void => {
      if ("fraction" in data) onProgress?.(data.fraction);
      else if ("error" in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    worker.postMessage(request, transfer);
  }).finally(() => worker.terminate());
}

/** Inside the worker. `transferOf` names the buffers of a result that are handed over and not copied. */
export function runErrands<Request, Result>(
  work: (request: Request, onProgress: (fraction: number) => void) => Promise<Result>,
  transferOf: (result: Result) => Transferable[] = () => [],
): void {
  const reply = (message: Reply<Result>, transfer?: Transferable[]): void => postMessage(message, { transfer });
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    work(data, (fraction) => reply({ fraction })).then(
      (result) => reply({ result }, transferOf(result)),
      (error: unknown) => reply({ error: (error as Error).message }),
    );
  });
}
