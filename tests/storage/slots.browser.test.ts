import { loadPlanet } from "ecosphere";
import { afterEach, beforeEach, expect, test } from "vitest";
import { useTabs } from "./tabs.js";

const { openTab, prepare } = useTabs();
let page;
beforeEach(async () => {
  page = await openTab();
  await page.evaluate(async () => {
    globalThis.planet = await freshPlanet();
    globalThis.slot = await saves.create("Tern", planet);
  });
});
afterEach(() => page.context().close());

test("a slot is listed with its picture and data, and opens whole after a reload", async () => {
  const hash = await page.evaluate(async () => {
    planet.advance({ days: 45 });
    slot.autosave({
      hostData: () => ({ at: [47, 8] }),
      thumbnail: () => document.createElement("canvas").toDataURL("image/jpeg"),
    });
    await until(() => slot.status.state === "saved");
    return planet.stateHash();
  });
  await page.reload();
  await prepare(page);
  const opened = await page.evaluate(async () => {
    const { planet, status } = await saves.open("Tern");
    return { hash: planet.stateHash(), hostData: planet.hostData, state: status.state, list: await saves.list() };
  });
  expect(opened).toMatchObject({ hash, hostData: { at: [47, 8] }, state: "saved" });
  expect(opened.list).toMatchObject([
    { name: "Tern", seed: "tern", level: 3, minutes: 45 * 1440, hostData: { at: [47, 8] }, isHeld: true },
  ]);
  expect(opened.list[0].thumbnail).toMatch(/^data:image\/jpeg/);
});

test("later saves write only what changed, announced or not, and old sections are cleared away", async () => {
  const { added, counts, isWhole } = await page.evaluate(async () => {
    await slot.close();
    const again = await saves.open("Tern");
    const [added, counts] = [[], []];
    beforePut(([kind], bytes) => kind === "section" && added.push(new TextDecoder().decode(bytes.subarray(28, 28 + bytes[24]))));
    for (let turn = 0; turn < 4; turn++) {
      again.planet.components.Terrain.elevationM[7]++;
      await again.save();
      counts.push((await stored("section")).length);
    }
    const copy = await ecosphere.loadPlanet(await saves.export("Tern"));
    return { added, counts, isWhole: copy.stateHash() === again.planet.stateHash() };
  });
  expect(added).toEqual(Array(4).fill("cells/Terrain/elevationM"));
  expect(new Set(counts).size).toBe(1);
  expect(isWhole).toBe(true);
});

test("the status never says saved while an announced change is not on disk", async () => {
  const seen = await page.evaluate(async () => {
    const seen = [];
    let gold = 0;
    beforePut(() => gold === 0 && (gold++, slot.changed()));
    const onStatus = ({ state }) => seen.push(state);
    slot.autosave({ hostData: () => gold, soonMs: 0, onStatus });
    await until(() => slot.status.state === "saved");
    return [...seen, (await saves.list())[0].hostData];
  });
  expect(seen).toEqual(["unsaved", "saving", "unsaved", "saving", "saved", 1]);
});

test("an action is saved soon, with no call from the game", async () => {
  const [state, id] = await page.evaluate(async () => {
    slot.autosave();
    await until(() => slot.status.state === "saved");
    const { id } = planet.resourcesNear(planet.findLandfall(), 40).find(({ id }) => planet.remove(id).ok);
    const { state } = slot.status;
    await until(() => slot.status.state === "saved");
    return [state, id];
  });
  const loaded = await loadPlanet(await page.evaluate(() => saves.export("Tern")));
  expect([state, loaded.resource(id)]).toEqual(["unsaved", await page.evaluate((id) => planet.resource(id), id)]);
  expect(loaded.touchedPlaces()).not.toEqual([]);
});

test("a thumbnail that fails or never comes does not stop a save", async () => {
  const reported = page.waitForEvent("pageerror");
  await page.evaluate(async () => {
    for (const thumbnail of [() => "not a picture", () => new Promise(() => {})]) {
      slot.autosave({ thumbnail, everyMs: 1 });
      await slot.save();
    }
  });
  expect((await reported).message).toMatch(/thumbnail must be/);
  expect(await page.evaluate(() => saves.list())).toMatchObject([{ name: "Tern", thumbnail: undefined }]);
});

