// The objects on the ground: watching them, reading them and acting on them.
import { suggestion } from "../catalogue/check.js";
import { checkRange, EcosphereError, shown } from "../errors.js";
import { type Profile, profilesOf } from "../ground/objects/traits.js";
import { MINUTES_A_DAY } from "../math/calendar.js";
import type { Vector } from "../math/vector.js";
import { type Place, placeOf, pointOf } from "../sphere/place.js";
import { pointInPatch } from "../sphere/tiles.js";
import type { PlanetState } from "../state.js";
import { build } from "../systems/actions/build.js";
import { explainObject } from "../systems/actions/explain.js";
import { readyDay } from "../systems/actions/forecast.js";
import { harvest } from "../systems/actions/harvest.js";
import { actOn, ONLY_HUNTED, type Outcome } from "../systems/actions/outcome.js";
import { plant, type Propagule, tend } from "../systems/actions/plant.js";
import { remove } from "../systems/actions/remove.js";
import { dig, drain, fill } from "../systems/actions/water.js";
import { EVENT_TYPES, listen, type PlanetEvents } from "../systems/events.js";
import { adoptHostWrites } from "../systems/ledger/host-writes.js";
import { ledgerOf, loadedPatch } from "../systems/ledger/ledger.js";
import { objectsNear } from "../systems/ledger/nearby.js";
import { findObject, type Found, idOf, recordOf, type Resource } from "../systems/ledger/records.js";
import { finishTick } from "../systems/ticks.js";
import { ANIMAL_ID } from "../systems/wildlife/draw.js";
import { type Area, MOST_RADIUS_M, watch, type WatchOptions } from "./area.js";

/** A planet's calls for watching the objects on the ground, reading them and acting on them. */
export interface ResourcesApi {
  /** Every species and then every thing. `Taxonomy.profile` indexes this. */
  readonly profiles: readonly Profile[];
  /** The species or thing with a key, such as a resource's `profile`. */
  profile(key: string): Profile | undefined;
  /** Makes the objects around a place entities, and keeps them up to date until the area is closed. */
  watch<Handle>(place: Place, options?: WatchOptions<Handle>): Area;
  /** An object's record, watched or not, or undefined once nothing is left of it. */
  resource(id: string): Resource | undefined;
  /** The records of the objects within some metres of a place, nearest first, without watching them. */
  resourcesNear(place: Place, radiusM: number): Resource[];
  /** The id of the object that an entity stands for, if it stands for one. */
  idOf(entity: number): string | undefined;
  /** What an object is doing, what limits it and about when it will be ready: "Dormant: too cold. Fruits around July." */
  explain(id: string): string;
  /** The minute at which it should be grown and have a fair harvest, given normal weather; undefined if it never will. */
  readyAt(id: string): number | undefined;
  /** The middle of every patch that has been touched. */
  touchedPlaces(): Place[];
  /** Gathers from an object and leaves it standing. A stock, such as a rock, is gone with its last harvest. */
  harvest(id: string): Outcome;
  /** Fells, uproots, mines or dismantles an object, and leaves the aftermath. */
  remove(id: string): Outcome;
  /** Plants a species, by its key. It needs suitable ground, room and the right season, and can fail in its first year. */
  plant(species: string, place: Place, options?: { from?: Propagule }): Outcome;
  /** Waters and weeds a plant. */
  tend(id: string): Outcome;
  /** Digs earth, clay or sand. In wet ground the pit becomes a pond, and at a filled pond it brings that back. */
  dig(place: Place): Outcome;
  /** Drains a pond or a puddle. The outcome's id is that of the ditch. */
  drain(id: string): Outcome;
  /** Fills in a pond, a puddle or a ditch. */
  fill(id: string): Outcome;
  /** Builds a thing, by its key. The planet keeps no inventory: take the thing's `cost` from the player. */
  build(thing: string, place: Place): Outcome;
  /** Listens for an event, and returns the function that stops listening. */
  on<Type extends keyof PlanetEvents>(type: Type, listener: (event: PlanetEvents[Type]) => void): () => void;
}

function checkOneOf(name: string, value: string, options: readonly string[]): void {
  if (options.includes(value)) return;
  throw new EcosphereError("invalid-argument", `${shown(value)} is not a known ${name}. ${suggestion(String(value), options)}`);
}

export function resourcesApi(state: PlanetState): ResourcesApi {
  function read<Result>(id: string, of: (found: Found) => Result): Result | undefined {
    const found = findObject(state, id);
    return found && of(found);
  }
  /** The point of a place, once the world is ready to be acted on there. */
  function readied(place: Place): Vector {
    const point = pointOf(place);
    finishTick(state);
    adoptHostWrites(state);
    return point;
  }
  return {
    get profiles() {
      return profilesOf(state).records;
    },
    profile: (key) => profilesOf(state).records[profilesOf(state).indexOf.get(key) ?? -1],
    watch: (place, options) => watch(state, place, options as WatchOptions),
    resource: (id) => read(id, ({ view, row }) => recordOf(view, row)),
    resourcesNear: (place, radiusM) =>
      objectsNear(state, readied(place), checkRange("radiusM", radiusM, 0, MOST_RADIUS_M))
        .sort((a, b) => a.gapM - b.gapM)
        .map(({ view, row }) => recordOf(view, row)),
    idOf(entity) {
      const { Site } = state.components;
      const ledger = ledgerOf(state);
      if (ledger.shown.isObject[entity - state.grid.count] !== 1) return undefined;
      return idOf(loadedPatch(ledger, Site.patch[entity])!, Site.row[entity]);
    },
    explain: (id) => read(id, explainObject) ?? (ANIMAL_ID.test(id) ? ONLY_HUNTED : "Nothing is left of it."),
    readyAt(id) {
      const day = read(id, readyDay);
      return day === undefined ? undefined : Math.max(state.minutes, day * MINUTES_A_DAY);
    },
    touchedPlaces: () =>
      [...ledgerOf(state).pinned.keys()].sort((a, b) => a - b).map((key) => placeOf(pointInPatch(key, 0.5, 0.5))),
    harvest: (id) => actOn(state, id, harvest),
    remove: (id) => actOn(state, id, remove),
    plant(species, place, { from = "seed" } = {}) {
      checkOneOf("way to plant", from, ["seed", "cutting"]);
      return plant(state, species, readied(place), from);
    },
    tend: (id) => actOn(state, id, tend),
    dig: (place) => dig(state, readied(place)),
    drain: (id) => actOn(state, id, drain),
    fill: (id) => actOn(state, id, fill),
    build: (thing, place) => build(state, thing, readied(place)),
    on(type, listener) {
      checkOneOf("event", type, EVENT_TYPES);
      return listen(state, type, listener);
    },
  };
}
