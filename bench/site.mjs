// Opens the built game in Chromium, at 1280 × 720 with no GPU, for the cases that play it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { launchChromium } from "../scripts/chromium.mjs";

const configFile = fileURLToPath(new URL("../vite.config.ts", import.meta.url));
/** A browser that has just started is still busy with itself. */
const SETTLING_MS = 1000;

/** Builds the site afresh, and opens it at a query in a browser with empty caches. `scripts` run in the page before its own. */
export async function onSite(query, play, scripts = []) {
  const site = { configFile, logLevel: "error", build: { outDir: mkdtempSync(join(tmpdir(), "live-world-")) } };
  await build(site);
  const server = await preview({ ...site, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(900_000);
    for (const script of scripts) await page.addInitScript(script);
    await page.waitForTimeout(SETTLING_MS);
    await page.goto(`${server.resolvedUrls.local[0]}?${query}`, { waitUntil: "commit" });
    return await play(page);
  } finally {
    await browser.close();
    await server.close();
    rmSync(site.build.outDir, { recursive: true });
  }
}

export async function makeWorld(page) {
  await page.getByRole("button", { name: "Make this world" }).click();
  await page.getByRole("button", { name: "Go down" }).waitFor();
}

export const landed = (page) =>
  page.waitForFunction(() => liveWorld.screen.value.ground?.play.view.isReady && !liveWorld.prompts.isCurtainDown.value, null, {
    polling: 50,
  });

/** Runs in the page. Frames then come as quickly as with a GPU, so each carries a player's share of the streaming and the ticks. */
export function dropDrawCalls() {
  const gl = WebGL2RenderingContext.prototype;
  gl.drawElements = gl.drawArrays = () => {};
}
