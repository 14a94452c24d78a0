// Kills one animal on the ground, and debits its tile and its home.
import { checkId } from "../../errors.js";
import type { Animal } from "../../catalogue/species.js";
import type { Stack } from "../../catalogue/things.js";
import { PROTECTED, TOLLED, USUAL } from "../../components/living.js";
import { abundanceOf } from "../../ecology/populations/abundance.js";
import { headCountOf } from "../../ecology/populations/biomass.js";
import { type Ecosystem, ecosystemOf, liveEcosystem, setStock, stockOf, tally } from "../../ecology/populations/ecosystem.js";
import { noteDieOuts } from "../../ecology/populations/fates.js";
import { increaseOf } from "../../ecology/populations/kinds.js";
import { dayOf } from "../../math/calendar.js";
import { clamp } from "../../math/scalar.js";
import { type PatchKey, patchInTile } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { announce, announceChange } from "../events.js";
import { findObject } from "../ledger/records.js";
import { finishTick } from "../ticks.js";
import { ANIMAL_ID, drawBands } from "../wildlife/draw.js";
import { killsOn, stockName } from "../wildlife/kills.js";
import { showKill } from "../wildlife/scene.js";
import { type Outcome, refuse } from "./outcome.js";

const HUNTING = {
  /** Nothing lighter is worth taking. */
  leastKg: 0.015,
  /** The pieces of meat for the root of each kilogram, and the masses from which there is a hide, and bone. */
  meat: 0.7,
  hideKg: 1,
  boneKg: 10,
  /** A kill is made good after this many days over the yearly rate of increase, within limits. */
  backDays: 110,
  backRange: [90, 900],
  /** Each kill that its tile still feels adds this share to the wait. */
  crowding: 0.05,
} as const;

function spoilsOf({ tables }: PlanetState, animal: Animal): Stack[] {
  const { massKg, look } = animal;
  const pieces = Math.max(1, Math.round(HUNTING.meat * Math.sqrt(massKg)));
  const hasHide = massKg >= HUNTING.hideKg && (animal.class === "Mammalia" || animal.class === "Reptilia");
  const stacks = [
    { item: look.body === "fish" ? "fish" : "meat", count: pieces },
    { item: "hide", count: hasHide ? Math.ceil(pieces / 8) : 0 },
    { item: "feathers", count: animal.class === "Aves" ? 1 + pieces : 0 },
    { item: "bone", count: massKg >= HUNTING.boneKg ? Math.ceil(pieces / 4) : 0 },
  ];
  return stacks.filter(({ item, count }) => count > 0 && tables.items.some(({ key }) => key === item));
}

function debitTile({ store }: Ecosystem, patch: PatchKey, animal: Animal, id: string, day: number): void {
  const kills = killsOn(store, patch, animal.key, day);
  const days = clamp(HUNTING.backDays / increaseOf(animal), ...HUNTING.backRange) * (1 + HUNTING.crowding * kills.length);
  store.kills[stockName(patch, animal.key)] = [...kills, { id, backDay: day + Math.round(days) }];
}

/** One animal of thousands is less than a step of the stock, so the remainder is kept as a toll. */
function debitHome(state: PlanetState, ecosystem: Ecosystem, row: number): void {
  const { store } = ecosystem;
  const heads = headCountOf(state, row);
  const steps = heads <= 1 ? 0 : USUAL * stockOf(store, row) * (1 - 1 / heads);
  setStock(ecosystem, row, Math.ceil(steps));
  if (steps < Math.ceil(steps)) {
    store.flags[row] |= TOLLED;
    store.tolls[row] = Math.ceil(steps) - steps;
  }
  tally(ecosystem, ecosystem.rows.columns.land[row]);
  if (abundanceOf(ecosystem, row) === 0) noteDieOuts(state, ecosystem, [row]);
  ecosystem.revision++;
}

export function hunt(state: PlanetState, id: string): Outcome {
  finishTick(state);
  const parts = ANIMAL_ID.exec(checkId(id));
  if (!parts && findObject(state, id)) return refuse("wrong-kind", "Only an animal can be hunted.");
  const patch = parts ? patchInTile(+parts[1], +parts[2], +parts[3], +parts[4]) : undefined;
  const band =
    patch === undefined ? undefined : drawBands(state, patch).find(({ members }) => members.some((one) => one.id === id));
  if (patch === undefined || !band) return refuse("gone", "There is no such animal there now.");
  const { animal } = band.habits;
  if (ecosystemOf(state).store.flags[band.row] & PROTECTED) return refuse("protected", `The ${animal.plain} is protected here.`);
  if (animal.massKg < HUNTING.leastKg) return refuse("nothing-to-take", `The ${animal.plain} is too small to hunt.`);

  const [ecosystem, items] = [liveEcosystem(state), spoilsOf(state, animal)];
  debitTile(ecosystem, patch, animal, id, dayOf(state.minutes));
  debitHome(state, ecosystem, band.row);
  showKill(state, id);
  announce(state, "hunted", () => ({ id, profile: animal.key, items, minutes: state.minutes }));
  announceChange(state);
  return { ok: true, id, items };
}
