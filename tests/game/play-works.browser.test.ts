// The later work of the game, by a player who is handed a full pack. Each test carries on from the last.
import { afterAll, beforeAll, expect, test } from "vitest";
import { ask, idle, landed, offer, openGround, pointOf, until, WIDE } from "./play-support.js";
import { button, heading, useGame } from "./support.js";

const { newWorld } = useGame();
const PACK = { spade: 1, pail: 1, sickle: 1, spear: 1, wood: 9, sticks: 20, hay: 6, stone: 2, berries: 9, earth: 3 };
let page, errors;

beforeAll(async () => {
  ({ page, errors } = await newWorld(WIDE));
  await page.evaluate(() => liveWorld.land(liveWorld.session.planet.findPlace("temperate forest with a pond")));
  await landed(page);
  await ask(page, (play, counts) => play.pack.add(Object.entries(counts).map(([item, count]) => ({ item, count }))), PACK);
}, 900_000);
afterAll(() => expect(errors).toEqual([]));

const countOf = (item) => ask(page, (play, item) => play.pack.count(item), item);
const chosenLine = () => page.getByRole("region", { name: "Chosen" }).locator(".line");
async function take(name) {
  await offer(page, name).click();
  await idle(page);
}
async function build(name, roomM) {
  await button(page, "Build").click();
  await button(page, name).click();
  const { x, y } = await pointOf(page, await openGround(page, roomM));
  await page.mouse.click(x, y);
  await idle(page);
}

test("every picture and icon of the HUD shows something on a clear ground", async () => {
  await page.keyboard.press("i");
  await heading(page, "Pack").waitFor();
  const inkedShares = await page.locator("#hud :is(img, .icon)").evaluateAll((elements) =>
    Promise.all(
      elements.map(async ({ src, style }) => {
        const image = await createImageBitmap(await (await fetch(src ?? style.maskImage.split('"')[1])).blob());
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
        pen.drawImage(image, 0, 0);
        const { data } = pen.getImageData(0, 0, image.width, image.height);
        return data.filter((value, at) => at % 4 === 3 && value > 127).length / (image.width * image.height);
      }),
    ),
  );
  expect(inkedShares.length).toBeGreaterThan(20);
  expect(inkedShares.filter((share) => share < 0.05 || share > 0.85)).toEqual([]);
  await page.keyboard.press("Escape");
  await heading(page, "Pack").waitFor({ state: "detached" });
});

test("a pond gives water from its shore, is drained and is filled in", async () => {
  await ask(page, ({ hands, focus, surroundings, walker }) =>
    hands.approach(focus.targetOf(surroundings.nearest(walker.figure, 95, ({ profile }) => profile.key === "pond"))),
  );
  await take("Draw water");
  expect(await countOf("water")).toBeGreaterThan(0);
  await take("Drain");
  await chosenLine()
    .getByText(/by a ditch/)
    .waitFor();
  await take("Fill in");
  await chosenLine()
    .getByText(/^Filled in/)
    .waitFor();
  expect(await countOf("earth")).toBe(3);
});

test("a sickle gathers a whole ring, and what was cut can be tended", async () => {
  await ask(page, ({ hands, focus, surroundings, walker, planet }) => {
    const isReady = ({ entity, profile }) => profile.form === "grass" && planet.components.Depletion.quantity[entity] > 0;
    hands.approach(focus.targetOf(surroundings.nearest({ ...walker.figure, northM: 0, eastM: 0 }, 60, isReady)));
  });
  await take("Gather all");
  expect(await ask(page, (play) => play.progress.deeds.value.gather)).toBeGreaterThan(3);
  const water = await countOf("water");
  await take("Tend");
  expect(await countOf("water")).toBe(water - 1);
});

test("a fire cooks a meal, and a shelter gives a night's sleep and marks a camp", async () => {
  await build(/^Campfire /, 2.4);
  await take("Cook");
  await until(page, (play) => play.body.isByFire.value);
  await button(page, /^Pottage Any/).click();
  expect(await countOf("pottage")).toBe(1);
  await page.keyboard.press("Escape");
  await build(/^Shelter /, 3.6);
  await offer(page, "Sleep until morning").click();
  await until(page, (play) => play.progress.deeds.value.sleep === 1);
  expect(await ask(page, ({ planet, place }) => planet.sunAt(place).localHour)).toBeCloseTo(8, -0.5);
  expect(await page.locator(".flag").textContent()).toBe("Camp");
});

test("an animal is hunted, protected, culled and brought back", async () => {
  await until(page, (play) => play.herd.near(play.walker.figure, 60).some(({ profile }) => profile.massKg > 0.1));
  while ((await countOf("meat")) + (await countOf("fish")) === 0) {
    await ask(page, ({ herd, walker, hands }) =>
      hands.approach(herd.near(walker.figure, 99).sort((a, b) => b.profile.massKg - a.profile.massKg)[0]),
    );
    await page.keyboard.press("f");
    await idle(page);
  }
  await button(page, "Wildlife").click();
  const name = await page.locator(".resident").first().getAttribute("aria-label");
  const row = page.getByRole("listitem", { name, exact: true });
  await button(row, "Protect").click();
  await row.getByRole("button", { name: "Cull", disabled: true }).waitFor();
  await button(row, "Protect").click();
  await button(row, "Cull").click();
  await button(page, "Every one").click();
  await row.waitFor({ state: "detached" });
  await page.getByText("Introduce", { exact: true }).click();
  await button(page, new RegExp(`^${name} `, "i")).click();
  await page.getByText("Living here").click();
  await row.getByText(/30% of usual/).waitFor();
});

test("ten years pass without a day or a season strobing, and their news is told", async () => {
  await button(page, "Wait").click();
  await ask(page, (play) => {
    window.skies = [];
    play.followers.add(() => play.lapse.leg.value?.isLeap && skies.push([play.air.isTimeLapse, play.view.sky.lyingSnow]));
  });
  await button(page, "For 10 years").click();
  await heading(page, "10 years later").waitFor({ timeout: 400_000 });
  const skies = await page.evaluate(() => window.skies);
  expect(skies.length).toBeGreaterThan(9);
  expect(skies.filter(([isSteady, snow]) => !isSteady || snow > 0.2)).toEqual([]);
  await page.keyboard.press("Escape");
});

test("a long walk gets a new frame, and a coracle sails to an islet", async () => {
  const start = await ask(page, ({ walker, area, frame }) => {
    walker.figure.northM = 3001;
    area.moveTo(frame.toPlace(walker.figure));
    return frame.origin;
  });
  await page.keyboard.press("w");
  await page.waitForFunction((start) => liveWorld.screen.value.ground.play.frame.origin.lat !== start.lat, start, {
    polling: 100,
  });
  await landed(page);
  expect((await ask(page, (play) => play.place.lat)) - start.lat).toBeCloseTo(3001 / 111_195, 3);

  await ask(page, (play) => play.pack.add([{ item: "coracle", count: 1 }]));
  await button(page, "Map").click();
  await button(page, "Sail").click();
  await until(page, (play) => play.progress.deeds.value.islet === 1);
  expect(await countOf("pottage")).toBe(1);
});
