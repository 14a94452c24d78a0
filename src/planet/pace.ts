// A pace for work that mixes pausable steps with streams, as packing and unpacking a save do.
import type { Pace } from "../save/section.js";
import { nextTask } from "./pacing.js";

/** Lets other tasks run after each `sliceMs` of work. A pause rejects with the signal's reason once that is aborted. */
export function createPace(sliceMs: number, signal?: AbortSignal): Pace {
  let deadline = performance.now() + sliceMs;
  async function pause(): Promise<void> {
    if (performance.now() >= deadline) {
      await nextTask();
      deadline = performance.now() + sliceMs;
    }
    signal?.throwIfAborted();
  }
  return {
    pause,
    async run(steps) {
      for (;;) {
        const step = steps.next();
        if (step.done) return step.value;
        if (performance.now() >= deadline) await pause();
      }
    },
  };
}
