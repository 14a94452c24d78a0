import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { writeSamples } from "./samples.js";

const { open } = useBrowser();
const { folder, samples } = writeSamples();

test.each(samples.filter(({ needsBrowser }) => needsBrowser))("the sample at $name runs in a browser", async ({ file }) => {
  const { page, errors } = await open(undefined, { viewport: { width: 320, height: 240 } });
  await page.evaluate(`import(${JSON.stringify(`/@fs/${folder}/${file}`)}).then(() => {})`);
  // A game's systems first run in the frames after its module has ended.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await page.context().close();
  expect(errors).toEqual([]);
});
