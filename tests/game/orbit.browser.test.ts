import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { distanceM } from "ecosphere";
import { button, heading, minutesOf, PHONE, useGame, viewOf } from "./support.js";

const { newWorld } = useGame();

function inWorld(options) {
  const game = {};
  beforeAll(async () => {
    Object.assign(game, await newWorld(options));
    await button(game.page, "Pause").click();
    return () => game.page.context().close();
  });
  afterEach(() => expect(game.errors).toEqual([]));
  return game;
}

/** The pixel of the planet's landfall, which a new world faces. */
const landfallPixel = (page) => page.evaluate(() => liveWorld.globe.view.pointOf(liveWorld.session.planet.findLandfall()));
const placeAt = (page, at) => page.evaluate((pixel) => liveWorld.globe.view.placeAt(pixel), at);

/** The colour in the middle of a picture of the canvas. */
async function middleColour(page) {
  await viewOf(page);
  return page.evaluate(async () => {
    const picture = await createImageBitmap(await (await fetch(await liveWorld.stage.thumbnail())).blob());
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(picture, 116, 68, 8, 8, 0, 0, 1, 1);
    return Array.from(pen.getImageData(0, 0, 1, 1).data.subarray(0, 3));
  });
}

describe("in orbit with a mouse and a keyboard", () => {
  const game = inWorld();

  test("a click opens a place's climate, biomes and every organism, and those lead to the field guide", async () => {
    const { page } = game;
    await viewOf(page);
    const { x, y } = await landfallPixel(page);
    await page.mouse.click(x, y);
    await page.getByRole("img", { name: /^Climate: January/ }).waitFor();
    const organisms = await page.evaluate(() => {
      const { planet } = liveWorld.session;
      return planet.organismsIn(planet.cellAt(liveWorld.screen.value.orbit.selected.value));
    });
    expect(organisms.length).toBeGreaterThan(3);
    expect((await page.locator(".organisms small").allTextContents()).sort()).toEqual(organisms.map(({ label }) => label).sort());
    expect(await page.locator(".organisms .count").count()).toBe(organisms.filter(({ count }) => count > 1).length);
    expect(await page.locator(".meter").allTextContents()).toEqual(
      ["Vegetation", "Herbivores", "Carnivores"].map((name) => expect.stringMatching(new RegExp(`^${name}\\d+%$`))),
    );
    await page.locator(".organisms button").first().click();
    await heading(page, /^Range: /).waitFor();
    await button(page, "Contents").click();
  });

  test("typing in the guide searches it, and fires no shortcut", async () => {
    const { page } = game;
    await page.getByRole("searchbox").pressSequentially("felidae");
    await page.getByText(/^\d+ found$/).waitFor();
    expect(await page.locator(".organisms small").allTextContents()).toSatisfy(
      (labels) => labels.length > 0 && labels.every((label) => label.startsWith("Felidae")),
    );
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await page.locator(".panel, .legend").first().waitFor({ state: "detached" });
  });

  test("each key shows its layers by name, with a legend, and then the natural look again", async () => {
    const { page } = game;
    const seen = [];
    for (const key of "11234455667890") {
      await page.keyboard.press(key);
      await page.waitForFunction((last) => document.querySelector(".layer-name h2")?.textContent !== last, seen.at(-1));
      seen.push(await page.locator(".layer-name h2").textContent());
      expect(await page.locator(".legend li").count()).toBeGreaterThan(1);
    }
    expect(seen.join()).toBe("Relief,Plates,Temperature,Rain,Wind,Currents,Rivers,Soil,Biomes,Köppen,People,Flora,Fauna,Funga");
    await page.keyboard.press("0");
    await page.locator(".legend").waitFor({ state: "detached" });
  });

  test("dragging and the arrows turn the globe, and M unrolls it", async () => {
    const { page } = game;
    const before = await viewOf(page);
    const grabbed = await placeAt(page, { x: 500, y: 302 });
    await page.mouse.move(500, 302);
    await page.mouse.down();
    await page.mouse.move(560, 302, { steps: 2 });
    await page.mouse.up();
    await viewOf(page);
    expect(distanceM(await placeAt(page, { x: 560, y: 302 }), grabbed)).toBeLessThan(250_000);
    expect(await page.locator(".panel").count()).toBe(0);
    await page.keyboard.press("ArrowUp");
    expect((await viewOf(page)).lat).toBeGreaterThan(before.lat + 5);
    await page.keyboard.press("m");
    expect((await viewOf(page)).curvature).toBe(0);
    await button(page, "Globe").click();
    expect((await viewOf(page)).curvature).toBe(1);
  });

  test("the wheel comes down on the place under the pointer, where the picture is the ground's own", async () => {
    const { page } = game;
    const { x, y } = await landfallPixel(page);
    const aimed = await placeAt(page, { x: Math.round(x), y: Math.round(y) });
    await page.mouse.move(Math.round(x), Math.round(y));
    for (let notch = 0; notch < 8; notch++) await page.mouse.wheel(0, -240);
    await button(page, "Land here").waitFor();
    expect(distanceM(await placeAt(page, { x: Math.round(x), y: Math.round(y) }), aimed)).toBeLessThan(2000);
    const [sea, land] = await page.evaluate(() => {
      const { planet } = liveWorld.session;
      const shore = planet.findPlace("tropical coast");
      const around = Array.from({ length: 81 }, (_, at) => ({
        lat: shore.lat + ((at % 9) - 4) / 50,
        lon: shore.lon + (Math.floor(at / 9) - 4) / 50,
      }));
      const byHeight = around.sort((one, other) => planet.sample(one).heightM - planet.sample(other).heightM);
      return [byHeight[0], byHeight.at(-1)];
    });
    // Both lie within a few kilometres of one shore, far inside a single cell.
    const isBlue = [];
    for (const place of [sea, land]) {
      await page.evaluate((there) => liveWorld.screen.value.orbit.move((view) => view.travelTo(there, 0.002)), place);
      const [red, green, blue] = await middleColour(page);
      isBlue.push(blue > red + 25 && blue > 0.8 * green);
    }
    expect(isBlue).toEqual([true, false]);
  });

  test("paused and still, nothing is drawn and no time passes; sped up, months pass", async () => {
    const { page } = game;
    await page.keyboard.press("-");
    await viewOf(page);
    const before = await minutesOf(page);
    await page.waitForFunction(() => !liveWorld.stage.engine.clock.isRunning);
    expect(await minutesOf(page)).toBe(before);
    for (let press = 0; press < 4; press++) await page.keyboard.press(".");
    await page.getByText("A year in 3 seconds").waitFor();
    await page.waitForFunction((start) => liveWorld.session.planet.minutes > start + 70 * 1440, before);
    await page.keyboard.press("Space");
    await page.getByText("Paused").waitFor();
    expect(await page.locator(".date b").textContent()).not.toContain("January, year 1");
  });

  test("the help opens and closes by keyboard", async () => {
    const { page } = game;
    await page.keyboard.press("?");
    await heading(page, "How to play").waitFor();
    await page.keyboard.press("1");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await page.locator(".legend").count()).toBe(0);
  });
});

