// What every benchmark shares: timing, and running a case alone in a fresh process.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The milliseconds that some work takes, and its result. */
export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Runs one export of a benchmark file in a new process. It returns `{ ms: { name: … }, yardstickMs, peakMb }`. */
export function inFreshProcess(file, name, ...values) {
  const runner = fileURLToPath(new URL("case.mjs", import.meta.url));
  const request = JSON.stringify({ file: new URL(file, import.meta.url).href, name, values });
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", runner, request], { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
  );
}
