// Typed announcements of what has changed. They wait in a queue until the world is whole, so a listener may act on it.
import type { Stack } from "../catalogue/things.js";
import { derived, type PlanetState } from "../state.js";

/** An action that succeeded on an object, or that made one. */
export interface ActionEvent {
  id: string;
  /** The key of its species or thing. */
  profile: string;
  items: Stack[];
  minutes: number;
}

/** Something that time did to an object on touched ground. */
export interface NatureEvent {
  id: string;
  profile: string;
  minutes: number;
}

/** What `planet.on` can listen for. */
export interface PlanetEvents {
  harvested: ActionEvent;
  removed: ActionEvent;
  planted: ActionEvent;
  tended: ActionEvent;
  dug: ActionEvent;
  drained: ActionEvent;
  filled: ActionEvent;
  built: ActionEvent;
  hunted: ActionEvent;
  /** Seed of a tree or a shrub has taken. The seedling appears within 45 days. */
  seeded: NatureEvent;
  /** What was taken from it has returned. */
  recovered: NatureEvent;
  /** A planting has failed, or fire has killed a plant. */
  died: NatureEvent & { cause: "thirst" | "shade" | "weeds" | "fire" };
  /** Follows every action of any kind: the cue to save. */
  change: { minutes: number };
}

const ACTIONS = ["harvested", "removed", "planted", "tended", "dug", "drained", "filled", "built", "hunted"] as const;
export const EVENT_TYPES: readonly (keyof PlanetEvents)[] = [...ACTIONS, "seeded", "recovered", "died", "change"];
export type ActionName = (typeof ACTIONS)[number];

type Listener = (event: never) => void;

interface Herald {
  listeners: Map<keyof PlanetEvents, Set<Listener>>;
  queue: { type: keyof PlanetEvents; event: unknown }[];
}

const createHerald = (): Herald => ({ listeners: new Map(), queue: [] });

export function listen(state: PlanetState, type: keyof PlanetEvents, listener: Listener): () => void {
  const { listeners } = derived(state, createHerald);
  const ofType = listeners.get(type) ?? new Set();
  listeners.set(type, ofType.add(listener));
  return () => void ofType.delete(listener);
}

/** Queues an event. It is made only if someone listens. */
export function announce<Type extends keyof PlanetEvents>(state: PlanetState, type: Type, make: () => PlanetEvents[Type]): void {
  const { listeners, queue } = derived(state, createHerald);
  if (listeners.get(type)?.size) queue.push({ type, event: make() });
}

export function deliverEvents(state: PlanetState): void {
  const { listeners, queue } = derived(state, createHerald);
  for (const { type, event } of queue.splice(0)) {
    for (const listener of Array.from(listeners.get(type) ?? [])) listener(event as never);
  }
}

/** Ends any action: tells of the change, and delivers all that is waiting. */
export function announceChange(state: PlanetState): void {
  announce(state, "change", () => ({ minutes: state.minutes }));
  deliverEvents(state);
}
