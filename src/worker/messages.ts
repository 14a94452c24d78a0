// What a worker that makes a planet says to the thread that started it.
import type { ErrorCode, Fields, Progress, StageReport } from "../index.js";

export type Report =
  | { progress: Progress }
  | { parts: [name: string, fields: Fields][]; stages: readonly StageReport[] }
  /** Cloning an error loses its class and its code, so the code travels beside it. */
  | { error: Error; code?: ErrorCode };