describe("in orbit on a phone", () => {
  const game = inWorld(PHONE);
  const strays = (page) =>
    page.locator("#hud :is(.plate, .paper, .button):visible").evaluateAll((elements) =>
      elements
        .filter((element) => !element.closest(".scroll"))
        .map((element) => [element.className, element.getBoundingClientRect()])
        .filter(([, { left, top, right, bottom }]) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
        .map(([name]) => name),
    );

  test("a tap opens a place, a layer is chosen from the menu, and everything stays on the screen", async () => {
    const { page } = game;
    await viewOf(page);
    const { x, y } = await landfallPixel(page);
    await page.touchscreen.tap(x, y);
    await page.getByRole("img", { name: /^Climate/ }).waitFor();
    expect(await strays(page)).toEqual([]);
    await button(page, "Close").tap();
    await button(page, "Layers").tap();
    await button(page, "Köppen").tap();
    await button(page, "Close").tap();
    await page.getByText("Cfb Oceanic").waitFor();
    expect(await strays(page)).toEqual([]);
  });

  test("two fingers pinch, and one drags", async () => {
    const { page } = game;
    const session = await page.context().newCDPSession(page);
    async function stroke(...frames) {
      for (const [at, xs] of frames.entries()) {
        const touchPoints = xs.map((x, id) => ({ x, y: 320, id }));
        await session.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return viewOf(page);
    }
    const before = await viewOf(page);
    const pinched = await stroke([160, 220], [140, 240], [110, 270]);
    expect(pinched.span).toBeLessThan(before.span / 2);
    const dragged = await stroke([250], [200], [120]);
    expect((dragged.lon - pinched.lon + 360) % 360).toSatisfy((east) => east > 3 && east < 90);
    expect(await page.locator(".panel").count()).toBe(0);
  });
});
