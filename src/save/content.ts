// The content of one section, between live fields and bytes: plain data as JSON text, and named columns.
import * as v from "valibot";
import type { Column, Fields, Json } from "../components/fields.js";
import { EcosphereError, shown } from "../errors.js";
import type { Steps } from "../math/steps.js";
import { decodeText, digestSteps, encodeText, viewOf } from "./digest.js";
import { decodeColumn, encodeColumn, GUESSES, guessesFor, type Parents } from "./prediction.js";
import { damaged } from "./refusals.js";

const TYPES = {
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
};
type TypeName = keyof typeof TYPES;
const TYPE_NAMES = Object.keys(TYPES) as TypeName[];
const WORDS_A_COPY = 1 << 18;

const OUTLINE = v.object({
  data: v.custom<Record<string, Json>>(isRecord),
  columns: v.array(
    v.tuple([v.string(), v.picklist(TYPE_NAMES), v.pipe(v.number(), v.integer(), v.minValue(0)), v.picklist(GUESSES)]),
  ),
});

/** Fields, sorted by name and set apart by kind. The columns are the live ones until `copyContent`. */
export interface Content {
  json: string;
  columns: [name: string, column: Column][];
}

export function isRecord(value: unknown): value is Record<string, Json> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// The tag, unlike instanceof, also knows Node's Buffer and the arrays of another realm.
const typeOf = (column: Column): TypeName | undefined =>
  TYPE_NAMES.find((type) => TYPES[type].name === column[Symbol.toStringTag]);
export const isColumn = (value: unknown): value is Column => ArrayBuffer.isView(value) && typeOf(value as Column) !== undefined;

/** JSON would turn these into something else without a word. */
function refuseUnsavable(key: string, value: unknown): unknown {
  if (typeof value === "bigint" || value instanceof Map || value instanceof Set || ArrayBuffer.isView(value)) {
    throw new TypeError(`${shown(key)} is a ${value.constructor.name}, where only plain data can stand`);
  }
  return value;
}

/** `isForeign` marks fields that a host wrote, which are checked at some cost in speed. */
export function contentOf(name: string, fields: Fields, isForeign: boolean): Content {
  const entries = Object.entries(fields).sort(([first], [second]) => (first < second ? -1 : 1));
  const data = Object.fromEntries(entries.filter(([, value]) => !isColumn(value)));
  const columns = entries.filter((entry): entry is [string, Column] => isColumn(entry[1]));
  try {
    return { json: JSON.stringify(data, isForeign ? refuseUnsavable : undefined), columns };
  } catch (cause) {
    throw new EcosphereError("invalid-argument", `${shown(name)} cannot be saved: ${(cause as Error).message}.`, { cause });
  }
}

export const fieldsOf = ({ json, columns }: Content): Fields => ({ ...JSON.parse(json), ...Object.fromEntries(columns) });

export const columnBytes = ({ columns }: Content): number => columns.reduce((sum, [, column]) => sum + column.byteLength, 0);

export function digestContent({ json, columns }: Content): Steps<string> {
  const shapes = JSON.stringify(columns.map(([name, column]) => [name, typeOf(column)]));
  return digestSteps([encodeText(json + shapes), ...columns.map(([, column]) => column)]);
}

export function* copyContent({ json, columns }: Content): Steps<Content> {
  const copy: Content = { json, columns: [] };
  for (const [name, column] of columns) {
    const own = new TYPES[typeOf(column)!](column.length);
    for (let first = 0; first < column.length; first += WORDS_A_COPY) {
      own.set(column.subarray(first, first + WORDS_A_COPY), first);
      yield;
    }
    copy.columns.push([name, own]);
  }
  return copy;
}

/** The bytes that a section deflates: the outline's length, the outline, and each column's planes. */
export function* encodeContent({ json, columns }: Content, parents: Parents): Steps<Uint8Array[]> {
  const [shapes, runs]: [Json[], Uint8Array[]] = [[], []];
  for (const [name, column] of columns) {
    const planes = new Uint8Array(column.byteLength);
    shapes.push([name, typeOf(column)!, column.length, yield* encodeColumn(column, parents, planes)]);
    runs.push(planes);
  }
  const outline = encodeText(`    {"data":${json},"columns":${JSON.stringify(shapes)}}`);
  viewOf(outline).setUint32(0, outline.length - 4, true);
  return [outline, ...runs];
}

function readOutline(name: string, bytes: Uint8Array): v.InferOutput<typeof OUTLINE> & { end: number } {
  try {
    const end = 4 + viewOf(bytes).getUint32(0, true);
    return { ...v.parse(OUTLINE, JSON.parse(decodeText(bytes.subarray(4, end)))), end };
  } catch (cause) {
    throw damaged(`the outline of section ${shown(name)} cannot be read`, cause);
  }
}

export function* decodeContent(name: string, bytes: Uint8Array, parents: Parents): Steps<Fields> {
  const { data, columns, end } = readOutline(name, bytes);
  const declared = columns.reduce((sum, [, type, length]) => sum + length * TYPES[type].BYTES_PER_ELEMENT, end);
  if (declared !== bytes.length) throw damaged(`the columns of section ${shown(name)} do not fit it`);
  const entries: [string, Column | Json][] = Object.entries(data);
  let at = end;
  for (const [field, type, length, guess] of columns) {
    const column = new TYPES[type](length);
    if (!guessesFor(column, parents).includes(guess)) throw damaged(`section ${shown(name)} does not fit the planet's cells`);
    yield* decodeColumn(column, parents, bytes.subarray(at, (at += column.byteLength)), guess);
    entries.push([field, column]);
  }
  if (entries.some(([field]) => field === "__proto__")) throw damaged(`section ${shown(name)} has a field that no save can have`);
  return Object.fromEntries(entries);
}
