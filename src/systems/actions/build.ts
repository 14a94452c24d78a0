// Puts up a shelter, a fire or another building.
import { shown } from "../../errors.js";
import { pointOfRow } from "../../ground/objects/patch.js";
import type { Vector } from "../../math/vector.js";
import type { PlanetState } from "../../state.js";
import { blockSites, checkGround, checkRoom, clearAway, makeThing, objectsUnder, positionAt } from "./making.js";
import { type Outcome, refuse, succeed } from "./outcome.js";

/** The module keeps no inventory: a game takes the thing's `cost` from its player. */
export function build(state: PlanetState, key: string, point: Vector): Outcome {
  const buildable = state.tables.things.filter(({ cost }) => cost);
  const thing = buildable.find((other) => other.key === key);
  if (!thing)
    return refuse(
      "unknown-profile",
      `${shown(key)} cannot be built. These can: ${buildable.map((other) => other.key).join(", ")}.`,
    );
  const position = positionAt(state, point);
  const under = objectsUnder(state, point, thing.radiusM);
  const refusal = checkGround(position, thing.radiusM) ?? checkRoom(under);
  if (refusal) return refusal;
  clearAway(under);
  const building = makeThing(position, key);
  if (thing.solid) blockSites(state, pointOfRow(building.view.patch, building.row), thing.radiusM, 1);
  return succeed("built", building, [], under);
}
