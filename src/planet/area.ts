// A watched area, as users hold it.
import * as v from "valibot";
import { checked, numberIn, record } from "../catalogue/check.js";
import { EcosphereError } from "../errors.js";
import type { Today } from "../ground/objects/today.js";
import type { PatchGround } from "../ground/patch-ground.js";
import { finish } from "../math/steps.js";
import { add, length } from "../math/vector.js";
import { type Place, pointOf, RADIUS_M } from "../sphere/place.js";
import type { PatchShape } from "../sphere/tiles.js";
import type { PlanetState } from "../state.js";
import { viewOf } from "../systems/ledger/entities.js";
import { pondLevel } from "../systems/ledger/pond-level.js";
import { recordOf, type Resource } from "../systems/ledger/records.js";
import type { Sink } from "../systems/watching/mirror.js";
import { aim, createWatch, patchesOf, rowsInside, settle } from "../systems/watching/watch.js";
import { runFor } from "./pacing.js";

/** The widest area that can be watched. A forest of that radius holds some 700,000 objects. */
export const MOST_RADIUS_M = 1000;
/** `moveToward` leaves an area where it is until its target is this far off. */
const SLACK_M = 2;

const isSink = (sink: unknown): boolean =>
  ["spawn", "change", "despawn"].every((call) => typeof Object(sink)[call] === "function");
const OPTIONS = record({
  radiusM: v.optional(numberIn(1, MOST_RADIUS_M), 100),
  sink: v.optional(v.custom<Sink>(isSink, "an object with the functions spawn, change and despawn")),
});

/** How to watch. */
export interface WatchOptions<Handle = unknown> {
  /** From 1 to `MOST_RADIUS_M`. The default is 100. */
  radiusM?: number;
  /** Mirrors the area's objects into another world. */
  sink?: Sink<Handle>;
}

/** One patch of a watched area, for drawing its ground. */
export interface AreaPatch {
  key: number;
  shape: PatchShape;
  ground: PatchGround;
  season: Today;
  /** How full each of `ground.ponds` is, from 0 to 1. */
  pondLevels: number[];
  /** Changes when its objects do. */
  revision: number;
}

/** A circle of ground whose objects are entities. Watching never changes the world. */
export interface Area {
  readonly place: Place;
  readonly radiusM: number;
  /** Rises whenever its entities or what they show may have changed. */
  readonly revision: number;
  /** A record of every object in it. */
  resources(): Resource[];
  /** The entity of every object in it, to read from the components. The list is shared until the next change. */
  entities(): readonly number[];
  /** The patches that have been streamed in, nearest first. */
  patches(): AreaPatch[];
  /** Moves it, and has finished on return. */
  moveTo(place: Place): void;
  /** For a game's frame: streams and refreshes for about `budgetMs`, and returns whether the area is up to date. */
  moveToward(place: Place, budgetMs: number): boolean;
  /** Ends it. Entities go, except those of touched objects and of other areas. */
  close(): void;
}

export function watch(state: PlanetState, start: Place, options: WatchOptions = {}): Area {
  const { radiusM, sink } = checked(OPTIONS, options, "The area", "invalid-argument");
  const circle = createWatch(state, radiusM, sink);
  let place = start;
  let isClosed = false;
  let listed = { revision: -1, entities: [] as number[] };

  function moveCentre(target: Place, slackM: number): void {
    if (isClosed) throw new EcosphereError("invalid-argument", "This area has been closed.");
    const point = pointOf(target);
    if (length(add(point, circle.centre, -1)) * RADIUS_M <= slackM) return;
    place = { lat: target.lat, lon: target.lon };
    aim(circle, point);
  }

  const area: Area = {
    get place() {
      return place;
    },
    radiusM,
    get revision() {
      return circle.revision;
    },
    resources() {
      finish(settle(circle));
      return patchesOf(circle).flatMap((patch) => {
        const view = viewOf(state, patch);
        return rowsInside(circle, patch).map((row) => recordOf(view, row));
      });
    },
    entities() {
      const patches = patchesOf(circle);
      const revision = patches.reduce((sum, patch) => sum + patch.viewRevision + patch.revision, circle.revision);
      if (revision === listed.revision) return listed.entities;
      listed = { revision, entities: [] };
      for (const patch of patches)
        for (const row of rowsInside(circle, patch)) listed.entities.push(patch.rows.columns.entity[row]);
      return listed.entities;
    },
    patches: () =>
      patchesOf(circle).map((patch) => ({
        key: patch.key,
        shape: patch.shape,
        ground: patch.ground,
        season: viewOf(state, patch).today,
        pondLevels: patch.ground.ponds.map(({ home }) => pondLevel(state, home)),
        revision: patch.viewRevision,
      })),
    moveTo(target) {
      moveCentre(target, 0);
      finish(settle(circle));
    },
    moveToward(target, budgetMs) {
      moveCentre(target, SLACK_M);
      return runFor(settle(circle), budgetMs).done === true;
    },
    close() {
      isClosed = true;
      aim(circle, undefined);
      finish(settle(circle));
    },
  };
  area.moveTo(start);
  return area;
}
