// What saved state is made of: typed columns and plain data, under names.

/** One number for each of many things. */
export type Column = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** Anything that survives `JSON.stringify` unchanged. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [name: string]: Json | undefined };

/** A flat record that a save can hold as it is. A column must be a field itself, never nested in plain data. */
export type Fields = Record<string, Column | Json>;
