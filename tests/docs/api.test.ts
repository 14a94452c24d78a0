import { expect, test } from "vitest";
import { readApi } from "../../scripts/api/read.js";

test("every export of every entry point has a doc comment", () => {
  const exports = readApi().flatMap(({ specifier, exports }) =>
    exports.map(({ name, doc }) => ({ name: `${specifier}: ${name}`, doc })),
  );
  expect(exports.map(({ name }) => name)).toEqual(expect.arrayContaining(["ecosphere: Planet", "ecosphere/hosts: bitecsSink"]));
  expect(exports.filter(({ doc }) => !doc).map(({ name }) => name)).toEqual([]);
});
