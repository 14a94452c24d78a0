// How full a natural pond is today, after its season, drought, drawing, draining and filling.
import { POND_SITE } from "../../ground/placement/sites.js";
import type { PatchKey } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { appearanceOf, viewOf } from "./entities.js";
import { patchAt } from "./patches.js";

/** From 0 to 1, for the pond that belongs to a patch. Loading that patch overwrites what the ground's reader holds. */
export function pondLevel(state: PlanetState, home: PatchKey): number {
  const view = viewOf(state, patchAt(state, home));
  const row = view.patch.rows.columns.site.subarray(0, view.patch.rows.count).indexOf(POND_SITE);
  return row < 0 ? 1 : appearanceOf(view, row).ripeness;
}
