import { readFile } from "node:fs/promises";
import { encode } from "fast-png";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { loadPlanet } from "ecosphere";
import { button, DESKTOP, heading, leaveWorld, saved, SMALL, useGame } from "./support.js";

const { visit } = useGame();
const MARKUP = "<img src=x onerror=alert(1)>";

async function chooseFile(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(file);
}

describe("one player's visit", () => {
  let page;
  let errors;
  const names = () => page.locator(".world-face b").allTextContents();
  beforeAll(async () => {
    const options = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
    ({ page, errors } = await visit(`${SMALL}&landFraction=0.4&craters=9&axialTiltDeg=200`, options));
    return () => page.context().close();
  });
  afterEach(() => expect(errors).toEqual([]));

  test("a link fills in the new world, names what was wrong with it, and is carried on with each change", async () => {
    await page.getByText(/axialTiltDeg must be a number from 0 to 90/).waitFor();
    await button(page, "OK").click();
    expect(await page.getByLabel("Seed", { exact: true }).inputValue()).toBe("tern");
    await page.getByRole("slider", { name: "Land" }).press("ArrowRight");
    await page.getByText("Broad lands with dry hearts").waitFor();
    await button(page, "Copy link").click();
    await button(page, "Copied").waitFor();
    const { searchParams } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    expect(Object.fromEntries(searchParams)).toEqual({ seed: "tern", level: "4", landFraction: "0.41", craters: "9" });
  });

  test("a forming planet shows its progress and can be cancelled, leaving no world", async () => {
    const seed = page.getByLabel("Seed", { exact: true });
    await page.getByRole("radio", { name: "Fine" }).check();
    await seed.press("Enter");
    await page.getByRole("progressbar", { name: "Making Tern" }).waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("radio", { name: "Sketch" }).check();
    expect(await page.evaluate(() => liveWorld.library.slots.value)).toEqual([]);
  });

  test("a file that is no heightmap is refused, and a PNG becomes the land", async () => {
    await page.getByRole("radio", { name: "Heightmap" }).check();
    expect(await button(page, "Make this world").isDisabled()).toBe(true);
    await chooseFile(page, "Choose a file", { name: "notes.png", mimeType: "image/png", buffer: Buffer.from("GIF89a") });
    await page.getByText("The heightmap is a GIF.").waitFor();
    await button(page, "OK").click();
    const data = Uint8Array.from({ length: 64 * 32 }, (_, at) => (at % 64 >= 48 ? 10 + (at % 7) : 0));
    const buffer = Buffer.from(encode({ width: 64, height: 32, channels: 1, data }));
    await chooseFile(page, "Choose a file", { name: "far east.png", mimeType: "image/png", buffer });
    await page.getByText("far east: 64 × 32, 8-bit grey PNG, 25% land").waitFor();
    await button(page, "Make this world").click();
    await saved(page);
    const waters = await page.evaluate(() => {
      const { planet } = liveWorld.session;
      return [135, -45].map((lon) => planet.describe(planet.cellAt({ lat: 0, lon })).water);
    });
    expect(waters).toEqual(["none", "ocean"]);
  });

  test("a world is listed with its picture, and can be copied and renamed, with its name kept as text", async () => {
    await leaveWorld(page);
    await button(page, "Your worlds").click();
    expect(await page.locator(".world img").getAttribute("src")).toMatch(/^data:image\/jpeg/);
    await button(page, "Copy Far East").click();
    await button(page, "Rename Far East copy").click();
    await page.getByRole("textbox").waitFor();
    await page.keyboard.type(MARKUP);
    await page.keyboard.press("Enter");
    await button(page, `Play ${MARKUP}`).waitFor();
    expect((await names()).sort()).toEqual([MARKUP, "Far East"]);
  });

  test("an exported world opens in Node, and importing it asks before it replaces anything", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export Far East").click()]);
    const buffer = await readFile(await download.path());
    expect((await loadPlanet(buffer)).settings).toMatchObject({ seed: "tern", level: 5, craters: 9 });
    const file = { name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer };
    await chooseFile(page, "Import a world", file);
    await button(page, "Keep both").click();
    await button(page, "Play Far East 2").waitFor();
    await chooseFile(page, "Import a world", { ...file, name: "short.ecosphere", buffer: buffer.subarray(0, 5000) });
    await page
      .getByRole("dialog")
      .getByText(/save file/)
      .waitFor();
    await button(page, "OK").click();
    expect(await names()).toHaveLength(3);
  });

  test("a delete asks first, and Enter alone does not confirm it", async () => {
    await button(page, "Delete Far East 2").click();
    await heading(page, "Delete Far East 2?").waitFor();
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await names()).toContain("Far East 2");
    await button(page, "Delete Far East 2").click();
    await button(page, "Delete").click();
    await button(page, "Play Far East 2").waitFor({ state: "detached" });
    expect((await names()).sort()).toEqual([MARKUP, "Far East"]);
  });

  test("without WebGL the page says so plainly", async () => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.reload();
    expect(await page.getByRole("alert").textContent()).toContain("needs WebGL 2");
  });
});
