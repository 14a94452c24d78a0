// Opens tabs for the storage tests, each with the globals of page.ts and one small planet to fetch.
import { generatePlanet } from "ecosphere";
import { beforeAll } from "vitest";
import { useBrowser } from "../support/browser.js";

export function useTabs() {
  const browser = useBrowser();
  let body;
  beforeAll(async () => {
    body = Buffer.from(await (await generatePlanet({ seed: "tern", level: 3 })).serialize());
  });
  async function prepare(page) {
    await page.route("**/planet.eco", (route) => route.fulfill({ body }));
    await page.addScriptTag({ type: "module", url: "/tests/storage/page.ts" });
    return page;
  }
  /** In a new profile, or in the profile of another tab. */
  const openTab = async (beside) => prepare((await browser.open(undefined, { context: beside?.context() })).page);
  return { openTab, prepare, urlOf: browser.urlOf };
}
