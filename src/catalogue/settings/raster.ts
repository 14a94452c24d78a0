// Maps that a host supplies as settings. They feed genesis and are not saved.
import * as v from "valibot";
import { integerIn, record } from "../check.js";

/** The most values that one raster may hold: a 16,384 × 8,192 map. */
const MOST_RASTER_VALUES = 134_217_728;

/** A whole planet as a grid of any size: rows from north to south, longitude −180 to 180, values centred on their squares. */
export type Raster<Name extends string> = { width: number; height: number } & Record<Name, ArrayLike<number>>;

const isNumbers = (values: unknown): boolean => Array.isArray(values) || (ArrayBuffer.isView(values) && "length" in values);

function firstOutside(values: ArrayLike<number>, low: number, high: number): number {
  for (let at = 0; at < values.length; at++) {
    if (typeof values[at] !== "number" || !(values[at] >= low && values[at] <= high)) return at;
  }
  return -1;
}

/** A raster whose values stand in the field `name`, as `layers` whole maps one after another. */
export function raster<Name extends string>(name: Name, low: number, high: number, layers = 1): v.GenericSchema<Raster<Name>> {
  const side = integerIn(1, 65536);
  const shape = record({ width: side, height: side, [name]: v.custom(isNumbers, "an array or a typed array of numbers") });
  return v.pipe(
    shape as unknown as v.GenericSchema<Raster<Name>>,
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const { width, height, [name]: values } = dataset.value;
      const wanted = width * height * layers;
      if (wanted > MOST_RASTER_VALUES)
        return addIssue({ message: `a map of at most ${MOST_RASTER_VALUES} values`, input: wanted });
      if (values.length !== wanted) return addIssue({ message: `a map with ${wanted} values in ${name}`, input: values.length });
      const at = firstOutside(values, low, high);
      if (at >= 0) addIssue({ message: `a map with a number from ${low} to ${high} in ${name}[${at}]`, input: values[at] });
    }),
  );
}
