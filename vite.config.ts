// Serves and builds the game, and runs the tests. Both reach the package by its public names, mapped to the source.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.json" with { type: "json" };

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fromRoot(path),
}));

export default defineConfig({
  root: fromRoot("src/game"),
  base: "./",
  resolve: { alias },
  worker: { format: "es" },
  build: { outDir: fromRoot("site"), emptyOutDir: true, chunkSizeWarningLimit: 1500 },
  test: {
    root: fromRoot("."),
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: { name: "node", maxWorkers: "100%", include: ["tests/**/*.test.ts"], exclude: ["**/*.browser.test.ts"] },
      },
      // Software rendering takes every core, so these files run one at a time, after the rest.
      {
        extends: true,
        test: { name: "browser", include: ["tests/**/*.browser.test.ts"], fileParallelism: false, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
