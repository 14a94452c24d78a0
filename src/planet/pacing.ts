// Runs pausable work against the wall clock: a slice at a time, or to its end without freezing a page.
import type { Steps } from "../math/steps.js";

const SLICE_MS = 25;

/** Runs work for about `budgetMs`, and for one step at least. */
export function runFor<Result>(steps: Steps<Result>, budgetMs: number): IteratorResult<number | undefined, Result> {
  const deadline = performance.now() + budgetMs;
  for (;;) {
    const step = steps.next();
    if (step.done || performance.now() >= deadline) return step;
  }
}

/** Lets other tasks run. A message, unlike a timer, is neither clamped nor throttled in a hidden tab. */
export function nextTask(): Promise<void> {
  // Node has a far cheaper way than a new channel.
  const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => unknown };
  if (setImmediate) return new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Runs work to its end, letting other tasks run between slices. It rejects with the signal's reason once that is aborted. */
export async function runPolitely<Result>(steps: Steps<Result>, signal?: AbortSignal, afterSlice?: () => void): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const step = runFor(steps, SLICE_MS);
    afterSlice?.();
    if (step.done) return step.value;
    await nextTask();
  }
}
