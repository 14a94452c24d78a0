// Brings the ground into line with life that has been dealt afresh. Touched patches stay as they are; wild ones are placed again.
import { renumberThings } from "../../ground/objects/patch.js";
import { createProfiles } from "../../ground/objects/traits.js";
import type { PlanetState } from "../../state.js";
import { despawn } from "../ledger/entities.js";
import { ledgerOf } from "../ledger/ledger.js";
import { markChanged } from "../ledger/patches.js";
import { refreshEntities } from "./refresh.js";

/** `speciesBefore` is how many species the planet had. Writes by hosts must have been taken in first. */
export function renewGround(state: PlanetState, speciesBefore: number): void {
  const ledger = ledgerOf(state);
  state.cache.delete(createProfiles);
  for (const patch of ledger.pinned.values()) {
    const { entity, profile } = patch.rows.columns;
    renumberThings(patch, speciesBefore, state.tables.species.length);
    for (let row = 0; row < patch.rows.count; row++)
      if (entity[row] !== 0) state.components.Taxonomy.profile[entity[row]] = profile[row];
    patch.shownDay = NaN;
    markChanged(state, patch);
  }
  for (const patch of ledger.wild.values()) {
    for (let row = 0; row < patch.rows.count; row++) despawn(state, patch, row);
    for (const circle of ledger.watchers.get(patch.key) ?? []) circle.onChange(patch);
  }
  ledger.wild.clear();
  ledger.refreshedDay = NaN;
  refreshEntities(state);
}
