import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { hashAfterLiving } from "../support/living-script.js";

const browser = useBrowser();

test("one jump and many small steps give the same world, in Node and in Chromium", async () => {
  const { page } = await browser.open();
  const content = `import { hashAfterLiving } from "/tests/support/living-script.ts"; globalThis.live = hashAfterLiving;`;
  await page.addScriptTag({ type: "module", content });
  await page.waitForFunction(() => "live" in globalThis);
  const jumped = await hashAfterLiving(Infinity);
  expect(await hashAfterLiving(1009)).toBe(jumped);
  expect(await page.evaluate(async () => [await globalThis.live(Infinity), await globalThis.live(1009)])).toEqual([
    jumped,
    jumped,
  ]);
});
