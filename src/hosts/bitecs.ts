// Mirrors watched objects into a game's own bitECS world, with that game's components.
import { addComponent, addEntity, entityExists, hasComponent, removeComponent, removeEntity, type World } from "bitecs";
import { EcosphereError, type Resource, type Sink } from "../index.js";
import { twinSink } from "./twins.js";
import { mendVersionedIds } from "./versioned-ids.js";

/** How objects appear in your world. `source` is the object's own entity in `planet.world`, where `Growth` holds its season. */
export interface BitecsSinkOptions {
  /** Your components that an object should have now, or undefined to leave it out. It is asked again at each change. */
  components(resource: Resource, source: number): readonly object[] | undefined;
  /** Writes your components' fields: before they are added, so that `onAdd` observers see them, and again at each change. */
  write?(entity: number, resource: Resource, source: number): void;
}

/** A sink for `planet.watch`. Areas may share one, and an object in several of them is still one entity. */
export interface BitecsSink extends Sink<string> {
  /** A tag on every entity of this sink, to query for or to leave out with `Not`. */
  readonly Mirrored: object;
  /** The object that one of your entities stands for, as of its last change. `onRemove` observers can still read it. */
  resourceOf(entity: number): Resource | undefined;
  /** Your entity for an object's id. */
  entityOf(id: string): number | undefined;
}

/** Makes a sink that gives each watched object an entity in your own bitECS world. It touches no other entity. */
export function bitecsSink(world: World, options: BitecsSinkOptions): BitecsSink {
  if (typeof options?.components !== "function") {
    throw new EcosphereError("invalid-argument", "components must be a function that gives an object's components.");
  }
  mendVersionedIds(world);
  const Mirrored = {};
  // A Map, because a versioned id is huge or negative.
  const shown = new Map<number, { resource: Resource; components: readonly object[] }>();
  // The tag tells our entity from one of the host's that has since been given its id.
  const isOurs = (entity: number): boolean => entityExists(world, entity) && hasComponent(world, entity, Mirrored);
  const resourceOf = (entity: number): Resource | undefined => (isOurs(entity) ? shown.get(entity)?.resource : undefined);

  const { twinOf, ...sink } = twinSink<number, readonly object[]>({
    lookOf: (resource, source) => options.components(resource, source),
    create(resource) {
      const entity = addEntity(world);
      shown.set(entity, { resource, components: [] });
      addComponent(world, entity, Mirrored);
      return entity;
    },
    show(entity, components, resource, source) {
      const outgrown = shown.get(entity)!.components.filter((component) => !components.includes(component));
      shown.set(entity, { resource, components: [...components] });
      options.write?.(entity, resource, source);
      for (const component of outgrown) removeComponent(world, entity, component);
      for (const component of components) addComponent(world, entity, component);
    },
    exists(entity, id) {
      if (!isOurs(entity)) shown.delete(entity);
      return shown.get(entity)?.resource.id === id;
    },
    destroy(entity) {
      removeEntity(world, entity);
      shown.delete(entity);
    },
  });
  return { ...sink, Mirrored, resourceOf, entityOf: twinOf };
}
