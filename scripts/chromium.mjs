// Finds, installs and launches the Chromium that tests, screenshots and benchmarks run in.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROME_PATH, ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** Root on Debian gets the system's package, which brings its libraries with it. Anyone else gets Playwright's build. */
export function installChromium() {
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  const command = canUseApt ? "apt-get update && apt-get install -y chromium" : "npx playwright-core install chromium";
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

/** Software WebGL, so that every machine draws the same picture. */
export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium or Chrome was found. Run `npm test` to install one, or set CHROME_PATH.");
  return { executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"] };
}

export const launchChromium = () => chromium.launch(launchOptions());
