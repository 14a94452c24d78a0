import { describe, expect, it } from "vitest";
import { resolveSettings } from "../../src/catalogue/settings/index.js";
import { createClimate } from "../../src/components/climate.js";
import { carnivoreCapacityOf, floraCapacityOf, fungaCapacityOf, warmHalfC } from "../../src/ecology/capacity.js";

const rules = resolveSettings().settings.capacity;

describe("carrying capacity", () => {
  it("is set for plants by the scarcer of warmth and water", () => {
    expect(floraCapacityOf(rules, -5, 0, 0.9)).toBe(0);
    expect(floraCapacityOf(rules, 5, 10, 0.9)).toBe(0.5);
    expect(floraCapacityOf(rules, 25, 30, 0.1)).toBe(0.2);
    expect(floraCapacityOf(rules, 25, 30, 0.9)).toBe(1);
  });

  it("takes warmth from the warmer half of the year, wherever that falls", () => {
    const climate = createClimate(1);
    for (let first = 0; first < 12; first++) {
      climate.temperatureDeciC.forEach((_, month, months) => (months[(first + month) % 12] = month < 6 ? 100 : -300));
      expect(warmHalfC(climate, 0)).toBe(10);
    }
  });

  it("allows no carnivores until herbivores pass 0.30", () => {
    expect(carnivoreCapacityOf(rules, 0.33)).toBe(0);
    expect(carnivoreCapacityOf(rules, 1)).toBeCloseTo(0.6 / 0.7);
    expect(carnivoreCapacityOf({ ...rules, carnivoreScale: 10 }, 1)).toBe(1);
  });

  it("lets fungi bear cold better than plants, and drought worse", () => {
    expect(fungaCapacityOf(rules, -2, 3, 0.6)).toBeGreaterThan(floraCapacityOf(rules, -2, 3, 0.6));
    expect(fungaCapacityOf(rules, 25, 30, 0.05)).toBeLessThan(floraCapacityOf(rules, 25, 30, 0.05));
  });

  it.each([floraCapacityOf, fungaCapacityOf])("thins life out as the hottest month turns scorching", (capacityOf) => {
    expect([42, 48.5, 55].map((warmestC) => capacityOf(rules, 35, warmestC, 0.9))).toEqual([1, 0.5, 0]);
  });

  it("refuses a ramp of warmth that runs backwards", () => {
    expect(() => resolveSettings({ capacity: { coldLimitC: 20 } })).toThrow(/capacity.fullWarmthC must be above coldLimitC/);
  });
});
