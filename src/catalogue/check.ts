// Schemas for settings and records, each of which says what it accepts, and the refusal that names the field.
import { closest, distance } from "fastest-levenshtein";
import * as v from "valibot";
import { EcosphereError, type ErrorCode, shown } from "../errors.js";

/** A setting that may be left out. */
export type Optional<Value, Input = Value> = v.OptionalSchema<v.GenericSchema<Input, Value>, () => Input>;

export function numberIn(low: number, high: number): v.GenericSchema<number> {
  const accepts = `a number from ${low} to ${high}`;
  return v.pipe(v.number(accepts), v.minValue(low, accepts), v.maxValue(high, accepts));
}

export function integerIn(low: number, high: number): v.GenericSchema<number> {
  const accepts = `a whole number from ${low} to ${high}`;
  return v.pipe(v.number(accepts), v.integer(accepts), v.minValue(low, accepts), v.maxValue(high, accepts));
}

export function text(longest = 200): v.GenericSchema<string> {
  const accepts = `text of 1 to ${longest} characters`;
  return v.pipe(v.string(accepts), v.minLength(1, accepts), v.maxLength(longest, accepts));
}

export const flag = (): v.GenericSchema<boolean> => v.boolean("true or false");

export function oneOf<const Options extends readonly string[]>(options: Options): v.GenericSchema<Options[number]> {
  return v.picklist(options, `one of ${options.map((option) => `"${option}"`).join(", ")}`);
}

export function listOf<Input, Item>(item: v.GenericSchema<Input, Item>, longest = 1000): v.GenericSchema<Input[], Item[]> {
  return v.pipe(v.array(item, "a list"), v.maxLength(longest, `a list of at most ${longest}`));
}

/** A slip changes at most this share of a name's letters. Up to `fewNames` are listed even after a guess, which may be wrong. */
const SUGGESTING = { slipShare: 0.4, fewNames: 15 };

/** "Did you mean …?" where one of the names is near enough to be a slip, and else, or if they are few, the names themselves. */
export function suggestion(wrong: string, names: readonly string[]): string {
  if (names.length === 0) return "There are none.";
  const given = wrong.slice(0, 60);
  const nearest = closest(given, names as string[]);
  const [one, other] = [given.toLowerCase(), nearest.toLowerCase()];
  const isNear = other.includes(one) || distance(one, other) <= SUGGESTING.slipShare * Math.min(one.length, other.length);
  const isListed = !isNear || names.length <= SUGGESTING.fewNames;
  return [isNear && `Did you mean "${nearest}"?`, isListed && `The names are ${names.join(", ")}.`].filter(Boolean).join(" ");
}

/** An object with these fields and no others. */
export function record<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === "never") return suggestion(String(input), Object.keys(entries));
    return expected === "Object" ? "an object" : "given";
  });
}

/** A setting with its default and its meaning, which the published JSON schema shows. */
export function setting<Input, Value>(
  schema: v.GenericSchema<Input, Value>,
  fallback: Input,
  meaning: string,
): Optional<Value, Input> {
  return v.optional(v.pipe(schema, v.description(meaning)), fallback as never) as Optional<Value, Input>;
}

/** The checked value. A refusal starts with `subject`, then names the field and what it accepts. */
export function checked<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, subject: string, code: ErrorCode): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (issue.expected === "never")
    throw new EcosphereError(code, `${subject}: ${shown(field)} is not a known name. ${issue.message}`);
  // A rule between fields is handed the whole record, which would tell the reader nothing.
  const found =
    issue.input === undefined || (issue.type.endsWith("check") && shown(issue.input) === "an object")
      ? ""
      : `, not ${shown(issue.input)}`;
  throw new EcosphereError(code, `${subject}${field ? `: ${field}` : ""} must be ${issue.message}${found}.`);
}
