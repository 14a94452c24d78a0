// Mends a fault of bitECS 0.4.0 in worlds that version their ids.
import { $internal, getId, type InternalWorld, type World } from "bitecs";

/**
 * bitECS files a recycled entity under its whole id, and looks it up under the id without its version. Once a removal has moved it,
 * it seems not to exist: it cannot be removed, and `addComponent` throws. A moving area recycles ids all the time, and would do
 * that to the host's own entities, so the index is made to drop the version on both paths.
 */
export function mendVersionedIds(world: World): void {
  const index = (world as InternalWorld)[$internal].entityIndex;
  if (!index.versioning) return;
  const places: number[] = [];
  index.dense.forEach((entity, place) => (places[getId(index, entity)] = place));
  const slotOf = (key: string | symbol): string | symbol | number =>
    typeof key === "string" && Number.isInteger(+key) ? getId(index, +key) : key;
  index.sparse = new Proxy(places, {
    get: (target, key) => Reflect.get(target, slotOf(key)),
    set: (target, key, place) => Reflect.set(target, slotOf(key), place),
  });
}
