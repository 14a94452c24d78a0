import { readFile } from "node:fs/promises";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { loadPlanet } from "ecosphere";
import { landed, WIDE } from "./play-support.js";
import { button, heading, leaveWorld, minutesOf, saved, SMALL, useGame } from "./support.js";

const { newWorld, visit, urlOf } = useGame();
const DAY_MS = 86_400_000;

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return loadPlanet(await readFile(await download.path()));
}

/** Pauses, and moves the world on by some days that have then to be saved. */
async function liveOn(page, days) {
  await button(page, "Pause").click();
  return page.evaluate(
    (span) => {
      liveWorld.session.planet.advance(span);
      liveWorld.session.changed();
      return liveWorld.session.planet.minutes;
    },
    { days },
  );
}

async function resume(page) {
  await button(page, /^Continue/).click();
  await button(page, "Menu").waitFor();
}

/** The world's clock starts again as it opens, so a little may have passed. */
const soonAfter = (minutes) => expect.toSatisfy((now) => now >= minutes && now < minutes + 600);

describe("one world", () => {
  let page;
  let errors;
  beforeAll(async () => {
    ({ page, errors } = await newWorld());
    return () => page.context().close();
  });
  afterEach(() => expect(errors).toEqual([]));

  test("goes on after a reload from what was shown as saved", async () => {
    const minutes = await liveOn(page, 20);
    await saved(page);
    await page.reload();
    await resume(page);
    expect(await minutesOf(page)).toEqual(soonAfter(minutes));
  });

  test("stands still while it is closed, unless the player lets it live on", async () => {
    const leap = (ms) => page.evaluate((by) => ((now) => (Date.now = () => now() + by))(Date.now.bind(Date)) && 0, ms);
    const before = await liveOn(page, 0);
    await leaveWorld(page);
    await leap(DAY_MS);
    await resume(page);
    expect(await minutesOf(page)).toEqual(soonAfter(before));
    const later = await liveOn(page, 0);
    await button(page, "Menu").click();
    await page.getByRole("switch", { name: /Live on/ }).check();
    await button(page, "Save and leave").click();
    await button(page, "New world").waitFor();
    await leap(DAY_MS);
    await resume(page);
    expect(await minutesOf(page)).toEqual(soonAfter(later + 60 * 1440));
    await button(page, "Menu").click();
    await page.getByRole("switch", { name: /Live on/ }).uncheck();
    await button(page, "Back to the world").click();
  });

  test("moves to a second tab only when asked, with nothing lost, and can be taken back", async () => {
    const { page: second } = await visit("?level=3", { context: page.context() });
    await button(second, "Close").click();
    const minutes = await liveOn(page, 5);
    await button(second, /^Continue/).click();
    await heading(second, "Tern is open in another tab").waitFor();
    await button(second, "Play here").click();
    await button(second, "Menu").waitFor();
    expect(await minutesOf(second)).toEqual(soonAfter(minutes));
    const later = await liveOn(second, 5);
    await button(page, "Play here again").click();
    await heading(second, "This world has moved to another tab").waitFor();
    await second.close();
    await saved(page);
    expect(await minutesOf(page)).toEqual(soonAfter(later));
  });

  test("offers the save before a damaged one", async () => {
    const minutes = await liveOn(page, 5);
    await saved(page);
    await leaveWorld(page);
    await page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await result(indexedDB.open("live-world"))).transaction("saves", "readwrite").objectStore("saves");
      const key = (await result(store.getAllKeys())).find(([kind]) => kind === "slot");
      const record = await result(store.get(key));
      record.saves[0].digests[0] = "a section that was lost";
      await result(store.put(record, key));
    });
    await button(page, /^Continue/).click();
    await button(page, "Open the save before").click();
    await button(page, "Menu").waitFor();
    expect(await minutesOf(page)).toBeGreaterThan(minutes - 6 * 1440);
  });

  test("is saved, and offered as a file, when the picture is lost", async () => {
    const minutes = await liveOn(page, 1);
    await page.evaluate(() =>
      liveWorld.stage.engine.canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
    await heading(page, "The picture was lost").waitFor();
    await page.getByText("Your world is saved.").waitFor();
    expect((await downloaded(page, "Download this world")).minutes).toBe(minutes);
  });
});

test("with a full disk the game runs on, says so, offers a file, asks before leaving, and saves once there is room", async () => {
  const { page, errors } = await visit(SMALL);
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: new URL(urlOf("/")).origin, quotaSize });
  await setQuota(1);
  await button(page, "Make this world").click();
  await page.getByText("This world is not being saved").waitFor();
  expect(await page.locator(".save-badge").textContent()).toBe("Not saved");
  const minutes = await liveOn(page, 3);
  expect((await downloaded(page, "Download this world")).minutes).toBe(minutes);
  await button(page, "Menu").click();
  await button(page, "Save and leave").click();
  await heading(page, "This world could not be saved").waitFor();
  await button(page, "Cancel").click();
  await setQuota(undefined);
  await saved(page);
  expect(await page.locator(".save-trouble").count()).toBe(0);
  expect(errors).toEqual([]);
  await page.context().close();
});

test("a world that has been walked on and left is let go of, with its listeners", async () => {
  const { page, errors } = await newWorld(WIDE);
  const devtools = await page.context().newCDPSession(page);
  const listeners = [];
  await page.evaluate(() => void (window.firstState = new WeakRef(liveWorld.session.planet.state)));
  await button(page, "Go down").click();
  for (let stay = 0; stay < 2; stay++) {
    if (stay > 0) await resume(page);
    await landed(page);
    await leaveWorld(page);
    // Until the title's own planet has formed, work in hand holds listeners of its own.
    const showsAnother = () => liveWorld.globe.planet && !liveWorld.globe.planet.hostData && liveWorld.globe.isSettled.value;
    await page.waitForFunction(showsAnother, null, { polling: 100 });
    await devtools.send("HeapProfiler.collectGarbage");
    expect(await page.evaluate(() => window.firstState.deref() === undefined)).toBe(true);
    listeners.push((await devtools.send("Memory.getDOMCounters")).jsEventListeners);
  }
  expect(listeners[1]).toBeLessThanOrEqual(listeners[0]);
  expect(errors).toEqual([]);
  await page.context().close();
});
