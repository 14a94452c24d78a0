// Installs what a fresh clone lacks: the packages and, with --browser, a Chromium.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  execSync("npm ci --include=dev", { stdio: "inherit" });
}
if (process.argv.includes("--browser")) {
  const { findChromium, installChromium } = await import("./chromium.mjs");
  if (!findChromium()) installChromium();
}
