// What the built-in sinks share: each object has at most one twin in the host's world, however many areas hold it.
import type { Resource, Sink } from "../index.js";

/** How one kind of host makes its twins. A `Look` is what the host has chosen for an object, such as a graphic. */
export interface TwinMaker<Twin, Look> {
  /** Undefined leaves the object out. */
  lookOf(resource: Resource, source: number): Look | undefined;
  create(resource: Resource): Twin;
  /** Brings a new or an old twin up to date. */
  show(twin: Twin, look: Look, resource: Resource, source: number): void;
  /** False once the host has removed the twin itself. */
  exists(twin: Twin, id: string): boolean;
  destroy(twin: Twin, id: string): void;
}

export interface TwinSink<Twin> extends Sink<string> {
  twinOf: (id: string) => Twin | undefined;
}

export function twinSink<Twin, Look>(maker: TwinMaker<Twin, Look>): TwinSink<Twin> {
  const held = new Map<string, { areas: number; twin?: Twin }>();

  function twinOf(id: string): Twin | undefined {
    const twin = held.get(id)?.twin;
    return twin !== undefined && maker.exists(twin, id) ? twin : undefined;
  }

  function hide(id: string): void {
    const twin = twinOf(id);
    if (twin !== undefined) maker.destroy(twin, id);
    held.get(id)!.twin = undefined;
  }

  function change(id: string, resource: Resource, source: number): void {
    const look = maker.lookOf(resource, source);
    if (look === undefined) return hide(id);
    const twin = twinOf(id) ?? maker.create(resource);
    held.get(id)!.twin = twin;
    maker.show(twin, look, resource, source);
  }

  return {
    twinOf,
    change,
    spawn(resource, source) {
      const { id } = resource;
      if (!held.has(id)) held.set(id, { areas: 0 });
      held.get(id)!.areas++;
      change(id, resource, source);
      return id;
    },
    despawn(id) {
      if (--held.get(id)!.areas > 0) return;
      hide(id);
      held.delete(id);
    },
  };
}
