// A real Chromium and a real server for the tests of one file.
import { afterAll, beforeAll } from "vitest";
import { createServer } from "vite";
import { launchChromium } from "../../scripts/chromium.mjs";

const ROOT = new URL("../..", import.meta.url).pathname;

/** Serves the repository: the game is at /src/game/, and any module can be imported from /tests/support/blank.html. */
export function useBrowser() {
  let server;
  let browser;
  beforeAll(async () => {
    server = await createServer({
      configFile: `${ROOT}vite.config.ts`,
      root: ROOT,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0, hmr: false, watch: null },
      optimizeDeps: { entries: ["src/game/index.html", "src/*.ts", "src/maps/index.ts"] },
    });
    await server.listen();
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });
  const urlOf = (path) => new URL(path, server.resolvedUrls.local[0]).href;

  /** Opens a page, in a new profile unless given one. `errors` collects what its console and scripts report. */
  async function open(path = "/tests/support/blank.html", { context, ...contextOptions } = {}) {
    const page = await (context ?? (await browser.newContext(contextOptions))).newPage();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    page.setDefaultTimeout(120_000);
    await page.goto(urlOf(path));
    return { page, errors };
  }
  return { open, urlOf };
}
