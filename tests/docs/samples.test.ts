import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { PAGES, samplesIn, writeSamples } from "./samples.js";

// Most samples begin with the same planet. It is generated once, and later ones get it from its save.
vi.mock("ecosphere", async (original) => {
  const ecosphere = await original<typeof import("ecosphere")>();
  const saves = new Map();
  async function generatePlanet(settings = {}, options) {
    if (options?.schedule || Object.values(settings).some((value) => typeof value === "object"))
      return ecosphere.generatePlanet(settings, options);
    const key = JSON.stringify(settings);
    if (saves.has(key)) return ecosphere.loadPlanet(saves.get(key));
    const planet = await ecosphere.generatePlanet(settings, options);
    saves.set(key, await planet.serialize());
    return planet;
  }
  return { ...ecosphere, generatePlanet };
});

const { folder, samples } = writeSamples();

test("samples are found, indented or not, and fragments are passed over", () => {
  const page = "```ts\none\n```\n\n```ts fragment\ntwo\n```\n\n1. List\n\n   ```ts\n   three\n   ```\n";
  expect(samplesIn("page.md", page).map(({ name, code }) => `${name} ${code.trim()}`)).toEqual([
    "page.md:1 one",
    "page.md:11 three",
  ]);
});

test("every sample passes a strict type check", () => {
  const config = {
    extends: "../../tsconfig.json",
    compilerOptions: { noUnusedLocals: false, noUnusedParameters: false },
    include: ["*.ts"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout, status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noEmit", "-p", folder], {
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});

test.each(samples.filter(({ needsBrowser }) => !needsBrowser))("the sample at $name runs", async ({ file }) => {
  const root = process.cwd();
  onTestFinished(() => process.chdir(root));
  process.chdir(mkdtempSync(join(folder, "files-")));
  vi.spyOn(console, "log").mockReturnValue();
  await expect(import(join(folder, file))).resolves.toBeDefined();
});

test("every link between the manual's files leads somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!\w+:)([^)#\s]+)[^)]*\)/g)].map(([, target]) => ({
      page,
      path: join(dirname(page), target),
    })),
  );
  expect(links.filter(({ path }) => !existsSync(path))).toEqual([]);
});
