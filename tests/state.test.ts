import { expect, test } from "vitest";
import { finish } from "../src/math/steps.js";
import { derivedInSteps } from "../src/state.js";

test("a table that is finished second gives way to the one that is already in use", () => {
  const state = { cache: new Map() } as never;
  function* createTable() {
    yield;
    return { kills: 0 };
  }
  const slow = derivedInSteps(state, createTable);
  slow.next();
  finish(derivedInSteps(state, createTable)).kills++;
  expect(finish(slow)).toEqual({ kills: 1 });
});
