import { expect, test } from "vitest";
import { PRIORS } from "../../../scripts/climate/constants.js";
import { estimateAt, improve } from "../../../scripts/climate/least-squares.js";
import { byBox, byRow, COLUMNS, MONTHS, newField, planetMean, remembered } from "../../../src/worldgen/climate/boxes.js";
import { FITTED } from "../../../src/worldgen/climate/model.js";
import { ONES, Transport } from "../../../src/worldgen/climate/transport.js";

const CHIMNEY = 24 * COLUMNS;
const smoke = byBox((box) => (box === CHIMNEY ? 1 : 0));
const mixing = byRow(() => 0.002);

test("a substance is conserved in any flow", () => {
  const flow = { east: byBox((box) => 0.2 * Math.sin(box)), north: byBox((box) => 0.2 * Math.cos(3 * box)) };
  const spread = new Transport().carryBy({ flow, mixing, piling: 1 }).solve(newField(), 60, ONES, smoke);
  expect(planetMean(spread) / planetMean(smoke)).toBeCloseTo(1, 6);
  expect(Math.min(...spread)).toBeGreaterThanOrEqual(0);
});

test("a plume trails downwind, across the date line", () => {
  const plume = new Transport().carryBy({ rowEast: byRow(() => -0.3), mixing }).solve(newField(), 10, ONES, smoke);
  expect(plume[CHIMNEY + COLUMNS - 3]).toBeGreaterThan(100 * plume[CHIMNEY + 3]);
});

test("a memory delays and damps the seasons, and keeps their mean", () => {
  const seasons = MONTHS.map((month) => Float64Array.of(10 + Math.cos((month * Math.PI) / 6)));
  const felt = remembered(seasons, 3).map(([value]) => value);
  expect(felt.indexOf(Math.max(...felt))).toBe(1);
  expect(Math.max(...felt)).toBeLessThan(10.6);
  expect(felt.reduce((total, value) => total + value) / 12).toBeCloseTo(10, 9);
});

test("every shipped constant has a meaning, and lies within four spreads of its starting value", () => {
  expect(Object.keys(FITTED)).toEqual(Object.keys(PRIORS));
  for (const [name, { start, spread, isPositive }] of Object.entries(PRIORS)) {
    const offset = isPositive ? Math.log(FITTED[name] / start) : FITTED[name] - start;
    expect(Math.abs(offset / spread), name).toBeLessThan(4);
  }
});

test("the fit recovers the constants of a known curve", () => {
  const curve = ([size, rate]) => MONTHS.map((month) => 30 * size * Math.exp((rate * month) / 12));
  const problem = { errorsAt: (position) => curve(position).map((value, month) => value - curve([2, -0.5])[month]), pull: 0 };
  let best = estimateAt(problem, [0, 0]);
  for (let round = 0; round < 8; round++) best = improve(problem, best, 0.01);
  expect(best.position[0]).toBeCloseTo(2, 3);
  expect(best.position[1]).toBeCloseTo(-0.5, 3);
});
