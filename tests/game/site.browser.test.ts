import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../scripts/chromium.mjs";
import { button, DESKTOP } from "./support.js";

const configFile = new URL("../../vite.config.ts", import.meta.url).pathname;

test("the built game makes Earth from a sub-path, with storage blocked, and asks for nothing outside it", async () => {
  const outDir = await mkdtemp(join(tmpdir(), "live-world-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  await build({ configFile, logLevel: "error", build: { outDir } });
  const server = await preview({ configFile, base: "/games/live/", build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage(DESKTOP);
  const [home] = server.resolvedUrls.local;
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on(
    "request",
    (request) => request.url().startsWith(home) || request.url().startsWith("data:") || faults.push(request.url()),
  );
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await page.goto(`${home}?earth=1&seed=tern&level=4`);
  await page.locator(".foreground.painted").waitFor();
  await button(page, "Make this world").click();
  await page.getByText("This world is not being saved").waitFor();
  const sahara = await page.evaluate(() =>
    liveWorld.session.planet.describe(liveWorld.session.planet.cellAt({ lat: 24, lon: 10 })),
  );
  expect(sahara).toMatchObject({ water: "none", koppen: "BWh" });
  expect(faults).toEqual([]);
});
