// Takes the month's reading of the planet's totals.
import { recordMonth } from "../../ecology/populations/history.js";
import { readTotals } from "../../ecology/populations/totals.js";
import { monthOfDay } from "../../math/calendar.js";
import type { LiveSystem } from "../system.js";

export const recordHistory: LiveSystem = {
  name: "history",
  every: "month",
  run: (state, day) => recordMonth(state, readTotals(state), monthOfDay(day) === 0),
};
