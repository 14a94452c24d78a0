// The note in an exported PNG that gives its scale, so that it can be read back exactly.
import * as v from "valibot";

export const SCALE_KEYWORD = "ecosphere-scale";

const NOTE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    seaLevel: v.pipe(v.number(), v.finite()),
    metresPerStep: v.pipe(v.number(), v.finite(), v.gtValue(0)),
    spanKm: v.optional(v.number()),
  }),
);

/** The note, if a text is one. */
export function readScaleNote(text: string | undefined): v.InferOutput<typeof NOTE> | undefined {
  const result = v.safeParse(NOTE, text);
  return result.success ? result.output : undefined;
}
