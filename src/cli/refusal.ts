// Why the command stops, and the exit code that says so.
import { EcosphereError } from "../index.js";

export const EXIT = { done: 0, failed: 1, refused: 2 } as const;

/** What was asked for cannot be done as it stands. */
export class Refusal extends Error {
  readonly code: string;

  constructor(message: string, code = "invalid-argument") {
    super(message);
    this.code = code;
  }
}

export const isRefusal = (error: unknown): boolean => error instanceof Refusal || error instanceof EcosphereError;

/** Runs work on a file's content, and names the file in whatever it refuses. */
export async function about<Value>(path: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof EcosphereError ? new Refusal(`${path}: ${error.message}`, error.code) : error;
  }
}
