import { generatePlanet, loadPlanet } from "ecosphere";
import { expect, test } from "vitest";

const saved = await (await generatePlanet({ seed: "clock", level: 3 })).serialize();

test("units add up to whole minutes, in years of 365 days", async () => {
  const planet = await loadPlanet(saved);
  planet.advance({ years: 2, days: 59, hours: 1.5, minutes: 1 });
  expect(planet.date).toEqual({ year: 2, month: 2, dayOfMonth: 1, dayOfYear: 59, hour: 1, minute: 31 });
  expect(planet.minutes).toBe((2 * 365 + 59) * 1440 + 91);
});

test.each([
  [{ days: -1 }, "days must be a number from 0 to 3650000, not -1"],
  [{ hours: NaN }, "hours must be"],
  [{ years: 1e6 }, "years must be a number from 0 to 10000"],
  [{ minutes: "5" }, "minutes must be"],
  [{ day: 1 }, 'Did you mean "days"?'],
  [30, "{ days: 30 }"],
])("the span %j is refused in its own unit, and no time passes", async (span, message) => {
  const planet = await loadPlanet(saved);
  expect(() => planet.advance(span)).toThrow(message);
  expect(planet.minutes).toBe(0);
});

test("a long advance that is cancelled leaves a world that carries on to the same state", async () => {
  const [stopped, whole] = [await loadPlanet(saved), await loadPlanet(saved)];
  const controller = new AbortController();
  const run = stopped.advanceAsync({ years: 5000 }, { signal: controller.signal, onProgress: () => controller.abort() });
  await expect(run).rejects.toMatchObject({ name: "AbortError" });
  expect(stopped.minutes).toBeGreaterThan(0);
  expect(stopped.date.year).toBeLessThan(5000);
  await stopped.advanceAsync({ days: 100 });
  whole.advance({ minutes: stopped.minutes });
  expect(stopped.stateHash()).toBe(whole.stateHash());
});
