// Makes the cells entities in bulk. One at a time, bitECS gives each a Set of its components, which at level 7 costs a sixth
// of the time to make a planet and 40 MB. This goes through the context that bitECS exports, and makes a Set only on demand.
import { $internal, type ComponentRef, createWorld, type InternalWorld, registerComponent, type World } from "bitecs";

/** Stands in for a world's map from entity to components, with the calls that bitECS makes on it. */
class ComponentSets extends Map<number, Set<ComponentRef>> {
  /** 1 for each cell that has no entry yet. */
  readonly #isImplied: Uint8Array;
  readonly #shared: readonly ComponentRef[];

  constructor(cellCount: number, shared: readonly ComponentRef[]) {
    super();
    this.#isImplied = new Uint8Array(cellCount + 1).fill(1, 1);
    this.#shared = shared;
  }

  #settle(entity: number): void {
    if (entity >= this.#isImplied.length || this.#isImplied[entity] !== 1) return;
    this.#isImplied[entity] = 0;
    this.set(entity, new Set(this.#shared));
  }

  override get(entity: number): Set<ComponentRef> | undefined {
    this.#settle(entity);
    return super.get(entity);
  }

  override delete(entity: number): boolean {
    this.#settle(entity);
    return super.delete(entity);
  }

  override *keys(): MapIterator<number> {
    for (let cell = 1; cell < this.#isImplied.length; cell++) if (this.#isImplied[cell] === 1) yield cell;
    yield* super.keys();
  }
}

/** A new world whose entities 1 to `cellCount` each have the given components. */
export function createCellWorld(cellCount: number, components: readonly ComponentRef[]): World {
  const world = createWorld();
  const context = (world as InternalWorld)[$internal];
  const mask = components.reduce((bits: number, component) => bits | registerComponent(world, component).bitflag, 0);
  const [dense, sparse] = [new Array<number>(cellCount), new Array<number>(cellCount + 1)];
  for (let cell = 1; cell <= cellCount; cell++) {
    dense[cell - 1] = cell;
    sparse[cell] = cell - 1;
  }
  Object.assign(context.entityIndex, { dense, sparse, aliveCount: cellCount, maxId: cellCount });
  context.entityMasks[0] = new Array<number>(cellCount + 1).fill(mask, 1);
  context.entityComponents = new ComponentSets(cellCount, components);
  return world;
}
