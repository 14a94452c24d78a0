// The one error that the package throws, and the wording of values in its messages.

/** What kind of thing went wrong. */
export type ErrorCode =
  | "invalid-settings"
  | "invalid-catalogue"
  | "invalid-argument"
  | "invalid-map"
  | "limit-exceeded"
  | "busy"
  | "save-damaged"
  | "save-foreign"
  | "save-too-new"
  | "storage-full"
  | "storage-unavailable"
  | "slot-missing"
  | "slot-exists"
  | "slot-held";

/** A refusal, with a `code` for programs and a message for people. */
export class EcosphereError extends Error {
  override readonly name = "EcosphereError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** A value as a message shows it: text in quotes, and never a long dump. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** A number of things, as in "1 lake" and "2 lakes". */
export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Refuses an argument that is not a finite number from `low` to `high`. */
export function checkRange(name: string, value: unknown, low: number, high: number): number {
  if (typeof value === "number" && value >= low && value <= high) return value;
  const accepts = high === Infinity ? `of ${low} or more` : `from ${low} to ${high}`;
  throw new EcosphereError("invalid-argument", `${name} must be a number ${accepts}, not ${shown(value)}.`);
}

/** Refuses a record given in place of its id, which would else be taken for something that has gone. */
export function checkId(id: unknown): string {
  if (typeof id === "string") return id;
  throw new EcosphereError("invalid-argument", `An id is the text in a record's id field, not ${shown(id)}.`);
}
