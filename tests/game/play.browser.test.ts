// The game's whole path, and the journal's first goals, played by mouse, by keys alone and by touch.
import { describe, expect, test } from "vitest";
import { button, heading, minutesOf, saved, SMALL, useGame } from "./support.js";
import * as ground from "./play-support.js";

const { WIDE, NARROW, ask, idle, goalIs, offer, pointOf } = ground;
const { newWorld } = useGame();
const recordOf = (page, id) => ask(page, (play, id) => play.planet.resource(id), id);

describe("the whole path", () => {
  test.each([
    ["a seed", SMALL],
    ["Earth", "?earth=1&seed=tern&level=4"],
  ])(
    "on %s: form, land, walk, fell, cut, see the grass return, and carry on after a reload",
    async (_, query) => {
      const { page, errors } = await newWorld(WIDE, query);
      const landfall = await page.evaluate(() => liveWorld.globe.view.pointOf(liveWorld.session.planet.findLandfall()));
      await page.mouse.click(landfall.x, landfall.y);
      await button(page, "Land here").click();
      await ground.landed(page);

      await page.keyboard.down("d");
      await ground.until(page, (play) => play.walker.figure.eastM > 2);
      await page.keyboard.up("d");

      const tree = await ground.clickNearest(page, "tree");
      await offer(page, "Fell").click();
      await idle(page);
      expect(await recordOf(page, tree)).toMatchObject({ stage: "stump" });

      const grass = await ground.clickNearest(page, "grass");
      const { quantity } = await recordOf(page, grass);
      await offer(page, "Cut").click();
      await idle(page);
      expect(await recordOf(page, grass)).toMatchObject({ quantity: 0 });
      await page
        .getByRole("region", { name: "Chosen" })
        .getByText(/Growing back|Dormant/)
        .waitFor();

      const cutAt = await minutesOf(page);
      for (const key of "..") await page.keyboard.press(key);
      await ground.until(page, (play, [id, half]) => play.planet.resource(id).quantity >= half, [grass, quantity / 2]);
      await page.keyboard.press("Space");
      expect(await minutesOf(page)).toBeGreaterThan(cutAt + 24 * 60);

      await page.keyboard.press("Escape");
      await ground.clickGround(page, 3, -2);
      await idle(page);
      await saved(page);
      const stateOf = () =>
        ask(page, (play) => ({ place: play.place, pack: play.pack.stacks, goal: play.journal.current.value.key }));
      const before = await stateOf();
      await page.reload();
      await button(page, /^Continue/).click();
      await ground.landed(page);
      expect(await stateOf()).toEqual(before);
      expect(before.pack.map(({ item }) => item)).toContain("wood");
      expect(await recordOf(page, tree)).toMatchObject({ stage: "stump" });
      expect(errors).toEqual([]);
      await page.close();
    },
    900_000,
  );
});

