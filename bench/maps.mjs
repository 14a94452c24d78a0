// Cases that draw and export a level 7 planet, through the API and through the command.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generatePlanet } from "ecosphere";
import { exportPlanet, mapPng, readHeightmap } from "ecosphere/maps";
import { timed } from "./measure.mjs";

/** The first map of a process, with its legend. */
export async function firstMap(seed, layer) {
  const planet = await generatePlanet({ seed, level: 7 });
  const [ms] = await timed(() => mapPng(planet, { layer, width: 2048 }));
  return { ms: { [`A 2048 × 1024 PNG of the layer "${layer}"`]: ms } };
}

export async function exporting(seed) {
  const planet = await generatePlanet({ seed, level: 7 });
  const ms = {};
  let heightmap;
  for (const subject of ["heightmap", "coasts", "rivers", "biomes", "tiled", "cells", "organisms"]) {
    const [took, chunks] = await timed(async () => [...(await exportPlanet(planet, subject)).files[0].chunks]);
    ms[`Export ${subject}`] = took;
    heightmap ??= chunks[0];
  }
  [ms["Read a 2048 × 1024 PNG heightmap"]] = await timed(() => readHeightmap(heightmap));
  return { ms };
}

/** Each is timed from the start of its process to its end. */
export async function command(seed) {
  const main = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
  const cwd = mkdtempSync(join(tmpdir(), "ecosphere-bench-"));
  const ms = {};
  const uses = [
    "--help",
    "map --seed SEED",
    "generate --seed SEED --out save",
    "inspect save",
    "map save --layer rain",
    "export coasts save",
    "advance save --years 10 --force",
    "sheet --seed SEED",
  ];
  for (const use of uses) {
    const words = use.replace("SEED", seed).split(" ");
    [ms[`\`ecosphere ${use}\``]] = await timed(() => execFileSync(process.execPath, [main, ...words], { cwd }));
  }
  rmSync(cwd, { recursive: true });
  return { ms };
}
