// One watched circle: which patches it holds, and the streaming of them in and out as it moves.
import type { Patch } from "../../ground/objects/patch.js";
import { dayOf } from "../../math/calendar.js";
import { square } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import type { Vector } from "../../math/vector.js";
import { RADIUS_M } from "../../sphere/place.js";
import { patchesNear, type PatchKey } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { adoptHostWrites } from "../ledger/host-writes.js";
import { type Circle, ledgerOf, loadedPatch } from "../ledger/ledger.js";
import { STRAY_M } from "../ledger/nearby.js";
import { createMirror, type Mirror, type Sink } from "./mirror.js";
import { isInside, refreshPatch } from "./refresh.js";

export interface Watch extends Circle {
  readonly state: PlanetState;
  readonly radiusM: number;
  /** The patches in reach, nearest first. */
  wanted: PatchKey[];
  /** Those of them that have been streamed in. */
  readonly held: Set<PatchKey>;
  /** Those whose entities were chosen for an earlier centre, or not yet. */
  unsettled: Set<PatchKey>;
  readonly mirror: Mirror | undefined;
  /** Rises whenever its entities may have changed. */
  revision: number;
}

/** The rows of a patch that have entities inside a circle. */
export function rowsInside(circle: Circle, patch: Patch): number[] {
  const rows: number[] = [];
  const { entity } = patch.rows.columns;
  for (let row = 0; row < patch.rows.count; row++) if (entity[row] !== 0 && isInside(circle, patch, row)) rows.push(row);
  return rows;
}

export function createWatch(state: PlanetState, radiusM: number, sink: Sink | undefined): Watch {
  const watch: Watch = {
    state,
    radiusM,
    centre: [0, 0, 0],
    squaredReach: square(radiusM / RADIUS_M),
    wanted: [],
    held: new Set(),
    unsettled: new Set(),
    mirror: sink && createMirror(state, sink),
    revision: 0,
    onChange(patch) {
      watch.revision++;
      watch.mirror?.update(patch, rowsInside(watch, patch));
    },
  };
  return watch;
}

/** The patches that a watch has streamed in, nearest first. */
export function patchesOf({ state, wanted, held }: Watch): Patch[] {
  return wanted.filter((key) => held.has(key)).map((key) => loadedPatch(ledgerOf(state), key)!);
}

function release(watch: Watch, key: PatchKey): void {
  const { watchers } = ledgerOf(watch.state);
  const others = watchers.get(key)!.filter((circle) => circle !== watch);
  watchers.set(key, others);
  watch.held.delete(key);
  watch.mirror?.forget(key);
  watch.revision++;
  refreshPatch(watch.state, key);
  if (others.length === 0) watchers.delete(key);
}

/** Sets where a watch lies, or with no centre ends it. `settle` does the work that follows. */
export function aim(watch: Watch, centre: Vector | undefined): void {
  if (centre) watch.centre = centre;
  watch.wanted = centre ? patchesNear(centre, watch.radiusM + STRAY_M) : [];
  watch.unsettled = new Set(watch.wanted);
}

/** Streams patches out and in, and refreshes them, the most outdated first. It may be dropped at any pause. */
export function* settle(watch: Watch): Steps {
  const { state, held, unsettled } = watch;
  const ledger = ledgerOf(state);
  const day = dayOf(state.minutes);
  const shownDay = (key: PatchKey): number => (held.has(key) ? loadedPatch(ledger, key)!.shownDay : NaN);
  const lag = (key: PatchKey): number => (held.has(key) ? (Number.isNaN(shownDay(key)) ? 1e6 : day - shownDay(key)) : 1e7);
  adoptHostWrites(state);
  const wanted = new Set(watch.wanted);
  for (const key of held) {
    if (wanted.has(key)) continue;
    release(watch, key);
    yield;
  }
  for (const key of watch.wanted
    .filter((other) => unsettled.has(other) || shownDay(other) !== day)
    .sort((a, b) => lag(b) - lag(a))) {
    if (!held.has(key)) ledger.watchers.set(key, [...(ledger.watchers.get(key) ?? []), watch]);
    held.add(key);
    unsettled.delete(key);
    refreshPatch(state, key);
    yield;
  }
}
