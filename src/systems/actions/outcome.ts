// What every action shares: it checks first, changes nothing when it refuses, and announces what it did.
import type { Stack } from "../../catalogue/things.js";
import type { PlanetState } from "../../state.js";
import { type ActionName, announce, announceChange } from "../events.js";
import { traitsOf } from "../ledger/entities.js";
import { findObject, type Found, idOf } from "../ledger/records.js";
import { finishTick } from "../ticks.js";
import { refreshRows } from "../watching/refresh.js";
import { ANIMAL_ID } from "../wildlife/draw.js";

/** Why an action was refused, for programs. */
export type RefusalCode =
  | "gone"
  | "nothing-to-take"
  | "wrong-kind"
  | "wrong-ground"
  | "wrong-season"
  | "crowded"
  | "protected"
  | "unknown-profile";

/** An action that changed nothing, with the reason in plain words. */
export interface Refusal {
  ok: false;
  code: RefusalCode;
  reason: string;
}

/** What an action gave, and the id of the object that it acted on or made. */
export interface Success {
  ok: true;
  id: string;
  items: Stack[];
}

/** The result of an action. */
export type Outcome = Success | Refusal;

export const refuse = (code: RefusalCode, reason: string): Refusal => ({ ok: false, code, reason });

export const ONLY_HUNTED = "It is an animal, which can only be hunted.";

/** Runs an action on the object with an id, if anything is left of it. */
export function actOn(state: PlanetState, id: string, action: (found: Found) => Outcome): Outcome {
  finishTick(state);
  const found = findObject(state, id);
  if (found) return action(found);
  return ANIMAL_ID.test(id) ? refuse("wrong-kind", ONLY_HUNTED) : refuse("gone", "There is nothing there.");
}

/** Ends an action on an object. `others` are the further objects that it changed or made. */
export function succeed(name: ActionName, subject: Found, stacks: Stack[], others: readonly Found[] = []): Success {
  const { state, patch } = subject.view;
  const [id, profile] = [idOf(patch, subject.row), traitsOf(subject.view, subject.row).key];
  const items = stacks.filter(({ count }) => count > 0);
  for (const { view, row } of [subject, ...others]) refreshRows(view, [row]);
  announce(state, name, () => ({ id, profile, items, minutes: state.minutes }));
  announceChange(state);
  return { ok: true, id, items };
}
