// Retakes the pictures of the title, the globe and three layers in docs/images/: `node scripts/gallery-globe.mjs [seed]`.
// The game is played by its own controls, and the place shown is the seed's landfall.
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { launchChromium } from "./chromium.mjs";

const [seed = "tern"] = process.argv.slice(2);
const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const server = await createServer({
  configFile: fromRoot("vite.config.ts"),
  logLevel: "error",
  server: { host: "127.0.0.1", port: 0, hmr: false, watch: null },
});
await server.listen();
const browser = await launchChromium();

try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  page.setDefaultTimeout(600_000);
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });

  async function take(name, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await page.waitForFunction(() => liveWorld.globe.isSettled.value, null, { polling: 250 });
    await page.screenshot({ path: fromRoot(`docs/images/${name}.jpg`), quality: 82 });
    console.log(`docs/images/${name}.jpg`);
  }

  await page.goto(`${server.resolvedUrls.local[0]}?${new URLSearchParams({ seed, sharp: "" })}`);
  await button("Close").click();
  await page.locator(".foreground.painted").waitFor();
  await page.waitForFunction(() => liveWorld.globe.planet, null, { polling: 250 });
  await take("title");
  await button("New world").click();
  await button("Make this world").click();
  await button("Pause").click();
  await page.locator(".save-badge.saved").waitFor();
  const landfall = await page.evaluate(() => liveWorld.globe.view.pointOf(liveWorld.session.planet.findLandfall()));
  await page.mouse.click(landfall.x, landfall.y);
  await take("globe");
  await page.evaluate(() => liveWorld.screen.value.orbit.move((view) => view.travelTo(liveWorld.session.planet.findLandfall())));
  await take("globe-near", "Escape", "+", "+", "+", "+");
  await take("layer-biomes", "-", "-", "-", "-", "6");
  await take("layer-currents", "4", "4");
  await take("layer-rain", "m", "3");
} finally {
  await browser.close();
  await server.close();
}
