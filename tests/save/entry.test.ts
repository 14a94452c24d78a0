import { build } from "vite";
import { expect, test } from "vitest";

async function librariesIn(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, lib: { entry, formats: ["es"] } },
  });
  return output.flatMap(({ moduleIds = [] }) =>
    moduleIds.flatMap((id) => id.match(/(?<=node_modules\/)(idb-keyval|fflate)/)?.[0] ?? []),
  );
}

test("only the storage entry point brings in the store's libraries", async () => {
  expect(await librariesIn("src/index.ts")).toEqual([]);
  expect(new Set(await librariesIn("src/storage.ts"))).toEqual(new Set(["idb-keyval", "fflate"]));
});