describe("the journal's first goals", () => {
  /** Gathers, waits, fells and plants. `press` is a click or a tap, on a button or at a point. */
  async function playByPointer(page, press, pressAt) {
    const pressLead = async () => {
      const lead = await ask(page, (play) => play.journal.lead.value);
      await press(page.locator("button.goal"));
      await idle(page);
      expect(await ask(page, (play) => play.focus.chosen.value.id)).toBe(lead.id);
    };
    await press(button(page, "Go down"));
    await ground.landed(page);
    const arrow = await page.locator(".guide img").boundingBox();
    const marked = await ask(page, (play) => play.journal.lead.value.id);
    await pressAt({ x: arrow.x + arrow.width / 2, y: arrow.y + arrow.height / 2 });
    await idle(page);
    expect(await ask(page, (play) => play.focus.chosen.value.id)).toBe(marked);
    await press(offer(page, /^(Gather|Cut)$/));
    await goalIs(page, "See it grow back");
    await press(offer(page, "Wait until it is ready"));
    await goalIs(page, "Fell a tree");
    await pressLead();
    await press(offer(page, "Fell"));
    await goalIs(page, "Plant another");
    await press(button(page, "Seeds"));
    await press(button(page, /seed /));
    await pressAt(await pointOf(page, await ground.openGround(page)));
    await goalIs(page, "Clear a small wood");
  }

  test("by mouse, on to a wood that is cleared by a drag and grows back", async () => {
    const { page, errors } = await newWorld(WIDE);
    await playByPointer(
      page,
      (target) => target.click(),
      ({ x, y }) => page.mouse.click(x, y),
    );

    await page.locator("button.goal").click();
    await idle(page);
    const before = await ground.grownTreesNear(page, 12);
    await button(page, "Axe").click();
    const [middle, edge] = [await pointOf(page, { eastM: 0, northM: 0 }), await pointOf(page, { eastM: 18, northM: 0 })];
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.down();
    await page.mouse.move(edge.x, edge.y, { steps: 2 });
    await page.locator(".ring span").waitFor();
    expect((await page.locator(".ring span").boundingBox()).width).toBeCloseTo(2 * (edge.x - middle.x), -1);
    await page.mouse.up();
    await goalIs(page, "Bring the clearing back");
    expect([before > 4, await ground.grownTreesNear(page, 12)]).toEqual([true, 0]);

    await button(page, "Watch the forest return").click();
    await heading(page, /^Year \d/).waitFor();
    await ground.until(page, (play) => play.lapse.isRunning && play.view.sky.isTimeLapse);
    await goalIs(page, "Pick fruit in season");
    expect(await ground.grownTreesNear(page, 12)).toBeGreaterThan(0);
    expect(await page.evaluate(() => liveWorld.session.speed.value)).toBe(60);
    expect(errors).toEqual([]);
    await page.close();
  }, 900_000);

  test("by touch on a phone, where a finger also steers and two zoom", async () => {
    const { page, errors } = await newWorld(NARROW);
    await playByPointer(
      page,
      (target) => target.tap(),
      ({ x, y }) => page.touchscreen.tap(x, y),
    );

    const touch = await ground.fingersOn(page);
    const { northM } = await ask(page, (play) => play.walker.figure);
    await touch("touchStart", [120, 380]);
    await touch("touchMove", [120, 330]);
    await ground.until(page, (play, from) => play.walker.figure.northM > from + 1, northM);
    expect(await page.locator(".stick").boundingBox()).toMatchObject({ x: 120 - 48, y: 380 - 48 });
    await touch("touchEnd");
    const zoom = await ask(page, (play) => play.progress.zoom.value);
    await touch("touchStart", [120, 300], [160, 300]);
    await touch("touchMove", [100, 300], [180, 300]);
    await touch("touchEnd");
    await ground.until(page, (play, from) => play.progress.zoom.value > 1.5 * from, zoom);
    expect(await ground.buttonsOffScreen(page)).toEqual([]);
    expect(errors).toEqual([]);
    await page.close();
  }, 900_000);

  test("by keys alone, on to a tool, a fire, a marker, and orbit and back", async () => {
    const { page, errors } = await newWorld(WIDE);
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
      await idle(page);
    };
    await page.keyboard.press("o");
    await ground.landed(page);
    for (const [key, next] of [
      ["e", "See it grow back"],
      ["r", "Fell a tree"],
      ["f", "Plant another"],
    ]) {
      await keys("g");
      await keys(key);
      await goalIs(page, next);
    }
    await keys("4");
    await page.getByRole("alert").getByText("That takes a spade. Make one in your pack.").waitFor();
    await keys("5");
    await keys("ArrowDown", "Enter");
    await ground.tryAround(page, "e", (play) => play.progress.deeds.value["plant-tree"] > 0);

    // A small tree gives too little for both a spade and a fire.
    const hasTimber = (play) => play.pack.count("sticks") >= 4 && play.pack.count("wood") >= 2;
    await keys("Escape");
    if (!(await ask(page, hasTimber))) await ground.tryAround(page, "f", hasTimber);

    await keys("i");
    await button(page, /^Spade /).press("Enter");
    await keys("Escape", "4");
    await ground.tryAround(page, "e", (play) => play.pack.count("stone") >= 2);
    await keys("6");
    await button(page, /^Campfire /).press("Enter");
    await ground.tryAround(page, "e", (play) => play.progress.deeds.value["build-campfire"] > 0);
    await ground.until(page, (play) => play.body.isByFire.value);
    expect(await ask(page, (play) => play.pack.count("stone"))).toBe(0);

    const name = "<b>Home</b> & wasd";
    await keys("n");
    const place = await ask(page, (play) => play.place);
    await page.getByRole("textbox", { name: "Name this place" }).pressSequentially(name);
    await keys("Enter");
    expect(await page.locator(".flag").textContent()).toBe(name);
    expect(await ask(page, (play) => play.place)).toEqual(place);

    await page.keyboard.press("o");
    await button(page, "Go back down").waitFor();
    await page.keyboard.press("o");
    await ground.landed(page);
    await ground.until(page, (play) => play.body.isByFire.value && play.pack.has("spade"));
    await keys("m");
    await page.getByRole("listitem", { name }).getByRole("button", { name: "Go" }).press("Enter");
    await heading(page, "Map").waitFor({ state: "detached" });
    await ground.landed(page);
    expect(await ask(page, (play) => [play.place, play.pack.has("spade")])).toEqual([place, true]);
    expect(errors).toEqual([]);
    await page.close();
  }, 900_000);
});
