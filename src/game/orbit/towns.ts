// Chooses the settlements whose names fit on the globe as it is seen.
import type { Settlement, SettlementTier } from "ecosphere";
import type { Camera } from "../globe/camera.js";

/** Each tier is named once the view is nearer than its span. */
const NAMED_FROM_SPAN: Record<SettlementTier, number> = { capital: 1.7, city: 0.8, town: 0.42, village: 0.26, hamlet: 0.17 };
/** The room that a name needs, and how near to its dot a tap must fall. */
const NAME_PX = { width: 96, height: 30, tap: 14 };

export interface NamedTown {
  town: Settlement;
  x: number;
  y: number;
}

/** Where names would touch, the greater settlement keeps its own. `towns` come greatest first. */
export function namedTowns(towns: readonly Settlement[], camera: Camera): NamedTown[] {
  const named: NamedTown[] = [];
  for (const town of towns) {
    if (camera.span > NAMED_FROM_SPAN[town.tier]) break;
    const at = camera.pointOf(town);
    if (!at || at.x < 0 || at.y < 0 || at.x > camera.width || at.y > camera.height) continue;
    if (!named.some(({ x, y }) => Math.abs(x - at.x) < NAME_PX.width && Math.abs(y - at.y) < NAME_PX.height))
      named.push({ town, ...at });
  }
  return named;
}

/** The named settlement under a tap, if there is one. */
export function townAt(towns: readonly Settlement[], camera: Camera, tap: { x: number; y: number }): Settlement | undefined {
  return namedTowns(towns, camera).find(({ x, y }) => Math.hypot(x - tap.x, y - tap.y) < NAME_PX.tap)?.town;
}
