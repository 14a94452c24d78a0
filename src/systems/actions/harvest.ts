// Gathers from an object and leaves it standing.
import { STUMP } from "../../ground/objects/appearance.js";
import { appearanceOf, setTaken, traitsOf } from "../ledger/entities.js";
import { strikeOut, touch, wake } from "../ledger/patches.js";
import { type Found, isDeadPlant, itemOf } from "../ledger/records.js";
import { explainObject } from "./explain.js";
import { type Outcome, refuse, succeed } from "./outcome.js";

const HARVEST = {
  /** The harm of taking leaves, twigs or roots, and the more that it does to a plant not yet recovered. Picking fruit does none. */
  harm: { leaf: 0.08, twig: 0.03, root: 0.3 } as Record<string, number>,
  worstHarm: 0.85,
  /** The most that one go takes of dead wood, and of water. */
  armful: 6,
  bucket: 2,
};

export function harvest(found: Found): Outcome {
  const { view, row } = found;
  const { state, patch, today } = view;
  const { Depletion, Touched } = state.components;
  const traits = traitsOf(view, row);
  const { quantity, plenty, stage } = appearanceOf(view, row);
  const item = itemOf(view, row);
  if (stage === STUMP) return refuse("nothing-to-take", "A stump has nothing to gather. It can be dug out.");
  if (item === undefined) return refuse("nothing-to-take", `There is nothing to gather from this ${traits.plain}.`);
  if (quantity < 1) return refuse("nothing-to-take", explainObject(found));

  const isDead = isDeadPlant(view, row);
  const isStock = isDead || traits.part === "stock";
  const most = isDead
    ? HARVEST.armful
    : isStock
      ? Math.ceil(plenty / traits.harvests)
      : traits.part === "water"
        ? HARVEST.bucket
        : quantity;
  const count = Math.min(quantity, most);
  const entity = touch(view, row);
  if (!isStock) {
    const harm = (HARVEST.harm[traits.part] ?? 0) * (1 + Depletion.taken[entity]);
    Touched.harm[entity] = Math.max(Touched.harm[entity], Math.min(HARVEST.worstHarm, Touched.harm[entity] + harm));
    wake(view, entity);
  }
  setTaken(view, entity, count === quantity ? 1 : 1 - (quantity - count) / plenty);
  Depletion.depletedAt[entity] = state.minutes;
  if (isStock && count === quantity) strikeOut(patch, row, today.day);
  return succeed("harvested", found, [{ item, count }]);
}
