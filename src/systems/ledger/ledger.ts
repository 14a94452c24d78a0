// The patches that a planet has in memory: the pinned ones for good, and wild ones while they are watched or lately used.
import { lengthen } from "../../components/organism.js";
import { type Appearance, createAppearance } from "../../ground/objects/appearance.js";
import type { Patch } from "../../ground/objects/patch.js";
import type { Vector } from "../../math/vector.js";
import type { PatchKey } from "../../sphere/tiles.js";
import { derived, type PlanetState } from "../../state.js";

/** A circle of ground that someone watches. */
export interface Circle {
  centre: Vector;
  /** The squared chord of its radius, on the unit sphere. */
  squaredReach: number;
  /** Called when the entities of a patch in it have changed. */
  onChange(patch: Patch): void;
}

/** What the ledger last wrote to the columns that a host may write too. It is indexed by entity, less the cells. */
export type Shown = {
  isObject: Uint8Array;
  quantity: Float32Array;
  taken: Float32Array;
  health: Float32Array;
  bornDay: Int32Array;
};

export interface Ledger {
  readonly pinned: Map<PatchKey, Patch>;
  /** Least lately used first. */
  readonly wild: Map<PatchKey, Patch>;
  readonly watchers: Map<PatchKey, Circle[]>;
  /** The pinned patches that have entities awake. */
  readonly awake: Set<Patch>;
  readonly shown: Shown;
  /** One past the highest index in use in `shown`. */
  shownEnd: number;
  /** The source of every revision number. */
  revision: number;
  /** The day to which the entities of every patch were last brought. */
  refreshedDay: number;
  readonly appearance: Appearance;
}

function createLedger(): Ledger {
  const floats = (): Float32Array => new Float32Array(0);
  return {
    pinned: new Map(),
    wild: new Map(),
    watchers: new Map(),
    awake: new Set(),
    shown: { isObject: new Uint8Array(0), quantity: floats(), taken: floats(), health: floats(), bornDay: new Int32Array(0) },
    shownEnd: 0,
    revision: 0,
    refreshedDay: NaN,
    appearance: createAppearance(),
  };
}

export const ledgerOf = (state: PlanetState): Ledger => derived(state, createLedger);

/** A patch that is in memory. */
export const loadedPatch = ({ pinned, wild }: Ledger, key: PatchKey): Patch | undefined => pinned.get(key) ?? wild.get(key);

export function claimShown(ledger: Ledger, index: number): void {
  if (index >= ledger.shown.isObject.length) lengthen(ledger.shown, 2 * index + 4096);
  ledger.shown.isObject[index] = 1;
  ledger.shownEnd = Math.max(ledger.shownEnd, index + 1);
}
