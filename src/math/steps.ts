// Work that can pause: long kernels are generators, so that one piece of code runs to its end or a slice a frame.

/** Yields wherever it may pause, with the share that is done if it knows, and returns its result. */
export type Steps<Result = void> = Generator<number | undefined, Result, undefined>;

/** Runs work to its end. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const CELLS_A_STEP = 16384;

/** Runs a kernel over cells 1 to `count` in spans, pausing after each. `end` is one past the span's last cell. */
export function* inSpans(count: number, kernel: (first: number, end: number) => void): Steps {
  for (let first = 1; first <= count; first += CELLS_A_STEP) {
    kernel(first, Math.min(first + CELLS_A_STEP, count + 1));
    yield;
  }
}

const TURNS_A_STEP = 2048;

function takeTurns(kernel: (index: number) => void, first: number, end: number): void {
  for (let index = first; index < end; index++) kernel(index);
}

/**
 * Runs a kernel on each index from `first` up to `end`, pausing now and then. For a costly kernel it beats `inSpans` in a fresh
 * process: the engine compiles the kernel once, and not again inside a running loop and again inside the next.
 */
export function* inTurn(first: number, end: number, kernel: (index: number) => void): Steps {
  for (; first < end; first += TURNS_A_STEP) {
    takeTurns(kernel, first, Math.min(first + TURNS_A_STEP, end));
    yield;
  }
}
