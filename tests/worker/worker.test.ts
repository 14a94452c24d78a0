import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { generatePlanet } from "ecosphere";
import { expect, onTestFinished, test } from "vitest";

const PROGRAM = `
  import { generatePlanetInWorker } from "ecosphere/worker";
  const planet = await generatePlanetInWorker({ seed: "tern", level: 3 });
  console.log(planet.stateHash(), await generatePlanetInWorker({ level: 99 }).catch(({ code }) => code));`;

test("in Node, the built package makes the same planet in a worker thread, and lets the program end", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ecosphere-worker-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  copyFileSync("package.json", join(folder, "package.json"));
  const build = ["node_modules/rolldown/bin/cli.mjs", "-c", "--silent", "--dir", join(folder, "dist")];
  execFileSync(process.execPath, build);
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", PROGRAM], { cwd: folder, encoding: "utf8" });
  expect(output.trim()).toBe(`${(await generatePlanet({ seed: "tern", level: 3 })).stateHash()} invalid-settings`);
});
