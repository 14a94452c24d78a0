// What goes wrong around a save: a killed page, a full disk, lost storage and a second tab.
import { loadPlanet } from "ecosphere";
import { expect, onTestFinished, test } from "vitest";
import { useTabs } from "./tabs.js";

const { openTab, urlOf } = useTabs();

/** A tab whose slot has been saved once, and is autosaving. */
async function playingTab(options = {}) {
  const page = await openTab();
  onTestFinished(() => page.context().close());
  await page.evaluate(async (options) => {
    globalThis.planet = await freshPlanet();
    globalThis.slot = await saves.create("Tern", planet);
    slot.autosave(options);
    await until(() => slot.status.state === "saved");
  }, options);
  return page;
}

const openedHash = (page) => page.evaluate(async () => (await saves.open("Tern")).planet.stateHash());
const statusOnce = (page, state) =>
  page.evaluate(async (state) => {
    await until(() => slot.status.state === state);
    return slot.status.error?.code;
  }, state);

/** Ends the tab's process outright, so that none of its handlers run. */
async function kill(page) {
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  await page.close();
}

/**
 * Opens the slot and checks it, saves a turn, then starts to save the next and halts for ever at that save's nth step.
 * A step is the end of a section's packing, a put, a delete or the commit, before or after it is asked for. Each turn's hash travels in its save.
 */
async function playUntilStep(haltAt) {
  const slot = await saves.open("Tern");
  const { planet } = slot;
  const found = { ...planet.hostData, isWhole: planet.stateHash() === planet.hostData.hash };
  function play() {
    planet.advance({ minutes: 1 });
    for (let part = 0; part < 7; part++) planet.state.extensions.set(`noise ${part}`, { bytes: noise(150_000) });
    planet.components.Terrain.elevationM[1]++;
    planet.hostData = { turn: planet.minutes, hash: planet.stateHash() };
    return slot.save();
  }
  const steps = [];
  function step(name) {
    if (steps.push(name) !== haltAt) return;
    console.log(JSON.stringify({ found, saved, name }));
    // oxlint-disable-next-line no-debugger
    debugger;
  }
  await play();
  const saved = planet.hostData.turn;
  const owners = { close: WritableStreamDefaultWriter, put: IDBObjectStore, delete: IDBObjectStore, commit: IDBTransaction };
  for (const [method, owner] of Object.entries(owners)) {
    const original = owner.prototype[method];
    owner.prototype[method] = function (...values) {
      step(`before ${method}`);
      const result = original.apply(this, values);
      step(`after ${method}`);
      return result;
    };
  }
  await play();
  return steps.length;
}

test("a page killed at 50 moments of a save leaves the last save that showed as saved, or the next, and whole", async () => {
  const first = await playingTab();
  await first.evaluate(() => ((planet.hostData = { turn: 0, hash: planet.stateHash() }), slot.close()));
  const counting = await openTab(first);
  const stepCount = await counting.evaluate(playUntilStep, 0);
  await counting.close();
  expect(stepCount).toBeGreaterThanOrEqual(50);

  const halts = [];
  for (let haltAt = stepCount - 49; haltAt <= stepCount + 1; haltAt++) {
    const page = await openTab(first);
    const session = await page.context().newCDPSession(page);
    await session.send("Debugger.enable");
    const halted = Promise.all([
      page.waitForEvent("console"),
      new Promise((resolve) => session.once("Debugger.paused", resolve)),
    ]);
    // The last round is there only to check the one before it.
    const playing = page.evaluate(playUntilStep, Math.min(haltAt, stepCount));
    const [message] = await Promise.race([halted, playing]);
    halts.push(JSON.parse(message.text()));
    await kill(page);
  }
  for (const [at, { found }] of halts.slice(1).entries()) {
    const { saved, name } = halts[at];
    expect(found.isWhole).toBe(true);
    expect(name === "after commit" ? [saved, saved + 1] : [saved], name).toContain(found.turn);
  }
});