test("the timer saves what nobody announced, and leaves an unchanged world alone", async () => {
  const { savedAts, minutes } = await page.evaluate(async () => {
    const savedAts = [];
    slot.autosave({ everyMs: 20, onStatus: ({ state, savedAt }) => state === "saved" && savedAts.push(savedAt) });
    await until(() => savedAts.length >= 3);
    const idle = [...savedAts];
    planet.advance({ minutes: 5 });
    await until(() => slot.status.savedAt > idle[0] && slot.status.state === "saved");
    return { savedAts: idle, minutes: (await saves.list())[0].minutes };
  });
  expect([new Set(savedAts).size, minutes]).toEqual([1, 5]);
});

test("a change made just before a reload or a close is kept", async () => {
  await page.evaluate(() => slot.close());
  for (let turn = 0; turn < 6; turn++) {
    const found = await page.evaluate(async () => {
      const slot = await saves.open("Tern");
      const found = slot.planet.minutes;
      slot.autosave({ soonMs: 60_000 });
      slot.planet.advance({ minutes: 1 });
      return found;
    });
    expect(found).toBe(turn);
    if (turn % 2 === 0) await page.reload().then(() => prepare(page));
    else {
      const [closing, next] = [page, await openTab(page)];
      await Promise.all([closing.waitForEvent("close"), closing.close({ runBeforeUnload: true })]);
      page = next;
    }
  }
  expect(await page.evaluate(async () => (await saves.list())[0].minutes)).toBe(6);
  await page.evaluate(async () => (await saves.open("Tern")).close());
  expect(await page.evaluate(() => stored("parting"))).toEqual([]);
});

test("slots are renamed, copied and deleted, and none is replaced unasked", async () => {
  const result = await page.evaluate(async () => {
    await slot.save();
    await saves.copy("Tern", "Copy");
    await saves.rename("Tern", "<b>Ærø</b>");
    planet.advance({ minutes: 9 });
    await slot.save();
    const file = await saves.export("<b>Ærø</b>");
    const refusals = [];
    for (const call of [
      () => saves.rename("<b>Ærø</b>", "Copy"),
      () => saves.copy("<b>Ærø</b>", "Copy"),
      () => saves.create("Copy", planet),
      () => saves.import("Copy", file),
      () => saves.import("Copy", file.subarray(0, 5000), { replace: true }),
      () => saves.open("Tern"),
      () => saves.delete("<b>Ærø</b>"),
      () => saves.rename("Copy", " "),
    ]) {
      refusals.push(await refusal(call()));
    }
    const minutes = async () => Object.fromEntries((await saves.list()).map((info) => [info.name, info.minutes]));
    const before = await minutes();
    await saves.import("Copy", new Blob([file]), { replace: true });
    const after = await minutes();
    await slot.close();
    for (const name of [slot.name, "Copy"]) await saves.delete(name);
    return {
      refusals,
      before,
      after,
      left: [...(await stored("slot")), ...(await stored("section"))],
      late: await refusal(slot.save()),
    };
  });
  expect(result).toEqual({
    refusals: [...Array(4).fill("slot-exists"), "save-damaged", "slot-missing", "slot-held", "invalid-argument"],
    before: { "<b>Ærø</b>": 9, Copy: 0 },
    after: { "<b>Ærø</b>": 9, Copy: 9 },
    left: [],
    late: "invalid-argument",
  });
});

