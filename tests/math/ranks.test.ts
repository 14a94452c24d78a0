// A histogram's ranks agree with a sort's.
import fc from "fast-check";
import { expect, test } from "vitest";
import { rankField, rankOf, valueAtRank } from "../../src/math/ranks.js";

test("a quantile has its share of the values beneath it, and 0 and 1 enclose them all", () => {
  const fields = fc.uniqueArray(fc.integer({ min: -999, max: 999 }), { minLength: 1, maxLength: 200 });
  const holds = fc.property(fields, fc.integer({ min: 0, max: 20 }), (values, twentieths) => {
    const ranks = rankField(Float32Array.from([0, ...values.map((value) => value + 0.01)]), -1024, 1024);
    const quantile = valueAtRank(ranks, twentieths / 20);
    const beneath = values.filter((value) => value + 0.01 < quantile).length;
    expect(Math.abs(beneath - (values.length * twentieths) / 20)).toBeLessThan(1);
    expect(rankOf(ranks, quantile)).toBeCloseTo(twentieths / 20, 6);
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});