test("a full quota says so, offers a file and keeps the last save, and saving resumes once there is room", async () => {
  const page = await openTab();
  onTestFinished(() => page.context().close());
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: new URL(urlOf("/")).origin, quotaSize });
  await setQuota(3_000_000);
  const { savedHash, code, file, hash } = await page.evaluate(async () => {
    globalThis.planet = await freshPlanet();
    globalThis.slot = await saves.create("Tern", planet);
    slot.autosave({ soonMs: 0 });
    let savedHash;
    for (let part = 0; part < 40; part++) {
      await until(() => ["saved", "failed"].includes(slot.status.state));
      if (slot.status.state === "failed") break;
      savedHash = planet.stateHash();
      planet.state.extensions.set(`noise ${part}`, { bytes: noise(500_000) });
      slot.changed();
    }
    return { savedHash, code: slot.status.error?.code, file: await slot.toFile(), hash: planet.stateHash() };
  });
  expect(code).toBe("storage-full");
  expect((await loadPlanet(file)).stateHash()).toBe(hash);
  expect(await page.evaluate(() => refusal(slot.close()))).toBe("storage-full");
  expect((await loadPlanet(await page.evaluate(() => saves.export("Tern")))).stateHash()).toBe(savedHash);
  await setQuota(undefined);
  await statusOnce(page, "saved");
  await page.evaluate(() => slot.close({ save: false }));
  expect(await openedHash(page)).toBe(hash);
});

test("when the site's data is cleared under a running game, the whole world is written again", async () => {
  const page = await playingTab({ soonMs: 0 });
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(urlOf("/")).origin, storageTypes: "indexeddb" });
  const hash = await page.evaluate(() => (planet.advance({ minutes: 3 }), slot.changed(), planet.stateHash()));
  await statusOnce(page, "saved");
  await page.evaluate(() => slot.close({ save: false }));
  expect(await openedHash(page)).toBe(hash);
});

test("with storage blocked a new game still starts, and it takes no other world's slot once storage returns", async () => {
  const first = await playingTab();
  const page = await openTab(first);
  const listing = await page.evaluate(async () => {
    indexedDB.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    globalThis.slot = await saves.create("Tern", await freshPlanet());
    slot.autosave();
    return refusal(saves.list());
  });
  expect([listing, await statusOnce(page, "failed")]).toEqual(["storage-unavailable", "storage-unavailable"]);
  await page.evaluate(() => delete indexedDB.open);
  await statusOnce(page, "saved");
  expect(await page.evaluate(async () => [slot.name, (await saves.list()).length])).toEqual(["Tern (2)", 2]);
});

test("a put that throws undoes the whole save", async () => {
  const page = await playingTab();
  const [code, before, after] = await page.evaluate(async () => {
    const keys = async () => (await stored("section")).map(([key]) => key[2]);
    const before = await keys();
    beforePut(([kind]) => kind === "slot" && structuredClone(() => {}));
    planet.advance({ minutes: 1 });
    return [await refusal(slot.save()), before, await keys()];
  });
  expect([code, after]).toEqual(["storage-unavailable", before]);
});

test("a second tab is refused, and on taking over it gets even what the first had not saved", async () => {
  const first = await playingTab({ soonMs: 600_000 });
  const second = await openTab(first);
  const hash = await first.evaluate(() => (planet.advance({ days: 2 }), planet.stateHash()));
  expect(await second.evaluate(() => refusal(saves.open("Tern")))).toBe("slot-held");
  expect(await second.evaluate(async () => (await saves.open("Tern", { takeOver: true })).planet.stateHash())).toBe(hash);
  expect(await statusOnce(first, "taken")).toBe("slot-held");
  expect(await first.evaluate(() => (planet.advance({ days: 1 }), refusal(slot.save())))).toBe("slot-held");
  expect(await second.evaluate(async () => (await saves.list())[0].minutes)).toBe(2 * 1440);
});

test("a tab that hung while its slot was taken cannot overwrite the other's save, even as it closes", async () => {
  const first = await playingTab();
  const second = await openTab(first);
  const session = await first.context().newCDPSession(first);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  const waking = first.evaluate(() => {
    // oxlint-disable-next-line no-debugger
    debugger;
    planet.advance({ days: 9 });
    dispatchEvent(new Event("pagehide"));
    return refusal(slot.save());
  });
  await paused;
  const hash = await second.evaluate(async () => {
    const slot = await saves.open("Tern", { takeOver: true });
    slot.planet.advance({ days: 1 });
    await slot.close();
    return slot.planet.stateHash();
  });
  await session.send("Debugger.resume");
  expect([await waking, await statusOnce(first, "taken")]).toEqual(["slot-held", "slot-held"]);
  expect(await openedHash(second)).toBe(hash);
});

test("an action does not wait for a first save that has been put off", async () => {
  const page = await openTab();
  onTestFinished(() => page.context().close());
  const states = await page.evaluate(async () => {
    const slot = await saves.create("Tern", await freshPlanet());
    slot.autosave({ firstMs: 600_000, soonMs: 0 });
    await new Promise((resolve) => setTimeout(resolve, 50));
    const before = slot.status.state;
    slot.changed();
    await until(() => slot.status.state === "saved");
    return [before, slot.status.state];
  });
  expect(states).toEqual(["unsaved", "saved"]);
});