test("a damaged save is refused, the previous one opens, and the damaged bytes are kept", async () => {
  const result = await page.evaluate(async () => {
    await slot.save();
    const good = planet.stateHash();
    const before = new Set((await stored("section")).map(([key]) => key[2]));
    planet.components.Terrain.elevationM[7]++;
    await slot.close();
    const [key, bytes] = (await stored("section")).find(([key]) => !before.has(key[2]));
    bytes[bytes.length - 9] ^= 1;
    await overwrite(key, bytes);
    const refusals = [await refusal(saves.open("Tern")), await refusal(saves.export("Tern"))];
    const damaged = await saves.export("Tern", "damaged");
    const again = await saves.open("Tern", { previous: true });
    const isGood = again.planet.stateHash() === good;
    for (let turn = 0; turn < 3; turn++) {
      again.planet.advance({ minutes: 1 });
      await again.save();
    }
    await again.close();
    const isKept = indexedDB.cmp(await saves.export("Tern", "damaged"), damaged) === 0;
    return { refusals, isGood, isKept, minutes: (await saves.open("Tern")).planet.minutes, info: (await saves.list())[0] };
  });
  expect(result).toMatchObject({
    refusals: ["save-damaged", "save-damaged"],
    isGood: true,
    isKept: true,
    minutes: 3,
    info: { hasDamaged: true },
  });
});

test("importing a backup over a slot mends the sections that they share", async () => {
  const isWhole = await page.evaluate(async () => {
    await slot.close();
    const backup = await saves.export("Tern");
    for (const [key] of await stored("section")) await overwrite(key, "rubbish");
    const [{ name }] = await saves.list();
    await saves.import(name, backup, { replace: true });
    return (await saves.open(name)).planet.stateHash() === planet.stateHash();
  });
  expect(isWhole).toBe(true);
});

test("a slot from a newer release is refused and left alone", async () => {
  const result = await page.evaluate(async () => {
    await slot.save();
    await slot.close();
    const [[key, record]] = await stored("slot");
    record.saves[0].version[1]++;
    await overwrite(key, record);
    const refusals = [
      await refusal(saves.open("Tern")),
      await refusal(saves.open("Tern", { previous: true })),
      await refusal(ecosphere.loadPlanet(await saves.export("Tern"))),
    ];
    return {
      refusals,
      info: (await saves.list())[0],
      isSame: JSON.stringify((await stored("slot"))[0][1]) === JSON.stringify(record),
    };
  });
  expect(result).toMatchObject({
    refusals: Array(3).fill("save-too-new"),
    info: { isTooNew: true, isHeld: false },
    isSame: true,
  });
});

test("catching up gives the world that staying would have, whichever way the clock has jumped", async () => {
  const [start, hour] = [Date.UTC(2030, 0, 1), 3_600_000];
  await page.clock.setFixedTime(start);
  await page.evaluate(() => slot.close());
  async function returnAt(time) {
    await page.clock.setFixedTime(time);
    return page.evaluate(async () => {
      const slot = await saves.open("Tern");
      let progress = 0;
      const options = { minutesPerSecond: 24, mostYears: 1, onProgress: (fraction) => (progress = fraction) };
      const minutes = (await slot.catchUp(options)) + (await slot.catchUp({ minutesPerSecond: 24 }));
      await slot.close();
      planet.advance({ minutes });
      return [minutes / 1440, progress, slot.planet.stateHash() === planet.stateHash()];
    });
  }
  expect(await returnAt(start + hour)).toEqual([60, 1, true]);
  expect(await returnAt(start - 1000 * hour), "set back").toEqual([0, 0, true]);
  expect(await returnAt(start + 2 * hour), "put right").toEqual([60, 1, true]);
  expect(await returnAt(start + 100_000 * hour), "far ahead").toEqual([365, 1, true]);
  expect(await returnAt(start + 3 * hour), "put right").toEqual([0, 0, true]);
  expect(await returnAt(start + 4 * hour)).toEqual([60, 1, true]);
});

test("a save written in Chromium continues in Node to the same hash", async () => {
  const { bytes, hash } = await page.evaluate(async () => {
    planet.advance({ days: 200 });
    await slot.save();
    const bytes = await saves.export("Tern");
    planet.advance({ years: 12 });
    return { bytes, hash: planet.stateHash() };
  });
  const planet = await loadPlanet(bytes);
  planet.advance({ years: 12 });
  expect(planet.stateHash()).toBe(hash);
});
