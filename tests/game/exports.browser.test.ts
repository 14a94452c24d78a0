import { readFile } from "node:fs/promises";
import { decode } from "fast-png";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { button, SMALL, useGame } from "./support.js";

const { newWorld, visit } = useGame();

test("the menu exports a map, a table and a Tiled map of the open world", async () => {
  const { page, errors } = await newWorld();
  async function exported(choices) {
    for (const [label, value] of Object.entries(choices)) await page.getByLabel(label, { exact: true }).selectOption(value);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
  await button(page, "Menu").click();
  await button(page, "Export maps and data").click();
  const map = await exported({ Layer: "rain", Month: "July", Width: "1024" });
  expect([map.name, decode(map.bytes).width]).toEqual(["tern-rain.png", 1024]);
  const cells = await exported({ What: "cells" });
  expect(cells.bytes.toString().trimEnd().split("\n").length).toBe(
    1 + (await page.evaluate(() => liveWorld.session.planet.cellCount)),
  );
  const heights = await exported({ What: "heightmap", Format: "tif" });
  expect([heights.name, heights.bytes.subarray(0, 2).toString()]).toEqual(["tern-heightmap.tif", "MM"]);
  const tiled = await exported({ What: "tiled", Area: "0.064" });
  expect(Object.keys(unzipSync(tiled.bytes))).toEqual(["tern-tiled.tmj", "tern-tiled-ground.png", "tern-tiled-objects.png"]);
  expect(errors).toEqual([]);
  await page.close();
});

test("the start screen reads a GeoTIFF, and asks for what a file leaves open", async () => {
  const { page, errors } = await visit(SMALL);
  const choose = (file) => page.locator(".drop-zone input[type=file]").setInputFiles(file);
  const tiff = (name) => new URL(`../maps/tiffs/${name}.tif`, import.meta.url).pathname;
  await page.getByRole("radio", { name: "Heightmap" }).check();
  await choose(tiff("lzw"));
  await page.getByText("lzw: 36 × 18, 16-bit signed GeoTIFF, 50% land").waitFor();
  await choose(tiff("speck"));
  await button(page, "Stretch it over the planet").click();
  await page.getByText("speck: 36 × 18").waitFor();
  const heights = Int16Array.from({ length: 90 * 30 }, (_, at) => 37 * (at % 90) - 1500);
  await choose({ name: "ramp.r16", mimeType: "application/octet-stream", buffer: Buffer.from(heights.buffer) });
  await page.locator("dialog input").fill("90");
  await button(page, "Read it").click();
  await page.getByText("ramp: 90 × 30, raw 16-bit, signed").waitFor();
  expect(errors).toEqual([]);
});
