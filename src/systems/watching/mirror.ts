// Tells a sink what has appeared, changed and gone in a watched circle.
import type { Patch } from "../../ground/objects/patch.js";
import { identityOf } from "../../ground/objects/rows.js";
import { fold } from "../../math/hash.js";
import type { PatchKey } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import { viewOf } from "../ledger/entities.js";
import { recordOf, type Resource } from "../ledger/records.js";

/** Where a watched area's objects go, in a game that keeps its own world. `Handle` is whatever stands for one there. */
export interface Sink<Handle = unknown> {
  /** `entity` is the object's own in `planet.world`, whose components hold its leaves, bloom and fruit. */
  spawn(resource: Resource, entity: number): Handle;
  /** Called when its stage or quantity has changed, or its size, health or season visibly. */
  change(handle: Handle, resource: Resource, entity: number): void;
  despawn(handle: Handle, id: string): void;
}

interface Mirrored {
  id: string;
  handle: unknown;
  look: number;
}

export interface Mirror {
  /** Brings the sink up to date with the given rows of a patch, which are all that it should hold of it. */
  update(patch: Patch, rows: readonly number[]): void;
  forget(key: PatchKey): void;
}

/** A change smaller than one part in this many is not worth telling. */
const VISIBLE_STEPS = 32;

function lookOf({ components: { Size, Growth, Depletion } }: PlanetState, entity: number): number {
  let look = fold(fold(Growth.stage[entity], Depletion.quantity[entity]), Depletion.depletedAt[entity] % 1e9);
  for (const share of [Size.scale, Growth.health, Growth.foliage, Growth.turning, Growth.bloom, Growth.ripeness]) {
    look = fold(look, Math.round(VISIBLE_STEPS * share[entity]));
  }
  return look;
}

export function createMirror(state: PlanetState, sink: Sink): Mirror {
  const byPatch = new Map<PatchKey, Map<number, Mirrored>>();
  const forget = (key: PatchKey): void => {
    const gone = byPatch.get(key);
    byPatch.delete(key);
    gone?.forEach(({ handle, id }) => sink.despawn(handle, id));
  };
  return {
    forget,
    update(patch, rows) {
      const view = viewOf(state, patch);
      const before = byPatch.get(patch.key);
      const now = new Map<number, Mirrored>();
      for (const row of rows) {
        const [identity, entity] = [identityOf(patch.rows, row), patch.rows.columns.entity[row]];
        const look = lookOf(state, entity);
        const known = before?.get(identity);
        before?.delete(identity);
        if (known) {
          if (known.look !== look) sink.change(known.handle, recordOf(view, row), entity);
          known.look = look;
          now.set(identity, known);
        } else {
          const resource = recordOf(view, row);
          now.set(identity, { id: resource.id, handle: sink.spawn(resource, entity), look });
        }
      }
      forget(patch.key);
      byPatch.set(patch.key, now);
    },
  };
}
