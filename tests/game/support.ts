// Drives Live World in a browser as a player would. `liveWorld` is only read, to see what the input did.
import { useBrowser } from "../support/browser.js";

export const DESKTOP = { viewport: { width: 1120, height: 630 }, reducedMotion: "reduce" };
export const PHONE = { viewport: { width: 375, height: 700 }, reducedMotion: "reduce", hasTouch: true, isMobile: true };
/** The smallest planet, so that making one is quick. */
export const SMALL = "?seed=tern&level=4";

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const heading = (page, name) => page.getByRole("heading", { name, exact: typeof name === "string" });
export const saved = (page) => page.locator(".save-badge.saved").waitFor();
export const minutesOf = (page) => page.evaluate(() => liveWorld.session.planet.minutes);

/** The camera, once it has come to rest and everything in view is painted. */
export async function viewOf(page) {
  await page.waitForFunction(() => liveWorld.globe.isSettled.value, null, { polling: 100 });
  return page.evaluate(() => {
    const { lat, lon, span, curvature } = liveWorld.globe.view;
    return { lat, lon, span, curvature };
  });
}

export function useGame() {
  const browser = useBrowser();
  const visit = (query = "", options = DESKTOP) => browser.open(`/src/game/${query}`, options);

  /** Makes a small world from a link, and waits in orbit until it is saved. */
  async function newWorld(options = DESKTOP, query = SMALL) {
    const game = await visit(query, options);
    await button(game.page, "Make this world").click();
    await saved(game.page);
    return game;
  }
  return { ...browser, visit, newWorld };
}

export async function leaveWorld(page) {
  await button(page, "Menu").click();
  await button(page, "Save and leave").click();
  await button(page, "New world").waitFor();
}
